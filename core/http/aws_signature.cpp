#include "core/http/aws_signature.h"

#include <QMap>
#include <QMessageAuthenticationCode>

namespace stallscope {

namespace {

QByteArray sha256Hex(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QByteArray encodedOnce(const QByteArray &text)
{
    return percentDecoded(text).toPercentEncoding();
}

Result<QByteArray> payloadHashOf(const HttpRequest &request, bool isS3)
{
    if (const QByteArray *own = firstHeader(request.headers, "x-amz-content-sha256"))
        return *own;
    if (request.parts.empty())
        return sha256Hex(request.body);
    // TLS protects the body, and reading a large file twice would delay the attempt.
    if (isS3 && request.url.origin().secure)
        return QByteArray("UNSIGNED-PAYLOAD");
    const auto body = openJoined(request.parts);
    if (!body)
        return body.error();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(body->get());
    return hash.result().toHex();
}

/// The canonical path and query, a line each.
QByteArray canonicalizeTarget(HttpRequest &request, bool isS3)
{
    const QByteArray target = request.url.target().toByteArray();
    const qsizetype mark = target.contains('?') ? target.indexOf('?') : target.size();
    QByteArrayList segments = target.left(mark).split('/');
    if (isS3)
        std::ranges::transform(segments, segments.begin(), encodedOnce);
    const QByteArray path = segments.join('/');

    QByteArrayList sent;
    std::vector<std::pair<QByteArray, QByteArray>> parameters;
    for (QByteArray &parameter : target.mid(mark + 1).split('&')) {
        if (parameter.replace('+', "%20").isEmpty())
            continue;
        const qsizetype equals = parameter.contains('=') ? parameter.indexOf('=') : parameter.size();
        const auto &[name, value] =
            parameters.emplace_back(encodedOnce(parameter.left(equals)), encodedOnce(parameter.mid(equals + 1)));
        sent << (parameter.contains('=') ? name + '=' + value : name);
    }
    request.url = request.url.withTarget(sent.isEmpty() ? path : path + '?' + sent.join('&'));
    std::ranges::sort(parameters);
    QByteArrayList sorted;
    for (const auto &[name, value] : parameters)
        sorted << name + '=' + value;

    // Every service but S3 normalises the path, and encodes it a second time.
    QByteArray normal = withoutDotSegments(path);
    while (normal.contains("//"))
        normal.replace("//", "/");
    return (isS3 ? path : normal.toPercentEncoding("/")) + '\n' + sorted.join('&');
}

} // namespace

Status AwsSigner::sign(HttpRequest &request, const QDateTime &now) const
{
    const bool isS3 = service.startsWith("s3");
    const auto payloadHash = payloadHashOf(request, isS3);
    if (!payloadHash)
        return payloadHash.error();
    const QByteArray time = now.toUTC().toString("yyyyMMdd'T'HHmmss'Z'").toLatin1();
    for (const Header &header :
         {Header{"X-Amz-Date", time}, Header{"X-Amz-Security-Token", sessionToken},
          Header{"X-Amz-Content-SHA256", isS3 || service == "aoss" ? *payloadHash : QByteArray()}}) {
        if (!header.value.isEmpty()) {
            removeHeader(request.headers, header.name);
            request.headers << header;
        }
    }

    // Proxies change these, or they belong to one hop.
    static const QByteArrayList notSigned{
        "accept-encoding",   "connection", "content-length", "cookie",          "expect",      "keep-alive", "te",
        "transfer-encoding", "upgrade",    "user-agent",     "x-amzn-trace-id", "x-request-id"};
    QMap<QByteArray, QByteArrayList> values;
    for (const Header &header : request.headers) {
        if (!notSigned.contains(header.name.toLower()))
            values[header.name.toLower()] << header.value.simplified();
    }
    QByteArray lines;
    for (const auto &[name, own] : values.asKeyValueRange())
        lines += name + ':' + own.join(',') + '\n';
    const QByteArray names = values.keys().join(';');
    const QByteArray canonical =
        QByteArrayList{request.method, canonicalizeTarget(request, isS3), lines, names, *payloadHash}.join('\n');

    const QByteArrayList scope{time.left(8), region, service, "aws4_request"};
    const QByteArray toSign =
        QByteArrayList{"AWS4-HMAC-SHA256", time, scope.join('/'), sha256Hex(canonical)}.join('\n');
    QByteArray code = "AWS4" + secretKey;
    for (const QByteArray &step : scope + QByteArrayList{toSign})
        code = QMessageAuthenticationCode::hash(step, code, QCryptographicHash::Sha256);
    request.headers << Header{"Authorization", "AWS4-HMAC-SHA256 Credential=" + keyId + '/' + scope.join('/') +
                                                   ", SignedHeaders=" + names + ", Signature=" + code.toHex()};
    return Done{};
}

} // namespace stallscope
