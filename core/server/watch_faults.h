#pragma once

#include "core/http/url.h"
#include "core/policy/fault_step.h"
#include "core/scenario/lab_step.h"

#include <QRegularExpression>

namespace stallscope {

/// The faults that the watching proxy stages.
class WatchFaults {
public:
    /// `script` has steps of `lab.script` and `inject.script`, between commas. `match` is "[METHOD] [HOST][/PATH]",
    /// where the path is a beginning, and * stands for anything.
    static Result<WatchFaults> parse(const QString &script, const QString &match = {});

    bool isEmpty() const { return m_steps.empty(); }
    bool applyTo(const QByteArray &method, const HttpUrl &url) const;
    bool mayHitWrites() const;
    /// Every step as the lab's, for a ScriptPlayer.
    const std::vector<LabStep> &steps() const { return m_steps; }
    /// Absent for a step of the lab's.
    const std::optional<FaultStep> &injectedAt(std::size_t index) const { return m_injected.at(index); }

    bool mayRepeatRemoteWrites = false;
    bool sharedByAllCalls = false;

private:
    std::vector<LabStep> m_steps;
    std::vector<std::optional<FaultStep>> m_injected;
    QByteArray m_method;
    QRegularExpression m_place;
};

} // namespace stallscope
