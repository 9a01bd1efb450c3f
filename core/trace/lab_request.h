#pragma once

#include "core/trace/attempt.h"
#include "core/trace/storage_state.h"

namespace stallscope {

enum class EffectKind { Charge, Order, Update, Delete };
constexpr auto namesOf(EffectKind)
{
    return std::array{"charge", "order", "update", "delete"};
}

/// A change that the lab's ledger really made.
struct Effect {
    EffectKind kind = EffectKind::Charge;
    qint64 number = 0; ///< Of the charge, order or deletion; for an update, the new version.
    Duration at{};
};

/// What the ledger made of a write.
enum class LedgerOutcome {
    Applied,
    Replayed,
    InProgress,
    KeyMismatch,
    KeyMissing,
    StaleVersion,
    AlreadyThere,
    AlreadyGone,
    Overloaded,
    Unfinished
};
constexpr auto namesOf(LedgerOutcome)
{
    return std::array{"applied",       "replayed",      "in_progress",  "key_mismatch", "key_missing",
                      "stale_version", "already_there", "already_gone", "overloaded",   "unfinished"};
}

/// One request, as the lab saw it.
struct LabRequest {
    int id = 0;
    std::optional<int> call;
    std::optional<int> attempt; ///< From 1.
    int clientPort = 0;
    Duration arrived{};
    QByteArray method;
    QString target;
    QString step;
    std::optional<Duration> queued; ///< How long it waited for capacity.
    std::optional<int> status;      ///< What the lab sent, whether or not the client heard.
    std::optional<LedgerOutcome> ruling;
    std::optional<Effect> effect;
    std::optional<Duration> clientLeft; ///< If the client went before the reply was whole.
    bool isOver = true;                 ///< The lab is done with it.
    Storage storage = Storage::Pending;
};

} // namespace stallscope
