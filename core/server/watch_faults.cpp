#include "core/server/watch_faults.h"

#include "core/base/tr.h"
#include "core/policy/classify.h"

namespace stallscope {
namespace {

/// What the client is to get, where a fault replaces the response.
LabStep asLabStep(const FaultStep &fault)
{
    LabStep step{fault.fault == Fault::Reset ? LabAction::Reset : LabAction::Hang};
    step.effect = fault.fault == Fault::DropResponse;
    step.times = fault.times;
    return step;
}

} // namespace

Result<WatchFaults> WatchFaults::parse(const QString &script, const QString &match)
{
    static const QRegularExpression item(R"((?:"[^"]*"|'[^']*'|[^,])+)");
    WatchFaults faults;
    for (const auto &found : item.globalMatch(script.trimmed())) {
        const QString text = found.captured().trimmed();
        const auto injected = parseFaultStep(text);
        const auto own = injected ? asLabStep(*injected) : parseLabStep(text);
        const QString word = text.section(' ', 0, 0);
        if (!own && !word.isEmpty() && !word.front().isDigit() && !fromName<Fault>(word) && !fromName<LabAction>(word))
            return Problem{Tr::tr("\"%1\" is neither a status nor one of: %2")
                               .arg(word, (allNames<Fault>() +
                                           allNames<LabAction>().mid(1).filter(QRegularExpression("^(?!reset$)")))
                                              .join(", ")),
                           "--script"};
        if (!own)
            return Problem{(fromName<Fault>(word) ? injected.error() : own.error()).text(), "--script"};
        faults.m_steps.push_back(*own);
        faults.m_injected.push_back(injected ? std::optional(*injected) : std::nullopt);
    }
    if (std::ranges::all_of(faults.m_injected, [](const auto &step) { return step && step->fault == Fault::Pass; }))
        faults.m_steps.clear();

    const auto pattern = RequestPattern::parse(match);
    if (!pattern)
        return pattern.error();
    faults.m_pattern = *pattern;
    return faults;
}

bool WatchFaults::applyTo(const QByteArray &method, const HttpUrl &url) const
{
    return !isEmpty() && m_pattern.matches(method, url);
}

bool WatchFaults::mayHitWrites() const
{
    return !isEmpty() && (m_pattern.method().isEmpty() || isWrite(m_pattern.method()));
}

} // namespace stallscope
