#pragma once

#include "core/trace/records.h"

#include <QStringList>

namespace stallscope {

/// Whether each word is in the call's result, URL, ids, headers or the kept start of a body, in any case. `4xx` and
/// `5xx` stand for a class of statuses, `>250ms` for calls that took longer, and a `-` in front turns a word round.
bool matchesFilter(const Call &call, const QStringList &words);
/// Of the last response, or empty.
QString responseHeaderOf(const Attempt &attempt, const QByteArray &name);
/// With its query.
QString pathOf(const Attempt &attempt);

} // namespace stallscope
