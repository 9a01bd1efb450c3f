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

const NamedTable *namedTableOf(const QString &key)
{
    const auto *table = std::ranges::find_if(
        namedTables, [&](const NamedTable &each) { return key.startsWith(each.name + '.', Qt::CaseInsensitive); });
    return table == namedTables.end() ? nullptr : table;
}

Scenario resolved(Scenario scenario)
{
    const auto isOff = [](const QString &line) { return line.startsWith(switchedOff); };
    scenario.request.headers.removeIf(isOff);
    scenario.request.form.removeIf(isOff);
    scenario.request.unusedQuery.clear();
    scenario.request.unusedFields.clear();
    if (scenario.auth.type == AuthType::None && scenario.chosen.contains("auth.type"))
        scenario.auth.command.clear();
    const auto shared = std::exchange(scenario.shared, {});
    if (!shared)
        return scenario;

    const auto headerName = [](const QString &line) {
        return line.section(':', 0, 0).section(';', 0, 0).trimmed().toLower();
    };
    QStringList headers = shared->request.headers;
    headers.removeIf([&](const QString &line) {
        return isOff(line) || std::ranges::count(scenario.request.headers, headerName(line), headerName) > 0;
    });
    scenario.request.headers = headers + scenario.request.headers;
    // Another kind of login does not take the shared one's credential.
    if (scenario.auth.type != shared->auth.type) {
        scenario.auth.user = scenario.chosen.contains("auth.user") ? scenario.auth.user : QString();
        scenario.auth.value = scenario.chosen.contains("auth.value") ? scenario.auth.value : QString();
        scenario.auth.header = scenario.chosen.contains("auth.header") ? scenario.auth.header : AuthSettings().header;
        for (const SignInText &text : signInTexts) {
            if (!scenario.chosen.contains(text.key))
                (scenario.auth.*text.value).clear();
        }
    }
    // The scenario's own credential, or its own kind, replaces the shared one from either source.
    const bool hasOwnKind = scenario.auth.type != shared->auth.type;
    if (!scenario.chosen.contains("auth.command") && (hasOwnKind || scenario.chosen.contains("auth.value")))
        scenario.auth.command.clear();
    if (!scenario.auth.command.isEmpty() && scenario.chosen.contains("auth.command") &&
        !scenario.chosen.contains("auth.value"))
        scenario.auth.value.clear();
    const auto layBeneath = []<typename Map>(Map &own, Map beneath) {
        beneath.insert(own);
        own = beneath;
    };
    layBeneath(scenario.vars, shared->vars);
    layBeneath(scenario.chosen, shared->chosen);
    return scenario;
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
