#include "core/http/challenge.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace stallscope {
namespace {

std::optional<QCryptographicHash::Algorithm> digestAlgorithm(const Challenge &challenge)
{
    const QByteArray name = challenge.parameters.value("algorithm", "MD5").toLower().replace("-sess", "");
    if (name == "md5" || name == "sha-256")
        return name == "md5" ? QCryptographicHash::Md5 : QCryptographicHash::Sha256;
    return std::nullopt;
}

QByteArray quotedParameter(QByteArray text)
{
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

} // namespace

std::optional<Challenge> Challenge::among(const Headers &headers, QByteArrayView name)
{
    static const QRegularExpression item(R"re(([\w-]++)(?:\s*=\s*(?|"((?:[^"\\]|\\.)*+)"|([^,\s]*+)))?)re");
    static const QRegularExpression escape(R"(\\(.))");
    QMap<QString, std::vector<Challenge>> byScheme;
    Challenge *current = nullptr;
    const QString text = QString::fromLatin1(findHeader(headers, name).value_or(""));
    for (const auto &match : item.globalMatch(text)) {
        const QString word = match.captured(1).toLower();
        if (!match.captured().contains('='))
            current = &byScheme[word].emplace_back(Challenge{word == "digest"});
        else if (current)
            current->parameters.insert(word.toLatin1(), match.captured(2).replace(escape, "\\1").toLatin1());
    }
    for (const Challenge &digest : byScheme["digest"]) {
        if (digestAlgorithm(digest) && headerLists({{"qop", digest.parameters.value("qop", "auth")}}, "qop", "auth"))
            return digest;
    }
    return byScheme["basic"].empty() ? std::nullopt : std::optional(byScheme["basic"].front());
}

QByteArray Challenge::answer(const HttpRequest &request, const QString &user, const QString &password,
                             const QByteArray &nonce) const
{
    if (!isDigest)
        return basicCredentials(user, password);
    const auto hash = [this](const QByteArrayList &parts) {
        return QCryptographicHash::hash(parts.join(':'), *digestAlgorithm(*this)).toHex();
    };
    const QByteArray target = request.url.target().toByteArray();
    QByteArray secret = hash({user.toUtf8(), parameters["realm"], password.toUtf8()});
    if (parameters["algorithm"].toLower().endsWith("-sess"))
        secret = hash({secret, parameters["nonce"], nonce});
    const bool counts = parameters.contains("qop");
    const QByteArray response = hash(QByteArrayList{secret, parameters["nonce"]} +
                                     (counts ? QByteArrayList{"00000001", nonce, "auth"} : QByteArrayList()) +
                                     QByteArrayList{hash({request.method, target})});
    QByteArray header = "Digest username=" + quotedParameter(user.toUtf8()) + ", uri=" + quotedParameter(target) +
                        ", response=" + quotedParameter(response);
    for (const QByteArray name : {"realm", "nonce", "opaque", "algorithm"}) {
        if (parameters.contains(name))
            header += ", " + name + '=' + (name == "algorithm" ? parameters[name] : quotedParameter(parameters[name]));
    }
    return counts ? header + ", qop=auth, nc=00000001, cnonce=" + quotedParameter(nonce) : header;
}

} // namespace stallscope
