#pragma once

#include "core/http/http_request.h"

namespace stallscope {

bool isRedirect(int status);
bool leadsToLogin(int status, const Headers &headers);
/// RFC 9110, 15.4: 303 becomes GET, as do 301 and 302 after POST.
bool redirectBecomesGet(int status, const QByteArray &method);
/// The request for the next hop. To another origin it takes no Host, and no header that `isCredential`.
HttpRequest redirected(HttpRequest request, const HttpUrl &to, bool becomesGet,
                       const std::function<bool(const Header &)> &isCredential);

} // namespace stallscope
