#include "core/transport/attempt_task.h"

#include "core/base/tr.h"

#include <QFileInfo>

namespace stallscope {
namespace {

/// Adds Host and Content-Length, so that Qt has no header left to invent.
void completeHeaders(HttpRequest &request)
{
    const QByteArray host =
        findHeader(request.headers, "host").value_or(request.url.authority(QUrl::FullyEncoded).toLatin1());
    removeHeader(request.headers, "host");
    request.headers.prepend({"Host", host});
    if (request.hasBody() || request.method == "POST" || request.method == "PUT" || request.method == "PATCH") {
        const qint64 size = request.bodyFile.isEmpty() ? request.body.size() : QFileInfo(request.bodyFile).size();
        request.headers.append({"Content-Length", QByteArray::number(size)});
    }
}

} // namespace

AttemptTask::AttemptTask(const DialContext &context, Pool &pool, Order order, Finished finished)
    : m_context(context), m_pool(pool), m_order(std::move(order)), m_origin(Origin::of(m_order.request.url)),
      m_finished(std::move(finished)), m_phases(context.scenario.timeouts, m_order.start, m_order.deadline),
      m_limit(context.recorder.clock(), [this] { limitFired(); }, DeadlineTimer::Precision::Fine)
{
    completeHeaders(m_order.request);
}

void AttemptTask::start()
{
    Recorder &recorder = m_context.recorder;
    Attempt &attempt = recorder.call(m_order.call).attempts.emplace_back();
    attempt.start = m_order.start;
    attempt.method = request().method;
    attempt.url = recorder.redactor().text(request().url.toString(QUrl::FullyEncoded));
    if (m_order.key)
        attempt.key = recorder.redactor().text(*m_order.key);
    attempt.request.size = attempt.request.wireSize =
        findHeader(request().headers, "content-length").value_or("").toLongLong();
    const QByteArray body = request().startOfBody(Recorder::bodyCap);
    recorder.keepBody(attempt.request, body, body.size() == attempt.request.size);
    if (fault().fault == Fault::StallDns || fault().fault == Fault::StallConnect) {
        attempt.injected = faultStepText(fault());
        return enter(fault().fault == Fault::StallDns ? Phase::Dns : Phase::Connect, now());
    }
    m_waiting = true;
    m_pool.ask(m_origin, *this);
}

void AttemptTask::granted(Connection &connection)
{
    m_waiting = false;
    m_connection = &connection;
    record().connection = connection.id();
    record().reused = connection.wasUsed() || !connection.isIdle();
    record().protocol = connection.isMultiplexed() ? Protocol::Http2 : Protocol::Http11;
    enter(Phase::Send, now());
    connection.start(*this);
}

void AttemptTask::mayDial()
{
    m_waiting = false;
    m_dialer = makeOwned<Dialer>(
        m_context, m_origin, m_order.ownOrigin,
        Dialer::Handlers{.entered = [this](Phase phase) { enter(phase, now()); },
                         .connected = [this](int id) { record().connection = id; },
                         .finished = [this](Result<Dialled, Failure> result) { dialFinished(std::move(result)); }});
    m_dialer->start();
}

void AttemptTask::queued()
{
    record().connection.reset();
    enter(Phase::PoolWait, now());
}

void AttemptTask::dialFinished(Result<Dialled, Failure> result)
{
    if (!result)
        return finish(result.error(), CloseReason::LocalError);
    record().dials = m_dialer->dials();
    m_dialer.reset();
    m_waiting = true;
    m_pool.dialled(std::move(*result), *this);
}

void AttemptTask::leaseAgain()
{
    m_connection = nullptr;
    Attempt &attempt = record();
    attempt.connection.reset();
    attempt.protocol.reset();
    attempt.reused = false;
    m_phases.retract();
    m_waiting = true;
    m_pool.ask(m_origin, *this);
}

std::optional<Duration> AttemptTask::continueWait() const
{
    if (!request().hasBody() || !headerLists(request().headers, "expect", "100-continue"))
        return std::nullopt;
    // For a header that the user wrote, wait as long as curl does.
    return m_context.scenario.request.expectContinue.value_or(1s);
}

void AttemptTask::requestStarted(const QByteArray &line, const Headers &headers, std::optional<int> stream)
{
    Attempt &attempt = record();
    attempt.stream = stream;
    if (m_context.sending)
        m_context.sending(m_context.recorder.connection(*attempt.connection).localPort,
                          {m_order.call, static_cast<int>(m_context.recorder.call(m_order.call).attempts.size()) - 1});
    attempt.handOver = now() - m_phases.phaseStart();
    if (fault().needsOwnConnection())
        attempt.injected = faultStepText(fault());
    attempt.request.line = m_context.recorder.redactor().text(line).toUtf8();
    attempt.request.headers = m_context.recorder.redactor().headers(headers);
}

void AttemptTask::sent(qint64 bytes)
{
    record().bytesSent += bytes;
    m_phases.noteActivity(now());
    armLimit();
}

void AttemptTask::holdingBodyUntil(Duration instant)
{
    m_phases.noteActivity(instant);
}

void AttemptTask::requestEnded(Duration instant)
{
    if (m_phases.phase() != Phase::Send)
        return;
    enter(Phase::Headers, instant);
    // The bytes left some time between that instant and this one, and a limit must never be early.
    m_phases.startLimitAt(now());
    armLimit();
}

void AttemptTask::received(qint64 bytes)
{
    record().bytesReceived += bytes;
    if (m_phases.phase() == Phase::Body) {
        m_phases.noteActivity(now());
        armLimit();
    }
}

void AttemptTask::dropped(QByteArrayView bytes)
{
    if (!m_eavesdropper)
        m_eavesdropper = std::make_unique<DroppedResponseReader>(request().method == "HEAD");
    if (auto whole = m_eavesdropper->hear(bytes, m_context.recorder))
        record().dropped = std::move(whole);
}

void AttemptTask::interimArrived(int status)
{
    if (record().interimStatuses.size() < 10)
        record().interimStatuses.push_back(status);
    if (status == 100 && m_phases.phase() == Phase::Send)
        m_phases.endExcuse(now());
}

void AttemptTask::headArrived(const ResponseHead &head, Duration instant)
{
    enter(Phase::Body, instant);
    Redactor &redactor = m_context.recorder.redactor();
    Attempt &attempt = record();
    attempt.status = head.status;
    attempt.protocol = head.protocol;
    attempt.response = {.line = redactor.text(head.line).toUtf8(),
                        .headers = redactor.headers(head.headers, &m_responseSecrets),
                        .promisedSize = head.length};
    m_responseHeaders = head.headers;
    m_body.emplace(findHeader(head.headers, "content-encoding").value_or(""), m_context.bodyKept);
    const Habit habit = m_context.scenario.pool.habit;
    const bool hasBody = head.length != 0 && request().method != "HEAD" && head.status != 204 && head.status != 304;
    if (hasBody && (habit == Habit::CloseUnread || habit == Habit::LeakBody))
        finish(std::nullopt, habit == Habit::LeakBody ? CloseReason::Leaked : CloseReason::Unread);
}

void AttemptTask::bodyArrived(QByteArrayView bytes)
{
    if (const auto failure = m_body->append(bytes))
        return finish(failure, CloseReason::ProtocolError);
    Attempt &attempt = record();
    attempt.response->wireSize = m_body->wireSize();
    attempt.response->size = m_body->size();
    const bool isHop = m_context.scenario.request.followRedirects && *attempt.status >= 300;
    const bool isLast = m_body->wireSize() == attempt.response->promisedSize;
    if ((*attempt.status >= 400 || isHop) && m_body->wireSize() > m_context.scenario.pool.drainLimit && !isLast)
        finish(std::nullopt, CloseReason::DrainLimit);
}

void AttemptTask::responseEnded(Duration instant)
{
    m_responseEnd = instant;
    m_limit.cancel();
}

void AttemptTask::ended(std::optional<Failure> failure)
{
    m_connection = nullptr;
    finish(std::move(failure), CloseReason::LocalError);
}

void AttemptTask::enter(Phase phase, Duration instant)
{
    if (const auto span = m_phases.enter(phase, instant))
        record().spans.push_back(*span);
    armLimit();
}

void AttemptTask::armLimit()
{
    const Progress progress = m_phases.progress();
    record().progress = progress;
    if (progress.limit && !m_responseEnd)
        m_limit.set(progress.due);
    else
        m_limit.cancel();
}

void AttemptTask::limitFired()
{
    const Progress progress = m_phases.progress();
    finish(timeoutFailure(*progress.limit, progress.phase, m_context.scenario.timeouts), CloseReason::Timeout);
}

void AttemptTask::cancel()
{
    finish(Failure{ErrorKind::Cancelled, Tr::tr("Stopped by the user")}, CloseReason::Cancelled);
}

void AttemptTask::leave(CloseReason reason)
{
    m_limit.cancel();
    if (std::exchange(m_waiting, false))
        m_pool.withdraw(m_origin, *this);
    if (const auto dialer = std::move(m_dialer)) {
        dialer->giveUp(reason);
        record().dials = dialer->dials();
        m_pool.dialFailed(m_origin);
    }
    if (Connection *connection = std::exchange(m_connection, nullptr))
        connection->abandon(*this, reason);
}

void AttemptTask::finish(std::optional<Failure> failure, CloseReason reason)
{
    if (std::exchange(m_over, true))
        return;
    const Duration end = std::max(m_responseEnd.value_or(now()), m_phases.phaseStart());
    leave(reason);
    if (m_responseEnd)
        failure = m_body->finish();

    Attempt &attempt = record();
    if (const auto span = m_phases.stop(end))
        attempt.spans.push_back(*span);
    attempt.spans.shrink_to_fit();
    attempt.end = end;
    attempt.progress.reset();
    recordBodies(attempt);
    if (failure) {
        failure->phase = m_phases.progress().phase;
        if (attempt.response && attempt.response->promisedSize > attempt.response->wireSize)
            failure->message = Tr::tr("%1, after %2 of %3 bytes")
                                   .arg(failure->message, QString::number(attempt.response->wireSize),
                                        QString::number(*attempt.response->promisedSize));
        failure->message = m_context.recorder.redactor().text(failure->message);
        // A server that refuses the handshake reads nothing that was sent behind it.
        const bool unseen = attempt.bytesSent == 0 || failure->turnedAway ||
                            (failure->kind == ErrorKind::Tls && !attempt.reused && !attempt.status);
        attempt.processed = unseen ? Processed::No : Processed::Maybe;
    } else {
        attempt.processed = Processed::Answered;
    }
    // Only a proxy asks for its own credentials, and it does so instead of passing the request on.
    if (attempt.status == 407)
        attempt.processed = Processed::No;
    if (attempt.status == 407 && failure && failure->kind != ErrorKind::Cancelled)
        failure = {ErrorKind::Proxy, Tr::tr("The proxy wants credentials"), failure->phase};
    attempt.error = std::move(failure);
    m_finished({std::move(m_responseHeaders), m_body ? m_body->start() : QByteArray()});
}

void AttemptTask::recordBodies(Attempt &attempt)
{
    if (attempt.request.headers.isEmpty())
        attempt.request.headers = m_context.recorder.redactor().headers(request().headers);
    if (!m_body)
        return;
    attempt.response->wireSize = m_body->wireSize();
    attempt.response->size = m_body->size();
    m_context.recorder.keepBody(*attempt.response, m_body->start(), m_responseEnd.has_value(), m_responseSecrets);
    attempt.response->cut = attempt.response->cut || !m_responseEnd;
}

} // namespace stallscope
