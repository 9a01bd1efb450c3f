#include "core/server/script_cursor.h"

#include "core/base/random.h"

namespace stallscope {

ScriptPlayer::Turn ScriptPlayer::next(const std::vector<LabStep> &script, int call, Duration now)
{
    if (!m_places.contains(call))
        m_places.insert(call, new Place);
    Place &place = *m_places[call];
    // The high bit keeps these draws apart from those of the same call's backoff.
    const auto draw = [&] { return seededDraw(m_seed, (1ULL << 63U) + call, ++place.draws); };
    const LabStep *scripted = place.cursor.next(script, now, draw);
    if (!scripted)
        return {};
    LabStep step = *scripted;
    if (const auto upTo = std::exchange(step.delayUpTo, std::nullopt))
        step.delay += scaled(*upTo - step.delay, draw());
    step.times.reset();
    step.lasts.reset();
    step.chance.reset();
    return {step, scripted - script.data()};
}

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
