#include "core/client/call_task.h"

#include "core/base/random.h"
#include "core/base/tr.h"
#include "core/client/store_wording.h"
#include "core/http/redirect.h"
#include "core/policy/backoff.h"
#include "core/policy/classify.h"

#include <QUuid>

namespace stallscope {
namespace {

/// Never from the seed: a rerun must not replay real operations.
QByteArray freshId()
{
    return QUuid::createUuid().toByteArray(QUuid::WithoutBraces);
}

} // namespace

CallTask::CallTask(const CallContext &context, int id, Order order, Finished finished)
    : m_context(context), m_id(id), m_request(std::move(order.request)), m_ownOrigin(Origin::of(m_request.url)),
      m_key(std::move(order.fixedKey)), m_finished(std::move(finished)),
      m_deadline(order.deadline ? std::optional(record().start + *order.deadline) : std::nullopt),
      m_wait(context.dial.recorder.clock(), [this] { startAttempt(m_context.dial.recorder.clock().now()); })
{
}

void CallTask::start()
{
    Call &call = record();
    const Redactor &redactor = m_context.dial.recorder.redactor();

    if (const QByteArray name = scenario().request.requestIdHeader.toUtf8(); !name.isEmpty()) {
        if (!findHeader(m_request.headers, name))
            m_request.headers.append({name, freshId()});
        call.requestId = redactor.text(*findHeader(m_request.headers, name));
    }
    const QByteArray keyHeader = scenario().idempotency.header.toUtf8();
    if (!m_key && scenario().idempotency.key == KeyMode::PerCall)
        m_key = freshId();
    if (m_key)
        m_request.headers.append({keyHeader, keyOnWire(*m_key)});
    else if (const auto own = findHeader(m_request.headers, keyHeader); own && !own->isEmpty())
        m_key = own;
    if (m_key)
        call.key = redactor.text(*m_key);
    if (scenario().pool.habit == Habit::ClientPerCall)
        m_ownPool = std::make_unique<Pool>(scenario().pool, m_context.dial.recorder, m_context.tap);
    m_pass = m_context.breaker.admit(call.start);
    if (isShutOut() || m_deadline.value_or(Duration::max()) <= call.start)
        m_wait.set(call.start);
    else if (m_context.keys && m_key)
        claimKey();
    else
        startAttempt(call.start);
}

void CallTask::claimKey()
{
    // The lab has another port on every run, and is one origin all the same.
    const QString origin = m_context.toLab ? "lab" : m_ownOrigin.text();
    m_claim = Claim::fresh(origin, *m_key, m_context.dial.recorder.redactor(), scenario().idempotency.ttl);
    m_claiming = true;
    if (m_deadline)
        m_wait.set(*m_deadline);
    m_context.keys->claim(*m_claim, this,
                          [this](const Result<std::optional<Claim>> &holder) { claimAnswered(holder); });
}

void CallTask::claimAnswered(const Result<std::optional<Claim>> &holder)
{
    if (!m_claiming)
        return;
    m_wait.cancel();
    const Duration now = m_context.dial.recorder.clock().now();
    Call &call = record();
    if (!holder) {
        call.storeNote = m_context.dial.recorder.redactor().text(holder.error().message);
        return finish(Reason::StoreFailed, now);
    }
    m_claiming = false;
    call.claimTime = now - call.start;
    if (!*holder)
        return startAttempt(now);
    m_claim.reset();
    call.status = (*holder)->status;
    call.storeNote = claimText(**holder);
    finish((*holder)->state == ClaimState::Done ? Reason::KeyDone : Reason::KeyInProgress, now);
}

bool CallTask::isShutOut() const
{
    return m_pass == Breaker::Pass::Refused ||
           (m_pass == Breaker::Pass::Usual && m_context.breaker.state() != BreakerState::Closed);
}

QByteArray CallTask::keyOnWire(const QByteArray &key) const
{
    // The draft's form is a structured-field string (RFC 8941, 3.3.3).
    return scenario().idempotency.quoted ? '"' + QByteArray(key).replace('\\', "\\\\").replace('"', "\\\"") + '"' : key;
}

void CallTask::startAttempt(Duration start)
{
    if (isShutOut())
        return finish(Reason::BreakerOpen, start);
    if (m_deadline && start >= *m_deadline)
        return finish(Reason::Deadline, start);
    const QByteArray keyHeader = scenario().idempotency.header.toUtf8();
    AttemptTask::Order order{m_id,
                             m_request,
                             m_key,
                             start,
                             m_deadline,
                             Origin::of(m_request.url) == m_ownOrigin,
                             faultFor(scenario().inject.script, record().attempts.size())};
    if (!m_key && scenario().idempotency.key == KeyMode::PerAttempt) {
        order.key = freshId();
        order.request.headers.append({keyHeader, keyOnWire(*order.key)});
    } else if (!findHeader(m_request.headers, keyHeader)) {
        // A redirect drops a key that was made from a credential.
        order.key.reset();
    }
    m_attempt = makeOwned<AttemptTask>(m_context.dial, m_ownPool ? *m_ownPool : m_context.pool, std::move(order),
                                       [this](RawResponse response) { attemptFinished(std::move(response)); });
    m_attempt->start();
}

void CallTask::attemptFinished(RawResponse response)
{
    m_response = std::move(response);
    const Headers &responseHeaders = m_response.headers;
    m_attempt.reset();
    Call &call = record();
    Attempt &attempt = call.attempts.back();
    const Duration end = *attempt.end;
    const auto retryAfter = findHeader(responseHeaders, "retry-after");
    m_retryContext.retryAfter =
        retryAfter ? parseRetryAfter(*retryAfter, QDateTime::currentDateTimeUtc()) : std::nullopt;
    m_retryContext.timeLeft = m_deadline ? std::optional(*m_deadline - end) : std::nullopt;
    m_retryContext.draw = seededDraw(m_context.seed, m_id, m_retryContext.retries);
    if (attempt.succeeded())
        m_context.budget.noteSuccess();
    else if (isTransient(attempt, scenario().retry) && (!attempt.error || !attempt.error->turnedAway))
        m_context.budget.noteFailure();
    m_retryContext.budgetAllows = m_context.budget.allowsRetry();
    m_retryContext.breakerOpen = isShutOut();

    attempt.decision = redirect(attempt, responseHeaders);
    if (!attempt.decision)
        attempt.decision = decide(attempt, m_retryContext, scenario().retry);
    const Decision decision = *attempt.decision;
    call.status = attempt.status;
    call.outcome = outcomeOf(call.attempts);
    if (!decision.retry)
        return finish(decision.reason, end);
    if (decision.reason == Reason::Transient) {
        ++m_retryContext.retries;
        m_retryContext.previousWait = decision.retryAfter ? m_retryContext.previousWait : decision.wait;
    }
    m_retryContext.replays += decision.reason == Reason::Replay ? 1 : 0;
    m_wait.set(end + *decision.wait);
}

std::optional<Decision> CallTask::redirect(const Attempt &attempt, const Headers &responseHeaders)
{
    if (!scenario().request.followRedirects || attempt.error || !isRedirect(*attempt.status))
        return std::nullopt;
    const auto location = findHeader(responseHeaders, "location");
    if (!location)
        return std::nullopt;
    if (m_redirects++ >= scenario().request.maxRedirects)
        return Decision{.reason = Reason::TooManyRedirects};
    Redactor &redactor = m_context.dial.recorder.redactor();
    auto next = followRedirect(m_request, *attempt.status, *location, redactor);
    if (!next)
        return Decision{.reason = Reason::BadRedirect, .detail = redactor.text(next.error().message)};
    if (const QByteArray name = scenario().idempotency.header.toUtf8();
        isWrite(next->method) && findHeader(m_request.headers, name) && !findHeader(next->headers, name))
        return Decision{.reason = Reason::BadRedirect,
                        .detail =
                            Tr::tr("the idempotency key counts as a credential, and the Location is another origin")};
    const HopConsent &consent = m_context.consent;
    const bool agreed =
        (isWrite(next->method) ? consent.writes : consent.reads) && (next->bodyFile.isEmpty() || consent.file);
    if (const Origin origin = Origin::of(next->url);
        !agreed && origin != m_ownOrigin && !m_context.dial.routes.isLocal(origin))
        return Decision{.reason = Reason::NoConsent, .detail = redactor.text(origin.authority())};
    m_request = std::move(*next);
    return Decision{.retry = true,
                    .reason = Reason::Redirect,
                    .wait = 0s,
                    .detail = redactor.text(m_request.url.toString(QUrl::FullyEncoded))};
}

void CallTask::cancel()
{
    if (m_attempt)
        m_attempt->cancel();
    // An attempt whose response was already whole ends as such, and may have asked for a retry.
    if (m_wait.isSet() || m_claiming)
        finish(Reason::Cancelled, m_context.dial.recorder.clock().now());
}

void CallTask::finish(Reason reason, Duration end)
{
    m_wait.cancel();
    Call &call = record();
    call.attempts.shrink_to_fit();
    if (!call.attempts.empty() && reason != Reason::Cancelled) {
        // A 404 is the caller's trouble, not the server's.
        const Attempt &last = call.attempts.back();
        m_context.breaker.noteCall(m_pass, last.error || last.status >= 500 || isTransient(last, scenario().retry),
                                   end);
    }
    if (m_ownPool)
        m_ownPool->closeAll(CloseReason::ClientClosed);
    if (std::exchange(m_claiming, false)) {
        // The store may yet grant what it has not answered.
        call.claimTime = end - call.start;
        if (reason == Reason::Deadline)
            call.storeNote = Tr::tr("The key store had not answered by then.");
        m_context.keys->withdraw(*std::exchange(m_claim, {}));
    }
    if (!m_claim)
        return report(reason, end);
    m_context.keys->settle(*m_claim, call, this, [this, reason, end](const Status &settled) {
        if (!settled)
            record().storeNote = Tr::tr("The outcome was not recorded, so the key stays in progress: %1")
                                     .arg(m_context.dial.recorder.redactor().text(settled.error().message));
        report(reason, end);
    });
}

void CallTask::report(Reason reason, Duration end)
{
    Call &call = record();
    call.end = end;
    call.reason = reason;
    call.succeeded = reason == Reason::Succeeded;
    m_finished(call, m_response);
}

void CallTask::shutDown()
{
    m_claiming = false;
    m_wait.cancel();
    m_attempt.reset();
}

} // namespace stallscope
