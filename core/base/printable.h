#pragma once

#include <QByteArray>
#include <QString>

namespace stallscope {

/// Replaces control characters, so that a server's text can neither drive a terminal nor reverse a sentence.
QString printable(const QString &text);

/// The same JSON, with escapes for the control characters that JSON allows as they are.
QByteArray printableJson(const QByteArray &json);

} // namespace stallscope
