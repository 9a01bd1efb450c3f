#include "core/trace/totals.h"

#include "core/policy/classify.h"
#include "core/scenario/scenario.h"

namespace stallscope {

void PoolCounts::count(bool dialled, bool reused, bool waited, qint64 times)
{
    misses += dialled ? times : 0;
    hits += reused && !dialled ? times : 0;
    waits += waited ? times : 0;
}

std::optional<double> PoolCounts::reuse() const
{
    if (hits + misses == 0)
        return std::nullopt;
    return static_cast<double>(hits) / static_cast<double>(hits + misses);
}

void Totals::add(const Call &call)
{
    ++calls;
    succeeded += call.succeeded ? 1 : 0;
    failed += call.failed() ? 1 : 0;
    unknown += call.outcome == Outcome::Unknown ? 1 : 0;
    unknownFailed += call.outcome == Outcome::Unknown && call.failed() ? 1 : 0;
    shutOut += call.attempts.empty() && call.reason == Reason::BreakerOpen ? 1 : 0;
    heldBack += call.attempts.empty() && !call.storeNote.isEmpty() ? 1 : 0;
    attempts += std::ssize(call.attempts);
    for (const Attempt &attempt : call.attempts) {
        pool.count(attempt.dialled(), attempt.reused, attempt.waited());
        failedAttempts += attempt.failed() ? 1 : 0;
    }
    if (call.end) {
        ++ended;
        latency.add(*call.end - call.start - call.signInTime);
    }
}

void Totals::add(const ConnectionRecord &connection)
{
    ++connections;
    if (connection.closedBecause)
        ++endings[*connection.closedBecause];
}

void Totals::add(const Totals &other)
{
    for (const auto count : {&Totals::calls, &Totals::ended, &Totals::succeeded, &Totals::failed, &Totals::unknown,
                             &Totals::unknownFailed, &Totals::shutOut, &Totals::heldBack})
        this->*count = std::min<qint64>(qint64(this->*count) + other.*count, mostCalls);
    for (const auto count :
         {&Totals::attempts, &Totals::failedAttempts, &Totals::connections, &Totals::labRequests, &Totals::labWrites})
        this->*count += other.*count;
    for (const auto count : {&PoolCounts::hits, &PoolCounts::misses, &PoolCounts::waits})
        pool.*count += other.pool.*count;
    for (const auto &[reason, count] : other.endings)
        endings[reason] += count;
    for (const auto &[kind, count] : other.effects)
        effects[kind] += count;
    latency.add(other.latency);
}

void Totals::add(const LabRequest &request)
{
    ++labRequests;
    labWrites += isWrite(request.method) ? 1 : 0;
    if (request.effect)
        ++effects[request.effect->kind];
}

} // namespace stallscope
