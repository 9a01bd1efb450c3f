#pragma once

#include <QList>

namespace stallscope {

/// Only on Linux.
QList<qint64> descendantsOf(qint64 ancestor);

} // namespace stallscope
