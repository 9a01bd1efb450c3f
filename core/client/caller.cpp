#include "core/client/caller.h"

namespace stallscope {

Caller::Caller(ClientPolicy policy, const ClientSetup &setup, std::shared_ptr<Recorder> recorder, quint32 seed)
    : m_policy(std::move(policy)), m_recorder(std::move(recorder)),
      m_keys(setup.store ? std::make_unique<AsyncKeyStore>(*setup.store) : nullptr), m_resolver(m_recorder->clock()),
      m_pool(m_policy.pool, *m_recorder), m_guards(m_policy),
      m_context{{m_policy, *m_recorder, m_resolver},
                std::make_shared<const DialPlan>(DialPlan{setup.routes, setup.tls, m_policy.pool.http2}),
                m_pool,
                m_guards,
                m_policy.http.requestIdHeader.toUtf8(),
                m_policy.idempotency.header.toUtf8(),
                setup.consent,
                m_keys.get(),
                seed}
{
}

Caller::~Caller()
{
    m_pool.freeze();
    m_calls.clear();
    m_pool.closeAll(CloseReason::ClientClosed);
}

CallTask &Caller::add(CallOrder order, CallReader *reader, CallTask::Finished finished)
{
    auto task = makeOwned<CallTask>(m_context, std::move(order), reader, std::move(finished));
    const auto place = m_calls.try_emplace(m_calls.end(), task->record().id, std::move(task));
    place->second->released = [this, place] { m_calls.erase(place); };
    return *place->second;
}

void Caller::cancelAll()
{
    m_pool.freeze();
    for (auto call = m_calls.begin(); call != m_calls.end();)
        call++->second->cancel();
}

} // namespace stallscope
