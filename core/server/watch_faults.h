#pragma once

#include "core/http/request_pattern.h"
#include "core/policy/fault_step.h"
#include "core/scenario/lab_step.h"

namespace stallscope {

/// The faults that the watching proxy stages.
class WatchFaults {
public:
    /// `script` has steps of `lab.script` and `inject.script`, between commas. `match` is a RequestPattern.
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
    RequestPattern m_pattern;
};

} // namespace stallscope
