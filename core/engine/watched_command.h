#pragma once

#include "core/base/result.h"
#include "core/server/catching/supervisor.h"

#include <QProcess>
#include <QTemporaryDir>

namespace stallscope {

/// A user's program, which runs for as long as any of its descendants does. Destroying it kills them all.
class WatchedCommand : public QProcess {
public:
    ~WatchedCommand() override;

    Status launch(const QStringList &words, const QProcessEnvironment &environment, const Supervision &supervision);
    /// For files that the program is pointed to.
    const QTemporaryDir &folder() const { return m_folder; }
    /// As a shell gives it: 128 and the signal's number if one ended it.
    int status() const;
    /// Signals from our terminal then do not reach it.
    void useOwnGroup() { m_hasOwnGroup = true; }

    /// Asks it and its descendants to end: by SIGINT, the next time by SIGTERM, and then by SIGKILL. With `wasSent`
    /// the terminal has sent the SIGINT already. It gives the signal's name.
    QString askToEnd(bool wasSent = false);
    void signalAll(int number) const;

    /// The program, and its script if the first argument looks like one.
    static QString nameOf(QStringList words);

private:
    QTemporaryDir m_folder;
    bool m_hasOwnGroup = false;
    std::size_t m_timesAsked = 0;
};

} // namespace stallscope
