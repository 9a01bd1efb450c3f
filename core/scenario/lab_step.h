#pragma once

#include "core/base/names.h"
#include "core/base/units.h"
#include "core/http/headers.h"

namespace stallscope {

enum class LabAction { Reply, Hang, Close, Reset, StallUpload, StallBody, Truncate, Drip, Garbage };
constexpr auto namesOf(LabAction)
{
    return std::array{"reply", "hang", "close", "reset", "stall-upload", "stall-body", "truncate", "drip", "garbage"};
}

/// Whether the action sends a status and headers.
constexpr bool sendsHead(LabAction action)
{
    return action == LabAction::Reply || action == LabAction::StallBody || action == LabAction::Truncate ||
           action == LabAction::Drip;
}

/// What the lab does with one request.
struct LabStep {
    LabAction action = LabAction::Reply;
    int status = 200;
    Headers headers;
    Duration delay{};
    std::optional<Duration> delayUpTo; ///< Makes the delay a seeded draw between the two.
    std::optional<qint64> size;
    std::optional<qint64> after; ///< Body bytes sent before a stall or a cut.
    std::optional<Duration> every;
    std::optional<bool> effect;
    std::optional<int> times;
    std::optional<Duration> lasts;
    std::optional<double> chance;

    /// Whether a write gets as far as the ledger. Unless told, all do but those turned away or sent elsewhere.
    bool hasEffect() const
    {
        return effect.value_or(status < 400 && status != 301 && status != 307 && status != 308 &&
                               action != LabAction::Garbage);
    }
    bool operator==(const LabStep &) const = default;
};

/// Reads a status or a fault, then options: `503`, `200 delay=20ms size=1KiB`, `truncate after=100 times=2`.
Result<LabStep> parseLabStep(const QString &text);
QString labStepText(const LabStep &step);
QStringList optionsOf(LabAction action);

} // namespace stallscope
