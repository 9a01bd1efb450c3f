#pragma once

#include <QString>

namespace stallscope {

/// A name or value of a query or a form, as it is sent. Its variables are encoded when they are filled in.
/// The characters in `plain` stay as they are.
QString encodedField(const QString &text, const QByteArray &plain = {});
QString decodedField(QString text);

} // namespace stallscope
