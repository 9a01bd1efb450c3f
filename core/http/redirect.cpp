#include "core/http/redirect.h"

#include "core/base/tr.h"

namespace stallscope {

bool isRedirect(int status)
{
    return status == 301 || status == 302 || status == 303 || status == 307 || status == 308;
}

Result<HttpRequest> followRedirect(HttpRequest request, int status, const QByteArray &location, Redactor &credentials)
{
    const QUrl reference(QString::fromUtf8(location));
    if (!reference.isValid())
        return Problem{Tr::tr("the Location is not a URL")};
    const auto target = parseHttpUrl(request.url.resolved(reference).toString(QUrl::FullyEncoded));
    if (!target)
        return target.error();

    if (status == 303 ? request.method != "HEAD" : status < 303 && request.method == "POST") {
        request.method = "GET";
        request.body.clear();
        request.bodyFile.clear();
        request.headers.removeIf(
            [](const Header &header) { return header.name.toLower().startsWith("content-") || header.is("expect"); });
    }
    if (Origin::of(*target) != Origin::of(request.url)) {
        if (credentials.holdsSecret(request.startOfBody(mebibyte)))
            return Problem{Tr::tr("the body holds a credential, and the Location is another origin")};
        request.headers.removeIf(
            [&](const Header &header) { return header.is("host") || credentials.isCredential(header); });
    }
    request.url = target->adjusted(QUrl::RemoveUserInfo | QUrl::RemoveFragment);
    return request;
}

} // namespace stallscope
