#include "core/simulation/simulation.h"

#include "core/scenario/setting.h"

namespace stallscope {

Result<std::unique_ptr<Simulation>> Simulation::start(const std::vector<Scenario> &scenarios, const QString &key,
                                                      quint32 seed)
{
    std::vector<FleetReport> reports;
    for (const Scenario &scenario : scenarios) {
        const auto model = FleetModel::make(scenario);
        if (!model)
            return model.error();
        const auto varied = findSetting(key);
        reports.push_back({varied ? (*varied)->text(scenario) : QString(), *model});
    }
    auto simulation = std::make_unique<Simulation>();
    simulation->m_thread.reset(
        QThread::create([self = simulation.get(), reports, seed] { self->work(reports, seed); }));
    connect(simulation->m_thread.get(), &QThread::finished, simulation.get(), &Simulation::finished);
    simulation->m_thread->start();
    return simulation;
}

Simulation::~Simulation()
{
    stop();
    m_thread->wait();
}

void Simulation::publish(std::vector<FleetReport> reports)
{
    QMetaObject::invokeMethod(this, [this, reports = std::move(reports)] {
        m_reports = reports;
        emit reported();
    });
}

void Simulation::work(std::vector<FleetReport> reports, quint32 seed)
{
    const auto tell = [this](const QString &text) {
        QMetaObject::invokeMethod(this, [this, text] { emit progressed(text); });
    };
    for (auto report = reports.begin(); report != reports.end() && (report == reports.begin() || !m_stopped);
         ++report) {
        report->result = simulate(report->model, seed, [&](const FleetResult &soFar) {
            tell(tr("Simulated %1 of %2")
                     .arg(formatDuration(soFar.step * std::ssize(soFar.series)),
                          formatDuration(report->model.scenario.fleet.duration)));
            return m_stopped ? FleetResult::End::Stopped : FleetResult::End::Whole;
        });
        publish({reports.begin(), report + 1});
    }
    if (FleetReport &only = reports.front(); reports.size() == 1 && only.needsCure()) {
        only.cures = curesFor(only.model, seed, [&](const QString &label) {
            tell(tr("Trying %1").arg(label));
            return m_stopped.load();
        });
        only.searched = !m_stopped;
        publish(reports);
    }
}

} // namespace stallscope
