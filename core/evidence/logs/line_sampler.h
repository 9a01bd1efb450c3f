#pragma once

#include "core/evidence/logs/log_line.h"

#include <QHash>

#include <deque>

namespace stallscope {

/// Chooses which lines of a long log become calls. Every line with trouble does, with the lines around it and its
/// client's retry. Of the others, one stands for up to 64 that have the same route, backend and speed.
class LineSampler {
public:
    /// How many lines it stands for; 0 if a later one will stand for it. Lines come in the order of their starts.
    int weigh(const LogLine &line);

private:
    struct Group {
        qint64 seen = 0;
        int skipped = 0;
    };

    bool isNeededWhole(const LogLine &line);

    qint64 m_lines = 0;
    QHash<size_t, Group> m_groups;
    QHash<size_t, int> m_failed; ///< How often each request has failed lately.
    std::deque<std::pair<qint64, size_t>> m_failures;
    int m_neighboursOwed = 0;
    qint64 m_lastKept = 0;
    qint64 m_stalledUntil = 0;
};

} // namespace stallscope
