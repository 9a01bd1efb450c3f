#include "core/evidence/capture/captured_attempt.h"

#include "core/base/tr.h"

namespace stallscope {

CapturedAttempt::CapturedAttempt(RunBuilder &builder, HttpRequest request, QByteArray line,
                                 const std::vector<Span> &before, Phase first, Duration start)
    : m_builder(builder), m_request(std::move(request)), m_line(std::move(line)),
      m_recorder(builder.recorder(), PhaseClock(start)), m_lastSent(start)
{
    for (const Span &span : before)
        start -= span.length;
    m_attempt.method = m_request.method;
    m_attempt.start = start;
    m_recorder.phases() = PhaseClock(start);
    for (const Span &span : before)
        enter(span.phase, std::exchange(start, start + span.length));
    enter(first, start);
    m_isWanted = builder.wants(m_request.method, m_request.url,
                               1000 * builder.trace().started.toMSecsSinceEpoch() + start / 1us);
}

void CapturedAttempt::enter(Phase phase, Duration instant)
{
    if (phase > m_recorder.phases().phase())
        m_recorder.enter(m_attempt, phase, instant);
}

void CapturedAttempt::place()
{
    if (m_place || !m_isWanted)
        return;
    RequestClues clues = m_builder.describe(m_attempt, m_request, m_line);
    // Nothing shows that two turns, or two connections, are one call.
    if (m_request.method == unreadMethod || m_request.method == "CONNECT")
        clues = {.callId = QByteArray::number(m_builder.requestCount())};
    m_place = m_builder.place(clues, m_attempt.start);
}

void CapturedAttempt::noteRequest(QByteArrayView body, qint64 wireBytes, bool ends, bool isReal)
{
    m_lastSent = now();
    m_attempt.bytesSent += wireBytes;
    if (isReal && m_request.body.size() == m_attempt.request.size)
        m_request.body.append(body.first(std::min(body.size(), Recorder::bodyCap - m_request.body.size())));
    m_attempt.request.wireSize = m_attempt.request.size += body.size();
    if (ends) {
        enter(Phase::Headers, now());
        place();
    }
}

void CapturedAttempt::noteResponse(const ResponseEvent &event, bool isReal)
{
    m_recorder.noteArrival(m_attempt, event, now());
    m_lacksBytes = m_lacksBytes || !isReal;
    if (event.kind == ResponseEvent::Kind::Head) {
        place();
        enter(Phase::Headers, now());
        m_recorder.noteHead(m_attempt, event.head, now());
    } else if (event.kind == ResponseEvent::Kind::Body && m_lacksBytes) {
        m_attempt.response->wireSize += event.bytes.size();
    } else if (event.kind == ResponseEvent::Kind::Body) {
        m_recorder.addRelayedBody(m_attempt, event.bytes);
    }
}

void CapturedAttempt::noteUnreadReply(qint64 bytes)
{
    m_unreadReply = {m_unreadReply ? m_unreadReply->first : now(), now()};
    m_attempt.bytesReceived += bytes;
}

void CapturedAttempt::withdrawUnreadReply()
{
    m_unreadReply.reset();
    m_attempt.bytesReceived = 0;
}

Failure CapturedAttempt::givingUp(Duration now) const
{
    Failure failure = clientGaveUp(now - m_attempt.start);
    failure.flowing = m_recorder.wasFlowing(m_attempt, now);
    return failure;
}

void CapturedAttempt::end(std::optional<Failure> failure)
{
    place();
    const bool isUnread = m_request.method == unreadMethod;
    // A request that was never acknowledged may not have left in full.
    if (isUnread && (m_unreadReply || !m_attempt.tcp || m_attempt.tcp->sendWindow > 0))
        enter(Phase::Headers, m_lastSent);
    if (m_unreadReply) {
        enter(Phase::Body, m_unreadReply->first);
        m_attempt.response.emplace() = {.size = m_attempt.bytesReceived, .wireSize = m_attempt.bytesReceived};
    }
    const bool isWhole = !failure && !m_lacksBytes;
    m_recorder.finish(m_attempt, m_unreadReply && !failure ? m_unreadReply->second : now(), std::move(failure),
                      isWhole);
    if (m_place)
        m_builder.end(*m_place, {std::move(m_attempt)});
}

} // namespace stallscope
