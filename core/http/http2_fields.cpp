#include "core/http/http2_fields.h"

#include "core/base/tr.h"

namespace stallscope {
namespace {

bool isConnectionSpecific(const Header &header)
{
    return header.is("connection") || header.is("keep-alive") || header.is("proxy-connection") ||
           header.is("transfer-encoding") || header.is("upgrade");
}

} // namespace

Headers http2RequestFields(const HttpRequest &request)
{
    Headers fields;
    fields.reserve(request.headers.size() + 1);
    fields.append({QByteArrayLiteral(":scheme"),
                   request.url.origin().secure ? QByteArrayLiteral("https") : QByteArrayLiteral("http")});
    const QByteArray *host = firstHeader(request.headers, "host");
    if (host)
        fields.append({QByteArrayLiteral(":authority"), *host});
    for (const Header &header : request.headers) {
        if (&header.value != host && !isConnectionSpecific(header) && (!header.is("te") || header.value == "trailers"))
            fields.append({header.name.toLower(), header.value});
    }
    return fields;
}

Status checkHttp2Fields(const Headers &fields)
{
    for (const Header &field : fields) {
        const bool hasCapital = std::ranges::any_of(field.name, [](char c) { return c >= 'A' && c <= 'Z'; });
        const bool hasBreak = std::ranges::any_of(field.value, [](char c) { return c == 0 || c == '\r' || c == '\n'; });
        if (!isToken(field.name) || hasCapital || hasBreak || isConnectionSpecific(field))
            return Problem{Tr::tr("HTTP/2 does not allow the header %1 as it came")
                               .arg(QString(field.name.left(60).toPercentEncoding(":")))};
    }
    return Done{};
}

Result<ResponseHead> http2ResponseHead(Headers fields)
{
    const bool hasStatus = !fields.isEmpty() && fields.first().name == ":status" && fields.first().value.size() == 3;
    const auto status = static_cast<int>(hasStatus ? parseCount(fields.first().value).value_or(0) : 0);
    if (status < 100 || status == 101)
        return Problem{Tr::tr("The response has no valid status")};
    const QByteArray line = "HTTP/2 " + fields.takeFirst().value;
    if (const Status checked = checkHttp2Fields(fields); !checked)
        return checked.error();
    return ResponseHead{Protocol::Http2, status, line, std::move(fields)};
}

} // namespace stallscope
