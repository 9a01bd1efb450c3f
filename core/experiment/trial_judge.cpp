#include "core/experiment/trial_judge.h"

#include <cmath>
#include <set>

namespace stallscope {

namespace {

/// A change helps if it leaves at most this part of the trouble.
constexpr double mostLeft = 0.2;
/// Two delays are different troubles if one is so many times as long.
constexpr int graverBy = 4;

/// A busy server also costs some tens of milliseconds. But a delayed ACK spares a connection's first request, and if it
/// held back the body before, it would again.
bool mayBeAckDelay(const AttemptRow &row, const Symptom &symptom)
{
    const auto waitsInBody = [](const AttemptRow &each) { return each.attempt->timeIn(Phase::Body) > 20ms; };
    return row.attempt->reused && (waitsInBody(row) || !waitsInBody(*symptom.rows[symptom.rows.size() / 2]));
}

} // namespace

TrialJudge::TrialJudge(const Symptom &symptom, std::span<const Symptom> all)
    : m_symptom(symptom), m_all(all), m_hangs(shareOf(symptom.rows, &AttemptRow::hung) >= 0.8),
      m_usual{weightOf(symptom.rows), std::max(symptom.trace().callCount(), weightOf(symptom.rows))}
{
    const bool comesWithTime = symptom.key.kind == SymptomKind::Pause ||
                               (symptom.timing.isClustered && symptom.patterns.empty() && !symptom.queue &&
                                !symptom.timing.fromTheStart && symptom.key.status != 429);
    if (comesWithTime && m_usual.value() < 0.7)
        m_callsInOne = static_cast<double>(m_usual.part) / std::max(symptom.timing.episodes, 1);
}

int TrialJudge::callsNeeded() const
{
    const double bad = m_usual.value() >= 0.9 ? 4 : std::max(12.0, 3 * m_callsInOne);
    const int callers = m_symptom.trace().scenario.load.usualCalls();
    // What only a reused connection or a growing load shows needs as long a run as before.
    const bool needsHistory = m_symptom.queue || m_symptom.key.kind == SymptomKind::AckDelay ||
                              m_symptom.pattern(Column::Age) || m_symptom.pattern(Column::Number);
    return std::max({static_cast<int>(std::ceil(bad / m_usual.value())), m_usual.value() >= 0.9 ? callers : 3 * callers,
                     needsHistory ? static_cast<int>(m_usual.whole) : 0});
}

Duration TrialJudge::decidedAfter() const
{
    return m_hangs || m_symptom.slowerThan == Duration::max() ? Duration::max() : 2 * m_symptom.slowerThan + 200ms;
}

bool TrialJudge::shows(const AttemptRow &row, const AttemptTable &table) const
{
    // A stall of seconds is no delay of 40 ms, and must not count against a change that removes that delay.
    const auto isGraver = [&](const Symptom &other) {
        return other.slowerThan != Duration::max() && other.slowerThan / graverBy > m_symptom.slowerThan &&
               other.timeOf(row) > other.slowerThan;
    };
    const bool isSlow = m_symptom.timeOf(row) > m_symptom.slowerThan && std::ranges::none_of(m_all, isGraver);
    if (!m_hangs && isSlow && (m_symptom.key.kind != SymptomKind::AckDelay || mayBeAckDelay(row, m_symptom)))
        return true;
    const auto key = row.attempt->failed() ? symptomKeyOf(row, table) : std::nullopt;
    const auto isLike = [&](const Symptom &other) {
        return other.key.kind == key->kind && other.key.status == key->status && other.key.phase == key->phase;
    };
    return key && (isLike(m_symptom) || std::ranges::none_of(m_all, isLike));
}

Share TrialJudge::badCallsIn(const Trace &trial) const
{
    const Examination examination(trial);
    std::set<const Call *> bad;
    for (const AttemptRow &row : examination.table().all()) {
        if (shows(row, examination.table()))
            bad.insert(row.call);
    }
    // What a rule reads off the trace shows in no single attempt.
    for (const Symptom &each : examination.symptoms()) {
        for (const AttemptRow *row :
             each.key == m_symptom.key && !each.key.phase && each.slowerThan == Duration::max() ? each.rows : Rows())
            bad.insert(row->call);
    }
    Share share;
    for (const Call &call : trial.calls) {
        const int weight = call.reason != Reason::Cancelled || bad.contains(&call) ? call.standsFor : 0;
        share = share + Share{bad.contains(&call) ? weight : 0, weight};
    }
    return share;
}

TrialResult TrialJudge::resultOf(Share changed) const
{
    const double expected = m_usual.value() * static_cast<double>(changed.whole) / m_callsInOne;
    if (changed.value() > mostLeft * m_usual.value())
        return changed.part >= 2 || changed.value() == 1 ? TrialResult::Stayed : TrialResult::Unclear;
    return expected >= (m_usual.value() >= 0.9 ? 1 : 2) ? TrialResult::Helped : TrialResult::Unclear;
}

bool TrialJudge::cameBack(Share changed, Share unchanged) const
{
    return unchanged.value() > 3 * changed.value() && unchanged.value() > mostLeft * m_usual.value();
}

bool TrialJudge::isBeyondChance(Share changed, Share unchanged) const
{
    const auto inPieces = [this](Share share) {
        return Share{qRound64(static_cast<double>(share.part) / m_callsInOne),
                     qRound64(static_cast<double>(share.whole) / m_callsInOne)};
    };
    // Several changes are tried, so the bar is higher than usual.
    return chanceOfExcess(inPieces(m_usual + unchanged), inPieces(changed)) < 0.015;
}

void noteProbes(TrialRecord &trial, const Trace &trace)
{
    Share alive;
    Share pings;
    forEachAttempt(trace, [&](const Call &, const Attempt &attempt, const AttemptRef &) {
        if (attempt.error && attempt.tcp && attempt.tcp->peerAlive)
            alive.add(*attempt.tcp->peerAlive);
        if (attempt.error && attempt.tcp && attempt.tcp->pingAnswered)
            pings.add(*attempt.tcp->pingAnswered);
    });
    const auto majorityOf = [](Share share) {
        return share.whole == 0 ? std::nullopt : std::optional(share.value() > 0.5);
    };
    trial.pathAnswered = majorityOf(alive);
    trial.pingAnswered = majorityOf(pings);
}

} // namespace stallscope
