#include "core/diagnosis/watch_wording.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"

namespace stallscope {

namespace {

QStringList passedThroughNotes(const Trace &trace)
{
    constexpr qsizetype mostListed = 8;
    std::map<QString, std::pair<int, PassedThrough>> servers;
    forEachRecord<ConnectionRecord>(trace, [&](const ConnectionRecord &connection) {
        if (const auto &passed = connection.passedThrough) {
            auto &[count, all] = servers[connection.origin];
            ++count;
            all = {passed->isTls, all.bytesSent + passed->bytesSent, all.bytesReceived + passed->bytesReceived,
                   std::max(all.longestSilence, passed->longestSilence)};
        }
    });
    QStringList notes;
    for (const auto &[origin, entry] : servers) {
        const auto &[count, all] = entry;
        notes << (all.isTls
                      ? Tr::tr("%1, not decrypted: %n connection(s), %2 sent, %3 received; the server was silent for "
                               "up to %4.",
                               nullptr, count)
                      : Tr::tr(
                            "%1, not HTTP: %n connection(s), %2 sent, %3 received; the server was silent for up to %4.",
                            nullptr, count))
                     .arg(origin, formatSize(all.bytesSent), formatSize(all.bytesReceived),
                          formatDuration(all.longestSilence));
    }
    return notes.mid(0, mostListed);
}

} // namespace

QString goodConductText(const Trace &trace)
{
    if (trace.proxyUrl.isEmpty() || trace.missedRequests || !trace.finished)
        return {};
    int staged = 0;
    int lost = 0;
    bool hitWrite = false;
    bool repeatedWrite = false;
    for (const Call &call : trace.calls) {
        const bool isUnsafe = !call.attempts.empty() && !isIdempotent(call.attempts.front().method);
        for (const Attempt &attempt : call.attempts) {
            staged += attempt.injected.isEmpty() ? 0 : call.standsFor;
            lost += attempt.dropped ? call.standsFor : 0;
            hitWrite = hitWrite || (isUnsafe && !attempt.injected.isEmpty());
            if (isUnsafe && call.attempts.size() > 1 && (!call.key || attempt.key != call.key))
                return {};
        }
        if (call.linkage.perhapsRepeats || call.failed())
            return {};
        repeatedWrite = repeatedWrite || (isUnsafe && call.attempts.size() > 1);
    }
    if (staged == 0)
        return {};
    return (lost == staged ? Tr::tr("%n reply(s) were lost.", nullptr, lost)
                           : Tr::tr("%n fault(s) were injected.", nullptr, staged)) +
           ' ' +
           (repeatedWrite ? Tr::tr("Each retry kept its key.")
            : hitWrite    ? Tr::tr("No write was sent again.")
                          : Tr::tr("No call failed."));
}

QStringList watchNotes(const Trace &trace)
{
    QStringList notes;
    if (!trace.finished || !trace.caughtBy)
        return notes;
    if (!trace.program.isEmpty())
        notes
            << (trace.caughtBy == CaughtBy::Connections ? Tr::tr("Recorded by intercepting the command's connections.")
                : trace.caughtBy == CaughtBy::Proxy
                    ? Tr::tr(
                          "Recorded through the proxy environment variables. Requests that ignore them are not shown.")
                    : Tr::tr("Recorded with Stallscope as the base URL. Requests to other servers are not shown."));
    const auto isUntestedWrite = [](const Call &call) {
        return !call.attempts.empty() && !isIdempotent(call.attempts.front().method);
    };
    const auto wasTested = [](const Call &call) {
        return call.isTroubled() || call.attempts.size() != 1 || !call.attempts.front().injected.isEmpty();
    };
    if (!trace.faultsUnmet && std::ranges::any_of(trace.calls, isUntestedWrite) &&
        std::ranges::none_of(trace.calls, wasTested))
        notes << Tr::tr("Nothing failed, so no retry was tested. To see whether a lost reply makes it write twice, "
                        "inject the faults drop-response,pass (--script).");
    int unclear = 0;
    for (const Call &call : trace.calls)
        unclear += call.linkage.perhapsRepeats && call.linkage.perhapsRepeats->afterError ? call.standsFor : 0;
    if (unclear > 0)
        notes << Tr::tr("Cannot tell whether %n write(s) after an error were retries or new calls, since the program "
                        "sends equal ones anyway.",
                        nullptr, unclear);
    return notes + passedThroughNotes(trace);
}

QString linkageText(const Call &call)
{
    const Linkage &linkage = call.linkage;
    QStringList sentences;
    if (linkage.by && call.attempts.size() > 1) {
        sentences << (linkage.by == LinkedBy::Key ? Tr::tr("Its attempts are linked by their idempotency key.")
                      : linkage.by == LinkedBy::Id
                          ? Tr::tr("Its attempts are linked by a request id, or by an SDK's mark of a retry.")
                          : Tr::tr("Its attempts are linked by their equal content."));
        if (linkage.isUncertain)
            sentences << Tr::tr("They may have been meant as separate calls.");
    }
    if (linkage.perhapsRepeats)
        sentences << Tr::tr("Cannot tell whether it is a retry of call %1.").arg(linkage.perhapsRepeats->of);
    return sentences.join(' ');
}

} // namespace stallscope
