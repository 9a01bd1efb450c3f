#include "core/client/caller.h"

namespace stallscope {

Caller::Caller(const Plan &plan, quint32 seed)
    : m_keys(plan.store ? std::make_unique<AsyncKeyStore>(*plan.store) : nullptr),
      m_tap(plan.scenario.pool.idleTimeout), m_recorder(Clock(), plan.redactor), m_resolver(m_recorder.clock()),
      m_pool(plan.scenario.pool, m_recorder, m_tap), m_budget(plan.scenario.retry), m_breaker(plan.scenario.breaker),
      m_context{{plan.scenario, plan.routes, plan.tls, m_recorder, m_resolver},
                m_pool,
                m_tap,
                m_budget,
                m_breaker,
                seed,
                m_keys.get(),
                plan.request.usesLab(),
                plan.consent}
{
}

void Caller::start(int id, CallTask::Order order, CallTask::Finished finished)
{
    Owned<CallTask> &task = m_calls[id];
    task = makeOwned<CallTask>(m_context, id, std::move(order),
                               [this, finished = std::move(finished)](const Call &call, const RawResponse &response) {
                                   m_calls.erase(call.id);
                                   finished(call, response);
                               });
    task->start();
}

void Caller::cancel(int id)
{
    if (const auto call = m_calls.find(id); call != m_calls.end())
        call->second->cancel();
}

void Caller::cancelAll()
{
    m_pool.freeze();
    std::vector<int> ids;
    ids.reserve(m_calls.size());
    for (const auto &[id, call] : m_calls)
        ids.push_back(id);
    std::ranges::sort(ids);
    for (const int id : ids)
        cancel(id);
}

} // namespace stallscope
