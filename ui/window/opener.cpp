#include "ui/window/opener.h"

#include "core/base/files.h"
#include "core/evidence/evidence.h"
#include "core/import/shell_words.h"
#include "core/import/workspace_import.h"
#include "core/trace/run_file.h"
#include "ui/tabs/evidence_tab.h"

#include <QApplication>
#include <QDir>
#include <QTimer>

namespace stallscope {

namespace {

bool isPostmanCollection(const QString &path)
{
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(64 * kibibyte) : QByteArray();
    return start.contains("\"info\"") && start.contains("postman") && !start.contains("\"scenario\"");
}

} // namespace

void Opener::open(const QString &path)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (const Status opened = openPath(absolute); !opened)
        return m_tabs.current().report(opened.error());
    m_services.folder = QFileInfo(absolute).path();
    QStringList paths = QStringList(absolute) + recent();
    paths.removeDuplicates();
    m_services.settings.setValue("recent", paths.mid(0, 12));
}

void Opener::openRecording(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto import = [this, path] {
        if (const Status picked = pick(importFile(path)); !picked)
            m_tabs.current().report(picked.error());
    };
    const auto show = [this, import, path](const SharedRuns &runs) {
        openRun(runs.front(), false);
        if (auto *tab = qobject_cast<EvidenceTab *>(&m_tabs.current())) {
            tab->setFile(path);
            connect(tab, &EvidenceTab::importAsked, this, import);
        }
    };
    m_services.loadRuns({path}, this, show, [this, import, suffix, path](const Problem &problem) {
        // These may hold requests and no timings.
        if (suffix == "txt" || suffix == "har")
            return import();
        if (evidenceKindOf(path) == EvidenceKind::Log)
            m_tabs.add<EvidenceTab>().setFile(path);
        m_tabs.current().report(problem);
    });
}

void Opener::openPastRun(qint64 id)
{
    m_services.loadRuns({'@' + QString::number(id)}, this,
                        [this](const SharedRuns &runs) { openRun(runs.front(), false); });
}

bool Opener::openRequest(const QString &text)
{
    if (looksLikeCurl(text)) {
        paste(text);
        return qobject_cast<ScenarioTab *>(&m_tabs.current()) != nullptr;
    }
    Scenario scenario;
    const bool hasUrl = !text.isEmpty() && applyValue(scenario, "request.url", text);
    startNew(scenario);
    return hasUrl;
}

Status Opener::openPath(const QString &path)
{
    const QFileInfo file(path);
    if (const auto workspace = file.fileName() == Workspace::fileName ? Workspace::around(path) : Problem();
        file.isDir() || (workspace && *workspace && (*workspace)->path() == path)) {
        const Status opened = m_services.workspace.open(file.isDir() ? path : file.path());
        if (opened && m_tabs.current().inherits("stallscope::StartTab"))
            m_tabs.vacant();
        if (auto *tab = qobject_cast<ScenarioTab *>(&m_tabs.current()); opened && tab && tab->isVacant())
            m_services.workspace.files().empty()
                ? tab->keeper().adopt({}, false, true)
                : void(std::ignore = openScenario(m_services.workspace.files().front().path));
        return opened;
    }
    if (file.suffix().toLower() == "json" && isPostmanCollection(path)) {
        importWorkspace({path});
        return Done{};
    }
    const bool isRequests = QStringList{"http", "rest", "curl", "sh", "toml"}.contains(file.suffix().toLower());
    if (file.suffix().toLower() == "json" || (!isRequests && evidenceKindOf(path))) {
        openRecording(path);
        return Done{};
    }
    return QStringList{"http", "rest", "har", "curl", "sh", "txt"}.contains(file.suffix().toLower())
               ? pick(importFile(path))
               : openScenario(path);
}

