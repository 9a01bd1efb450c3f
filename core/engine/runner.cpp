#include "core/engine/runner.h"

#include "core/engine/engine.h"

namespace stallscope {
namespace {

/// How long a run waits, after its last call, for writes that the lab is still working on.
constexpr Duration labOvertime = 5s;

} // namespace

Runner::Runner(const Plan &plan, std::optional<quint32> seed) : Recording(plan.redactor.scenario(plan.scenario), seed)
{
}

Runner::~Runner()
{
    Runner::stop();
}

Result<std::unique_ptr<Runner>> Runner::start(Plan plan, std::optional<quint32> seed)
{
    std::unique_ptr<Runner> runner(new Runner(plan, seed));
    const quint32 drawn = runner->record().seed;
    if (plan.request.usesLab() && !plan.fixedValues) {
        auto lab = Lab::start(plan.scenario, drawn, plan.redactor, Lab::Client::Ours);
        if (!lab)
            return lab.error();
        runner->m_lab = std::move(*lab);
        runner->record().labUrl = runner->m_lab->url();
    }
    runner->m_worker = std::make_unique<Worker>("engine");
    runner->m_worker->post([self = runner.get(), parent = runner->m_worker->context(), plan = std::move(plan), drawn] {
        self->startEngine(plan, drawn, parent);
    });
    return runner;
}

void Runner::startEngine(const Plan &plan, quint32 seed, QObject *parent)
{
    if (plan.tls && plan.scenario.tls.verify && plan.scenario.tls.caFile.isEmpty()) {
        if (m_lab && m_lab->tls())
            plan.tls->trustServer(*m_lab->tls());
        if (!m_lab || plan.scenario.http.followRedirects)
            plan.tls->trustSystem();
    }
    QMetaObject::invokeMethod(this, [this, now = QDateTime::currentDateTimeUtc()] { record().started = now; });
    m_engine = new Engine(plan, seed, m_lab.get(), [this](TraceUpdate update, bool last) {
        QMetaObject::invokeMethod(
            this, [this, batch = std::move(update), last]() mutable { receive(std::move(batch), last); });
    });
    m_engine->setParent(parent);
}

void Runner::stop()
{
    record().stopped = record().stopped || !record().finished;
    if (m_worker)
        m_worker->post([this] { m_engine->stop(); });
}

void Runner::receive(TraceUpdate update, bool last)
{
    std::vector<int> changed;
    changed.reserve(update.calls.size());
    for (const Call &call : update.calls)
        changed.push_back(call.id);
    record().apply(std::move(update));
    hearLab();
    emit updated(changed);
    if (last) {
        m_worker.reset();
        finishWhenLabIsDone(record().length);
    }
}

void Runner::hearLab()
{
    for (LabRequest &request : m_lab ? m_lab->journal().take().requests : std::vector<LabRequest>()) {
        record().length = std::max(record().length, request.effect ? request.effect->at : 0s);
        record().noteLabRequest(std::move(request));
    }
}

void Runner::finishWhenLabIsDone(Duration callsEnded)
{
    const bool waits =
        m_lab && m_lab->hasPendingWrites() && !record().stopped && m_lab->journal().now() < callsEnded + labOvertime;
    if (m_lab && !waits)
        m_lab->stop();
    hearLab();
    if (waits) {
        QTimer::singleShot(20ms, this, [this, callsEnded] { finishWhenLabIsDone(callsEnded); });
        return emit updated({});
    }
    m_lab.reset();
    record().finished = true;
    emit updated({});
    emit finished();
}

} // namespace stallscope
