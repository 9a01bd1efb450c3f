#pragma once

#include "core/diagnosis/factors.h"

namespace stallscope {

/// Something about an attempt that could tell the bad ones from the good.
enum class Column {
    Idle,      ///< Its connection had been idle for at least `threshold` seconds.
    FirstIdle, ///< It had been idle, and for longer than ever before.
    Reused,
    NewConnection,
    Number,           ///< It was request number `threshold` on its connection.
    Age,              ///< Its connection was at least `threshold` seconds old.
    InFlight,         ///< At least `threshold` others were under way.
    OtherConnections, ///< Its connection was new, and at least `threshold` others were open.
    Rate,             ///< More than `threshold` a second had been sent.
    Factor,           ///< It had that value of an address, a header, a path or a size.
    Connections,      ///< It was on one of `threshold` connections that hardly ever did well.
    Cadence,          ///< At least `threshold` attempts had passed since the last bad one.
    FirstTry
};

constexpr bool isConnectionTime(Column column)
{
    return column == Column::Idle || column == Column::FirstIdle || column == Column::Age;
}

/// A column that predicts which attempts are bad.
struct Pattern {
    Column column = Column::Idle;
    /// The natural logarithm of how much better it explains the attempts than chance does, or than bad attempts coming
    /// in a row. It has paid for all else that was tried.
    double score = 0;
    Share inside; ///< The bad ones among the attempts to which it applies.
    Share outside;
    double threshold = 0;
    Factor factor;
    QString value;
    Rows rows; ///< The bad ones to which it applies.

    static constexpr double significance = 4.5; // 90 to 1

    bool isSignificant() const { return score >= significance; }
    bool isCertain() const { return score >= 7; } // 1,100 to 1
    /// That trouble keeps to a count of requests, or to first attempts, only keeps other columns from taking the
    /// credit.
    bool namesNothing() const { return column == Column::Cadence || column == Column::FirstTry; }
    Duration time() const { return fromMilliseconds(1000 * threshold); }
};

/// The best pattern, and then those that fit about as well. Empty if chance explains the attempts. `rate` is the rate
/// limit that the bad ones seem to follow, and how well.
std::vector<Pattern> patternsIn(const AttemptTable &table, const Rows &bad, const Rows &good,
                                std::span<const Column> columns, std::optional<Separation> rate = std::nullopt);

/// How much better than chance it explains them that trouble follows trouble. In the unit of Pattern::score.
double scoreOfEpisodes(const Rows &bad, const Rows &good);

} // namespace stallscope
