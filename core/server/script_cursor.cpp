#include "core/server/script_cursor.h"

namespace stallscope {

const LabStep *ScriptCursor::next(const std::vector<LabStep> &script, Duration now, const std::function<double()> &draw)
{
    m_uses.resize(script.size());
    bool overruled = false; // A step that is still in force let this request through.
    for (std::size_t i = 0; i < script.size(); ++i) {
        const LabStep &step = script[i];
        Use &use = m_uses[i];
        const bool spent = step.lasts ? use.since && now >= *use.since + *step.lasts
                                      : (step.times || !step.chance) && use.count >= step.times.value_or(1);
        if (spent && i + 1 < script.size())
            continue;
        if (!overruled) {
            ++use.count;
            use.since = use.since.value_or(now);
        }
        if (!step.chance || draw() < *step.chance)
            return &step;
        overruled = overruled || step.times || step.lasts;
    }
    return nullptr;
}

} // namespace stallscope
