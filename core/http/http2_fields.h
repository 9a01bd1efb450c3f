#pragma once

#include "core/http/http_request.h"
#include "core/http/response_head.h"

namespace stallscope {

// HTTP's messages as HTTP/2's field sections (RFC 9113, 8.2 and 8.3).

/// What follows `:method` and `:path`: Host as `:authority`, names in small letters, and nothing that is about an
/// HTTP/1 connection.
Headers http2RequestFields(const HttpRequest &request);
/// The head that a response's fields make, with no length yet.
Result<ResponseHead> http2ResponseHead(Headers fields);
Status checkHttp2Fields(const Headers &fields);

} // namespace stallscope
