#include "core/engine/engine.h"

#include "core/client/call_reply.h"

namespace stallscope {

Engine::Engine(Plan plan, quint32 seed, Lab *lab, Report report)
    : m_plan(std::move(plan)), m_lab(lab), m_report(std::move(report)), m_caller(adoptPlan(seed)), m_method(m_plan.scenario.request.method.toUpper().toUtf8()),
      m_load(m_plan.scenario.load, m_caller.recorder().clock(), [this] { startCall(); }),
      m_reporter(m_caller.recorder().clock(), [this] { sendBatch(false); })
{
    if (lab) {
        lab->journal().useClock(m_caller.recorder().clock());
        // The lab has another port on every run, and is one origin all the same.
        m_caller.context().claimOrigin = "lab";
        // It shares our descriptors, and one that it cannot get would look like a silent server.
        m_caller.context().transport.mostConnections = std::max((raiseDescriptorLimit() - 64) / 2, 1);
        m_caller.context().transport.sending = [lab](quint16 port, AttemptRef attempt) {
            lab->journal().expect(port, attempt);
        };
    }
    connect(&m_manager, &QNetworkAccessManager::finished, this, [this](QNetworkReply *reply) {
        Reactor::ofThisThread()->dispose(reply);
        callEnded();
    });
    m_load.start();
    sendBatch(false);
}

Caller &Engine::adoptPlan(quint32 seed)
{
    ManagerState &state = ManagerState::of(m_manager);
    state.adopt(m_plan.scenario, m_plan, seed);
    return *state.currentCaller();
}

void Engine::sendBatch(bool last)
{
    TraceUpdate update = m_caller.recorder().takeUpdate();
    update.breaker = m_caller.breaker().takeChanges();
    update.lag = std::max<Duration>(update.now - m_reportDue, 0s);
    // A batch looks at every call under way, so while many hang and nothing happens there are fewer.
    const Duration rest = update.calls.empty() ? 500us * static_cast<int>(m_caller.callsUnderWay()) : 0us;
    m_reportDue = update.now + std::clamp<Duration>(rest, 33ms, 250ms);
    last ? m_reporter.cancel() : m_reporter.set(m_reportDue);
    m_report(std::move(update), last);
}

Result<QNetworkRequest> Engine::requestOf(int call) const
{
    const RunValues values = m_plan.fixedValues.value_or(RunValues{call, m_lab ? m_lab->url() : QString()});
    const auto request = m_plan.request.build(values);
    if (!request)
        return request.error();
    CallOrder order(*request, m_plan.scenario);
    if (m_plan.scenario.idempotency.key == KeyMode::Fixed)
        order.fixedKey = *m_plan.request.fixedKey(values);
    return requestFor({order});
}

void Engine::startCall()
{
    ++m_started;
    if (!m_request || m_plan.request.variesByCall()) {
        const auto request = requestOf(m_started);
        if (!request) {
            // The plan tried the first call and the last; only a number in between, or a vanished file, gets here.
            Call &call = m_caller.recorder().startCall().change();
            call.end = call.start;
            call.reason = Reason::NotTransient;
            QMetaObject::invokeMethod(this, &Engine::callEnded, Qt::QueuedConnection);
            return;
        }
        m_request = *request;
    }
    sendPrepared(m_manager, *m_request, m_method);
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
    m_caller.pool().closeAll(CloseReason::RunEnded);
    sendBatch(true);
}

} // namespace stallscope
