#pragma once

#include "core/http/http_request.h"

namespace stallscope {

/// One part of a multipart form.
struct FormField {
    QString name;
    QString value;
    QString contentType;
    QString file;     ///< In place of the value.
    QString fileName; ///< What the server is told, if not the file's own.

    /// A line of `request.form`. A backslash in front of a value is dropped, so that a value may start with `@`.
    static FormField parse(const QString &line);
    QString line() const;
};

/// Gives the request these fields as its body, and the Content-Type that names their boundary.
void setMultipartBody(HttpRequest &request, const std::vector<FormField> &fields);

} // namespace stallscope
