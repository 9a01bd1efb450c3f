#pragma once

#include "core/scenario/scenario.h"

#include <QJsonValue>

namespace stallscope {

/// A request from another tool.
struct Imported {
    Scenario scenario;
    QStringList leftOut; ///< A sentence for each thing that could not be carried over as it was.
    QString past;        ///< How it went when it was recorded, if the file says.

    /// Sets a value, or lists why it cannot be set.
    void set(const QString &key, QJsonValue value);
    /// Whether the tool sends Content-Length and Transfer-Encoding as they are written, or works them out anew.
    enum class Framing { AsWritten, WorkedOut };
    /// Sets "Name: value" lines. The body must have been set, since a Content-Length is held against it.
    void setHeaders(const QStringList &lines, Framing framing = Framing::WorkedOut);
    /// "METHOD URL", with no credential.
    QString label() const;
};

using Imports = Result<std::vector<Imported>>;

/// A curl command, a HAR file or an .http file, by its look. There is at least one request.
/// `path` names the text in messages, and is where an .http file's relative paths start.
Imports importRequests(const QString &text, const QString &path);
Imports importFile(const QString &path);

// A file each.
Imports importCurl(const QString &command);
Imports importHar(const QString &text);
Imports importHttpFile(const QString &text, const QString &folder);

} // namespace stallscope
