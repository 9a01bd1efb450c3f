#include "core/diagnosis/wording.h"

#include "core/base/printable.h"
#include "core/base/tr.h"
#include "core/policy/classify.h"
#include "core/scenario/setting.h"

#include <algorithm>

namespace stallscope {
namespace {

QString errorLabel(ErrorKind kind)
{
    switch (kind) {
    case ErrorKind::Timeout:
        return Tr::tr("timeout");
    case ErrorKind::Dns:
        return Tr::tr("DNS error");
    case ErrorKind::Refused:
        return Tr::tr("refused");
    case ErrorKind::Unreachable:
        return Tr::tr("unreachable");
    case ErrorKind::Tls:
        return Tr::tr("TLS error");
    case ErrorKind::Reset:
        return Tr::tr("reset");
    case ErrorKind::Closed:
        return Tr::tr("closed");
    case ErrorKind::Truncated:
        return Tr::tr("truncated");
    case ErrorKind::Protocol:
        return Tr::tr("bad reply");
    case ErrorKind::Proxy:
        return Tr::tr("proxy error");
    case ErrorKind::Cancelled:
        return Tr::tr("stopped");
    case ErrorKind::Reported:
        return Tr::tr("error inside");
    case ErrorKind::Unfinished:
        return Tr::tr("unfinished");
    case ErrorKind::Local:
        break;
    }
    return Tr::tr("local error");
}

QString causeOf(const Attempt &attempt)
{
    return attempt.error ? Tr::tr("This failure (%1)").arg(errorLabel(attempt.error->kind))
                         : Tr::tr("Status %1").arg(*attempt.status);
}

QString whyRetried(const Attempt &attempt, const RetrySettings &settings)
{
    const QString cause = causeOf(attempt);
    const QString method = QString::fromUtf8(attempt.method);
    const auto safety = safetyOf(attempt, settings);
    if (!safety)
        return Tr::tr("%1 is transient. This %2 is not known to be safe to repeat, but retry.unsafe is on.")
            .arg(cause, method);
    switch (*safety) {
    case Safety::NotSent:
        return Tr::tr("%1 is transient, and the server never had the request.").arg(cause);
    case Safety::Declined:
        return Tr::tr("%1 is transient, and means that the request was not processed.").arg(cause);
    case Safety::GetOrHead:
    case Safety::IdempotentMethod:
        return Tr::tr("%1 is transient, and %2 is safe to repeat.").arg(cause, method);
    case Safety::HasKey:
        break;
    }
    return Tr::tr("%1 is transient, and this %2 carries an idempotency key.").arg(cause, method);
}

QString whyNotRetried(const Call &call, const Attempt &attempt, const Scenario &scenario)
{
    const Decision &decision = *attempt.decision;
    const QString deadline = formatDuration(scenario.timeouts[Limit::Deadline].value_or(0s));
    switch (decision.reason) {
    case Reason::NotTransient:
        if (attempt.error && attempt.error->flowing)
            return Tr::tr("The body was still arriving, so fetching it again would end the same way.");
        if (attempt.status == 401)
            return Tr::tr("The server asks for credentials, so the same request would fail again.");
        return Tr::tr("%1 does not count as transient.").arg(causeOf(attempt));
    case Reason::UnsafeToRepeat:
        if (safetyOf(attempt, {}))
            return Tr::tr("This %1 is not safe to repeat by the rules in retry.safe_when.").arg(attempt.method);
        return Tr::tr("This %1 has no idempotency key, so sending it again could do the work twice.")
            .arg(attempt.method);
    case Reason::AttemptsExhausted:
        if (std::ssize(call.attempts) > scenario.retry.maxAttempts)
            return Tr::tr("The limit of %n attempt(s) is reached; redirects and replays do not count.", nullptr,
                          scenario.retry.maxAttempts);
        if (scenario.retry.maxAttempts == 1)
            return Tr::tr("Retries were off in this run.");
        return Tr::tr("The limit of %n attempt(s) is reached.", nullptr, scenario.retry.maxAttempts);
    case Reason::Deadline:
        if (attempt.error && attempt.error->limit == Limit::Deadline)
            return Tr::tr("The deadline of %1 has passed.").arg(deadline);
        if (decision.retryAfter)
            return Tr::tr("Retry-After asks for %1, which would pass the deadline of %2.")
                .arg(formatDuration(*decision.retryAfter), deadline);
        return Tr::tr("The next wait would pass the deadline of %1.").arg(deadline);
    case Reason::RetryAfterTooLong:
        return Tr::tr("Retry-After asks for more than the %1 that retry.max_retry_after allows.")
            .arg(formatDuration(scenario.retry.maxRetryAfter.value_or(0s)));
    case Reason::TooManyRedirects:
        if (std::ranges::count(call.attempts, attempt.url, &Attempt::url) > 1)
            return Tr::tr("The redirects go round in a loop; stopped after %1.").arg(scenario.http.maxRedirects);
        return Tr::tr("The limit of %n redirect(s) is reached.", nullptr, scenario.http.maxRedirects);
    case Reason::BadRedirect:
        return Tr::tr("The redirect was not followed: %1.").arg(decision.detail);
    case Reason::Budget:
        return Tr::tr("The retry budget is spent: too many of this run's attempts have failed.");
    case Reason::BreakerOpen:
        return Tr::tr("The circuit breaker is open.");
    case Reason::ClientStopped:
        return Tr::tr("No later request could be shown to be a retry of it.");
    default:
        return Tr::tr("The run was stopped.");
    }
}

} // namespace

QString Badge::marked() const
{
    constexpr std::array signs{"· ", "✓ ", "! ", "✕ "};
    return QString::fromUtf8(signs.at(static_cast<std::size_t>(tone))) + text;
}

Badge badgeOf(const Attempt &attempt)
{
    if (!attempt.end)
        return {Tr::tr("running")};
    if (attempt.error && attempt.grpcStatus)
        return {QString("gRPC %1").arg(*attempt.grpcStatus), Tone::Warning};
    if (attempt.error && attempt.error->clientLeft)
        return {Tr::tr("gave up"), Tone::Bad};
    if (attempt.error)
        return {errorLabel(attempt.error->kind),
                attempt.error->kind == ErrorKind::Cancelled ? Tone::Neutral : Tone::Bad};
    const bool isHop = attempt.decision && attempt.succeeded() && attempt.decision->reason != Reason::Succeeded;
    return {attempt.status ? QString::number(*attempt.status) : Tr::tr("answered"), isHop ? Tone::Neutral
                                                                                    : attempt.succeeded()
                                                                                        ? Tone::Good
                                                                                        : Tone::Warning};
}

Badge badgeOf(const Call &call)
{
    if (!call.end)
        return {Tr::tr("running")};
    if (call.reason == Reason::Cancelled)
        return {Tr::tr("stopped")};
    if (call.succeeded)
        return {call.status ? QString::number(*call.status) : Tr::tr("answered"), Tone::Good};
    if (call.attempts.empty())
        return {Tr::tr("not sent"), Tone::Bad};
    const bool answered = call.status >= 400 && !call.attempts.empty() && !call.attempts.back().error;
    return {answered ? QString::number(*call.status) : Tr::tr("failed"), Tone::Bad};
}

QString phaseLabel(Phase phase)
{
    switch (phase) {
    case Phase::PoolWait:
        return Tr::tr("Pool wait");
    case Phase::Dns:
        return Tr::tr("DNS");
    case Phase::Connect:
        return Tr::tr("Connect");
    case Phase::Proxy:
        return Tr::tr("Proxy");
    case Phase::Tls:
        return Tr::tr("TLS");
    case Phase::Send:
        return Tr::tr("Send");
    case Phase::Headers:
        return Tr::tr("Headers");
    case Phase::Body:
        break;
    }
    return Tr::tr("Body");
}

QString segmentLabel(const Segment &segment)
{
    return segment.phase ? phaseLabel(*segment.phase) : segment.claims ? Tr::tr("Key store") : Tr::tr("Backoff");
}

QString limitLabel(Limit limit)
{
    return setting("timeouts." + nameOf(limit)).label;
}

QString connectionLabel(const Attempt &attempt)
{
    if (!attempt.connection)
        return {};
    if (attempt.stream)
        return Tr::tr("#%1 stream %2").arg(*attempt.connection).arg(*attempt.stream);
    return (attempt.reused ? Tr::tr("#%1 reused") : Tr::tr("#%1 new")).arg(*attempt.connection);
}

QString reasonLabel(const Decision &decision)
{
    switch (decision.reason) {
    case Reason::Succeeded:
        return Tr::tr("succeeded");
    case Reason::Transient:
        return Tr::tr("retry in %1").arg(formatDuration(decision.wait.value_or(0s)));
    case Reason::Redirect:
        return Tr::tr("redirected");
    case Reason::Replay:
        return Tr::tr("replayed");
    case Reason::NotTransient:
        return Tr::tr("not transient");
    case Reason::UnsafeToRepeat:
        return Tr::tr("unsafe to repeat");
    case Reason::AttemptsExhausted:
        return Tr::tr("no attempts left");
    case Reason::Deadline:
        return Tr::tr("deadline");
    case Reason::RetryAfterTooLong:
        return Tr::tr("Retry-After too long");
    case Reason::TooManyRedirects:
        return Tr::tr("too many redirects");
    case Reason::BadRedirect:
        return Tr::tr("bad redirect");
    case Reason::NoConsent:
        return Tr::tr("needs your consent");
    case Reason::Streamed:
        return Tr::tr("already streamed");
    case Reason::Budget:
        return Tr::tr("budget spent");
    case Reason::BreakerOpen:
        return Tr::tr("breaker open");
    case Reason::KeyInProgress:
        return Tr::tr("key in progress");
    case Reason::KeyDone:
        return Tr::tr("already done");
    case Reason::StoreFailed:
        return Tr::tr("store failed");
    case Reason::ClientRetried:
        return Tr::tr("retried after %1").arg(formatDuration(decision.wait.value_or(0s)));
    case Reason::ClientStopped:
        return Tr::tr("no retry seen");
    case Reason::Cancelled:
        break;
    }
    return Tr::tr("stopped");
}

QString closeReasonText(CloseReason reason)
{
    switch (reason) {
    case CloseReason::ServerClosed:
        return Tr::tr("the server closed it");
    case CloseReason::ServerReset:
        return Tr::tr("the server reset it");
    case CloseReason::Lost:
        return Tr::tr("the network lost it");
    case CloseReason::ConnectionClose:
        return Tr::tr("it was not to be kept alive (Connection: close)");
    case CloseReason::GoAway:
        return Tr::tr("the server ended it with GOAWAY");
    case CloseReason::SpokeWhileIdle:
        return Tr::tr("we closed it: the server sent data while it was idle");
    case CloseReason::IdleTimeout:
        return Tr::tr("we closed it: idle for pool.idle_timeout");
    case CloseReason::MaxIdlePerHost:
        return Tr::tr("we closed it: over pool.max_idle_per_host");
    case CloseReason::MaxIdle:
        return Tr::tr("we closed it: over pool.max_idle");
    case CloseReason::MaxLifetime:
        return Tr::tr("we closed it: older than pool.max_lifetime");
    case CloseReason::Timeout:
        return Tr::tr("we closed it: a limit fired");
    case CloseReason::DrainLimit:
        return Tr::tr("we closed it: a body was over pool.drain_limit");
    case CloseReason::EarlyReply:
        return Tr::tr("we closed it: the reply came before the request was fully sent");
    case CloseReason::Misframed:
        return Tr::tr("we closed it: the request's declared length did not match its body");
    case CloseReason::Duplicate:
        return Tr::tr("we closed it: another connection was used instead");
    case CloseReason::TlsFailed:
        return Tr::tr("TLS failed");
    case CloseReason::ProxyFailed:
        return Tr::tr("the proxy gave no tunnel");
    case CloseReason::ProtocolError:
        return Tr::tr("we closed it: the reply was not valid");
    case CloseReason::LocalError:
        return Tr::tr("we closed it: an error on this machine");
    case CloseReason::Injected:
        return Tr::tr("an injected fault reset it");
    case CloseReason::Unread:
        return Tr::tr("we closed it: a response was left unread");
    case CloseReason::Leaked:
        return Tr::tr("an unread response held it until the run ended");
    case CloseReason::ClientClosed:
        return Tr::tr("its client closed it");
    case CloseReason::Cancelled:
        return Tr::tr("we closed it: the run was stopped");
    case CloseReason::Suspended:
        return Tr::tr("we closed it: this machine had been suspended");
    case CloseReason::RunEnded:
        break;
    }
    return Tr::tr("it was open until the run ended");
}

QString resultText(const Attempt &attempt)
{
    if (attempt.progress)
        return Tr::tr("Under way: %1").arg(phaseLabel(attempt.progress->phase));
    if (attempt.error)
        return attempt.status ? Tr::tr("%1 (status %2)").arg(attempt.error->message, QString::number(*attempt.status))
                              : attempt.error->message;
    if (!attempt.status)
        return Tr::tr("The server answered, and what it said cannot be read");
    const QString phrase =
        attempt.response ? QString::fromUtf8(attempt.response->line).section(' ', 2).left(60) : QString();
    return (attempt.status == 407 ? Tr::tr("The proxy wants credentials: %1") : Tr::tr("The server answered %1"))
        .arg((QString::number(attempt.status.value_or(0)) + ' ' + printable(phrase)).trimmed());
}

QString processedText(const Attempt &attempt)
{
    if (attempt.processed == Processed::No)
        return attempt.bytesSent == 0 ? Tr::tr("Nothing was sent.") : Tr::tr("The server did not process it.");
    return dispositionOf(attempt) == Disposition::Open ? Tr::tr("The request may have been processed.") : QString();
}

QString injectedText(const Attempt &attempt)
{
    if (attempt.dropped)
        return Tr::tr("Injected fault: %1. The client never heard the answer, which was %2.")
            .arg(attempt.injected, QString::fromUtf8(attempt.dropped->line).section(' ', 1).left(60));
    return attempt.injected.isEmpty() ? QString() : Tr::tr("Injected fault: %1.").arg(attempt.injected);
}

QString neededStepLabel(const NeededStep &step)
{
    return (step.renews ? Tr::tr("After a 401: %1") : Tr::tr("Before the run: %1")).arg(step.file);
}

QString neededStepText(const NeededStep &step)
{
    QStringList attempts;
    for (const Attempt &attempt : step.call.attempts)
        attempts << attempt.method + ' ' + attempt.url.left(200) + " (" + badgeOf(attempt).text + ')';
    return neededStepLabel(step) + ", " + attempts.join(", ");
}

QString outcomeText(const Call &call)
{
    switch (call.outcome) {
    case Outcome::NotSent:
        return std::ranges::any_of(call.attempts, &Attempt::bytesSent) ? Tr::tr("the server did not process it")
                                                                       : Tr::tr("nothing was sent");
    case Outcome::Unknown:
        return Tr::tr("the request may have been processed");
    case Outcome::Answered:
        break;
    }
    return Tr::tr("the server answered");
}

Explanation explainDecision(const Call &call, const Attempt &attempt, const Scenario &scenario)
{
    const Decision &decision = *attempt.decision;
    if (decision.reason == Reason::Succeeded)
        return {};
    if (decision.retry && call.end && &attempt == &call.attempts.back())
        return {Tr::tr("Not retried"), call.reason == Reason::Cancelled ? Tr::tr("The run was stopped during the wait.")
                                       : call.reason == Reason::BreakerOpen
                                           ? Tr::tr("The circuit breaker opened during the wait.")
                                           : Tr::tr("The deadline passed before the next attempt.")};
    const QString wait = formatDuration(decision.wait.value_or(0s));
    switch (decision.reason) {
    case Reason::Transient:
        return {(decision.retryAfter ? Tr::tr("Retried after %1, as Retry-After asked") : Tr::tr("Retried after %1"))
                    .arg(wait),
                whyRetried(attempt, scenario.retry)};
    case Reason::Streamed:
        return {
            Tr::tr("Not retried"),
            Tr::tr("The response had already been passed to the caller, or the request body cannot be read again.")};
    case Reason::NoConsent:
        return {Tr::tr("Not followed"),
                Tr::tr("The redirect leads to another machine, %1, and you have not agreed to send this there. Pass "
                       "--yes, or in the window run again to be asked.")
                    .arg(decision.detail)};
    case Reason::ClientRetried:
        return {decision.detail.isEmpty() ? Tr::tr("The client came back after %1").arg(wait) : decision.detail, {}};
    case Reason::Redirect:
        return {Tr::tr("Redirected"), Tr::tr("The next hop is %1").arg(decision.detail)};
    case Reason::Replay:
        return {Tr::tr("Replayed at once"),
                !decision.detail.isEmpty() ? decision.detail
                : attempt.processed == Processed::No
                    ? Tr::tr("The server did not process it, so this does not count as a retry.")
                    : Tr::tr("A reused connection died unanswered, and retry.replay_stale allows it.")};
    default:
        return {Tr::tr("Not retried"), whyNotRetried(call, attempt, scenario)};
    }
}

} // namespace stallscope
