#include "core/simulation/fleet_cure.h"

#include "core/base/tr.h"

namespace stallscope {

namespace {

/// The clients' own settings come first, and what costs calls or machines last.
std::vector<Cure> changesFor(const FleetModel &model)
{
    const Scenario &now = model.scenario;
    std::vector<Cure> changes;
    const bool retries = now.retry.maxAttempts > 1;
    if (retries && now.retry.jitter == Jitter::None)
        changes.push_back({Tr::tr("full jitter"), {"retry.jitter=full"}});
    if (retries && !now.retry.budget)
        changes.push_back({Tr::tr("a retry budget"), {"retry.budget=10"}});
    if (now.retry.maxAttempts > 2)
        changes.push_back({Tr::tr("one retry only"), {"retry.max_attempts=2"}});
    if (!now.breaker.enabled)
        changes.push_back({Tr::tr("a circuit breaker"), {"breaker.enabled=true"}});
    if (retries)
        changes.push_back({Tr::tr("no retries"), {"retry.max_attempts=1"}});

    // Short enough that a request is served before its caller leaves.
    const Duration patience =
        std::min({now.timeouts[Limit::Headers].value_or(10s), now.timeouts[Limit::Attempt].value_or(10s),
                  now.timeouts[Limit::Deadline].value_or(10s)});
    const auto room = static_cast<int>(std::clamp(model.capacity() * toSeconds(patience) / 2, 0.0, 1e9));
    const QString shortQueue = QString("fleet.queue=%1").arg(room);
    if (now.fleet.queue.value_or(room + 1) > room) {
        changes.push_back({Tr::tr("a server that queues at most %1 requests").arg(room), {shortQueue}});
        if (retries)
            changes.push_back({Tr::tr("a server that queues at most %1 requests, and no retries").arg(room),
                               {shortQueue, "retry.max_attempts=1"}});
    }
    for (const int factor : {2, 4})
        changes.push_back({Tr::tr("%1 times the workers").arg(factor),
                           {QString("fleet.workers=%1").arg(now.fleet.workers * factor)}});
    return changes;
}

} // namespace

std::vector<FleetCure> curesFor(const FleetModel &model, quint32 seed,
                                const std::function<bool(const QString &)> &stopped)
{
    const Duration over = model.trouble()->to;
    std::vector<FleetCure> cures;
    for (const Cure &cure : changesFor(model)) {
        if (!cures.empty() && (model.expectedCalls() > 500'000 || cure.settings.last().startsWith("fleet.workers")))
            break;
        const auto changed = model.changed(cure.settings);
        if (!changed)
            continue;
        // A backlog that still grows when a third of the time left has passed is not worth the rest.
        const Duration judged = over + (model.scenario.fleet.duration - over) / 3 + model.scenario.breaker.window;
        const FleetResult result = simulate(*changed, seed, [&](const FleetResult &soFar) {
            const bool isHopeless =
                soFar.step * std::ssize(soFar.series) * 4 / 5 > judged && !soFar.drained && soFar.lateQueueGrowth() > 0;
            return stopped(cure.label) ? FleetResult::End::Stopped
                   : isHopeless        ? FleetResult::End::Hopeless
                                       : FleetResult::End::Whole;
        });
        if (result.end == FleetResult::End::Stopped)
            break;
        if (const auto after = result.recoveredAfter(*changed))
            cures.push_back({cure, *after, static_cast<double>(result.succeeded) / static_cast<double>(result.calls)});
    }
    return cures;
}

} // namespace stallscope
