#include "ui/window/workspace_menu.h"

#include "core/scenario/scenario_file.h"

#include <QDir>
#include <QMenu>

namespace stallscope {

void WorkspaceMenu::popUp(const QString &path, const QPoint &place)
{
    auto *menu = new QMenu(&m_tabs);
    menu->setObjectName("workspaceMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QFileInfo file(path);
    if (!file.isDir())
        addFileActions(*menu, path);
    else if (file != QFileInfo(m_services.workspace.workspace()->folder))
        addFolderActions(*menu, path);
    menu->addAction(tr("New folder…"), this,
                    [this, parent = file.isDir() ? path : file.path()] {
                        const QString name = m_services.dialogs.askForText(&m_tabs, tr("New folder"), tr("Name"), {});
                        const Status made = name.isEmpty() ? Done{} : makeScenarioFolder(parent, name);
                        conclude(made ? Result<QString>(QString()) : made.error());
                    })
        ->setObjectName("workspace.newFolder");
    menu->popup(place);
}

void WorkspaceMenu::addFileActions(QMenu &menu, const QString &path)
{
    menu.addAction(tr("Duplicate"), this, [this, path] { conclude(duplicateScenario(path)); })
        ->setObjectName("workspace.duplicate");
    menu.addAction(tr("Rename…"), this, [this, path] { rename(path); })->setObjectName("workspace.rename");
    QMenu *moves = menu.addMenu(tr("Move to"));
    const QDir root(m_services.workspace.workspace()->folder);
    for (const QString &folder : QStringList(root.path()) + m_services.workspace.folders()) {
        if (QFileInfo(folder) != QFileInfo(QFileInfo(path).path()))
            moves
                ->addAction(withoutMnemonics(folder == root.path() ? root.dirName() : root.relativeFilePath(folder)),
                            this, [this, path, folder] { move(path, folder); })
                ->setObjectName("workspace.moveTo." + root.relativeFilePath(folder));
    }
    moves->setEnabled(!moves->isEmpty());
    menu.addAction(tr("Delete"), this, [this, path] { remove(path); })->setObjectName("workspace.delete");
    menu.addSeparator();
}

void WorkspaceMenu::addFolderActions(QMenu &menu, const QString &folder)
{
    menu.addAction(tr("Rename…"), this, [this, folder] { renameFolder(folder); })->setObjectName("workspace.rename");
    menu.addAction(tr("Delete"), this,
                   [this, folder] {
                       const Status removed = removeScenarioFolder(folder);
                       conclude(removed ? Result<QString>(QString()) : removed.error());
                   })
        ->setObjectName("workspace.delete");
    menu.addSeparator();
}

void WorkspaceMenu::renameFolder(const QString &folder)
{
    const QString present = QFileInfo(folder).fileName();
    const QString name = m_services.dialogs.askForText(&m_tabs, tr("Rename"), tr("Name"), present);
    if (name.isEmpty() || name == present)
        return;
    const Status renamed = renameScenarioFolder(folder, name, *m_services.workspace.workspace());
    // The folder has its new name even if one of the files that refer to it could not be written.
    if (!QFileInfo::exists(folder))
        followMove(folder, QFileInfo(folder).absoluteDir().filePath(name));
    conclude(renamed ? Result<QString>(QString()) : renamed.error());
}

void WorkspaceMenu::rename(const QString &path)
{
    const auto scenario = loadScenario(path);
    const QString present = scenario && !scenario->name.isEmpty() ? scenario->name : QFileInfo(path).completeBaseName();
    const QString name = m_services.dialogs.askForText(&m_tabs, tr("Rename"), tr("Name"), present);
    if (name.isEmpty())
        return;
    const Status renamed = renameScenario(path, name);
    for (DraftKeeper *draft : renamed ? drafts() : QList<DraftKeeper *>()) {
        if (draft->path() == path)
            draft->followEdit(path, [&](Scenario &edited) { std::ignore = applyValue(edited, "name", name); });
    }
    conclude(renamed ? Result<QString>(QString()) : renamed.error());
}

QList<DraftKeeper *> WorkspaceMenu::drafts() const
{
    QList<DraftKeeper *> all;
    for (ScenarioTab *tab : m_tabs.findChildren<ScenarioTab *>())
        all << &tab->keeper();
    return all;
}

void WorkspaceMenu::followMove(const QString &from, const QString &to)
{
    for (DraftKeeper *draft : drafts())
        draft->followEdit(pathAfterMove(draft->path(), from, to),
                          [&](Scenario &edited) { redirectPaths(edited, from, to); });
    for (DeletedScenario &deleted : m_deleted)
        deleted.path = pathAfterMove(deleted.path, from, to);
}

bool WorkspaceMenu::closeTabOf(const QString &path)
{
    for (TabPage *page : m_tabs.pages()) {
        if (auto *tab = qobject_cast<ScenarioTab *>(page);
            tab && !tab->keeper().path().isEmpty() && QFileInfo(tab->keeper().path()) == QFileInfo(path)) {
            m_tabs.close(*tab);
            return !m_tabs.pages().contains(page);
        }
    }
    return true;
}

void WorkspaceMenu::move(const QString &path, const QString &folder)
{
    const auto moved = moveScenario(path, folder, *m_services.workspace.workspace());
    if (moved)
        followMove(path, *moved);
    conclude(moved);
}

void WorkspaceMenu::remove(const QString &path)
{
    if (!closeTabOf(path))
        return;
    const auto removed = DeletedScenario::remove(path);
    if (!removed)
        return conclude(removed.error());
    m_deleted.push_back(*removed);
    conclude(QString());
    QStringList users = scenariosThatNeed(path, *m_services.workspace.workspace());
    for (QString &user : users)
        user = QFileInfo(user).fileName();
    const QString name = QFileInfo(path).fileName();
    emit deleted(users.isEmpty() ? tr("Deleted %1.").arg(name)
                                 : tr("Deleted %1. These cannot run without it: %2.").arg(name, users.join(", ")));
}

void WorkspaceMenu::undoDeletion()
{
    if (!canUndo())
        return;
    const DeletedScenario last = m_deleted.back();
    const Status restored = last.restore();
    if (restored)
        m_deleted.pop_back();
    emit undone();
    conclude(restored ? Result<QString>(last.path) : restored.error());
}

void WorkspaceMenu::conclude(const Result<QString> &path)
{
    m_services.workspace.reload();
    if (!path)
        emit m_services.failed(path.error());
    else if (!path->isEmpty())
        m_opener.open(*path);
    emit m_tabs.changed();
}

} // namespace stallscope
