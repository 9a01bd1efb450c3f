#pragma once

#include <QString>

namespace stallscope {

/// Changes only white space, and leaves a {{variable}} whole. QJsonDocument would sort the keys and round the numbers.
QString indentedJson(const QString &json);

} // namespace stallscope
