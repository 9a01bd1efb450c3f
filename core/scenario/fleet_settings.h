#pragma once

#include "core/base/units.h"

#include <optional>

namespace stallscope {

/// How long the simulated server works on a request.
struct ServiceTime {
    enum class Kind { Fixed, Exponential, FromRun };

    /// `50ms`, `exp(50ms)`, or a run file's path.
    static Result<ServiceTime> parse(const QString &text);
    QString text() const;

    Kind kind = Kind::Exponential;
    Duration mean = 50ms;
    QString run;
};

/// A stretch of simulated time.
struct FleetPeriod {
    /// `10s..20s`, followed by such as `x3` if `hasFactor`.
    static Result<FleetPeriod> parse(const QString &text, bool hasFactor);
    QString text() const;
    bool holds(Duration instant) const { return instant >= from && instant < to; }

    Duration from{};
    Duration to{};
    std::optional<double> factor;
};

struct FleetSettings {
    int clients = 100;
    double rate = 100;
    Duration duration = 60s;
    int workers = 10;
    std::optional<int> queue;
    ServiceTime serviceTime;
    double failureRate = 0;
    std::optional<FleetPeriod> outage;
    std::optional<FleetPeriod> spike;
    int layers = 1;
};

} // namespace stallscope
