#pragma once

#include "core/engine/secrets.h"
#include "core/trace/trace.h"
#include "ui/common/dialogs.h"
#include "ui/model/background_jobs.h"
#include "ui/model/open_workspace.h"
#include "ui/model/recent_runs.h"

#include <QFileInfo>
#include <QSettings>

namespace stallscope {

using SharedRuns = std::vector<std::shared_ptr<const Trace>>;

/// What all of a window's tabs share.
class WindowServices : public QObject {
    Q_OBJECT

public:
    WindowServices(QSettings &kept, Dialogs &asked) : settings(kept), dialogs(asked)
    {
        connect(this, &WindowServices::historyChanged, &recentRuns, &RecentRuns::readSoon);
    }

    /// Into the keychain, or else into memory, which failed() then says.
    void storeSecret(const QString &name, const QString &value, const QStringList &hosts);

    /// Paths, or "@12" for the history. `loaded` is not called after a failure, which `refused` or else failed() tells.
    void loadRuns(const QStringList &references, QObject *owner, const std::function<void(const SharedRuns &)> &loaded,
                  const std::function<void(const Problem &)> &refused = {}, const QString &logFormat = {});

    QSettings &settings;
    Dialogs &dialogs;
    Secrets secrets;
    OpenWorkspace workspace;
    RecentRuns recentRuns;
    BackgroundJobs jobs;
    QString folder; ///< Where file dialogs start.

signals:
    void historyChanged();
    void secretsChanged();
    void told(const QString &message);
    void failed(const Problem &problem);
};

} // namespace stallscope
