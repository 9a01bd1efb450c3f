#pragma once

#include <QRegularExpressionMatch>
#include <QStringList>

namespace stallscope {

// The layout of an .http file: where its requests begin and end, and which lines are not part of them.

/// Captures the name and the value of `@name = value`.
QRegularExpressionMatch httpFileDefinition(const QString &line);
bool isHttpFileComment(const QString &line);
/// A script, an assertion or a saved response, any of which ends a request.
bool followsHttpFileRequest(const QString &line);

/// The line after the last of the request that starts at `from`. Requests are parted by ###, or by nothing but the
/// next one's request line.
qsizetype endOfHttpFileRequest(const QStringList &lines, qsizetype from);

/// The body that these lines stand for. `contentType` is in small letters, and may be empty.
QString httpFileBody(QStringList lines, const QString &contentType);

} // namespace stallscope
