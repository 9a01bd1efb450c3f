#pragma once

#include "core/diagnosis/verdict.h"
#include "core/simulation/fleet_cure.h"

#include <QJsonObject>

namespace stallscope {

/// One policy's simulation, in words and figures.
struct FleetReport {
    Verdict verdict() const;
    /// Whether it was knocked over and stayed down, so that a cure is worth looking for.
    bool needsCure() const;
    QJsonObject toJson() const;

    QString name; ///< What sets it apart from those beside it.
    FleetModel model;
    FleetResult result;
    std::vector<FleetCure> cures; ///< The least first.
    bool searched = false;        ///< For a cure, to the end.
};

/// A row for each figure: its label, then its value in each report.
std::vector<QStringList> fleetTable(const std::vector<FleetReport> &reports);
/// That it is a model, and what it leaves out.
QString fleetCaveat();

} // namespace stallscope
