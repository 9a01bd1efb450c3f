#include "core/experiment/sweep.h"

#include "core/base/tr.h"
#include "core/scenario/setting.h"

#include <QRegularExpression>

namespace stallscope {

Result<std::vector<Scenario>> variantsOf(const Scenario &scenario, const QString &key, const QString &values)
{
    static const QRegularExpression item(R"((?:\[(?:"[^"]*"|'[^']*'|[^\]])*\]|"[^"]*"|[^,])+)");
    std::vector<Scenario> variants;
    for (const auto &match : item.globalMatch(values)) {
        QString value = match.captured().trimmed();
        if (value.size() > 1 && value.startsWith('"') && value.endsWith('"'))
            value = value.mid(1).chopped(1);
        if (key == "preset" && value == "none")
            value.clear();
        if (const Status applied = applyText(variants.emplace_back(scenario), key, value); !applied)
            return applied.error();
    }
    if (variants.size() < 2 || variants.size() > mostCompared)
        return Problem{Tr::tr("give from 2 to %1 values, separated by commas").arg(mostCompared), key};
    return variants;
}

void Sweep::proceed()
{
    if (m_runs.size() < m_plans.size())
        launch(m_plans[m_runs.size()], [this](const TraceRef &trace) { m_runs.push_back(trace); });
}

Experiment::Progress Sweep::progress() const
{
    const Trace *run = newestRun();
    const auto ended =
        run ? std::ranges::count_if(run->calls, [](const Call &call) { return call.end.has_value(); }) : 0;
    const int calls = run ? run->scenario.load.totalCalls() : 1;
    return {(static_cast<double>(m_runs.size()) + static_cast<double>(ended) / calls) /
                static_cast<double>(m_plans.size()),
            Tr::tr("Run %1 of %2: %3 of %n call(s) done", nullptr, calls)
                .arg(std::min(m_runs.size() + 1, m_plans.size()))
                .arg(m_plans.size())
                .arg(ended)};
}

} // namespace stallscope
