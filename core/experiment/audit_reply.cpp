#include "core/experiment/audit_verdict.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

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

void addWords(QMap<QString, QString> &fields, const QString &text)
{
    static const QRegularExpression between(R"([\s<>&=,;"]+)");
    static const QRegularExpression clockOrEpoch(R"(\d\d:\d\d|\A1\d{9}(\d{3})?(\.\d+)?\z)");
    for (int index = 0; const QString &word : text.split(between, Qt::SkipEmptyParts))
        fields.insert(QString(word.contains(clockOrEpoch) ? "time[%1]" : "word[%1]").arg(++index), word);
}

/// An id that is cut from the key differs between operations whatever the server does.
void removePiecesOf(const QByteArray &echo, QByteArray &bytes)
{
    constexpr qsizetype shortest = 7;
    QByteArray rest;
    for (qsizetype at = 0; at < bytes.size();) {
        qsizetype length = 0;
        while (at + length < bytes.size() && echo.contains(QByteArrayView(bytes).sliced(at, length + 1)))
            ++length;
        const bool isPiece = length >= shortest || (length > 0 && length == echo.size());
        rest.append(isPiece ? 0 : 1, bytes[at]);
        at += isPiece ? length : 1;
    }
    bytes = rest;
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
    const Boxed<Message> &message = attempt.error ? attempt.dropped : attempt.response;
    if (!message) {
        reply.text = resultText(attempt);
        return reply;
    }
    reply.status = message->line.split(' ').value(1).toInt();
    reply.cut = message->cut;
    const QString excerpt = QString::fromUtf8(message->body).simplified();
    reply.text =
        (QString::number(*reply.status) + ' ' + excerpt.left(120) + (excerpt.size() > 120 ? "…" : "")).trimmed();

    const auto withoutEchoes = [&](QByteArray bytes) {
        for (const auto &echo : {call.key, call.requestId}) {
            const QByteArray sent = echo.value_or("").toUtf8();
            const QByteArray bare = QByteArray(sent).replace('-', "");
            for (const QByteArray &form : {sent, sent.toUpper(), bare, bare.toUpper()})
                removePiecesOf(form, bytes);
        }
        return bytes;
    };
    const QByteArray body = withoutEchoes(message->body);
    if (const QJsonDocument json = QJsonDocument::fromJson(body); json.isNull())
        addWords(reply.fields, QString::fromLatin1(body));
    else
        addLeaves(reply.fields, {}, json.isArray() ? QJsonValue(json.array()) : json.object());
    static const QRegularExpression complaint(R"((?i)\Aerror(s\.0)?(\z|[._]))");
    static const QRegularExpression nothing(R"(\A(false|0|)\z)");
    reply.mayBeIdle = reply.status >= 300 || reply.fields.value("ok") == "false" ||
                      reply.fields.value("success") == "false" ||
                      std::ranges::any_of(reply.fields.keys().filter(complaint),
                                          [&](const QString &name) { return !reply.fields[name].contains(nothing); });
    for (const QByteArray &line : withoutEchoes(message->headers).split('\n')) {
        const auto header = parseHeader(line);
        if (header && header->is("location"))
            reply.fields.insert("Location", header->value);
        if (header && header->is("content-type") && header->value.contains("html") && reply.status == 200)
            reply.mayBeIdle = true;
        if (header && header->name.toLower().contains("replay"))
            reply.saysReplayed = header->value.toLower() == "true";
    }
    return reply;
}

} // namespace stallscope
