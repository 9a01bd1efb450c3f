#include "core/scenario/scenario.h"

namespace stallscope {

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
