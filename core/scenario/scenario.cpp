#include "core/scenario/scenario.h"

namespace stallscope {

int LoadSettings::totalCalls() const
{
    if (!duration)
        return calls.value_or(usualCalls());
    const double seconds = toSeconds(*duration);
    const double fitting = rate         ? std::ceil(*rate * seconds - 1e-6)
                           : pause > 0s ? usualCalls() * std::ceil(seconds / toSeconds(pause))
                                        : mostCalls;
    return static_cast<int>(std::clamp<double>(fitting, 1, calls.value_or(mostCalls)));
}

bool sendsKey(const Scenario &scenario)
{
    return scenario.idempotency.key != KeyMode::Off ||
           std::ranges::any_of(scenario.request.headers, [&](const QString &line) {
               const auto header = parseHeader(line);
               return header && header->is(scenario.idempotency.header.toUtf8()) && !header->value.isEmpty();
           });
}

WorstCase worstCaseOf(const Scenario &scenario)
{
    return worstCaseOf(scenario, scenario.request.method.toUpper().toUtf8(), sendsKey(scenario));
}

} // namespace stallscope
