#pragma once

#include "core/scenario/lab_step.h"

#include <functional>
#include <vector>

namespace stallscope {

/// A place in a lab script.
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

} // namespace stallscope
