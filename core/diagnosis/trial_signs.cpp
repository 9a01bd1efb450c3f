#include "core/base/tr.h"
#include "core/diagnosis/signs.h"

namespace stallscope {

// The signs that come from the trials of a diagnosis.

const TrialRecord *Signs::trialOf(Change change) const
{
    const auto &trials = m_symptom.trace().trials;
    const auto found = std::ranges::find_if(
        trials, [&](const TrialRecord &each) { return each.change == change && each.symptom == m_symptom.key; });
    return found == trials.end() ? nullptr : &*found;
}

Sign Signs::curedBy(Change change) const
{
    const TrialRecord *trial = trialOf(change);
    if (!trial)
        return {.trials = {{change, true}}};
    const QString outcome = Tr::tr("Trial \"%1\": %2 of %n call(s) had this trouble.", nullptr, trial->calls)
                                .arg(trial->label, QString::number(trial->bad));
    if (trial->result == TrialResult::Confirmed)
        return {.holds = true,
                .text =
                    outcome + ' ' +
                    Tr::tr("The trouble returned when the change was undone, and went away when it was applied again."),
                .points = static_cast<int>(Strength::Strong),
                .isFromTrial = true};
    if (trial->result == TrialResult::Helped)
        return {true, outcome, static_cast<int>(Strength::Fair), false};
    return trial->result == TrialResult::Stayed ? Sign{.holds = false,
                                                       .text = outcome,
                                                       .points = static_cast<int>(Strength::Strong),
                                                       .isFromTrial = true}
                                                : Sign();
}

Sign Signs::hitsEveryNewConnection() const
{
    const TrialRecord *trial = trialOf(Change::NewConnections);
    if (!trial)
        return {.trials = {{Change::NewConnections, false}}};
    return signOf(2 * trial->bad > trial->calls, Strength::Fair, curedBy(Change::NewConnections).text,
                  Tr::tr("Most new connections went well in a trial."));
}

Sign Signs::recursInTrials() const
{
    const auto shows = [this](const TrialRecord &trial) { return trial.symptom == m_symptom.key && trial.bad > 0; };
    return signOf(std::ranges::any_of(m_symptom.trace().trials, shows), Strength::Strong,
                  Tr::tr("It came again in a later trial."));
}

Sign Signs::ofProbes(std::optional<bool> TrialRecord::*answer, const QString &yes, const QString &no) const
{
    const TrialRecord *trial = trialOf(Change::ProbeStalls);
    return trial ? signOf(trial->*answer, Strength::Fair, yes, no) : Sign{.trials = {{Change::ProbeStalls, true}}};
}

} // namespace stallscope
