#include "core/http/url.h"

#include "core/base/tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace stallscope {
namespace {

QByteArray escapedForRequestLine(QByteArrayView text)
{
    QByteArray escaped;
    escaped.reserve(text.size());
    for (const char c : text) {
        if (c > ' ' && c < '\x7f')
            escaped += c;
        else
            escaped += '%' + QByteArray(1, c).toHex().toUpper();
    }
    return escaped;
}

qsizetype firstOf(const QByteArray &text, QByteArrayView marks, qsizetype from = 0)
{
    return std::find_first_of(text.begin() + from, text.end(), marks.begin(), marks.end()) - text.begin();
}

} // namespace

QString Origin::authority() const
{
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

Result<HttpUrl> HttpUrl::parse(const QString &text)
{
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty())
        return Problem{Tr::tr("there is no URL")};
    if (std::ranges::any_of(trimmed, [](QChar c) { return c.category() == QChar::Other_Control; }))
        return Problem{Tr::tr("the URL holds a line break or another control character")};
    const bool secure = trimmed.startsWith("https://", Qt::CaseInsensitive);
    if (!secure && !trimmed.startsWith("http://", Qt::CaseInsensitive))
        return Problem{Tr::tr("the URL must start with http:// or https://")};
    const QByteArray bytes = trimmed.toUtf8();
    const qsizetype authorityStart = secure ? 8 : 7;
    const qsizetype authorityEnd = firstOf(bytes, "/?#", authorityStart);
    const QUrl start(QString::fromUtf8(bytes.left(authorityEnd)));
    if (!start.isValid())
        return Problem{Tr::tr("the URL is not valid: %1").arg(start.errorString().section("; source was", 0, 0))};
    if (start.host().isEmpty())
        return Problem{Tr::tr("the URL has no host")};
    if (start.port() == 0)
        return Problem{Tr::tr("the URL's port must be from 1 to 65535")};

    HttpUrl url;
    url.m_origin = {secure, start.host(QUrl::EncodeUnicode), static_cast<quint16>(start.port(secure ? 443 : 80))};
    url.m_user = start.userName();
    url.m_password = start.password();
    const QByteArray plain = start.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toLatin1();
    const QByteArray typed = bytes.left(authorityEnd).right(plain.size());
    url.m_text = (secure ? "https://" : "http://") + (typed.toLower() == plain ? typed : plain);
    url.m_targetStart = url.m_text.size();
    const QByteArray target = bytes.left(firstOf(bytes, "#", authorityEnd)).mid(authorityEnd);
    return url.withTarget(target.startsWith('/') ? target : '/' + target);
}

HttpUrl HttpUrl::withTarget(QByteArrayView target) const
{
    HttpUrl url = *this;
    url.m_text = m_text.left(m_targetStart) + escapedForRequestLine(target);
    return url;
}

QByteArrayView HttpUrl::authority() const
{
    return QByteArrayView(m_text).first(m_targetStart).sliced(m_origin.secure ? 8 : 7);
}

Result<HttpUrl> HttpUrl::resolved(const QByteArray &reference) const
{
    const QByteArray location = escapedForRequestLine(reference.left(firstOf(reference, "#")).trimmed());
    static const QRegularExpression scheme(R"(\A[A-Za-z][A-Za-z0-9+.-]*:)");
    if (const bool hasScheme = QString(location).contains(scheme); hasScheme || location.startsWith("//")) {
        const auto url = parse((hasScheme ? "" : m_origin.secure ? "https:" : "http:") + location);
        return url ? url->withTarget(withoutDotSegments(url->target().toByteArray())) : url;
    }
    const QByteArray own = target().toByteArray();
    const QByteArray path = own.left(firstOf(own, "?"));
    if (location.isEmpty() || location.startsWith('?'))
        return withTarget(location.isEmpty() ? own : path + location);
    return withTarget(
        withoutDotSegments(location.startsWith('/') ? location : path.left(path.lastIndexOf('/') + 1) + location));
}

QByteArray percentDecoded(const QByteArray &text)
{
    static const QRegularExpression bare("%(?![[:xdigit:]]{2})");
    return QByteArray::fromPercentEncoding(QString::fromLatin1(text).replace(bare, "%25").toLatin1());
}

QByteArray withoutDotSegments(const QByteArray &target)
{
    const qsizetype query = firstOf(target, "?");
    QByteArrayList kept;
    const QByteArrayList segments = target.left(query).mid(1).split('/');
    for (const QByteArray &segment : segments) {
        if (segment == ".." && !kept.isEmpty())
            kept.removeLast();
        if (segment != "." && segment != "..")
            kept << segment;
        else if (&segment == &segments.last())
            kept << QByteArray();
    }
    return '/' + kept.join('/') + target.mid(query);
}

} // namespace stallscope
