#pragma once

#include "core/engine/secrets.h"
#include "ui/common/dialogs.h"
#include "ui/model/open_workspace.h"

#include <QFileInfo>
#include <QSettings>

namespace stallscope {

/// What all of a window's tabs share.
class WindowServices : public QObject {
    Q_OBJECT

public:
    WindowServices(QSettings &kept, Dialogs &asked) : settings(kept), dialogs(asked) {}

    /// Into the keychain, or else into memory, which failed() then says.
    void storeSecret(const QString &name, const QString &value, const QStringList &hosts);

    QSettings &settings;
    Dialogs &dialogs;
    Secrets secrets;
    OpenWorkspace workspace;
    QString folder; ///< Where file dialogs start.

signals:
    void historyChanged();
    void secretsChanged();
    void failed(const Problem &problem);
};

} // namespace stallscope
