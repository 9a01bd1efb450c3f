#include "core/http/request_pattern.h"

#include "core/base/tr.h"

namespace stallscope {

Result<RequestPattern> RequestPattern::parse(const QString &text)
{
    static const QRegularExpression form(R"(\A(?:([A-Z]+)(?:\s+|\z))?(?:https?://)?([^\s/]*)(/\S*)?\z)");
    const auto parts = form.match(text.trimmed());
    if (!parts.hasMatch())
        return Problem{Tr::tr("give a method, a host, a path or several, such as \"POST /charges\""), "--match"};
    const auto wild = [](const QString &part) { return QRegularExpression::escape(part).replace("\\*", ".*"); };
    const QString host = parts.captured(2).toLower();
    RequestPattern pattern;
    pattern.m_method = parts.captured(1).toUtf8();
    if (!host.isEmpty() || !parts.captured(3).isEmpty())
        pattern.m_place.emplace("\\A" + (host.isEmpty() ? "[^/]*" : wild(host) + "(:\\d+)?") + "(?=/)" +
                                wild(parts.captured(3)));
    return pattern;
}

bool RequestPattern::matches(const QByteArray &method, const HttpUrl &url) const
{
    return (m_method.isEmpty() || m_method == method) &&
           (!m_place || QString(url.origin().authority() + url.target().toByteArray()).contains(*m_place));
}

} // namespace stallscope
