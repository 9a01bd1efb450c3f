#pragma once

#include <QByteArray>

namespace stallscope {

/// A random UUID. Never from a run's seed: a rerun must not replay real operations.
QByteArray freshId();

} // namespace stallscope
