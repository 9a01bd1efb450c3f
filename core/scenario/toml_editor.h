#pragma once

#include <QJsonValue>

namespace stallscope {

/// Valid TOML with one key set, or removed if `value` is undefined. Comments, order and spacing stay, in a list too.
/// `key` is a name, or a table's name, a dot and a name.
QString withTomlValue(QString text, const QString &key, const QJsonValue &value);

} // namespace stallscope
