#include "core/http/redirect.h"

#include <QRegularExpression>

namespace stallscope {

bool isRedirect(int status)
{
    return status == 301 || status == 302 || status == 303 || status == 307 || status == 308;
}

bool leadsToLogin(int status, const Headers &headers)
{
    static const QRegularExpression login(
        R"((?i)\A[^?#]*\b(log[-_]?[io]n|sign[-_]?[io]n|sso|saml2?|o?auth2?|authorize)\b)");
    const QByteArray *location = status == 302 || status == 303 ? firstHeader(headers, "location") : nullptr;
    return location && QString(*location).contains(login);
}

bool redirectBecomesGet(int status, const QByteArray &method)
{
    return status == 303 ? method != "HEAD" : status < 303 && method == "POST";
}

HttpRequest redirected(HttpRequest request, const HttpUrl &to, bool becomesGet,
                       const std::function<bool(const Header &)> &isCredential)
{
    if (becomesGet) {
        request = {"GET", request.url, request.headers, request.omitted};
        request.headers.removeIf([](const Header &header) {
            return header.name.toLower().startsWith("content-") || header.is("expect") ||
                   header.is("transfer-encoding") || header.is("digest") || header.is("repr-digest");
        });
    }
    if (to.origin() != request.url.origin()) {
        request.headers.removeIf([&](const Header &header) { return header.is("host") || isCredential(header); });
        if (request.lacks("host"))
            request.headers.prepend({"Host", to.authority().toByteArray()});
    }
    request.url = to;
    return request;
}

} // namespace stallscope
