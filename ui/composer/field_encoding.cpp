#include "ui/composer/field_encoding.h"

#include "core/http/url.h"

#include <QRegularExpression>
#include <QUrl>

namespace stallscope {

QString encodedField(const QString &text, const QByteArray &plain)
{
    static const QRegularExpression part(R"((*UCP)(\{\{[\w. -]+\}\})|(?s:.+?)(?=\{\{|\z))");
    QString encoded;
    for (const auto &match : part.globalMatch(text))
        encoded += match.hasCaptured(1) ? match.captured().chopped(2) + "|url}}"
                                        : QString::fromLatin1(QUrl::toPercentEncoding(match.captured(), plain));
    return encoded;
}

std::pair<QString, QString> decodedPair(const QString &pair)
{
    const auto decoded = [](QString text) {
        return QString::fromUtf8(percentDecoded(text.replace('+', ' ').replace("|url}}", "}}").toUtf8()));
    };
    return {decoded(pair.section('=', 0, 0)), decoded(pair.section('=', 1))};
}

} // namespace stallscope
