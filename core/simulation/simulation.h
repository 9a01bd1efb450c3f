#pragma once

#include "core/simulation/fleet_report.h"

#include <QObject>
#include <QThread>
#include <atomic>

namespace stallscope {

/// Simulates policies one after another on a thread of its own. A single one that stays down then has its cure looked
/// for. Destroying it stops it.
class Simulation : public QObject {
    Q_OBJECT

public:
    /// `key` is the setting that sets the scenarios apart, if there are several. A problem means that none is
    /// simulated.
    static Result<std::unique_ptr<Simulation>> start(const std::vector<Scenario> &scenarios, const QString &key,
                                                     quint32 seed);
    ~Simulation() override;

    /// What there is so far stays, and finished() follows.
    void stop() { m_stopped = true; }
    bool wasStopped() const { return m_stopped; }
    const std::vector<FleetReport> &reports() const { return m_reports; }

signals:
    void progressed(const QString &text);
    /// reports() has one more, or a cure.
    void reported();
    void finished();

private:
    void work(std::vector<FleetReport> reports, quint32 seed);
    void publish(std::vector<FleetReport> reports);

    std::vector<FleetReport> m_reports;
    std::atomic<bool> m_stopped = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace stallscope
