#include "core/server/proxied_exchange.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"

namespace stallscope {

ProxiedExchange::ProxiedExchange(ProxyContext &context, ProtocolAdapter &carrier, const HttpRequest &request,
                                 const QByteArray &line, Protocol protocol, Duration start)
    : m_context(context), m_carrier(&carrier), m_attempt(context, request, line, protocol, start),
      m_origin(request.url.origin()), m_mayBeStaged(context.setup.faults.applyTo(request.method, request.url)),
      m_expectsContinue(headerLists(request.headers, "expect", "100-continue")),
      m_timer(context.recorder.clock(), [this] {
          !m_decided ? decide() : m_stream ? sendEvents() : m_body ? sendStagedBody() : stage();
          m_carrier->changed();
      })
{
    const ProxySetup &setup = context.setup;
    if (m_mayBeStaged && isWrite(request.method) && !setup.faults.mayRepeatRemoteWrites && !setup.allowlist &&
        !carrier.staysLocal(m_origin)) {
        m_mayBeStaged = false;
        context.journal.hint(Tr::tr("No fault was injected into writes to %1, since a retry could change data there. "
                                    "To allow it, pass --yes.")
                                 .arg(m_origin.authority()));
    }
}

void ProxiedExchange::fromClient(QByteArrayView wire, QByteArrayView content, bool ends, bool waits)
{
    m_attempt.addRequestBody(content, ends);
    m_requestEnded = ends;
    if (!m_decided) {
        // Which step applies depends on which call this is, and only the body tells two writes apart.
        m_undecided.append(wire);
        m_undecidedContent += content.size();
        // A client that streams its body may be waiting for the server.
        if (ends || !m_mayBeStaged || m_expectsContinue || !waits || m_undecided.size() > 2 * Recorder::bodyCap)
            decide();
        else if (!m_timer.isSet())
            m_timer.set(m_context.now() + 250ms);
    } else if (m_forwards) {
        m_carrier->toServer(*this, wire);
    } else if (!stallsUpload()) {
        m_carrier->withheld(*this, true, content.size());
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
    m_timer.cancel();
    if (m_mayBeStaged)
        chooseFault();
    if (m_context.setup.allowlist && !m_staged) {
        m_staged.emplace();
        m_forwards = false;
    }
    if (m_forwards) {
        m_carrier->needsServer(*this);
        return m_carrier->toServer(*this, std::exchange(m_undecided, {}));
    }
    m_attempt.record().bytesSent = std::exchange(m_undecided, {}).size();
    m_carrier->withheld(*this, true, m_undecidedContent);
    if (m_expectsContinue && !m_requestEnded && !stallsUpload())
        m_carrier->toClient(m_carrier->headBytes(*this, 100, {}, false));
}

void ProxiedExchange::chooseFault()
{
    const WatchFaults &faults = m_context.setup.faults;
    m_attempt.place();
    if (m_attempt.isSpared())
        return;
    const auto [step, index] =
        m_context.player.next(faults.steps(), faults.sharedByAllCalls ? 0 : m_attempt.script(), m_context.now());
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
        inject(*injected);
    } else {
        m_staged = step;
        m_forwards = step.effect.value_or(step.action == LabAction::Stream && !m_context.setup.allowlist);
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
    if (restagesStream() && event.kind != Kind::Interim)
        return takeStream(event, wire);
    if (m_staged && event.kind != Kind::Interim) {
        m_attempt.noteDropped(event);
        m_carrier->withheld(*this, false, event.kind == Kind::Body ? event.bytes.size() : 0);
        if (event.kind == Kind::End)
            startStaging();
        return;
    }
    if (!m_injector)
        return pass(event, wire);
    if (!wire.isEmpty())
        m_heldWire.push_back(wire.toByteArray());
    ResponseEvent timed = event;
    timed.at = m_context.now();
    timed.wireBytes = wire.size();
    m_injector->take(timed);
    if (m_injector->isFrozen() && !m_staged)
        replaceRest(LabAction::Hang);
}

void ProxiedExchange::pass(ResponseEvent event, QByteArrayView wire)
{
    m_carrier->toClient(wire);
    event.wireBytes = wire.size();
    if (event.kind == ResponseEvent::Kind::Bytes && !m_attempt.record().response)
        event.bytes = wire;
    m_attempt.noteResponse(event);
}

void ProxiedExchange::inject(const FaultStep &fault)
{
    m_injector.emplace(fault, m_context.recorder.clock(),
                       FaultInjector::Handlers{.deliver = std::bind_front(&ProxiedExchange::passInjected, this),
                                               .reset = [this] { replaceRest(LabAction::Reset); },
                                               .mayGoOn = [this] { m_carrier->changed(); }});
}

void ProxiedExchange::passInjected(ResponseEvent event)
{
    if (event.wireBytes == 0)
        return pass(event, {});
    QByteArray &wire = m_heldWire.front();
    m_dueWire += event.wireBytes;
    m_dueContent.append(event.bytes);
    if (m_dueWire < wire.size() && !m_carrier->maySplitWire())
        return;
    const QByteArray content = std::exchange(m_dueContent, {});
    event.bytes = content;
    pass(event, QByteArrayView(wire).first(m_dueWire));
    if (wire.remove(0, std::exchange(m_dueWire, 0)).isEmpty())
        m_heldWire.pop_front();
}

void ProxiedExchange::replaceRest(LabAction action)
{
    m_staged = LabStep{action};
    startStaging();
}

void ProxiedExchange::releaseHeld()
{
    if (m_injector)
        m_injector->releaseResponse();
}

void ProxiedExchange::startStaging()
{
    if (!std::exchange(m_isStaging, true))
        m_timer.set(m_context.now() + m_staged->delay);
}

void ProxiedExchange::stage()
{
    LabStep &step = *m_staged;
    if (m_attempt.hasEnded() || step.action == LabAction::Hang)
        return;
    if (step.action == LabAction::Garbage) {
        m_carrier->toClient("220 this is not HTTP\r\n");
        return m_carrier->cutClient(false, {ErrorKind::Protocol, Tr::tr("The reply is not HTTP")});
    }
    const HttpRequest &request = m_attempt.request();
    const QByteArray target = request.url.target().toByteArray();
    const bool isPlainSuccess = m_context.setup.allowlist && step.action == LabAction::Reply && step.status == 200;
    const Message *recorded = m_context.setup.allowlist && step.status == 200 && step.action != LabAction::StallBody
                                  ? m_context.setup.replies.forEndpoint(m_attempt.endpoint())
                                  : nullptr;
    if (step.action == LabAction::Stream ||
        (isPlainSuccess && !recorded && asksForStream(target, request.headers, request.body))) {
        if (isPlainSuccess)
            step.every = 2ms;
        Headers headers = step.headers;
        headers.append({"Content-Type", llmEventsFor(target).contentType()});
        return startStream(headers, llmEventsFor(target), StagedStream::Source::MadeUp);
    }
    if (!sendsHead(step.action))
        return step.action == LabAction::Reset
                   ? m_carrier->cutClient(true, {ErrorKind::Reset, Tr::tr("The connection was reset")})
                   : m_carrier->cutClient(false, {ErrorKind::Closed, Tr::tr("The connection was closed")});
    if (recorded) {
        step.status = recorded->line.simplified().split(' ').value(1).toInt();
        step.headers = headersOf(*recorded);
    }
    m_body.emplace(step, recorded ? recorded->body : "{}", m_attempt.record().method == "HEAD");
    Headers headers = step.headers;
    if (!m_body->isFiller() && !firstHeader(headers, "content-type"))
        headers.append(Header{"Content-Type", "application/json"});
    if (step.status != 204)
        headers.append({"Content-Length", QByteArray::number(m_body->size())});
    const Protocol protocol = *m_attempt.record().protocol;
    pass({.kind = ResponseEvent::Kind::Head,
          .head = {protocol, step.status, nameOf(protocol).toUtf8() + ' ' + QByteArray::number(step.status), headers,
                   m_body->size()}},
         m_carrier->headBytes(*this, step.status, headers, false));
    sendStagedBody();
}

void ProxiedExchange::resume()
{
    if (((m_body && !m_body->isOver()) || (m_stream && !m_stream->unsent.isEmpty())) && !m_timer.isSet())
        m_timer.setSoon();
}

void ProxiedExchange::sendStagedBody()
{
    const bool drips = m_staged->action == LabAction::Drip;
    if (m_attempt.hasEnded())
        return;
    if (const qint64 room = m_carrier->roomForBody(*this); !m_body->isOver() && room > 0) {
        const QByteArrayView piece = m_body->take(drips ? 1 : room);
        pass({.kind = ResponseEvent::Kind::Body, .bytes = piece}, m_carrier->bodyBytes(*this, piece, false));
        if (!m_body->isOver())
            m_timer.set(m_context.now() + (drips ? m_staged->every.value_or(200ms) : 0s));
    }
    if (!m_body->isOver() || m_staged->action == LabAction::StallBody)
        return;
    if (m_staged->action == LabAction::Truncate)
        return m_carrier->cutClient(
            false, {ErrorKind::Truncated, Tr::tr("The connection was closed in the middle of the body")});
    pass({.kind = ResponseEvent::Kind::End}, m_carrier->bodyBytes(*this, {}, true));
}

} // namespace stallscope
