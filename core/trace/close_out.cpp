#include "core/trace/close_out.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"

namespace stallscope {

void closeOut(Call &call, Duration now)
{
    call.mayGoOn = false;
    if (call.end)
        return;
    for (Attempt &attempt : call.attempts) {
        attempt.decision = attempt.decision.value_or(Decision{.reason = Reason::Cancelled});
        if (attempt.end)
            continue;
        Duration phaseStart = attempt.start;
        for (const Span &span : attempt.spans)
            phaseStart += span.length;
        const Phase phase = std::exchange(attempt.progress, {}).value_or(Progress{Phase::Send}).phase;
        attempt.end = std::max(now, phaseStart);
        attempt.spans.push_back({phase, *attempt.end - phaseStart});
        attempt.error = {ErrorKind::Cancelled, Tr::tr("Still under way where the record ends"), phase};
        attempt.processed = attempt.bytesSent > 0 || isWrite(attempt.method) ? Processed::Maybe : Processed::No;
    }
    call.end = std::max({now, call.start, call.attempts.empty() ? now : *call.attempts.back().end});
    call.reason = Reason::Cancelled;
    call.outcome = outcomeOf(call.attempts);
}

void closeOut(ConnectionRecord &connection, Duration now)
{
    connection.closed = connection.closed.value_or(std::max(now, connection.opened));
    connection.closedBecause = connection.closedBecause.value_or(CloseReason::RunEnded);
}

Trace snapshotOf(Trace trace)
{
    for (Call &call : trace.calls)
        closeOut(call, trace.length);
    for (ConnectionRecord &connection : trace.connections)
        closeOut(connection, trace.length);
    trace.stopped = trace.stopped || !trace.finished;
    trace.finished = true;
    return trace;
}

} // namespace stallscope
