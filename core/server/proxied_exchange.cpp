#include "core/server/proxied_exchange.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"

namespace stallscope {
namespace {

constexpr Duration throttleTick = 50ms;

} // namespace

ProxiedExchange::ProxiedExchange(ProxyContext &context, Carrier &carrier, const HttpRequest &request,
                                 const QByteArray &line, Protocol protocol, Duration start)
    : m_context(context), m_carrier(carrier), m_attempt(context, request, line, protocol, start),
      m_origin(request.url.origin()), m_mayBeStaged(context.setup.faults.applyTo(request.method, request.url)),
      m_expectsContinue(headerLists(request.headers, "expect", "100-continue")),
      m_timer(context.recorder.clock(), [this] {
          !m_staged ? passHeld() : m_body ? sendStagedBody() : stage();
          m_carrier.changed();
      })
{
    const ProxySetup &setup = context.setup;
    if (m_mayBeStaged && isWrite(request.method) && !setup.faults.mayRepeatRemoteWrites && !setup.offline &&
        !setup.client.routes.isLocal(m_origin)) {
        m_mayBeStaged = false;
        context.journal.hint(Tr::tr("No fault was staged on writes to %1, since a repeat could change data there. "
                                    "Agree to that with --yes.")
                                 .arg(m_origin.authority()));
    }
}

void ProxiedExchange::fromClient(QByteArrayView wire, QByteArrayView content, bool ends, bool waits)
{
    m_attempt.addRequestBody(content);
    m_requestEnded = ends;
    if (!m_decided) {
        // Which step applies depends on which call this is, and only the body tells two writes apart.
        m_undecided.append(wire);
        m_undecidedContent += content.size();
        if (ends || !m_mayBeStaged || m_expectsContinue || !waits)
            decide();
    } else if (m_forwards) {
        m_carrier.toServer(*this, wire);
    } else if (!stallsUpload()) {
        m_carrier.withheld(*this, true, content.size());
    }
    if (ends || m_attempt.record().request.size >= Recorder::bodyCap)
        m_attempt.place();
    if (ends && !m_forwards && !stallsUpload()) {
        m_attempt.enter(Phase::Headers);
        startStaging();
    }
}

void ProxiedExchange::decide()
{
    if (std::exchange(m_decided, true))
        return;
    if (m_mayBeStaged)
        chooseFault();
    if (m_context.setup.offline && !m_staged) {
        m_staged.emplace();
        m_forwards = false;
    }
    if (m_forwards) {
        m_carrier.needsServer(*this);
        return m_carrier.toServer(*this, std::exchange(m_undecided, {}));
    }
    m_attempt.record().bytesSent = std::exchange(m_undecided, {}).size();
    m_carrier.withheld(*this, true, m_undecidedContent);
    if (m_expectsContinue && !m_requestEnded && !stallsUpload())
        m_carrier.toClient(m_carrier.headBytes(*this, 100, {}, false));
}

void ProxiedExchange::chooseFault()
{
    const WatchFaults &faults = m_context.setup.faults;
    m_attempt.place();
    const auto [step, index] =
        m_context.player.next(faults.steps(), faults.sharedByAllCalls ? 0 : m_attempt.call(), m_context.now());
    if (!index)
        return;
    auto injected = faults.injectedAt(*index);
    if (injected && injected->fault == Fault::Pass)
        return;
    if (injected)
        injected->times = 1;
    m_attempt.record().injected =
        injected ? faultStepText(*injected) : labStepText(m_context.recorder.redactor().step(step));
    if (injected && (injected->after || injected->fault == Fault::Latency || injected->fault == Fault::Throttle)) {
        m_filter = injected;
    } else {
        m_staged = step;
        m_forwards = step.effect.value_or(false);
    }
}

void ProxiedExchange::noteRequestLeft()
{
    if (m_requestEnded)
        m_attempt.enter(Phase::Headers);
}

void ProxiedExchange::fromServer(const ResponseEvent &event, QByteArrayView wire)
{
    using Kind = ResponseEvent::Kind;
    m_serverDone = m_serverDone || event.kind == Kind::End;
    if (m_staged && event.kind != Kind::Interim) {
        if (event.kind == Kind::Head)
            m_attempt.noteHead(event.head, true);
        if (event.kind == Kind::Body)
            m_attempt.addResponseBody(event.bytes, true);
        m_carrier.withheld(*this, false, event.kind == Kind::Body ? event.bytes.size() : 0);
        if (event.kind == Kind::End) {
            m_attempt.noteDroppedEnd();
            startStaging();
        }
        return;
    }
    if (!m_filter)
        return pass(event, wire);
    m_held.push_back({event, event.bytes.toByteArray(), wire.toByteArray()});
    if (m_filter->fault == Fault::Latency && !std::exchange(m_isStaging, true))
        m_timer.set(m_context.now() + m_filter->delay);
    if (!m_timer.isSet())
        passHeld();
}

void ProxiedExchange::pass(const ResponseEvent &event, QByteArrayView wire)
{
    using Kind = ResponseEvent::Kind;
    m_carrier.toClient(wire);
    if (m_attempt.hasEnded())
        return;
    Attempt &attempt = m_attempt.record();
    attempt.bytesReceived += wire.size();
    if (event.kind == Kind::Interim && attempt.interimStatuses.size() < 10)
        attempt.interimStatuses.push_back(event.head.status);
    else if (event.kind == Kind::Head)
        m_attempt.noteHead(event.head, false);
    else if (event.kind == Kind::Body)
        m_attempt.addResponseBody(event.bytes, false);
    else if (event.kind == Kind::End)
        m_attempt.end(std::nullopt, event.head.headers);
    if (event.kind == Kind::Bytes && !attempt.response && attempt.unparsed.size() < kibibyte)
        attempt.unparsed += redactedUnparsed(wire.toByteArray().left(kibibyte), m_context.recorder.redactor());
    else if (event.kind == Kind::Head)
        attempt.unparsed.clear();
}

void ProxiedExchange::passHeld()
{
    const bool throttles = m_filter->fault == Fault::Throttle;
    qint64 room = throttles ? std::max<qint64>(m_filter->rate * throttleTick / 1s, 1)
                            : m_filter->after.value_or(std::numeric_limits<qint64>::max()) - m_passed;
    qint64 passed = 0;
    while (!m_held.empty()) {
        Held &next = m_held.front();
        next.event.bytes = next.content;
        if (next.wire.size() > room && (m_carrier.maySplitWire() || !throttles || passed > 0)) {
            if (const qint64 part = m_carrier.maySplitWire() ? room : 0; part > 0) {
                // A body's content is the end of its bytes on the wire.
                const qint64 content = std::max<qint64>(part - (next.wire.size() - next.content.size()), 0);
                const bool isBody = next.event.kind == ResponseEvent::Kind::Body;
                pass({.kind = isBody ? next.event.kind : ResponseEvent::Kind::Bytes,
                      .bytes = next.event.bytes.first(content)},
                     QByteArrayView(next.wire).first(part));
                next.wire.remove(0, part);
                next.content.remove(0, content);
                passed += part;
            }
            break;
        }
        pass(next.event, next.wire);
        room -= next.wire.size();
        passed += next.wire.size();
        m_held.pop_front();
    }
    m_passed += passed;
    if (throttles && passed > 0)
        m_timer.set(m_context.now() +
                    fromMilliseconds(1000.0 * static_cast<double>(passed) / static_cast<double>(m_filter->rate)));
    if (m_filter->after && !m_held.empty()) {
        m_held.clear();
        m_staged = LabStep{m_filter->fault == Fault::Reset ? LabAction::Reset : LabAction::Hang};
        startStaging();
    }
}

void ProxiedExchange::releaseHeld()
{
    for (Held &held : std::exchange(m_held, {})) {
        held.event.bytes = held.content;
        pass(held.event, held.wire);
    }
}

void ProxiedExchange::startStaging()
{
    if (!std::exchange(m_isStaging, true))
        m_timer.set(m_context.now() + m_staged->delay);
}

void ProxiedExchange::stage()
{
    const LabStep &step = *m_staged;
    if (m_attempt.hasEnded() || step.action == LabAction::Hang)
        return;
    if (step.action == LabAction::Garbage) {
        m_carrier.toClient("220 this is not HTTP\r\n");
        return m_carrier.cutClient(false, {ErrorKind::Protocol, Tr::tr("The reply is not HTTP")});
    }
    if (!sendsHead(step.action))
        return step.action == LabAction::Reset
                   ? m_carrier.cutClient(true, {ErrorKind::Reset, Tr::tr("The connection was reset")})
                   : m_carrier.cutClient(false, {ErrorKind::Closed, Tr::tr("The connection was closed")});
    m_body.emplace(step, "{}", m_attempt.record().method == "HEAD");
    Headers headers = step.headers;
    if (!m_body->isFiller() && !firstHeader(headers, "content-type"))
        headers.append(Header{"Content-Type", "application/json"});
    if (step.status != 204)
        headers.append({"Content-Length", QByteArray::number(m_body->size())});
    const Protocol protocol = *m_attempt.record().protocol;
    pass({.kind = ResponseEvent::Kind::Head,
          .head = {protocol, step.status, nameOf(protocol).toUtf8() + ' ' + QByteArray::number(step.status), headers,
                   m_body->size()}},
         m_carrier.headBytes(*this, step.status, headers, false));
    sendStagedBody();
}

void ProxiedExchange::resume()
{
    if (m_body && !m_body->isOver() && !m_timer.isSet())
        m_timer.setSoon();
}

void ProxiedExchange::sendStagedBody()
{
    const bool drips = m_staged->action == LabAction::Drip;
    if (m_attempt.hasEnded())
        return;
    if (const qint64 room = m_carrier.roomForBody(*this); !m_body->isOver() && room > 0) {
        const QByteArrayView piece = m_body->take(drips ? 1 : room);
        pass({.kind = ResponseEvent::Kind::Body, .bytes = piece}, m_carrier.bodyBytes(*this, piece, false));
        if (!m_body->isOver())
            m_timer.set(m_context.now() + (drips ? m_staged->every.value_or(200ms) : 0s));
    }
    if (!m_body->isOver() || m_staged->action == LabAction::StallBody)
        return;
    if (m_staged->action == LabAction::Truncate)
        return m_carrier.cutClient(
            false, {ErrorKind::Truncated, Tr::tr("The connection was closed in the middle of the body")});
    pass({.kind = ResponseEvent::Kind::End}, m_carrier.bodyBytes(*this, {}, true));
}

} // namespace stallscope
