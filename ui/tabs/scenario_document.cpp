#include "ui/tabs/scenario_document.h"

#include "core/base/files.h"
#include "core/scenario/scenario_diff.h"
#include "core/scenario/scenario_file.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace stallscope {

ScenarioDocument::ScenarioDocument(Draft &draft, Dialogs &dialogs, QWidget *window)
    : m_draft(draft), m_dialogs(dialogs), m_window(window)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(200ms);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_settling, [this] {
            if (!m_settling.isActive())
                m_settling.start();
        });
    m_settling.callOnTimeout(this, [this] {
        if (m_asking)
            return m_settling.start();
        watch();
        if (const auto content = readFile(m_path, scenarioSizeLimit); content && *content != m_noticed)
            catchUp();
    });
}

void ScenarioDocument::attach(const QString &path, const QByteArray &content, const Scenario &saved)
{
    m_path = path;
    m_draft.setFile(path);
    m_content = m_noticed = content;
    m_saved = saved;
    watch();
}

void ScenarioDocument::layOver(std::shared_ptr<const Scenario> shared)
{
    m_saved = withSharedBeneath(m_saved, std::move(shared));
}

void ScenarioDocument::watch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // The folder too, since a file that is replaced is no longer the one being watched.
    if (!m_path.isEmpty())
        m_watcher.addPaths({m_path, QFileInfo(m_path).absolutePath()});
}

bool ScenarioDocument::catchUp()
{
    if (!QFileInfo::exists(m_path))
        return true;
    const auto content = readFile(m_path, scenarioSizeLimit);
    if (content && *content == m_content)
        return true;
    m_noticed = content ? *content : QByteArray();
    const auto theirs = content ? decodeScenario(*content, m_path, m_draft.scenario().shared) : content.error();
    if (!theirs) {
        emit failed(theirs.error());
        return false;
    }
    if (differingKeys(m_saved, *theirs).isEmpty()) {
        attach(m_path, *content, *theirs);
        return true;
    }
    QStringList edited = m_draft.isModified() ? differingKeys(m_saved, m_draft.scenario()) : QStringList();
    if (!edited.isEmpty()) {
        const QScopedValueRollback asking(m_asking, true);
        const Dialogs::Conflict answer =
            m_dialogs.askAboutConflict(m_window, QFileInfo(m_path).fileName(), edited, differingKeys(m_saved, *theirs));
        if (answer == Dialogs::Conflict::Cancel)
            return false;
        if (answer == Dialogs::Conflict::Reload)
            edited.clear();
    }
    attach(m_path, *content, *theirs);
    m_draft.setForeign(true);
    m_draft.replace(withValuesOf(*theirs, m_draft.scenario(), edited), !edited.isEmpty());
    emit reloaded();
    return true;
}

bool ScenarioDocument::mayWrite(const QString &path)
{
    if (QFileInfo(path) != QFileInfo(m_path) || catchUp())
        return true;
    return !loadScenario(m_path) &&
           m_dialogs.confirm(m_window,
                             tr("Another program has changed %1, and it cannot be read now. Saving would lose those "
                                "changes.")
                                 .arg(QFileInfo(m_path).fileName()),
                             tr("Overwrite"));
}

Status ScenarioDocument::write(const QString &path)
{
    const auto content = m_path.isEmpty() ? scenarioText(m_draft.scenario(), QFileInfo(path).absolutePath()).toUtf8()
                                          : editedScenarioFile(m_content, m_draft.scenario(), path);
    if (!content)
        return content.error();
    if (const auto there = readFile(path, scenarioSizeLimit); !there || *there != *content) {
        if (const Status written = writeFile(
                path, [&](QIODevice &file) { file.write(*content); }, Readers::ByUmask);
            !written)
            return written;
    }
    attach(QFileInfo(path).absoluteFilePath(), *content, withAbsolutePaths(m_draft.scenario()));
    m_draft.markSaved();
    return Done{};
}

} // namespace stallscope
