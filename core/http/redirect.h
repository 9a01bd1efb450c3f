#pragma once

#include "core/http/http_request.h"
#include "core/trace/redactor.h"

namespace stallscope {

bool isRedirect(int status);

/// The request for the next hop. To another origin it carries no header that `credentials` knows as one,
/// and a body that holds a credential makes the redirect a problem.
Result<HttpRequest> followRedirect(HttpRequest request, int status, const QByteArray &location, Redactor &credentials);

} // namespace stallscope
