#pragma once

#include "core/policy/client_policy.h"

#include <QDateTime>

namespace stallscope {

/// The wait before retry number `retry`, from 1. `draw` is in [0, 1]; `previous` is the last wait, if any.
Duration backoff(const RetrySettings &settings, int retry, std::optional<Duration> previous, double draw);

/// The wait that a Retry-After value asks for: seconds, or any of the three HTTP date forms. Nothing for junk.
std::optional<Duration> parseRetryAfter(const QByteArray &value, const QDateTime &now);

} // namespace stallscope
