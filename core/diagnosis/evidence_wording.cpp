#include "core/diagnosis/evidence_wording.h"

#include "core/base/tr.h"
#include "core/diagnosis/statistics.h"
#include "core/trace/summary.h"

namespace stallscope {

Verdict evidenceVerdict(const Trace &trace, const Summary &summary)
{
    if (summary.calls == 0)
        return {Tone::Neutral, Tr::tr("It holds no HTTP request that could be read.")};
    const auto timeOf = [&](Duration instant) { return trace.clockTimeOf(instant).toString("yyyy-MM-dd HH:mm:ss"); };
    Verdict verdict{summary.failedAttempts > 0 ? Tone::Warning : Tone::Neutral,
                    Tr::tr("%1 of %n call(s) failed.", nullptr, summary.calls).arg(summary.failed),
                    Tr::tr("The recording covers %1 to %2 UTC.").arg(timeOf(0s), timeOf(trace.length))};
    if (summary.failedAttempts > summary.failed)
        verdict.sentence += ' ' + Tr::tr("%n failed attempt(s).", nullptr, static_cast<int>(summary.failedAttempts));
    if (const auto first = std::ranges::find_if(trace.calls, &Call::isTroubled); first != trace.calls.end())
        verdict.evidence = AttemptRef{first->id};
    return verdict;
}

QString onsetText(const Trace &trace, const Finding &finding)
{
    std::vector<Duration> starts;
    starts.reserve(finding.evidence.size());
    for (const AttemptRef &ref : finding.evidence)
        starts.push_back(ref.attempt ? trace.attempt(ref).start : trace.call(ref.call).start);
    if (starts.size() < 3)
        return {};
    std::ranges::sort(starts);
    // Strays long before the rest are not its beginning.
    const Duration pace = (starts[3 * starts.size() / 4] - starts[starts.size() / 4]) / std::ssize(starts) * 2;
    const auto first =
        std::ranges::adjacent_find(starts, [&](Duration one, Duration next) { return next - one <= 20 * pace + 1s; });
    const Duration onset = first == starts.end() ? starts.front() : *first;
    const auto window = std::min<Duration>({5min, onset, trace.length - onset});
    if (onset < std::max<Duration>(2s, 5 * pace))
        return Tr::tr("The trouble is there from the start of the recording, so it may have begun earlier.");
    const QString began = Tr::tr("It began at %1 UTC.").arg(trace.clockTimeOf(onset).toString("HH:mm:ss"));
    const QString ended = trace.length - starts.back() > 5 * pace + 2s
                              ? ' ' + Tr::tr("It was last seen at %1 UTC, so look at that time for a deployment, a "
                                             "restart or a dependency that was away.")
                                          .arg(trace.clockTimeOf(starts.back()).toString("HH:mm:ss"))
                              : QString();
    std::array<Share, 2> failed;
    std::array<int, 2> calls{};
    forEachMark(trace, [&](const AttemptMark &mark) {
        if (std::chrono::abs(mark.start - onset) >= window)
            return;
        failed.at(mark.start < onset ? 0 : 1).add(mark.failed);
        calls.at(mark.start < onset ? 0 : 1) += mark.index == 0 ? 1 : 0;
    });
    if (window < 2s || failed[0].whole == 0)
        return began + ended;
    const auto rate = [&](int count) { return roughNumber(count / toSeconds(window)); };
    return began + ' ' +
           Tr::tr("At that point, over all routes, the request rate went from %1 to %2 per second, and the failure "
                  "rate from %3% to %4%.")
               .arg(rate(calls[0]), rate(calls[1]), roughNumber(100 * failed[0].value()),
                    roughNumber(100 * failed[1].value())) +
           ended;
}

QString loggedFaultText(LoggedFault fault)
{
    return std::array{QString(), Tr::tr("The log says that it waited in the proxy's queue, and reached no backend."),
                      Tr::tr("The log says that the proxy got no connection to a backend."),
                      Tr::tr("The log says that the backend took the request, and did not answer in time."),
                      Tr::tr("The log says that the backend closed the connection, or sent no valid answer.")}
        .at(static_cast<std::size_t>(fault));
}

QString serverLogText(const Attempt &attempt)
{
    if (!attempt.serverLog)
        return {};
    const ServerLog &log = *attempt.serverLog;
    if (!log.status)
        return Tr::tr("The log has no line for it, so it never arrived, or is not over yet.");
    const QString backends = attempt.peer.isEmpty() ? log.upstreams.join(", ") : attempt.peer;
    QStringList sentences{backends.isEmpty() ? QString() : Tr::tr("Backend: %1.").arg(backends),
                          loggedFaultText(log.fault)};
    // The attempts of a log are its lines, and say this themselves.
    if (attempt.request.headers.isEmpty() || !log.length)
        return sentences.join(' ').simplified();
    const Duration own = *attempt.end - attempt.start;
    sentences.prepend(Tr::tr("The server logged %1 after %2.").arg(*log.status).arg(formatDuration(*log.length)));
    if (attempt.error && *log.status < 400 && *log.length > own)
        sentences << Tr::tr("It answered after the client had left.");
    else if (own > 250ms && *log.length > scaled(own, 0.8))
        sentences << Tr::tr("The time passed inside the server.");
    else if (own > 250ms && *log.length < scaled(own, 0.5))
        sentences << Tr::tr("Most of the time passed outside the server, or before it read the request.");
    return sentences.join(' ').simplified();
}

} // namespace stallscope
