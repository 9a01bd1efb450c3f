#include "tests/support/made_up_run.h"

namespace stallscope::test {

Trace madeUpRun(int callers, int calls, const std::function<Treatment(const Asked &)> &serve)
{
    struct Caller {
        Duration free{};
        int connection = 0;
    };
    Trace trace;
    trace.finished = true;
    trace.started = QDateTime::fromString("2026-01-01T12:00:00Z", Qt::ISODate);
    trace.scenario.load.calls = calls;
    trace.scenario.load.concurrency = callers;
    std::vector<Caller> crowd(callers);
    for (int id = 1; id <= calls; ++id) {
        Caller &caller = *std::ranges::min_element(crowd, {}, &Caller::free);
        if (caller.connection == 0) {
            caller.connection = static_cast<int>(trace.connections.size()) + 1;
            trace.connections.push_back({.id = caller.connection, .opened = caller.free});
        }
        ConnectionRecord &connection = trace.connections[caller.connection - 1];
        const Treatment treatment =
            serve({id, ++connection.requests, caller.free, caller.free - connection.opened, connection.id});

        Attempt attempt;
        attempt.start = caller.free;
        attempt.end = trace.length = caller.free += treatment.latency;
        attempt.spans = {{Phase::Headers, treatment.latency}};
        attempt.connection = connection.id;
        attempt.reused = connection.requests > 1;
        caller.free += treatment.pause;
        attempt.decision = Decision();
        attempt.url = "http://api.test/";
        if (treatment.status == 0) {
            attempt.error = {.kind = ErrorKind::Closed, .phase = Phase::Headers};
        } else {
            attempt.status = treatment.status;
            attempt.response.emplace() = {.headers = treatment.headers};
        }
        if (treatment.status == 0 || treatment.closes) {
            connection.closed = caller.free;
            caller.connection = 0;
        }
        trace.calls.push_back({.id = id,
                               .start = attempt.start,
                               .end = attempt.end,
                               .succeeded = attempt.succeeded(),
                               .reason = attempt.succeeded() ? Reason::Succeeded : Reason::NotTransient,
                               .attempts = {attempt}});
    }
    for (ConnectionRecord &connection : trace.connections) {
        connection.closed = connection.closed.value_or(trace.length + 1h);
        connection.closedBecause = CloseReason::RunEnded;
    }
    return trace;
}

} // namespace stallscope::test
