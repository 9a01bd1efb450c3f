#include "core/engine/engine.h"

namespace stallscope {

Engine::Engine(Plan plan, quint32 seed, Lab *lab, Report report)
    : m_plan(std::move(plan)), m_lab(lab), m_report(std::move(report)), m_caller(m_plan, seed),
      m_load(m_plan.scenario.load, m_caller.recorder().clock(), [this] { startCall(); }),
      m_reporter(m_caller.recorder().clock(), [this] { sendBatch(false); })
{
    if (lab) {
        lab->journal().useClock(m_caller.recorder().clock());
        m_caller.dialContext().sending = [lab](quint16 port, AttemptRef attempt) {
            lab->journal().expect(port, attempt);
        };
    }
    m_load.start();
    sendBatch(false);
}

void Engine::sendBatch(bool last)
{
    TraceUpdate update = m_caller.recorder().takeUpdate();
    update.breaker = m_caller.breaker().takeChanges();
    update.lag = std::max<Duration>(update.now - m_reportDue, 0s);
    // Every turn of the loop polls every socket, so while many calls hang and nothing happens it turns less often.
    const Duration rest = update.calls.empty() ? 500us * static_cast<int>(m_caller.callsUnderWay()) : 0us;
    m_reportDue = update.now + std::clamp<Duration>(rest, 33ms, 250ms);
    last ? m_reporter.cancel() : m_reporter.set(m_reportDue);
    m_report(std::move(update), last);
}

void Engine::startCall()
{
    const int id = m_caller.recorder().startCall().id;
    const RunValues values = m_plan.fixedValues.value_or(RunValues{id, m_lab ? m_lab->url() : QString()});
    auto request = m_request ? Result<HttpRequest>(*m_request) : m_plan.request.build(values);
    if (!request) {
        // The plan tried the first call and the last; only a number in between, or a vanished file, gets here.
        Call &call = m_caller.recorder().call(id);
        call.end = call.start;
        call.reason = Reason::NotTransient;
        QMetaObject::invokeMethod(this, &Engine::callEnded, Qt::QueuedConnection);
        return;
    }
    if (!m_plan.request.variesByCall())
        m_request = *request;
    const bool fixed = m_plan.scenario.idempotency.key == KeyMode::Fixed;
    m_caller.start(id,
                   {std::move(*request), fixed ? std::optional(*m_plan.request.fixedKey(values)) : std::nullopt,
                    m_plan.scenario.timeouts[Limit::Deadline]},
                   [this](const Call &, const RawResponse &) { callEnded(); });
}

void Engine::callEnded()
{
    m_load.callEnded();
    if (m_load.isOver())
        QMetaObject::invokeMethod(this, &Engine::finishIfOver, Qt::QueuedConnection);
}

void Engine::stop()
{
    m_load.stop();
    m_caller.cancelAll();
    finishIfOver();
}

void Engine::finishIfOver()
{
    if (!m_load.isOver() || std::exchange(m_over, true))
        return;
    m_caller.closeConnections();
    sendBatch(true);
}

} // namespace stallscope
