#pragma once

#include "core/http/headers.h"
#include "core/http/upload.h"
#include "core/http/url.h"

#include <memory>

namespace stallscope {

/// A request with its variables filled in. It holds real credentials, so it never enters the trace as it is.
struct HttpRequest {
    QByteArray method;
    HttpUrl url;
    Headers headers;
    QList<QByteArray> omitted; ///< Usual headers that are not to be added, in small letters.
    // The body is at most one of these three.
    QByteArray body;
    std::vector<BodyPart> parts; ///< With files, which are read anew for each attempt.
    std::shared_ptr<Upload> upload;

    bool hasBody() const { return !body.isEmpty() || !parts.empty() || upload; }
    /// The body, or as much as `most` bytes of one that is not in memory.
    QByteArray startOfBody(qint64 most) const;
    /// Whether the header is neither given nor left out.
    bool lacks(QByteArrayView name) const;
    /// The URL's user and password, as Basic, unless there is an Authorization header.
    void addUrlLogin();
    /// Host, User-Agent, Accept, Accept-Encoding, Content-Type and Expect, each if it lacks it.
    void addUsualHeaders(bool compression, bool expectContinue);
};

/// Whether a request's headers give its body another end than it has. `size` is absent if it is not known.
bool misframes(const Headers &headers, std::optional<qint64> size);
/// The value of an Authorization or Proxy-Authorization header.
QByteArray basicCredentials(const QString &user, const QString &password);
/// Whether a body is meant as JSON, valid or not.
bool looksLikeJson(QByteArrayView body);
/// The Content-Type of a body, or a body's file, that the user gave none.
QByteArray usualContentType(QByteArrayView body, const QString &bodyFile);

} // namespace stallscope
