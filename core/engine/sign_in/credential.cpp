#include "core/engine/sign_in/credential.h"

#include "core/base/tr.h"

#include <QJsonDocument>

namespace stallscope {

Result<Credential> Credential::ofToken(const QString &token)
{
    if (token.isEmpty())
        return Problem{Tr::tr("it gave no token")};
    if (!isFieldValue(token.toUtf8()))
        return Problem{Tr::tr("it must give the token alone, on one line")};
    const QByteArray claims =
        QByteArray::fromBase64(token.section('.', 1, 1).toLatin1(), QByteArray::Base64UrlEncoding);
    const double end = token.count('.') == 2 ? QJsonDocument::fromJson(claims)["exp"].toDouble() : 0;
    constexpr double farFuture = 1e11;
    return Credential{.token = token,
                      .expires = end > 0 && end < farFuture
                                     ? std::optional(QDateTime::fromMSecsSinceEpoch(qRound64(1000 * end)))
                                     : std::nullopt};
}

Status Credential::addTo(HttpRequest &request, const AuthSettings &auth) const
{
    if (aws)
        return aws->sign(request, QDateTime::currentDateTimeUtc());
    request.headers << (auth.type == AuthType::ApiKey  ? Header{auth.header.toUtf8(), token.toUtf8()}
                        : auth.type == AuthType::Basic ? Header{"Authorization", basicCredentials(auth.user, token)}
                                                       : Header{"Authorization", "Bearer " + token.toUtf8()});
    return Done{};
}

void Credential::hideFrom(Redactor &redactor) const
{
    for (const QByteArray &secret :
         aws ? QByteArrayList{aws->keyId, aws->secretKey, aws->sessionToken} : QByteArrayList{token.toUtf8()})
        redactor.addSecret(secret);
}

} // namespace stallscope
