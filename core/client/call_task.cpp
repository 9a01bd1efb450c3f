#include "core/client/call_task.h"

#include "core/base/fresh_id.h"
#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/client/store_wording.h"
#include "core/http/redirect.h"
#include "core/policy/backoff.h"

namespace stallscope {
namespace {

std::optional<Duration> retryAfterIn(const Headers &headers, const RetrySettings &settings)
{
    const QByteArray *exact = settings.sdkHeaders ? firstHeader(headers, "retry-after-ms") : nullptr;
    if (const double milliseconds = exact ? exact->toDouble() : 0; milliseconds > 0 && milliseconds < 1e9)
        return fromMilliseconds(milliseconds);
    const QByteArray *value = firstHeader(headers, "retry-after");
    return value ? parseRetryAfter(*value, QDateTime::currentDateTimeUtc()) : std::nullopt;
}

std::optional<Duration> after(Duration start, std::optional<Duration> length)
{
    return length ? std::optional(start + *length) : std::nullopt;
}

} // namespace

CallTask::CallTask(const CallContext &context, CallOrder order, CallReader *reader, Finished finished)
    : m_context(context), m_record(recorder().startCall()), m_order(std::move(order)),
      m_ownOrigin(m_order.request.url.origin()), m_key(m_order.fixedKey), m_reader(reader),
      m_finished(std::move(finished)), m_begun(record().start),
      m_retry(policy().retry, context.guards, m_begun, after(m_begun, m_order.timeouts[Limit::Deadline])),
      m_wait(recorder().clock(), [this] { startAttempt(now()); })
{
}

void CallTask::start()
{
    Call &call = m_record.change();
    Headers &headers = m_order.request.headers;
    headers.reserve(headers.size() + 3);
    if (const QByteArray *own = firstHeader(headers, m_context.requestIdHeader)) {
        call.requestId = recorder().redactor().text(*own);
    } else if (!m_context.requestIdHeader.isEmpty() && m_order.request.lacks(m_context.requestIdHeader)) {
        call.requestId = QString::fromLatin1(headers.emplace_back(Header{m_context.requestIdHeader, freshId()}).value);
    }
    if (const QByteArray *own = firstHeader(headers, m_context.keyHeader)) {
        m_key = own->isEmpty() ? std::nullopt : std::optional(*own);
    } else if (m_key || policy().idempotency.key == KeyMode::PerCall) {
        if (!m_key)
            call.key = QString::fromLatin1(*(m_key = freshId()));
        headers.append({m_context.keyHeader, keyOnWire(*m_key)});
    }
    if (m_key && !call.key)
        call.key = recorder().redactor().text(*m_key);
    if (policy().pool.habit == ClientMistake::ClientPerCall)
        m_ownPool = std::make_unique<Pool>(policy().pool, recorder());
    if (m_context.observer)
        m_context.observer->callStarting(call);
    m_context.keys &&m_key && !m_retry.refusal(m_begun) ? claimKey() : startAttempt(m_begun);
}

void CallTask::claimKey()
{
    const QString origin = m_context.claimOrigin.isEmpty() ? m_ownOrigin.text() : m_context.claimOrigin;
    m_claim = std::make_unique<Claim>(Claim::fresh(origin, *m_key, recorder().redactor(), policy().idempotency.ttl));
    m_claiming = true;
    if (const auto deadline = m_retry.deadline())
        m_wait.set(*deadline);
    m_context.keys->claim(*m_claim, this,
                          [this](const Result<std::optional<Claim>> &holder) { claimAnswered(holder); });
}

void CallTask::claimAnswered(const Result<std::optional<Claim>> &holder)
{
    if (!m_claiming)
        return;
    m_wait.cancel();
    const Duration answered = now();
    Call &call = m_record.change();
    if (!holder) {
        call.storeNote = recorder().redactor().text(holder.error().message);
        return finish(Reason::StoreFailed, answered);
    }
    m_claiming = false;
    call.claimTime = answered - m_begun;
    if (!*holder)
        return startAttempt(answered);
    m_claim.reset();
    call.status = (*holder)->status;
    call.storeNote = claimText(**holder);
    finish((*holder)->state == ClaimState::Done ? Reason::KeyDone : Reason::KeyInProgress, answered);
}

QByteArray CallTask::keyOnWire(const QByteArray &key) const
{
    // The draft's form is a structured-field string (RFC 8941, 3.3.3).
    return policy().idempotency.quoted ? '"' + QByteArray(key).replace('\\', "\\\\").replace('"', "\\\"") + '"' : key;
}

void CallTask::startAttempt(Duration start)
{
    if (const auto refusal = m_retry.refusal(start))
        return finish(*refusal, start);
    HttpRequest request = m_order.request;
    std::shared_ptr<const DialPlan> plan = m_context.plan;
    if (m_reader && !m_reader->prepare(request, plan))
        return finish(Reason::NotTransient, start);
    std::optional<QString> key;
    if (!m_key && policy().idempotency.key == KeyMode::PerAttempt) {
        key = QString::fromLatin1(freshId());
        request.headers.append({m_context.keyHeader, keyOnWire(key->toLatin1())});
    } else if (m_key && firstHeader(request.headers, m_context.keyHeader)) {
        // A redirect drops a key that was made from a credential.
        key = record().key;
    }
    if (const Status signedIn =
            m_context.observer && request.url.origin() == m_ownOrigin ? m_context.observer->sign(request) : Done{};
        !signedIn) {
        m_record.change().storeNote = signedIn.error().message;
        return finish(Reason::NotTransient, start);
    }
    if (const Status noted = m_context.observer ? m_context.observer->attemptStarting(record(), request, key) : Done{};
        !noted) {
        m_record.change().storeNote = noted.error().message;
        return finish(Reason::StoreFailed, start);
    }
    QList<QByteArray> cookies = policy().http.cookies ? m_cookies.addTo(request) : QList<QByteArray>();
    const bool hidesCertificate =
        m_order.request.url.origin() != m_ownOrigin && plan->tls && plan->tls->hasCertificate();
    Destination destination{request.url.origin(), std::move(plan), m_http1Only, hidesCertificate};
    m_attempt = makeOwned<AttemptTask>(m_context.transport, m_ownPool ? *m_ownPool : m_context.pool,
                                       AttemptTask::Order{m_record, std::move(request), std::move(destination),
                                                          std::move(key), start, m_order.timeouts, m_retry.deadline(),
                                                          faultFor(policy().inject.script, record().attempts.size()),
                                                          m_order.followsRedirects, m_order.bodyKept, m_reader,
                                                          m_avoided, std::move(cookies)},
                                       [this](RawResponse response) { attemptFinished(std::move(response)); });
    m_attempt->start();
}

double CallTask::draw() const
{
    return seededDraw(m_context.seed, record().id, m_retry.retries());
}

bool CallTask::canRepeat() const
{
    return !m_committed && (!m_order.request.upload || m_order.request.upload->canRewind());
}

bool CallTask::commit(const ResponseHead &head)
{
    if (!m_attempt)
        return false;
    if (m_order.followsRedirects && isRedirect(head.status) && firstHeader(head.headers, "location"))
        return false;
    AttemptResult answered = record().attempts.back();
    answered.processed = Processed::Answered;
    if (canRepeat() && m_retry.preview(answered, now(), retryAfterIn(head.headers, policy().retry), draw()).retry)
        return false;
    m_attempt->readWhole();
    return m_committed = true;
}

void CallTask::setReading(bool reading)
{
    if (m_attempt)
        m_attempt->setReading(reading);
}

void CallTask::attemptFinished(RawResponse response)
{
    m_response = std::move(response);
    m_attempt.reset();
    // A reader has a jar of its own.
    if (m_order.followsRedirects && !m_reader)
        m_cookies.take(m_order.request.url, m_response.headers);
    if (policy().retry.otherAddress && !m_response.silentPeer.isEmpty())
        m_avoided << m_response.silentPeer;
    m_awaitsReader = (m_context.observer && m_context.observer->attemptEnded(*this, m_order.request.url, m_response)) ||
                     (m_reader && !m_committed && m_reader->intervenes(record().attempts.back(), m_response));
    if (!m_awaitsReader)
        conclude();
}

void CallTask::conclude()
{
    const Attempt &attempt = record().attempts.back();
    if (const auto hop = redirect(attempt)) {
        m_retry.count(attempt);
        return follow(*hop);
    }
    Decision decision = m_retry.next(attempt, *attempt.end, retryAfterIn(m_response.headers, policy().retry), draw());
    if (attempt.error && attempt.error->needsHttp1) {
        m_http1Only = true;
        decision.detail = Tr::tr("The server asked for HTTP/1.1.");
    }
    follow(decision);
}

void CallTask::sendAgain(const QString &why)
{
    follow({.retry = true, .reason = Reason::Replay, .wait = 0s, .detail = why});
}

void CallTask::noteSignIn()
{
    const Duration waited = now() - *record().attempts.back().end;
    m_record.change().signInTime += waited;
    m_retry.postponeDeadline(waited);
}

void CallTask::sendInstead(HttpRequest request, const QString &why)
{
    const HttpRequest &last = m_order.request;
    const QByteArray *lastId = firstHeader(last.headers, m_context.requestIdHeader);
    const bool needsNewId = lastId && request.startOfBody(0) != last.startOfBody(0);
    if (needsNewId && !request.lacks(m_context.requestIdHeader))
        return conclude();
    for (const Header &header : last.headers) {
        if ((header.is(m_context.requestIdHeader) && !needsNewId) || header.is(m_context.keyHeader)) {
            removeHeader(request.headers, header.name);
            request.headers.append(header);
        }
    }
    if (needsNewId) {
        Call &call = m_record.change();
        for (Attempt &earlier : call.attempts)
            earlier.requestId = earlier.requestId ? earlier.requestId : call.requestId;
        call.requestId =
            QString::fromLatin1(request.headers.emplace_back(Header{m_context.requestIdHeader, freshId()}).value);
    }
    m_order.request = std::move(request);
    m_cookies = m_context.cookies;
    follow({.retry = true, .reason = Reason::Replay, .wait = now() - *record().attempts.back().end, .detail = why});
}

void CallTask::stop(Reason reason, const QString &why)
{
    follow({.reason = reason, .detail = why});
}

void CallTask::follow(Decision decision)
{
    m_awaitsReader = false;
    if (decision.retry && !canRepeat())
        decision = {.reason = Reason::Streamed};
    Call &call = m_record.change();
    Attempt &attempt = call.attempts.back();
    attempt.decision = decision;
    call.status = attempt.status;
    call.outcome = outcomeOf(call.attempts);
    decision.retry ? m_wait.set(*attempt.end + *decision.wait) : finish(decision.reason, *attempt.end);
}

std::optional<Decision> CallTask::redirect(const Attempt &attempt)
{
    const bool leadsOn = m_order.followsRedirects && !attempt.error && isRedirect(*attempt.status);
    const QByteArray *location = leadsOn ? firstHeader(m_response.headers, "location") : nullptr;
    if (!location)
        return std::nullopt;
    if (m_redirects++ >= m_order.mostRedirects)
        return Decision{.reason = Reason::TooManyRedirects};
    Redactor &redactor = recorder().redactor();
    const auto refusal = [&](Reason reason, const QString &why) {
        return Decision{.reason = reason, .detail = redactor.text(why)};
    };
    const HttpRequest &last = m_order.request;
    const auto target = last.url.resolved(*location);
    if (!target)
        return refusal(Reason::BadRedirect, target.error().message);
    const bool becomesGet = (redirectBecomesGet(*attempt.status, last.method) &&
                             !(policy().http.redirectKeepsPost && *attempt.status < 303)) ||
                            (m_order.anyMethodBecomesGet && *attempt.status < 303 && last.method != "HEAD");
    HttpRequest next =
        redirected(last, *target, becomesGet, [&](const Header &header) { return redactor.isCredential(header); });
    if (target->origin() != last.url.origin() && redactor.holdsSecret(next.startOfBody(mebibyte)))
        return refusal(Reason::BadRedirect, Tr::tr("the body holds a credential, and the Location is another origin"));
    if (isWrite(next.method) && firstHeader(last.headers, m_context.keyHeader) &&
        !firstHeader(next.headers, m_context.keyHeader))
        return refusal(Reason::BadRedirect,
                       Tr::tr("the idempotency key counts as a credential, and the Location is another origin"));
    const HopConsent &consent = m_context.consent;
    const bool agreed = (isWrite(next.method) ? consent.writes : consent.reads) && (next.parts.empty() || consent.file);
    if (!agreed && target->origin() != m_ownOrigin && !m_context.plan->routes.isLocal(target->origin()))
        return refusal(Reason::NoConsent, target->origin().authority());
    m_http1Only = m_http1Only && target->origin() == last.url.origin();
    m_order.request = std::move(next);
    return Decision{.retry = true, .reason = Reason::Redirect, .wait = 0s, .detail = redactor.text(target->text())};
}

void CallTask::cancel()
{
    if (m_attempt)
        m_attempt->cancel();
    if (m_awaitsReader)
        stop(Reason::Cancelled, {});
    if (m_wait.isSet() || m_claiming)
        finish(Reason::Cancelled, now());
}

void CallTask::disown()
{
    m_reader = nullptr;
    m_finished = [](const Call &, const RawResponse &) {};
    if (m_attempt)
        m_attempt->dropListener();
}

void CallTask::finish(Reason reason, Duration end)
{
    m_wait.cancel();
    Call &call = m_record.change();
    call.attempts.shrink_to_fit();
    m_retry.finish(call.attempts.empty() || reason == Reason::Cancelled ? nullptr : &call.attempts.back(), end);
    if (m_ownPool)
        m_ownPool->closeAll(CloseReason::ClientClosed);
    if (std::exchange(m_claiming, false)) {
        // The store may yet grant what it has not answered.
        call.claimTime = end - m_begun;
        if (reason == Reason::Deadline)
            call.storeNote = Tr::tr("The key store had not answered by then.");
        m_context.keys->withdraw(*std::exchange(m_claim, {}));
    }
    if (!m_claim)
        return report(reason, end);
    m_context.keys->settle(*m_claim, call, this, [this, reason, end](const Status &settled) {
        if (!released)
            return;
        if (!settled)
            m_record.change().storeNote = Tr::tr("The outcome was not recorded, so the key stays in progress: %1")
                                              .arg(recorder().redactor().text(settled.error().message));
        report(reason, end);
    });
}

void CallTask::report(Reason reason, Duration end)
{
    Call &call = m_record.change();
    call.end = end;
    call.reason = reason;
    call.succeeded = reason == Reason::Succeeded;
    if (m_context.observer)
        m_context.observer->callEnding(call, m_response);
    m_finished(call, m_response);
    std::exchange(released, {})();
}

void CallTask::shutDown()
{
    m_claiming = false;
    released = {};
    m_wait.cancel();
    m_attempt.reset();
    m_ownPool.reset();
}

} // namespace stallscope
