#pragma once

#include "core/scenario/lab_step.h"

#include <QCache>
#include <functional>
#include <vector>

namespace stallscope {

/// A place in a script.
class ScriptCursor {
public:
    /// The step for a request that arrives at `now`. `draw` gives a new number in [0, 1) each time.
    ///
    /// A step with `chance` and neither `times` nor `for` stays in force for good, and each request that it lets
    /// through is answered by the steps after it. Null if no step is left to answer.
    const LabStep *next(const std::vector<LabStep> &script, Duration now, const std::function<double()> &draw);

private:
    struct Use {
        int count = 0;
        std::optional<Duration> since;
    };

    std::vector<Use> m_uses;
};

/// Keeps each call's place in a script, or one for all of them.
class ScriptPlayer {
public:
    struct Turn {
        LabStep step; ///< With its delay drawn, and nothing on when it applies.
        std::optional<std::size_t> index;
    };

    explicit ScriptPlayer(quint32 seed) : m_seed(seed) {}

    void restart() { m_places.clear(); }
    /// `call` is 0 for the place that all share.
    Turn next(const std::vector<LabStep> &script, int call, Duration now);

private:
    struct Place {
        ScriptCursor cursor;
        quint64 draws = 0;
    };

    quint32 m_seed;
    QCache<int, Place> m_places{100'000}; ///< Of the latest calls.
};

} // namespace stallscope
