#include "core/engine/runner.h"

#include "core/engine/engine.h"

#include <QRandomGenerator>

namespace stallscope {

Runner::Runner() = default;

Runner::~Runner()
{
    stop();
}

Result<std::unique_ptr<Runner>> Runner::start(Plan plan, std::optional<quint32> seed)
{
    raiseDescriptorLimit();
    std::unique_ptr<Runner> runner(new Runner);
    Trace &trace = *runner->m_trace;
    trace.version = STALLSCOPE_VERSION;
    trace.started = QDateTime::currentDateTimeUtc();
    trace.seed = seed.value_or(QRandomGenerator::global()->bounded(1'000'000));
    trace.scenario = plan.redactor.scenario(plan.scenario);
    if (plan.request.usesLab()) {
        auto lab = Lab::start(plan.scenario.lab, trace.seed);
        if (!lab)
            return lab.error();
        runner->m_lab = std::move(*lab);
    }
    runner->m_worker = std::make_unique<Worker>("engine");
    runner->m_worker->post(
        [self = runner.get(), parent = runner->m_worker->context(), plan = std::move(plan), seed = trace.seed] {
            Lab *lab = self->m_lab.get();
            if (plan.tls && plan.scenario.tls.verify && plan.scenario.tls.caFile.isEmpty()) {
                if (lab && lab->tls())
                    plan.tls->trustServer(*lab->tls());
                if (!lab || plan.scenario.request.followRedirects)
                    plan.tls->trustSystem();
            }
            QMetaObject::invokeMethod(self,
                                      [self, now = QDateTime::currentDateTimeUtc()] { self->m_trace->started = now; });
            self->m_engine = new Engine(plan, seed, lab, [self](TraceUpdate update, bool last) {
                QMetaObject::invokeMethod(
                    self, [self, batch = std::move(update), last]() mutable { self->receive(std::move(batch), last); });
            });
            self->m_engine->setParent(parent);
        });
    return runner;
}

void Runner::stop()
{
    if (!m_worker)
        return;
    m_trace->stopped = true;
    m_worker->post([this] { m_engine->stop(); });
}

void Runner::receive(TraceUpdate update, bool last)
{
    std::vector<int> changed;
    changed.reserve(update.calls.size());
    for (const Call &call : update.calls)
        changed.push_back(call.id);
    m_trace->apply(std::move(update));
    if (last) {
        m_worker.reset();
        m_lab.reset();
        m_trace->finished = true;
    }
    emit updated(changed);
    if (last)
        emit finished();
}

} // namespace stallscope
