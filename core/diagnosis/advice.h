#pragma once

#include "core/diagnosis/findings.h"

#include <QJsonObject>

namespace stallscope {

/// A whole policy, drawn from one run.
struct Advice {
    struct Item {
        QString setting; ///< KEY=VALUE
        QString reason;
    };

    /// What calls like the run's would see, from its own attempts drawn at random.
    struct Forecast {
        Duration p99{};
        double successRate = 0;
        double requestsPerCall = 0;
    };

    std::vector<Item> items;
    QStringList limits; ///< What the sample cannot support.
    Forecast before;    ///< As measured.
    Forecast after;

    Cure asCure() const;
    QString expectedText() const;
    QJsonObject toJson() const;
};

/// It never makes a write repeatable.
Result<Advice> adviceFor(const Trace &trace);

} // namespace stallscope
