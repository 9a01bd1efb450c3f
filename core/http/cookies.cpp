#include "core/http/cookies.h"

#include <QNetworkCookieJar>

namespace stallscope {
namespace {

constexpr qsizetype mostCookies = 200;

} // namespace

void Cookies::take(const HttpUrl &from, const Headers &response)
{
    for (const Header &header : response) {
        for (const QNetworkCookie &cookie :
             header.is("set-cookie") ? QNetworkCookie::parseCookies(header.value) : QList<QNetworkCookie>())
            m_kept.append({cookie, QUrl::fromEncoded(from.text())});
    }
    m_kept.remove(0, std::max<qsizetype>(m_kept.size() - mostCookies, 0));
}

QList<QByteArray> Cookies::addTo(HttpRequest &request) const
{
    if (isEmpty() || request.omitted.contains("cookie"))
        return {};
    const QUrl url = QUrl::fromEncoded(request.url.text());
    QNetworkCookieJar jar;
    for (const auto &[cookie, from] : m_kept) {
        if (!cookie.domain().isEmpty() || from.port() == url.port())
            jar.setCookiesFromUrl({cookie}, from);
    }
    QList<QByteArray> values;
    for (const QNetworkCookie &cookie : jar.cookiesForUrl(url)) {
        const QByteArray pair = cookie.toRawForm(QNetworkCookie::NameAndValueOnly);
        if (!isFieldValue(pair))
            continue;
        values << cookie.value();
        if (const auto own =
                std::ranges::find_if(request.headers, [](const Header &header) { return header.is("cookie"); });
            own != request.headers.end())
            own->value += "; " + pair;
        else
            request.headers.append({"Cookie", pair});
    }
    return values;
}

} // namespace stallscope
