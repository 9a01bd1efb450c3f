#include "core/engine/engine.h"

namespace stallscope {

Engine::Engine(Plan plan, quint32 seed, Lab *lab, Report report)
    : m_plan(std::move(plan)), m_lab(lab), m_report(std::move(report)), m_tap(m_plan.scenario.pool.idleTimeout),
      m_recorder(Clock(), m_plan.redactor), m_resolver(m_recorder.clock()),
      m_pool(m_plan.scenario.pool, m_recorder, m_tap), m_budget(m_plan.scenario.retry),
      m_breaker(m_plan.scenario.breaker),
      m_context{{m_plan.scenario, m_plan.routes, m_plan.tls, m_recorder, m_resolver},
                m_pool,
                m_tap,
                m_budget,
                m_breaker,
                seed},
      m_load(m_plan.scenario.load, m_recorder.clock(), [this] { startCall(); }),
      m_reporter(m_recorder.clock(), [this] { sendBatch(false); })
{
    if (lab) {
        lab->journal().useClock(m_recorder.clock());
        m_context.dial.sending = [lab](quint16 port, AttemptRef attempt) { lab->journal().expect(port, attempt); };
    }
    m_load.start();
    sendBatch(false);
}

void Engine::sendBatch(bool last)
{
    TraceUpdate update = m_recorder.takeUpdate();
    update.breaker = m_breaker.takeChanges();
    update.lag = std::max<Duration>(update.now - m_reportDue, 0s);
    m_reportDue = update.now + 33ms;
    last ? m_reporter.cancel() : m_reporter.set(m_reportDue);
    m_report(std::move(update), last);
}

void Engine::startCall()
{
    const int id = m_recorder.startCall().id;
    const RunValues values{id, m_lab ? m_lab->url() : QString()};
    auto request = m_request ? Result<HttpRequest>(*m_request) : m_plan.request.build(values);
    if (!request) {
        // The plan tried the first call and the last; only a number in between, or a vanished file, gets here.
        Call &call = m_recorder.call(id);
        call.end = call.start;
        call.reason = Reason::NotTransient;
        QMetaObject::invokeMethod(this, [this, id] { callEnded(id); }, Qt::QueuedConnection);
        return;
    }
    if (!m_plan.request.variesByCall())
        m_request = *request;
    const bool fixed = m_plan.scenario.idempotency.key == KeyMode::Fixed;
    Owned<CallTask> &call = m_calls[id];
    call = makeOwned<CallTask>(m_context, id, std::move(*request),
                               fixed ? std::optional(*m_plan.request.fixedKey(values)) : std::nullopt,
                               [this, id] { callEnded(id); });
    call->start();
}

void Engine::callEnded(int id)
{
    m_calls.erase(id);
    m_load.callEnded();
    if (m_load.isOver())
        QMetaObject::invokeMethod(this, &Engine::finishIfOver, Qt::QueuedConnection);
}

void Engine::stop()
{
    m_load.stop();
    m_pool.freeze();
    while (!m_calls.empty())
        m_calls.begin()->second->cancel();
    finishIfOver();
}

void Engine::finishIfOver()
{
    if (!m_load.isOver() || std::exchange(m_over, true))
        return;
    m_pool.closeAll(CloseReason::RunEnded);
    sendBatch(true);
}

} // namespace stallscope
