#include "core/scenario/credential_move.h"

#include "core/http/card_data.h"
#include "core/http/credentials.h"
#include "core/http/http_request.h"
#include "core/scenario/template.h"

#include <QRegularExpression>

namespace stallscope {

CredentialMove planCredentialMove(const Scenario &scenario, const QStringList &taken, const QStringList &except,
                                  const QMap<QString, QString> &planned, Cards cards)
{
    CredentialMove move{scenario, planned};
    const auto outline = Template::outline(scenario.request.url, resolved(scenario).vars);
    const auto url = outline && !outline->usesLab() ? HttpUrl::parse(outline->expand({})) : Problem();
    const QString host = url ? url->origin().host : QString();

    QStringList holders; // Variables that a credential is made of.
    const auto as = [&](const QString &role) -> CredentialMap {
        return [&, role](const QString &text) {
            if (cards == Cards::Stay && (isCardFieldName(role) || isCardNumber(text)))
                return text;
            const auto parsed = Template::outline(text, scenario.vars, Template::Undefined::IsElsewhere);
            if (!parsed || text.isEmpty() || text.contains(redactedMark()) || except.contains(parsed->expand({})))
                return text;
            holders << parsed->variables();
            if (!parsed->variables().isEmpty() ||
                std::ranges::count(parsed->pieces(), Template::Kind::Text, &Template::Piece::kind) <
                    std::ssize(parsed->pieces()))
                return text;
            QString name = move.secrets.key(parsed->expand({}));
            const QString stem = QString(host.isEmpty() ? role : host + '_' + role)
                                     .toLower()
                                     .replace(QRegularExpression("[^a-z0-9]+"), "_")
                                     .right(90);
            for (int number = 1; name.isEmpty(); ++number) {
                if (const QString next = number == 1 ? stem : stem + '_' + QString::number(number);
                    !taken.contains(next) && !move.secrets.contains(next))
                    name = next;
            }
            move.secrets.insert(name, parsed->expand({}));
            return "{{secret." + name + "}}";
        };
    };

    Scenario &moved = move.scenario;
    moved.request.url = mapUrlCredentials(moved.request.url, as("url"));
    for (QString &line : moved.request.headers) {
        const QString name = line.section(':', 0, 0).trimmed();
        const QString value = line.section(':', 1).trimmed();
        if (const QString mapped = mapHeaderCredentials(name, value, as(name)); mapped != value)
            line = name + ": " + mapped;
    }
    moved.request.body =
        mapBodyFields(moved.request.body, [&](const QString &field) { return as(field.isEmpty() ? "body" : field); });
    for (QStringList *pairs : {&moved.request.form, &moved.request.unusedQuery, &moved.request.unusedFields}) {
        for (QString &pair : *pairs)
            pair = mapPairCredential(pair,
                                     as(isCardFieldName(pair.section('=', 0, 0)) ? pair.section('=', 0, 0) : "field"));
    }
    QString &login = moved.auth.value.isEmpty() ? moved.auth.user : moved.auth.value;
    login = as(nameOf(moved.auth.type))(login);
    moved.tls.keyPassword = as("key_password")(moved.tls.keyPassword);
    const qsizetype forRequest = move.secrets.size();
    moved.auth.clientSecret = as("client_secret")(moved.auth.clientSecret);
    moved.network.proxy = mapUrlCredentials(moved.network.proxy, as("proxy"));
    moved.idempotency.store = mapUrlCredentials(moved.idempotency.store, as("store"));
    const bool alsoElsewhere = move.secrets.size() > forRequest;
    for (auto [name, value] : moved.vars.asKeyValueRange()) {
        value =
            holders.contains(name) || isCredentialName(name) ? as(name)(value) : mapBodyCredentials(value, as(name));
    }
    // With two destinations, each secret learns its own on the first run.
    if (url && !alsoElsewhere)
        move.hosts << url->origin().text();
    return move;
}

} // namespace stallscope
