#include "core/analysis/audit_verdict.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace stallscope {

namespace {

void addLeaves(QMap<QString, QString> &fields, const QString &path, const QJsonValue &value)
{
    const QString prefix = path.isEmpty() ? path : path + '.';
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            addLeaves(fields, prefix + member.key(), member.value());
    } else if (value.isArray()) {
        for (int index = 0; const auto &item : value.toArray())
            addLeaves(fields, prefix + QString::number(index++), item);
    } else {
        fields.insert(path, value.toVariant().toString());
    }
}

} // namespace

AuditReply AuditReply::of(const Call &call)
{
    AuditReply reply{.key = call.key.value_or("")};
    if (call.attempts.empty()) {
        reply.text = reasonLabel({.reason = *call.reason});
        return reply;
    }
    const Attempt &attempt = call.attempts.back();
    reply.ended = *attempt.end;
    reply.sent = *attempt.end - attempt.timeIn(Phase::Headers).value_or(0s) - attempt.timeIn(Phase::Body).value_or(0s);
    const std::optional<Message> &message = attempt.error ? attempt.dropped : attempt.response;
    if (!message) {
        reply.text = resultText(attempt);
        return reply;
    }
    reply.status = message->line.split(' ').value(1).toInt();
    const QString excerpt = QString::fromUtf8(message->body).simplified();
    reply.text =
        (QString::number(*reply.status) + ' ' + excerpt.left(120) + (excerpt.size() > 120 ? "…" : "")).trimmed();

    const auto withoutEchoes = [&](QByteArray bytes) {
        for (const auto &echo : {call.key, call.requestId}) {
            if (echo && !echo->isEmpty())
                bytes.replace(echo->toUtf8(), "");
        }
        return bytes;
    };
    const QByteArray body = withoutEchoes(message->body);
    if (const QJsonDocument json = QJsonDocument::fromJson(body); json.isNull())
        reply.fields.insert("body", QString::fromLatin1(body));
    else
        addLeaves(reply.fields, {}, json.isArray() ? QJsonValue(json.array()) : json.object());
    for (const QByteArray &line : withoutEchoes(message->headers).split('\n')) {
        const auto header = parseHeader(line);
        if (header && header->is("location"))
            reply.fields.insert("Location", header->value);
        if (header && header->name.toLower().contains("replay"))
            reply.saysReplayed = header->value.toLower() == "true";
    }
    return reply;
}

} // namespace stallscope
