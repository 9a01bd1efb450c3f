#pragma once

#include "ui/common/dialogs.h"
#include "ui/model/draft.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace stallscope {

/// The file behind the draft. It saves only what was edited, and follows what other programs do to the file.
class ScenarioDocument : public QObject {
    Q_OBJECT

public:
    ScenarioDocument(Draft &draft, Dialogs &dialogs, QWidget *window);

    /// Empty while the draft has no file.
    const QString &path() const { return m_path; }
    /// What the file meant when it was last read or written.
    const Scenario &saved() const { return m_saved; }
    void attach(const QString &path, const QByteArray &content, const Scenario &saved);
    /// When the workspace's settings have changed.
    void layOver(std::shared_ptr<const Scenario> shared);
    void detach() { attach({}, {}, {}); }
    /// Brings in what another program has changed, asking first if the draft has edits too. False if the two
    /// still differ.
    bool catchUp();
    /// Readies a save to `path`. False if that would lose another program's changes, and the user does not want it to.
    [[nodiscard]] bool mayWrite(const QString &path);
    Status write(const QString &path);

signals:
    void failed(const Problem &problem);
    void reloaded();

private:
    void watch();

    Draft &m_draft;
    Dialogs &m_dialogs;
    QWidget *m_window;
    QString m_path;
    QByteArray m_content;
    Scenario m_saved;
    QByteArray m_noticed; ///< The file's content when the user was last told of a change, so as to tell them once.
    bool m_asking = false;
    QFileSystemWatcher m_watcher;
    QTimer m_settling; ///< Editors write a file in several steps.
};

} // namespace stallscope
