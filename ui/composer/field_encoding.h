#pragma once

#include <QString>

namespace stallscope {

/// A name or value of a query or a form, as it is sent. Its variables are encoded when they are filled in.
/// The characters in `plain` stay as they are.
QString encodedField(const QString &text, const QByteArray &plain = {});
/// The name and the value in NAME=VALUE, as the server reads them.
std::pair<QString, QString> decodedPair(const QString &pair);

} // namespace stallscope
