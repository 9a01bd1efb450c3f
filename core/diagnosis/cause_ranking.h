#pragma once

#include "core/diagnosis/cause.h"

namespace stallscope {

enum class Confidence { Confirmed, Likely, Possible };
constexpr auto namesOf(Confidence)
{
    return std::array{"confirmed", "likely", "possible"};
}

/// How a cause fares against one symptom.
struct RankedCause {
    Cause cause;
    int points = 0;
    Confidence confidence = Confidence::Possible;
    bool isProvenByTrial = false;
    QStringList evidence;
    std::optional<QString> ruledOutBy;
    Predictions predictions;
};

/// Every cause that can bring the symptom about, the best supported first and those that are ruled out last.
std::vector<RankedCause> rankCausesFor(const Symptom &symptom, std::span<const Symptom> all);

/// The changes that have not been tried, by how well a trial would tell the leading causes apart or confirm one.
std::vector<Change> changesWorthTrying(std::span<const RankedCause> ranking);
/// Those that the leading causes still need for their proofs.
std::vector<Change> changesThatWouldProve(std::span<const RankedCause> ranking);

} // namespace stallscope
