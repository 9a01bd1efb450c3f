#pragma once

#include "core/diagnosis/findings.h"

#include <deque>

namespace stallscope {

/// The changes that could matter for this trouble, the most particular first. `addresses` are entries of
/// network.resolve.
std::deque<Cure> changesWorthTrying(const Trace &trace, const Findings &findings, const QStringList &addresses);
Cure onlyAddress(const QString &entry);

/// By its Retry-After; zero if it has none.
Duration pauseAskedBy(const Trace &trace, const Attempt &attempt);

} // namespace stallscope
