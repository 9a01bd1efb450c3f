#include "core/import/form_data.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace stallscope {

QString graphQlBody(const QString &text)
{
    static const QRegularExpression variables(R"(\n\s*\n\s*(\{\s*["}].*))",
                                              QRegularExpression::DotMatchesEverythingOption);
    const auto found = variables.match(text);
    const QJsonDocument query(QJsonObject{{"query", text.left(found.capturedStart())}});
    const QString json = QString::fromUtf8(query.toJson(QJsonDocument::Compact));
    // The variables stay as written, since they need not be JSON until the file's own are filled in.
    return found.hasMatch() ? json.chopped(1) + ",\"variables\":" + found.captured(1) + '}' : json;
}

QString formEncoded(const QString &text)
{
    return QUrl::toPercentEncoding(text).replace("%20", "+");
}

} // namespace stallscope
