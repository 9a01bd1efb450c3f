#include "core/experiment/drilled_policy.h"

#include "core/base/tr.h"
#include "core/diagnosis/statistics.h"
#include "core/policy/classify.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"
#include "core/server/request_clues.h"

#include <QJsonArray>

namespace stallscope {
namespace {

using Trials = std::map<DrillFault, DrillTrial>;

const Call *callIn(const Trials &trials, DrillFault fault)
{
    return trials.contains(fault) ? trials.at(fault).call() : nullptr;
}

std::optional<bool> wasRetried(const Trials &trials, DrillFault fault)
{
    const Call *call = callIn(trials, fault);
    if (!call || (call->attempts.size() == 1 && !trials.at(fault).endedByItself))
        return std::nullopt;
    return call->attempts.size() > 1;
}

std::vector<Duration> waitsIn(const Call *call)
{
    std::vector<Duration> waits;
    for (std::size_t i = 0; call && i + 1 < call->attempts.size(); ++i)
        waits.push_back(call->attempts[i].decision->wait.value_or(0s));
    return waits;
}

DrilledPolicy::Timeout timeoutIn(const Trials &trials, DrillFault fault, const DrilledPolicy &policy,
                                 QStringList &doubts)
{
    const Call *call = callIn(trials, fault);
    if (!call)
        return {};
    const Attempt &first = call->attempts.front();
    // Leaving a stream with no known end is no error.
    const bool hasLeftStream = !first.error && first.events() && first.events()->ending == StreamEnding::Cut;
    if (!hasLeftStream && (!first.error || (!first.error->clientLeft && call->attempts.size() == 1)))
        return {.measured = true};
    // A client may leave a timed-out connection open and go on with another.
    const Duration left = call->attempts.size() > 1 ? std::min(*first.end, call->attempts[1].start) : *first.end;
    // Some leave a stalled handshake open long after their caller has had the timeout.

    if (fault == DrillFault::TlsStall && call->attempts.size() == 1 && policy.headers.length &&
        left - first.start > *policy.headers.length + 250ms) {
        doubts << Tr::tr("It held the stalled handshake for %1, but may have given up on it sooner.")
                      .arg(formatDuration(left - first.start));
        return {};
    }
    Duration length =
        left - (fault == DrillFault::StreamStall && first.events() ? first.events()->longestGapFrom : first.start);
    // Some close it only after their backoff, so that from outside the two add up.
    const bool showsNoWait = call->attempts.size() > 1 && call->attempts[1].start - left < 25ms;
    if (showsNoWait && !policy.waits.empty() && policy.waits.front() > 25ms && policy.waits.front() < length) {
        if (policy.hasJitter == true && policy.waits.front() > std::max<Duration>(50ms, length / 10)) {
            doubts << Tr::tr("%1: the client's random wait cannot be told apart from its timeout, so the timeout is "
                             "only known to be under %2.")
                          .arg(labelOf(fault), formatDuration(length));
            return {};
        }
        length -= policy.waits.front();
    }
    return {length, true};
}

void measureRetries(const Trials &trials, DrilledPolicy &policy)
{
    using enum DrillFault;
    // Waits are cleanest after a status. A client that retries only errors shows them after a reset.
    const DrillFault source =
        wasRetried(trials, Unavailable) != true && wasRetried(trials, Reset) == true ? Reset : Unavailable;
    if (const Call *call = callIn(trials, source)) {
        policy.waits = waitsIn(call);
        if (trials.at(source).endedByItself)
            policy.maxAttempts = static_cast<int>(call->attempts.size());
        else
            policy.doubts << Tr::tr("It was still going after %n attempt(s), so its limit, and what else it retries, "
                                    "are not known. Raise --patience.",
                                    nullptr, static_cast<int>(call->attempts.size()));
    }
    if (const Call *timedOut = callIn(trials, Silence);
        policy.maxAttempts == 1 && timedOut && timedOut->attempts.size() > 1)
        policy.maxAttempts =
            trials.at(Silence).endedByItself ? std::optional<int>(timedOut->attempts.size()) : std::nullopt;

    const std::vector<Duration> again = waitsIn(callIn(trials, UnavailableAgain));
    for (std::size_t i = 0; i < std::min(again.size(), policy.waits.size()); ++i) {
        const Duration gap = std::chrono::abs(again[i] - policy.waits[i]);
        if (std::max(again[i], policy.waits[i]) > 40ms)
            policy.hasJitter = policy.hasJitter.value_or(false) || gap > 12ms + policy.waits[i] / 100;
    }

    for (const auto &[fault, status] : {std::pair(Status408, 408),
                                        {TooManyRequests, 429},
                                        {Status500, 500},
                                        {Status502, 502},
                                        {Unavailable, 503},
                                        {Status504, 504}}) {
        if (wasRetried(trials, fault) == true)
            policy.retriedStatuses.push_back(status);
    }
    for (const auto &[fault, error] : {std::pair(Silence, RetryableError::Timeout),
                                       {Reset, RetryableError::Reset},
                                       {LostReply, RetryableError::Closed}}) {
        if (wasRetried(trials, fault) == true)
            policy.retriedErrors.push_back(error);
    }
    // If its own backoff is as long, there is no telling.
    if (const auto asked = waitsIn(callIn(trials, TooManyRequests));
        !asked.empty() &&
        (asked[0] < drilledRetryAfter - 50ms || policy.waits.empty() || policy.waits[0] < drilledRetryAfter - 200ms))
        policy.honoursRetryAfter = asked[0] >= drilledRetryAfter - 50ms;
}

QByteArray shapeOfBody(const Attempt &attempt)
{
    HttpRequest request{attempt.method, *HttpUrl::parse(QByteArray("http://drilled")), headersOf(attempt.request)};
    removeHeader(request.headers, "content-encoding");
    request.body = attempt.request.body;
    return RequestClues::of(request, true, {}).shape;
}

void measureKeys(const Trials &trials, DrilledPolicy &policy)
{
    const Call *usual = callIn(trials, DrillFault::None);
    if (usual && !usual->key)
        policy.key = KeyMode::Off;
    for (const auto &[fault, trial] : trials) {
        const Call *call = trial.call();
        if (!call || fault == DrillFault::TlsStall)
            continue;
        policy.retriesDiffer =
            policy.retriesDiffer || shapeOfBody(call->attempts.front()) != shapeOfBody(call->attempts.back());
        if (call->key && call->attempts.size() > 1 && policy.key != KeyMode::PerAttempt)
            policy.key = call->attempts[1].key == call->key ? KeyMode::PerCall : KeyMode::PerAttempt;
        if (const Attempt &first = call->attempts.front(); !isIdempotent(first.method) && leavesDoubt(first))
            policy.repeatsUnkeyedWrite =
                policy.repeatsUnkeyedWrite.value_or(false) || (!call->key && call->attempts.size() > 1);
    }
    if (policy.repeatsUnkeyedWrite == false && usual && !usual->key &&
        (!wasRetried(trials, DrillFault::LostReply) || !policy.maxAttempts))
        policy.repeatsUnkeyedWrite.reset();
    // One that never retries sends its key once a call.
    if (!policy.key && usual)
        policy.key = KeyMode::PerCall;
    if (usual && isIdempotent(policy.method))
        policy.repeatsUnkeyedWrite = false;
}

QString timeoutText(const DrilledPolicy::Timeout &timeout, Duration patience)
{
    return !timeout.measured ? Tr::tr("cannot tell")
           : timeout.length  ? formatDuration(*timeout.length)
                             : Tr::tr("none within %1").arg(formatDuration(patience));
}

QString answerText(std::optional<bool> answer)
{
    return !answer ? Tr::tr("cannot tell") : *answer ? Tr::tr("yes") : Tr::tr("no");
}

} // namespace

const Call *callThatMetFault(const Trace &trace)
{
    const auto found = std::ranges::find_if(trace.calls, [](const Call &call) {
        return !call.attempts.front().injected.isEmpty() || call.attempts.front().method == "CONNECT";
    });
    return found == trace.calls.end() ? nullptr : &*found;
}

QString labelOf(DrillFault fault)
{
    return std::array{Tr::tr("No fault"),
                      Tr::tr("No response"),
                      Tr::tr("A stalled body"),
                      Tr::tr("A stalled TLS handshake"),
                      QString("503"),
                      Tr::tr("503 again"),
                      Tr::tr("429 with Retry-After"),
                      QString("408"),
                      QString("500"),
                      QString("502"),
                      QString("504"),
                      Tr::tr("A reset"),
                      Tr::tr("A lost reply"),
                      Tr::tr("A stream that only pings"),
                      Tr::tr("Half a stream")}
        .at(static_cast<std::size_t>(fault));
}

DrilledPolicy DrilledPolicy::from(const Trials &trials)
{
    DrilledPolicy policy;
    if (const Call *first = callIn(trials, DrillFault::LostReply) ? callIn(trials, DrillFault::LostReply)
                                                                  : callIn(trials, DrillFault::None))
        policy.method = first->attempts.front().method;
    measureRetries(trials, policy);
    measureKeys(trials, policy);
    QStringList doubts;
    policy.headers = timeoutIn(trials, DrillFault::Silence, policy, doubts);
    policy.body = timeoutIn(trials, DrillFault::BodyStall, policy, doubts);
    policy.tls = timeoutIn(trials, DrillFault::TlsStall, policy, doubts);
    policy.streams = trials.contains(DrillFault::StreamStall);
    policy.stream = timeoutIn(trials, DrillFault::StreamStall, policy, doubts);
    // A program that fails with no fault too says nothing by failing here.
    if (const auto retried = wasRetried(trials, DrillFault::StreamCut);
        retried && (*retried || trials.at(DrillFault::None).status == 0))
        policy.takesHalfAnswer = !*retried && trials.at(DrillFault::StreamCut).status == 0;
    policy.doubts += doubts;
    if (trials.contains(DrillFault::TlsStall) && !callIn(trials, DrillFault::TlsStall))
        policy.doubts << Tr::tr("It began no TLS handshake, so that timeout is not known.");

    return policy;
}

Findings DrilledPolicy::findings(Duration patience) const
{
    Findings findings;
    if (repeatsUnkeyedWrite == true)
        findings.push_back(
            {FindingCode::UnsafeRetry,
             Tr::tr("It repeats a %1 with no key when it may have been processed, and so can do the work twice.")
                 .arg(method),
             Tr::tr("Send one idempotency key on every attempt, or do not retry this write.")});
    if (key == KeyMode::PerAttempt)
        findings.push_back({FindingCode::KeyChanges,
                            Tr::tr("Its idempotency key changes with each attempt, and so protects nothing."),
                            Tr::tr("Make the key once, outside the retry loop.")});
    for (std::size_t i = 0; retriesDiffer && i < findings.size(); ++i)
        findings[i].doubt(Tr::tr("The second request has another body, so it may be another call."));
    QStringList open;
    for (const auto &[name, timeout] : {std::pair("tls", tls), {"headers", headers}, {"body", body}}) {
        if (timeout.measured && !timeout.length)
            open << name;
    }
    if (!open.isEmpty()) {
        findings.push_back(
            {FindingCode::NoTimeout,
             Tr::tr("It showed no timeout within %1 for: %2.").arg(formatDuration(patience), open.join(", ")),
             Tr::tr("Set one, or a silent server holds the program for ever.")});
        findings.back().doubt(Tr::tr("It may have a longer one; raise --patience to see."));
    }
    if (stream.measured && !stream.length) {
        findings.push_back(
            {FindingCode::StreamStall,
             Tr::tr("It did not notice within %1 that a stream had stalled while pings went on.")
                 .arg(formatDuration(patience)),
             Tr::tr("Pings restart a read timeout. Limit the time between two events in your own loop.")});
        findings.back().doubt(Tr::tr("It may have a longer one; raise --patience to see."));
    }
    if (takesHalfAnswer == true) {
        findings.push_back(
            {FindingCode::StreamUnfinished,
             Tr::tr("It treats an incomplete stream as complete: a stream ended without its last event, and the "
                    "program exited with 0."),
             Tr::tr("After the loop, check that the last event came: finish_reason, message_stop or the like.")});
        findings.back().doubt(Tr::tr("It may have noticed, and only logged that."));
    }
    if (honoursRetryAfter == false)
        findings.push_back({FindingCode::RetryAfterIgnored, Tr::tr("The program retries sooner than Retry-After asks."),
                            Tr::tr("Wait at least as long as the server says.")});
    if (!waits.empty() && std::ranges::max(waits) < 20ms)
        findings.push_back({FindingCode::NoBackoff, Tr::tr("It retries with no wait."),
                            Tr::tr("Wait between attempts, and longer each time.")});
    else if (waits.size() > 1 && hasJitter == false && waits.back() < scaled(waits.front(), 1.15))
        findings.push_back({FindingCode::NoBackoff, Tr::tr("Its waits do not grow."),
                            Tr::tr("Wait between attempts, and longer each time.")});
    if (hasJitter == false)
        findings.push_back(
            {FindingCode::NoJitter,
             Tr::tr("Its retry waits have no jitter, so clients that fail together also retry together."),
             Tr::tr("Draw each wait at random.")});
    return findings;
}

std::vector<QStringList> DrilledPolicy::rows(Duration patience, bool withStreams) const
{
    QStringList lengths;
    for (const Duration wait : waits)
        lengths << formatDuration(wait);
    QStringList retried;
    for (const int status : retriedStatuses)
        retried << QString::number(status);
    for (const RetryableError error : retriedErrors)
        retried << nameOf(error);
    std::vector<QStringList> all{
        {Tr::tr("Wait for the response"), timeoutText(headers, patience)},
        {Tr::tr("Silence in the body"), timeoutText(body, patience)},
        {Tr::tr("TLS handshake"), timeoutText(tls, patience)},
        {Tr::tr("Attempts"), maxAttempts ? QString::number(*maxAttempts) : Tr::tr("cannot tell")},
        {Tr::tr("Waits"), lengths.isEmpty() ? "–" : lengths.mid(0, 10).join(", ")},
        {Tr::tr("Jitter"), answerText(hasJitter)},
        {Tr::tr("Retries on"), retried.isEmpty() ? "–" : retried.join(", ")},
        {Tr::tr("Honours Retry-After"), answerText(honoursRetryAfter)},
        {Tr::tr("Repeats a write with no key"), isIdempotent(method)         ? "–"
                                                : key == KeyMode::PerAttempt ? Tr::tr("no, but the key changes")
                                                                             : answerText(repeatsUnkeyedWrite)},
        {Tr::tr("Idempotency key"), !key                  ? Tr::tr("cannot tell")
                                    : key == KeyMode::Off ? Tr::tr("none")
                                                          : nameOf(*key)}};
    if (withStreams) {
        all.push_back({Tr::tr("A stream that only pings"), streams ? timeoutText(stream, patience) : "–"});
        all.push_back({Tr::tr("Accepts an incomplete stream"), streams ? answerText(takesHalfAnswer) : "–"});
    }
    return all;
}

QJsonObject DrilledPolicy::toJson() const
{
    const auto known = [](const auto &value) { return value ? QJsonValue(*value) : QJsonValue(); };
    QJsonArray lengths;
    for (const Duration wait : waits)
        lengths.append(toMilliseconds(wait));
    QJsonArray statuses;
    std::ranges::copy(retriedStatuses, std::back_inserter(statuses));
    QJsonObject json{{"max_attempts", known(maxAttempts)},
                     {"waits_ms", lengths},
                     {"jitter", known(hasJitter)},
                     {"retried_statuses", statuses},
                     {"honours_retry_after", known(honoursRetryAfter)},
                     {"repeats_unkeyed_write", known(repeatsUnkeyedWrite)},
                     {"key", !key                  ? QJsonValue()
                             : key == KeyMode::Off ? "none"
                                                   : nameOf(*key)}};
    QJsonArray unmeasured;
    for (const auto &[name, timeout] :
         {std::pair("headers_timeout_ms", headers), {"body_timeout_ms", body}, {"tls_timeout_ms", tls}}) {
        json.insert(name, timeout.length ? QJsonValue(toMilliseconds(*timeout.length)) : QJsonValue());
        if (!timeout.measured)
            unmeasured.append(name);
    }
    if (streams) {
        json.insert("event_gap_timeout_ms", stream.length ? QJsonValue(toMilliseconds(*stream.length)) : QJsonValue());
        json.insert("takes_half_answer", known(takesHalfAnswer));
    }
    for (const char *name : {"max_attempts", "repeats_unkeyed_write"}) {
        if (json[name].isNull())
            unmeasured.append(name);
    }
    json.insert("unmeasured", unmeasured);
    return json;
}

QString DrilledPolicy::presetText(const QString &program) const
{
    const auto rounded = [](Duration time) {
        return durationSetting(std::chrono::round<std::chrono::milliseconds>(time / 10) * 10);
    };
    const auto limit = [&](const Timeout &timeout) {
        return timeout.length ? rounded(std::max<Duration>(*timeout.length, 10ms)) : "off";
    };
    const bool startsAtOnce = waits.size() > 1 && waits[0] < 20ms && waits[1] >= 20ms;
    const std::span<const Duration> real = std::span(waits).subspan(startsAtOnce ? 1 : 0);
    const double growth = real.size() > 1 && real.front() >= 20ms && hasJitter != true
                              ? std::round(10 * toSeconds(real[1]) / toSeconds(real[0])) / 10
                              : 2;
    // With jitter, each wait is taken for the mean of a full one.
    Duration base = real.empty() ? 0s : real.front();
    if (hasJitter == true) {
        double sum = 0;
        for (std::size_t i = 0; i < real.size(); ++i)
            sum += toMilliseconds(real[i]) / std::pow(growth, i);
        base = fromMilliseconds(2 * sum / static_cast<double>(real.size()));
    }
    QStringList statuses;
    for (const int status : retriedStatuses)
        statuses << QString::number(status);
    QStringList errors;
    for (const RetryableError error : retriedErrors)
        errors << nameOf(error);

    Scenario scenario;
    for (const QString &entry : QStringList{
             "name=" + Tr::tr("%1, as drilled").arg(program),
             "notes=" + (QStringList(Tr::tr("Timeouts that the drill did not observe are set to off. A drill cannot "
                                            "tell a timeout on the whole attempt from a timeout on each phase.")) +
                         doubts)
                            .join(' '),
             "timeouts.dns=off",
             "timeouts.connect=" + limit(tls),
             "timeouts.tls=" + limit(tls),
             "timeouts.send=off",
             "timeouts.headers=" + limit(headers),
             "timeouts.body_idle=" + limit(body),
             "timeouts.event_gap=" + limit(stream),
             "timeouts.attempt=off",
             "timeouts.deadline=off",
             QString("retry.max_attempts=%1")
                 .arg(std::min<qsizetype>(maxAttempts.value_or(std::ssize(waits) + 1), 100)),
             "retry.base=" + rounded(scaled(base, startsAtOnce ? 1 / std::max(growth, 1.0) : 1)),
             QString("retry.multiplier=%1").arg(std::clamp(growth, 1.0, 10.0)),
             "retry.cap=2m",
             QString("retry.first_at_once=") + (startsAtOnce ? "true" : "false"),
             QString("retry.jitter=") + (hasJitter == true ? "full" : "none"),
             "retry.statuses=" + statuses.join(','),
             "retry.errors=" + errors.join(','),
             QString("retry.retry_after=") + (honoursRetryAfter == false ? "ignore" : "floor"),
             QString("retry.unsafe=") + (repeatsUnkeyedWrite == true ? "true" : "false"),
             "idempotency.key=" + nameOf(key.value_or(KeyMode::Off))})
        std::ignore = applyText(scenario, entry.section('=', 0, 0), entry.section('=', 1));
    return scenarioText(scenario);
}

} // namespace stallscope
