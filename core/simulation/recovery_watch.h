#pragma once

#include "core/scenario/fleet_settings.h"

namespace stallscope {

/// Tells from the outcomes of attempts, a hundred at a time, until when a fleet fared worse than before its trouble.
class RecoveryWatch {
public:
    /// `usual` is the share of successes to expect if too few attempts end before the trouble.
    RecoveryWatch(FleetPeriod trouble, double usual) : m_trouble(trouble), m_usual(usual) {}

    /// An attempt's end, or a call that a breaker has refused.
    void note(Duration now, Duration callStart, bool succeeded);
    /// The end of the trouble, or the last failure of the last bad stretch that follows from it or lasts. A busy fleet
    /// also has brief ones that owe nothing to the trouble.
    Duration unwellUntil();

private:
    void judge();

    FleetPeriod m_trouble;
    double m_usual;
    double m_worstBefore = 1;
    qint64 m_countBefore = 0;
    qint64 m_succeededBefore = 0;
    int m_count = 0;
    int m_succeeded = 0;
    bool m_isAfter = false;
    bool m_follows = true; ///< The hundred before was unwell too, or a call from that time has failed in this one.
    int m_badInRow = 0;
    Duration m_badSince{};
    Duration m_lastFailure{};
    Duration m_unwellUntil = m_trouble.to;
};

} // namespace stallscope
