#pragma once

#include "core/export/export.h"
#include "ui/common/dialogs.h"
#include "ui/model/run_view.h"

#include <QMenu>

namespace stallscope {

/// Saves or copies the run on show in every export format, and saves charts as pictures.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    /// `window` holds its charts already.
    ExportMenu(const RunView &view, Dialogs &dialogs, QWidget *window);

    /// While a tool covers the run, an export would be of something else than the user sees.
    void setRunCovered(bool covered);

signals:
    void failed(const Problem &problem);
    void done(const QString &message);

private:
    QAction *addExport(const QString &id, const QString &text, const std::function<void()> &act);
    void addPicture(QWidget *chart, const QString &id, const QString &title);
    void save(ExportFormat format);
    void copy(ExportFormat format);
    void saveAs(const QString &name, const std::function<void(QIODevice &)> &write);

    const RunView &m_view;
    Dialogs &m_dialogs;
    QString m_folder;
    QList<QAction *> m_exports;
    bool m_covered = false;
};

} // namespace stallscope
