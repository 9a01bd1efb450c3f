#include "core/server/server_exchange.h"

namespace stallscope {

ServerExchange::ServerExchange(const Context &context, Http1Head head, const ConnectionRecord &connection,
                               Duration firstByte)
    : m_context(context), m_journal(context.journal), m_head(std::move(head)),
      m_recorder(context.recorder, PhaseClock(firstByte))
{
    m_hash.addData(QByteArray(m_head.method + ' ' + m_head.target + ' '));
    m_record = {.clientPort = connection.localPort,
                .arrived = firstByte,
                .method = m_head.method,
                .target = context.recorder.redactor().text(m_head.target.left(2000)),
                .isOver = false};
    Attempt &attempt = m_observed.attempt;
    attempt = {{.method = m_head.method, .reused = connection.requests > 0, .processed = Processed::Maybe}, firstByte};
    m_recorder.enter(attempt, Phase::Send, firstByte);
    attempt.url = connection.origin + m_record.target;
    attempt.connection = connection.id;
    attempt.protocol = m_head.http10 ? Protocol::Http10 : Protocol::Http11;
}

ServerExchange::~ServerExchange()
{
    m_record.isOver = true;
    if (isPlaced())
        m_journal.note(m_record);
}

RequestClues ServerExchange::clues() const
{
    const auto url = HttpUrl::parse("http://lab" + m_head.target);
    HttpRequest request{m_head.method, url ? *url : *HttpUrl::parse(QByteArray("http://lab")), m_head.headers};
    request.body = m_body;
    return RequestClues::of(request, m_body.size() == m_head.length.value_or(bodySize()), m_context.scenario);
}

Ledger::Write ServerExchange::write() const
{
    return {m_head.method,
            m_head.target,
            m_body,
            m_hash.result(),
            keyInHeader(m_head.headers, m_context.scenario.idempotency.header),
            findHeader(m_head.headers, "if-match")};
}

void ServerExchange::addBody(QByteArrayView bytes)
{
    m_hash.addData(bytes);
    m_body.append(bytes.first(std::min<qint64>(bytes.size(), Recorder::bodyCap - m_body.size())));
    m_observed.attempt.request.wireSize = m_observed.attempt.request.size += bytes.size();
}

void ServerExchange::place(int id, std::shared_ptr<const AttemptRef> attempt, const std::optional<LabStep> &step)
{

    m_record.id = id;
    if (attempt) {

        m_ref = std::move(attempt);
    }
    if (step) {
        m_step = *step;
        m_record.step = labStepText(m_context.recorder.redactor().step(*step));
    }
    if (m_context.watched) {
        Redactor &redactor = m_context.recorder.redactor();
        const RequestClues known = clues();
        QList<QByteArray> secrets;
        Message &request = m_observed.attempt.request;
        m_recorder.noteRequestHead(m_observed.attempt, m_head.line, m_head.headers, &secrets);
        m_context.recorder.keepRequestBody(request, m_head.headers, m_body, m_body.size() == request.size, secrets);
        m_observed.attempt.key = known.key ? std::optional(redactor.text(*known.key)) : std::nullopt;
        m_observed.requestId = known.requestId ? std::optional(redactor.text(*known.requestId)) : std::nullopt;
    }
    publish();
}

void ServerExchange::requestEnded()
{
    m_recorder.enter(m_observed.attempt, Phase::Headers, m_journal.now());
    publish();
}

void ServerExchange::noteQueued(Duration length)
{
    m_record.queued = length;
    publish();
}

void ServerExchange::noteRuling(LedgerOutcome ruling, std::optional<Effect> effect)
{
    m_record.ruling = ruling;
    m_record.effect = effect;
    publish();
}

void ServerExchange::noteHead(int status, const Headers &headers, std::optional<qint64> size, qint64 headBytes)
{
    m_record.status = status;
    if (m_context.watched) {
        Attempt &attempt = m_observed.attempt;
        attempt.bytesReceived += headBytes;
        m_recorder.noteHead(attempt,
                            {*attempt.protocol, status, "HTTP/1.1 " + QByteArray::number(status), headers, size},
                            m_journal.now(), kibibyte);
    }
    publish();
}

void ServerExchange::noteBody(QByteArrayView bytes)
{
    m_recorder.noteArrival(m_observed.attempt, {.kind = ResponseEvent::Kind::Body, .wireBytes = bytes.size()},
                           m_journal.now());
    m_recorder.addRelayedBody(m_observed.attempt, bytes);
}

const AttemptResult &ServerExchange::end(std::optional<Failure> failure, bool clientLeft)
{
    Attempt &attempt = m_observed.attempt;
    const bool whole = !failure;
    if (failure)
        failure->clientLeft = clientLeft;
    if (m_context.watched)
        m_recorder.finish(attempt, m_journal.now(), std::move(failure), whole);
    else
        attempt.end = m_journal.now();
    if (clientLeft)
        m_record.clientLeft = attempt.end;
    publish();
    return attempt;
}

void ServerExchange::publish()
{
    if (!isPlaced())
        return;
    if (m_ref) {
        m_observed.ref = *m_ref;
        m_record.call = m_ref->call;
        m_record.attempt = *m_ref->attempt + 1;
    }
    m_context.journal.note(m_record);
    if (m_context.watched)
        m_context.journal.note(m_observed);
}

} // namespace stallscope
