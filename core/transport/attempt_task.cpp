#include "core/transport/attempt_task.h"

#include "core/base/tr.h"

namespace stallscope {
namespace {

/// Excuses a silence that is our own, for longer than any limit.
constexpr Duration untilFurtherNotice = 365 * 24h;
/// An attempt that has stood this long in one phase has stalled.
constexpr Duration stall = 1s;
/// Linux sends nothing again sooner.
constexpr Duration leastRetransmitDelay = 200ms;
/// A round trip this long may be why an attempt was slow.
constexpr Duration longRoundTrip = 60ms;

} // namespace

AttemptTask::AttemptTask(const TransportContext &context, Pool &pool, Order order, Finished finished)
    : m_context(context), m_pool(pool), m_order(std::move(order)), m_finished(std::move(finished)),
      m_recorder(context.recorder, {m_order.timeouts, m_order.start, m_order.deadline}),
      m_limit(context.recorder.clock(), [this] { limitFired(); }), m_later(context.recorder.clock(), [this] {
          if (std::exchange(m_holdsBody, false) && !m_over && std::ranges::count(record().interimStatuses, 100) == 0 &&
              !record().status && !(m_rare && m_rare->failure))
              record().missedContinue = true;
          goOn();
      })
{
}

void AttemptTask::start()
{
    Recorder &recorder = m_context.recorder;
    Attempt &attempt = m_order.call.change().attempts.emplace_back();
    attempt.start = m_order.start;
    attempt.method = request().method;
    attempt.url = recorder.redactor().recurring(request().url.text());
    attempt.key = m_order.key;
    attempt.spans.reserve(3);
    m_recorder.endStreamsAt(m_context.policy.http.lastEvent);
    if (const Status opened = m_body.open(m_order.request); !opened)
        return failSoon(localFailure(opened.error().message));
    attempt.request.size = attempt.request.wireSize = m_body.size().value_or(m_body.start().size());
    recorder.keepRequestBody(attempt.request, request().headers, m_body.start(),
                             m_body.start().size() == m_body.size());

    if (const Fault fault = m_order.fault.fault; fault == Fault::StallDns || fault == Fault::StallConnect) {
        attempt.injected = faultStepText(m_order.fault);
        return enter(fault == Fault::StallDns ? Phase::Dns : Phase::Connect, now());
    }
    m_waiting = true;
    m_pool.ask(m_order.destination, *this);
}

void AttemptTask::failSoon(Failure failure)
{
    rare().failure = std::move(failure);
    m_later.setSoon();
}

void AttemptTask::goOn()
{
    if (m_rare && m_rare->failure)
        return finish(m_rare->failure, CloseReason::LocalError);
    if (m_rare && m_rare->dialled) {
        m_waiting = true;
        return m_pool.dialled(*std::exchange(m_rare->dialled, {}), *this);
    }
    if (!m_connection || m_over)
        return;
    m_connection->setReading(*this, m_reading && (!injector() || !injector()->isCongested()));
    if (m_body.isSent() && record().bytesSent > 0)
        m_connection->resumeBody(*this);
}

void AttemptTask::granted(Connection &connection)
{
    m_waiting = false;
    m_connection = &connection;
    Attempt &attempt = record();
    attempt.connection = connection.id();
    attempt.reused = connection.wasUsed() || !connection.isIdle();
    const Duration granted = now();
    if (connection.wasUsed() && connection.isIdle())
        attempt.idleBefore = granted - connection.lastFreed();
    attempt.protocol = connection.isMultiplexed() ? Protocol::Http2 : Protocol::Http11;
    enter(Phase::Send, granted);
    connection.take(*this);
    if (m_body.isMisframed())
        connection.retire(CloseReason::Misframed);
    if (m_order.fault.actsOnExchange())
        injectFault();
    if (injector() && injector()->isFrozen())
        return;
    if (m_body.isSent() && headerLists(request().headers, "expect", "100-continue")) {
        // For a header that the user wrote, wait as long as curl does.
        const Duration until = now() + m_context.policy.http.expectContinue.value_or(1s);
        m_holdsBody = true;
        m_later.set(until);
        m_phases.noteActivity(until);
    }
    m_body.onReadable([this] {
        if (m_starved && !m_holdsBody)
            m_later.setSoon();
    });
    connection.send(*this);
}

void AttemptTask::injectFault()
{
    record().injected = faultStepText(m_order.fault);
    const auto reset = [this] {
        finish(Failure{ErrorKind::Reset, Tr::tr("The connection was reset")}, CloseReason::Injected);
    };
    rare().injector.emplace(m_order.fault, m_context.recorder.clock(),
                            FaultInjector::Handlers{[this](const ResponseEvent &event) { take(event); },
                                                    [this](const ResponseEvent &event) { takeDropped(event); }, reset,
                                                    [this] { goOn(); }});
}

void AttemptTask::mayDial()
{
    if (m_order.listener)
        m_order.listener->startedConnecting();
    m_waiting = false;
    m_dialer = makeOwned<Dialer>(
        m_context, m_order.destination, m_context.policy.tls.resume ? m_pool.ticketFor(m_order.destination) : nullptr,
        Dialer::Handlers{.entered = [this](Phase phase) { enter(phase, now()); },
                         .connected = [this](int id) { record().connection = id; },
                         .finished = [this](Result<Dialled, Failure> result) { dialFinished(std::move(result)); }});
    if (m_pool.size() <= m_context.mostConnections)
        return m_dialer->start(m_order.avoided);
    enter(Phase::Connect, now());
    failSoon(localFailure(Tr::tr("it has too few file descriptors for both ends of another connection")));
}

void AttemptTask::queued()
{
    record().connection.reset();
    enter(Phase::PoolWait, now());
}

void AttemptTask::dialFinished(Result<Dialled, Failure> result)
{
    if (!result) {
        rare().distrust = m_dialer->distrust();
        return finish(result.error(), CloseReason::LocalError);
    }
    record().dials = m_dialer->dials();
    m_dialer.reset();
    if (m_order.listener && result->channel->tls()) {
        m_order.listener->secured();
        rare().dialled = std::move(*result);
        return m_later.setSoon();
    }
    m_waiting = true;
    m_pool.dialled(std::move(*result), *this);
}

Upload::Piece AttemptTask::nextBody(qint64 most)
{
    most = m_holdsBody ? 0 : std::min(most, injector() ? injector()->allowance() : most);
    if (most == 0)
        return {};
    const auto piece = m_body.next(most);
    if (!piece) {
        failSoon(localFailure(piece.error().message));
        return {};
    }
    if (injector())
        injector()->spend(piece->bytes.size());
    const bool wasStarved = std::exchange(m_starved, piece->bytes.isEmpty() && !piece->last);
    if (m_starved != wasStarved) {
        m_starved ? m_phases.noteActivity(now() + untilFurtherNotice) : m_phases.resumeSilenceLimit(now());
        armLimit();
    }
    return *piece;
}

void AttemptTask::requestStarted(const QByteArray &line, const Headers &headers, std::optional<int> stream)
{
    Attempt &attempt = record();
    attempt.stream = stream;
    if (const Call &call = m_order.call.get(); m_context.sending)
        m_context.sending(m_context.recorder.connection(*attempt.connection).localPort,
                          {call.id, static_cast<int>(call.attempts.size()) - 1});
    m_recorder.noteRequestHead(attempt, line, headers);
    attempt.localSendDelay = now() - m_phases.phaseStart();
}

void AttemptTask::sent(qint64 bytes)
{
    record().bytesSent += bytes;
    m_phases.noteActivity(now());
    armLimit();
    if (m_order.listener && m_body.isSent())
        m_order.listener->bodySent(m_body.taken(), m_body.size());
}

void AttemptTask::requestEnded(Duration instant)
{
    m_requestLeft = true;
    if (injector())
        injector()->requestEnded();
    if (m_order.listener)
        m_order.listener->requestLeft();
    if (m_phases.phase() != Phase::Send)
        return;
    enter(Phase::Headers, instant);
    // The bytes left some time between that instant and this one, and a limit must never be early.
    m_phases.startLimitAt(now());
    armLimit();
}

void AttemptTask::report(const ResponseEvent &event)
{
    if (!injector())
        return take(event);
    injector()->take(event);
    if (m_connection && injector()->isCongested())
        m_connection->setReading(*this, false);
}

void AttemptTask::take(const ResponseEvent &event)
{
    using Kind = ResponseEvent::Kind;
    // Only the pauses of a body are timed here.
    const bool isTimed = m_phases.phase() == Phase::Body && event.kind != Kind::End;
    m_recorder.noteArrival(record(), event, isTimed ? now() : event.at);
    if (isTimed)
        armLimit();
    switch (event.kind) {
    case Kind::Bytes:
        return;
    case Kind::Interim:

        if (event.head.status == 100 && m_holdsBody) {
            m_phases.resumeSilenceLimit(now());
            armLimit();
            m_later.setSoon();
        }
        return;
    case Kind::Head:
        return takeHead(event);
    case Kind::Body:
        return takeBody(event.bytes);
    case Kind::End:

        return finish(std::nullopt, CloseReason::EarlyReply, event.at);
    case Kind::Failed:
        return finish(event.failure, CloseReason::ProtocolError);
    }
}

void AttemptTask::takeHead(const ResponseEvent &event)
{
    const ResponseHead &head = event.head;
    // A final status is no go-ahead for the body.
    if (m_holdsBody)
        m_later.cancel();
    m_recorder.noteHead(record(), head, event.at, m_order.bodyKept, m_order.secrets);
    armLimit();
    if (m_order.listener) {
        m_order.listener->headArrived(head, m_recorder.response()->body().decodes());
        m_recorder.response()->limitDecoding(m_order.listener->decodingLimit());
    }
    const ClientMistake habit = m_context.policy.pool.habit;
    if ((habit == ClientMistake::CloseUnread || habit == ClientMistake::LeakBody) && head.length != 0 &&
        hasContent(request().method == "HEAD", head.status))
        finish(std::nullopt, habit == ClientMistake::LeakBody ? CloseReason::Leaked : CloseReason::Unread);
}

void AttemptTask::takeBody(QByteArrayView bytes)
{
    Attempt &attempt = record();
    Message &response = *attempt.response;
    std::function<void(QByteArrayView)> decoded;
    if (m_order.listener) {
        m_order.listener->bodyArrived({}, bytes);
        decoded = [this](QByteArrayView piece) { m_order.listener->bodyArrived(piece, {}); };
    }
    if (const Status added = m_recorder.response()->addBody(bytes, response, decoded); !added) {
        if (m_order.listener && m_recorder.response()->body().isBomb())
            m_order.listener->decodingStopped(added.error().message);
        return finish(Failure{ErrorKind::Protocol, added.error().message}, CloseReason::ProtocolError);
    }
    if (const StreamMeter *stream = m_recorder.response()->stream(); stream && stream->lastEventAt()) {
        m_phases.awaitEvent(Limit::EventGap, m_reading ? *stream->lastEventAt() : now() + untilFurtherNotice);
        if (stream->sawLastEvent())
            m_phases.stopAwaitingEvents();
        armLimit();
    }
    const bool isUnwanted = *attempt.status >= (m_order.followsRedirects ? 300 : 400) && !m_readsWhole;
    if (isUnwanted && response.wireSize > m_context.policy.pool.drainLimit &&
        response.wireSize != response.promisedSize)
        finish(std::nullopt, CloseReason::DrainLimit);
}

void AttemptTask::takeDropped(const ResponseEvent &event)
{
    event.kind == ResponseEvent::Kind::Interim ? take(event) : m_recorder.noteDropped(record(), event);
}

void AttemptTask::setReading(bool reading)
{
    if (std::exchange(m_reading, reading) == reading || m_over)
        return;
    reading ? m_phases.resumeSilenceLimit(now()) : m_phases.noteActivity(now() + untilFurtherNotice);
    // The events that a slow reader holds back are not late.
    if (const StreamFigures *stream = m_order.call.get().attempts.back().events())
        m_phases.awaitEvent(stream->events > 0 ? Limit::EventGap : Limit::FirstEvent,
                            reading ? now() : now() + untilFurtherNotice);
    armLimit();
    if (m_connection)
        m_connection->setReading(*this, reading && (!injector() || !injector()->isCongested()));
}

void AttemptTask::enter(Phase phase, Duration instant)
{
    m_recorder.enter(record(), phase, instant);
    armLimit();
}

void AttemptTask::armLimit()
{
    const Progress progress = m_phases.progress();
    record().progress = progress;
    Duration next = progress.limit ? progress.due : Duration::max();
    if (m_connection && !m_hasStalled)
        next = std::min(next, m_phases.phaseStart() + stall);
    next != Duration::max() ? m_limit.set(next) : m_limit.cancel();
}

void AttemptTask::limitFired()
{
    const Progress progress = m_phases.progress();
    if (progress.limit && now() >= progress.due)
        return finish(timeoutFailure(*progress.limit, progress.phase, m_order.timeouts), CloseReason::Timeout);
    if (m_connection && !std::exchange(m_hasStalled, true) && m_context.policy.network.probeStalls)
        m_connection->startProbing();
    armLimit();
}

void AttemptTask::noteStall(std::optional<Failure> &failure, Duration end)
{
    Attempt &attempt = record();
    const bool hung = failure && (failure->limit || m_hasStalled);
    if (hung || end - attempt.start > leastRetransmitDelay) {
        const auto tcp = m_connection ? m_connection->tcpState() : m_dialer ? m_dialer->tcpState() : std::nullopt;
        attempt.tcp = hung || (tcp && (tcp->retransmits + tcp->outOfOrder > 0 ||
                                       (end - attempt.start > stall / 2 && tcp->roundTrip > longRoundTrip)))
                          ? tcp
                          : std::nullopt;
    }
    const auto dials = m_dialer ? m_dialer->dials() : attempt.dials;
    const QString peer = m_connection && attempt.connection ? m_connection->peer()
                         : dials.empty()                    ? QString()
                                                            : dials.front().address;
    if (m_context.inspectsLocalServer && !peer.isEmpty() &&
        (hung || end - attempt.start > stall / 2 || (failure && failure->kind == ErrorKind::Refused)))
        attempt.localServer = localServerAt(peer);
    if (!failure) {
        if (m_body.isSent() && !m_requestLeft)
            attempt.unsentBody = std::max<qint64>(m_body.size().value_or(0) - m_body.taken(), 1);
        return;
    }
    failure->windowShut = hung && m_phases.phase() == Phase::Send && m_connection && m_connection->isWindowShut(*this);
    const bool wasCut = failure->limit >= Limit::Attempt || failure->kind == ErrorKind::Cancelled;
    failure->flowing = wasCut && m_recorder.wasFlowing(attempt, end);
    if (attempt.connection && !attempt.response && attempt.injected.isEmpty() && m_connection)
        rare().silentPeer = peer;
    else if (!attempt.response && attempt.injected.isEmpty() && !dials.empty())
        rare().silentPeer = std::ranges::max(dials, {}, &Dial::connected).address;
}

void AttemptTask::cancel()
{
    finish(Failure{ErrorKind::Cancelled, Tr::tr("Stopped by the user")}, CloseReason::Cancelled);
}

void AttemptTask::leave(CloseReason reason)
{
    if (std::exchange(m_over, true))
        return;
    m_limit.cancel();
    m_later.cancel();
    m_body.onReadable([] {});
    if (injector())
        injector()->stop();
    if (std::exchange(m_waiting, false))
        m_pool.withdraw(m_order.destination, *this);
    if (const auto dialer = std::move(m_dialer)) {
        dialer->giveUp(reason);
        record().dials = dialer->dials();
        m_pool.dialFailed(m_order.destination);
    }
    if (m_rare && m_rare->dialled) {
        m_context.recorder.closeConnection(std::exchange(m_rare->dialled, {})->id, reason);
        m_pool.dialFailed(m_order.destination);
    }
    if (Connection *connection = std::exchange(m_connection, nullptr)) {
        if (m_hasStalled && m_context.policy.network.probeStalls)
            connection->stopProbing(m_context.policy.pool.tcpKeepalive);
        // A fault stands for a broken path, so its connection takes no further request. Other streams go on.
        if (injector() && (reason == CloseReason::Timeout || reason == CloseReason::Injected))
            connection->retire(reason);
        connection->release(*this, reason);
    }
}

void AttemptTask::finish(std::optional<Failure> failure, CloseReason reason, std::optional<Duration> responseEnd)
{
    if (m_over)
        return;
    const Duration end = std::max(responseEnd ? *responseEnd : now(), m_phases.phaseStart());
    noteStall(failure, end);
    leave(reason);
    if (const Status whole = responseEnd ? m_recorder.response()->body().finish() : Done{}; !whole)
        failure = {ErrorKind::Truncated, whole.error().message};

    Attempt &attempt = record();

    if (attempt.request.headers.isEmpty())
        attempt.request.headers = m_context.recorder.redactor().headers(request().headers);
    if (m_body.taken() > attempt.request.wireSize) {
        attempt.request.wireSize = m_body.taken();
        attempt.request.size = std::max(attempt.request.size, m_body.taken());
    }
    m_recorder.finish(attempt, end, std::move(failure), responseEnd.has_value());
    const ResponseRecorder *response = m_recorder.response();
    m_finished({response ? response->headers() : Headers(), response ? response->body().start() : QByteArray(),
                m_rare ? m_rare->distrust : CertificateRejection(), m_rare ? m_rare->silentPeer : QString()});
}

} // namespace stallscope
