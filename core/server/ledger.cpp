#include "core/server/ledger.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace stallscope {
namespace {

Ledger::Answer answerWith(LedgerOutcome ruling, int status, const QJsonObject &body,
                          std::optional<Effect> effect = std::nullopt)
{
    return {ruling,
            status,
            {{"Content-Type", status >= 400 ? "application/problem+json" : "application/json"}},
            QJsonDocument(body).toJson(QJsonDocument::Compact) + '\n',
            effect};
}

Ledger::Answer refusal(LedgerOutcome ruling, int status, const char *title)
{
    return answerWith(ruling, status, {{"title", title}});
}

} // namespace

bool Ledger::keeps(const QByteArray &method)
{
    return method == "POST" || method == "PUT" || method == "PATCH" || method == "DELETE";
}

std::optional<Ledger::Answer> Ledger::begin(const Write &write, Duration now)
{
    if (!write.key && m_settings.keys == LabKeys::Require && (write.method == "POST" || write.method == "PATCH"))
        return refusal(LedgerOutcome::KeyMissing, 400, "This operation needs an idempotency key");
    if (!write.key || m_settings.keys == LabKeys::Ignore)
        return std::nullopt;
    const Claim *claim = m_claims.object(*write.key);
    if (!claim || (claim->answer && now >= claim->since + m_settings.keyTtl)) {
        m_claims.insert(*write.key, new Claim{write.fingerprint, now});
        return std::nullopt;
    }
    if (claim->fingerprint != write.fingerprint)
        return refusal(LedgerOutcome::KeyMismatch, 422, "This key was used for another request");
    if (!claim->answer)
        return refusal(LedgerOutcome::InProgress, 409, "The first request with this key is still running");
    Answer replay = *claim->answer;
    replay.ruling = LedgerOutcome::Replayed;
    replay.effect.reset();
    replay.headers.append(Header{"Idempotent-Replayed", "true"});
    return replay;
}

Ledger::Answer Ledger::finish(const Write &write, int status, Duration now)
{
    Answer answer = apply(write, status, now);
    if (Claim *claim = write.key ? m_claims.object(*write.key) : nullptr)
        claim->answer = answer;
    return answer;
}

Ledger::Answer Ledger::apply(const Write &write, int status, Duration now)
{
    const QByteArray path = write.target.split('?').first();
    if (write.method == "DELETE") {
        if (m_deleted.contains(path))
            return m_settings.softDelete ? answerWith(LedgerOutcome::AlreadyGone, status, {{"deleted", true}})
                                         : refusal(LedgerOutcome::AlreadyGone, 404, "There is no such thing");
        m_deleted << path;
        return answerWith(LedgerOutcome::Applied, status, {{"deleted", true}},
                          Effect{EffectKind::Delete, m_deleted.size(), now});
    }
    if (write.method != "POST") {
        // Everything starts at version 1.
        qint64 &updates = m_updates[path];
        if (write.ifMatch && *write.ifMatch != "*" &&
            QByteArray(*write.ifMatch).replace('"', "").toLongLong() != updates + 1)
            return refusal(LedgerOutcome::StaleVersion, 412, "The version has moved on");
        const qint64 version = ++updates + 1;
        Answer answer = answerWith(LedgerOutcome::Applied, status, {{"version", version}},
                                   Effect{EffectKind::Update, version, now});
        answer.headers.append({"ETag", '"' + QByteArray::number(version) + '"'});
        return answer;
    }
    if (!path.endsWith("/orders")) {
        ++m_charges;
        return answerWith(LedgerOutcome::Applied, status, {{"charge", m_charges}},
                          Effect{EffectKind::Charge, m_charges, now});
    }
    const QString number = QJsonDocument::fromJson(write.body)["order_number"].toVariant().toString();
    if (m_orderByNumber.contains(number))
        return answerWith(LedgerOutcome::AlreadyThere, 200, {{"order", m_orderByNumber[number]}});
    ++m_orders;
    if (!number.isEmpty())
        m_orderByNumber.insert(number, m_orders);
    return answerWith(LedgerOutcome::Applied, status, {{"order", m_orders}}, Effect{EffectKind::Order, m_orders, now});
}

} // namespace stallscope
