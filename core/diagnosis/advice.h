#pragma once

#include "core/diagnosis/forecast.h"

#include <QJsonObject>

namespace stallscope {

/// A whole policy, drawn from one run.
struct Advice {
    struct Item {
        QString setting; ///< KEY=VALUE
        QString reason;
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
