#include "core/diagnosis/cause_ranking.h"

#include <cmath>
#include <ranges>

namespace stallscope {

namespace {

/// A cause is likely if it has a strong sign's worth of points, and a fair sign's more than the next.
constexpr int pointsForLikely = 4;
constexpr int leadForLikely = 2;
/// What a cause loses for needing a sign that the run does not show either way.
constexpr int priceOfUnknown = 2;
/// What a cause gains for leading in another symptom of the run: one fault is likelier than two.
constexpr int gainOfSharedCause = 3;
constexpr std::size_t mostSymptomsCompared = 4;

bool canBringAbout(const Cause &cause, SymptomKey key)
{
    key.isLate = false;
    return std::ranges::count(cause.symptoms, key) > 0;
}

void weigh(RankedCause &contender, const Prediction &prediction)
{
    using enum Prediction::Role;
    const Sign &sign = prediction.sign;
    if (!sign.holds) {
        contender.points -= prediction.role == Needs && sign.trials.empty() ? priceOfUnknown : 0;
    } else if (!*sign.holds) {
        if (prediction.role == Needs && !contender.ruledOutBy)
            contender.ruledOutBy = sign.text;
        contender.points -= prediction.role == Expects ? sign.points : 0;
    } else if (prediction.role == Against) {
        contender.points -= sign.points;
    } else {
        if (prediction.role == Proof && sign.isFirm)
            contender.confidence = Confidence::Confirmed;
        // A sign that is both needed and part of a proof counts once.
        const bool isNew = sign.text.isEmpty() || !contender.evidence.join(' ').contains(sign.text);
        // A slight sign that is only a precondition sets no cause apart.
        const int points =
            !isNew || (prediction.role == Needs && sign.points <= static_cast<int>(Strength::Slight)) ? 0 : sign.points;
        contender.points += points;
        if (points > 0 && !sign.text.isEmpty()) {
            contender.evidence.removeIf([&](const QString &earlier) { return sign.text.contains(earlier); });
            contender.evidence << sign.text;
        }
        contender.isProvenByTrial = contender.isProvenByTrial || (prediction.role == Proof && sign.isFromTrial);
    }
}

void rank(std::vector<RankedCause> &ranking)
{
    std::ranges::stable_sort(ranking, {}, [](const RankedCause &each) {
        return std::tuple(each.ruledOutBy.has_value(), each.confidence, -each.points,
                          -static_cast<int>(each.cause.frequency));
    });
}

/// By the evidence of this symptom alone.
std::vector<RankedCause> contendersFor(const Symptom &symptom, std::span<const Symptom> all)
{
    const Signs signs(symptom, all);
    std::vector<RankedCause> ranking;
    for (const Cause &cause : allCauses()) {
        // A log begins where the request has reached the proxy.
        const bool isUnseen = symptom.trace().isFrom(EvidenceKind::Log) && cause.place < Place::Proxy;
        if (isUnseen || !canBringAbout(cause, symptom.key))
            continue;
        RankedCause &contender = ranking.emplace_back(RankedCause{
            .cause = cause, .points = static_cast<int>(cause.frequency), .predictions = cause.predict(signs)});
        for (const Prediction &prediction : contender.predictions)
            weigh(contender, prediction);
    }
    rank(ranking);
    return ranking;
}

} // namespace

std::vector<RankedCause> rankCausesFor(const Symptom &symptom, std::span<const Symptom> all)
{
    std::vector<RankedCause> ranking = contendersFor(symptom, all);
    // A symptom that is confined to attempts of its own kind is a second fault.
    const bool standsApart = std::ranges::any_of(symptom.patterns, [](const Pattern &each) {
        return each.isSignificant() && !each.namesNothing() && each.column != Column::InFlight &&
               each.column != Column::OtherConnections;
    });
    QSet<QString> leadElsewhere;
    for (const Symptom &other : all.first(standsApart ? 0 : std::min(all.size(), mostSymptomsCompared))) {
        if (other.key == symptom.key || other.table != symptom.table || other.rows.size() < 3)
            continue;
        const std::vector<RankedCause> theirs = contendersFor(other, all);
        if (!theirs.empty() && !theirs.front().ruledOutBy && theirs.front().points >= pointsForLikely)
            leadElsewhere << theirs.front().cause.id;
    }
    for (RankedCause &each : ranking)
        each.points += leadElsewhere.contains(each.cause.id) ? gainOfSharedCause : 0;
    rank(ranking);
    if (ranking.empty() || ranking.front().ruledOutBy)
        return ranking;
    RankedCause &best = ranking.front();
    const bool hasRival = ranking.size() > 1 && !ranking[1].ruledOutBy;
    const int evidence = best.points - static_cast<int>(best.cause.frequency);
    if (best.confidence == Confidence::Possible && evidence >= pointsForLikely &&
        (!hasRival || best.points >= ranking[1].points + leadForLikely))
        best.confidence = Confidence::Likely;
    // Evidence that proves two causes of one symptom proves neither.
    if (hasRival && ranking[1].confidence == Confidence::Confirmed)
        std::ranges::for_each(ranking, [](RankedCause &each) { each.confidence = Confidence::Possible; });
    return ranking;
}

std::vector<Change> changesThatWouldProve(std::span<const RankedCause> ranking)
{
    std::vector<Change> changes;
    for (const RankedCause &each : ranking.first(std::min<std::size_t>(ranking.size(), 3))) {
        const bool isInReach = !each.ruledOutBy && each.points + leadForLikely >= ranking.front().points;
        for (const auto &[role, sign] : isInReach ? each.predictions : Predictions()) {
            if (role == Prediction::Role::Proof)
                std::ranges::copy(std::views::keys(sign.trials), std::back_inserter(changes));
        }
    }
    return changes;
}

std::vector<Change> changesWorthTrying(std::span<const RankedCause> ranking)
{
    // Two points make a cause about three times as probable.
    const auto oddsOf = [&](const RankedCause &each) {
        const bool isBeaten = ranking.front().confidence == Confidence::Confirmed && &each != &ranking.front();
        return each.ruledOutBy || isBeaten ? 0.0 : std::exp((each.points - ranking.front().points) / 2.0);
    };
    double total = 0;
    for (const RankedCause &each : ranking)
        total += oddsOf(each);
    struct Forecast {
        double helps = 0; ///< The probability of the causes by which the change helps.
        double proves = 0;
    };
    std::map<Change, Forecast> forecasts;
    for (const RankedCause &each : ranking) {
        std::map<Change, Forecast> own;
        for (const auto &[role, sign] : each.predictions) {
            for (const auto &[change, helps] : sign.trials) {
                own[change].helps = helps != (role == Prediction::Role::Against) ? 1 : own[change].helps;
                own[change].proves = role == Prediction::Role::Proof ? 1 : std::max(own[change].proves, 0.1);
            }
        }
        for (const auto &[change, forecast] : own) {
            forecasts[change].helps += forecast.helps * oddsOf(each) / std::max(total, 1.0);
            forecasts[change].proves += forecast.proves * oddsOf(each) / std::max(total, 1.0);
        }
    }
    const auto worthOf = [&](Change change) {
        const auto &[helps, proves] = forecasts.at(change);
        return helps * (1 - helps) + proves / 2;
    };
    constexpr double leastWorth = 0.01;
    std::vector<Change> changes;
    for (const auto &[change, forecast] : forecasts) {
        if (worthOf(change) >= leastWorth)
            changes.push_back(change);
    }
    std::ranges::stable_sort(changes, std::greater(), worthOf);
    return changes;
}

} // namespace stallscope
