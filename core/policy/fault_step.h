#pragma once

#include "core/base/names.h"
#include "core/base/units.h"

#include <vector>

namespace stallscope {

enum class Fault { Pass, StallDns, StallConnect, Latency, Throttle, Reset, Freeze, DropResponse };
constexpr auto namesOf(Fault)
{
    return std::array{"pass", "stall-dns", "stall-connect", "latency", "throttle", "reset", "freeze", "drop-response"};
}

/// What is done to one attempt, on our side.
struct FaultStep {
    Fault fault = Fault::Pass;
    Duration delay = 200ms;
    qint64 rate = 10 * kibibyte; ///< Bytes a second, each way.
    std::optional<qint64> after; ///< Bytes of the response, headers included, that get through first.
    int times = 1;

    bool actsOnExchange() const { return fault > Fault::StallConnect; }
};

Result<FaultStep> parseFaultStep(const QString &text);
QString faultStepText(const FaultStep &step);
QStringList optionsOf(Fault fault);

/// The step for a call's attempt number `index`, from 0. The last step repeats.
FaultStep faultFor(const std::vector<FaultStep> &script, std::size_t index);

} // namespace stallscope
