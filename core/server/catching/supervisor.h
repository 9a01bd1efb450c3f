#pragma once

#include <QStringList>

// A watched command runs under a second copy of this program, its supervisor. That adopts orphans, and exits with the
// command's status once no descendant is left. If we die, it answers the filter in our place, so that the command goes
// on unwatched; a drilled one is then refused every connect.

namespace stallscope {

struct Supervision {
    int line = -1; ///< A socket over which the filter's listener comes back, and whose close tells of our death.
                   ///< Without it there is no filter.
    bool restricted = false;

    /// The command that starts a supervisor for this one. It must inherit `line`.
    QStringList commandFor(const QStringList &words) const;
};

/// The processes of the command that was started as this one, less its supervisor.
QList<qint64> commandProcessesOf(qint64 started);

/// For the start of main(). It returns only if this process is no supervisor.
void superviseIfAsked(int count, char **arguments);

} // namespace stallscope
