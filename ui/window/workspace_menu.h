#pragma once

#include "core/scenario/workspace_edits.h"
#include "ui/window/opener.h"

class QMenu;

namespace stallscope {

/// What can be done to a request or a folder in the sidebar.
class WorkspaceMenu : public QObject {
    Q_OBJECT
public:
    WorkspaceMenu(WindowServices &services, TabArea &tabs, Opener &opener)
        : m_services(services), m_tabs(tabs), m_opener(opener)
    {
    }

    /// `path` is a scenario's or a folder's.
    void popUp(const QString &path, const QPoint &place);
    bool canUndo() const { return !m_deleted.empty(); }
    void undoDeletion();

signals:
    void undone();
    void deleted(const QString &notice);

private:
    void addFileActions(QMenu &menu, const QString &path);
    void addFolderActions(QMenu &menu, const QString &folder);
    void renameFolder(const QString &folder);
    void rename(const QString &path);
    QList<DraftKeeper *> drafts() const;
    /// Open tabs keep their edits, and deleted files can still be restored.
    void followMove(const QString &from, const QString &to);
    /// False if the user wants to keep the edits in the file's tab.
    bool closeTabOf(const QString &path);
    void move(const QString &path, const QString &folder);
    void remove(const QString &path);
    /// Lists the files again, and opens the path or reports the problem.
    void conclude(const Result<QString> &path);

    WindowServices &m_services;
    TabArea &m_tabs;
    Opener &m_opener;
    std::vector<DeletedScenario> m_deleted;
};

} // namespace stallscope
