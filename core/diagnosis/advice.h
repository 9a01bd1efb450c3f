#pragma once

#include "core/diagnosis/client_code.h"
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
    QStringList limits;                ///< What the sample cannot support.
    std::optional<KnownClient> client; ///< The one that was watched.
    QStringList code;                  ///< The advice in that client's settings.
    Forecast before;                   ///< As measured.
    Forecast after;
    bool mayRepeat = false; ///< The request is a read, or a write that is known to be safe to send twice.

    Cure asCure() const;
    QString expectedText() const;
    QJsonObject toJson() const;
};

/// It never makes a write repeatable. It shortens a write's timeouts only if the scenario says that the server honours
/// keys, or `passedAudit`.
Result<Advice> adviceFor(const Trace &trace, bool passedAudit = false);

} // namespace stallscope