Status Opener::openScenario(const QString &path)
{
    for (TabPage *page : m_tabs.pages()) {
        if (auto *tab = qobject_cast<ScenarioTab *>(page);
            tab && !tab->keeper().path().isEmpty() && QFileInfo(tab->keeper().path()) == QFileInfo(path)) {
            m_tabs.setCurrent(*tab);
            return Done{};
        }
    }
    if (const auto scenario = loadInWorkspace(path); !scenario)
        return scenario.error();
    if (const auto own = Workspace::around(path); *own && !m_services.workspace.workspace())
        std::ignore = m_services.workspace.open((*own)->folder);
    ScenarioTab &tab = m_tabs.vacant();
    tab.openImported({});
    tab.editor().showTab(EditorPane::Request);
    tab.findChild<QWidget *>("runButton")->setFocus();
    return tab.keeper().open(path);
}

void Opener::chooseFile()
{
    if (const QString path = m_services.dialogs.fileToOpen(&m_tabs, m_services.folder); !path.isEmpty())
        open(path);
}

void Opener::chooseFolder()
{
    if (const QString path =
            m_services.dialogs.folderToOpen(&m_tabs, tr("Open a folder as a workspace"), m_services.folder);
        !path.isEmpty())
        open(path);
}

void Opener::importWorkspace(QStringList paths)
{
    if (paths.isEmpty())
        paths = m_services.dialogs.filesToOpen(&m_tabs, tr("Choose the requests, and any files of environments"),
                                               tr("Requests and environments (*.http *.rest *.har *.json)"));
    std::ranges::stable_partition(paths, [](const QString &path) {
        return !path.endsWith(".json", Qt::CaseInsensitive) || isPostmanCollection(path);
    });
    const QString folder =
        paths.isEmpty() ? QString()
                        : m_services.dialogs.folderToOpen(&m_tabs, tr("Choose an empty folder for the workspace"),
                                                          QFileInfo(paths.first()).path());
    if (folder.isEmpty())
        return;
    const auto made = WorkspaceImport::read(paths, folder, m_services.secrets.names());
    if (const Status written = made ? made->write() : made.error(); !written)
        return m_tabs.current().report(written.error());
    for (const auto &[name, value] : made->secrets.asKeyValueRange())
        m_services.storeSecret(name, value, {});
    ScenarioTab &tab = m_tabs.vacant();
    open(folder);
    tab.tellLeftOut(made->summary());
}

void Opener::paste(const QString &command)
{
    if (const Status picked = pick(looksLikeCurl(command) ? importRequests(command, {})
                                                          : Problem{tr("the clipboard holds no curl command")});
        !picked)
        m_tabs.current().report(picked.error());
}

Status Opener::pick(const Imports &requests)
{
    if (!requests)
        return requests.error();
    QStringList labels;
    for (const Imported &request : *requests)
        labels << (request.label().left(300) + "    " + request.scenario.name + request.past).trimmed();
    if (const auto chosen = labels.size() == 1 ? 0 : m_services.dialogs.pickRequest(&m_tabs, labels))
        m_tabs.vacant(true).openImported(requests->at(*chosen));
    return Done{};
}

void Opener::openRun(const std::shared_ptr<const Trace> &trace, bool runAgain)
{
    if (trace->evidence || !trace->proxyUrl.isEmpty())
        return m_tabs.add<EvidenceTab>().open(trace);
    for (TabPage *page : runAgain ? QList<TabPage *>() : QList{&m_tabs.current()} + m_tabs.pages()) {
        if (auto *tab = qobject_cast<ScenarioTab *>(page); tab && tab->showPastRun(trace))
            return m_tabs.setCurrent(*tab);
    }
    const auto show = [this, trace, runAgain] {
        ScenarioTab &tab = m_tabs.vacant();
        tab.openRun(trace);
        if (runAgain)
            trace->watched ? tab.serveLab() : tab.run();
    };
    if (trace->callCount() <= BackgroundJobs::fewCalls)
        return show();
    // Making the tab and showing a large run each take tens of milliseconds, so input is handled between the two.
    m_tabs.vacant();
    QTimer::singleShot(1ms, this, show);
}

ScenarioTab &Opener::startNew(const Scenario &scenario)
{
    auto &tab = m_tabs.add<ScenarioTab>();
    tab.keeper().adopt(scenario, false, true);
    tab.editor().showTab(EditorPane::Request);
    tab.focusUrl();
    return tab;
}

} // namespace stallscope
