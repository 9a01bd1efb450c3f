#include "ui/window/documents.h"

#include "core/base/files.h"
#include "core/engine/plan.h"
#include "core/import/shell_words.h"
#include "core/report/report.h"
#include "core/scenario/credential_move.h"
#include "core/scenario/examples.h"
#include "core/scenario/scenario_diff.h"
#include "core/scenario/scenario_file.h"
#include "core/trace/run_file.h"

#include <QDir>
#include <QSettings>
#include <QWidget>

namespace stallscope {

Documents::Documents(RunCoordinator &coordinator, RunView &view, QWidget *window)
    : m_coordinator(coordinator), m_draft(coordinator.draft()), m_view(view), m_dialogs(coordinator.dialogs()),
      m_window(window), m_file(m_draft, m_dialogs, window)
{
    connect(&m_file, &ScenarioDocument::failed, this, &Documents::failed);
    connect(&m_file, &ScenarioDocument::reloaded, this,
            [this] { emit told(tr("%1 was changed by another program, and has been read again.").arg(title())); });
}

void Documents::adopt(const Scenario &scenario, bool foreign, std::shared_ptr<const Trace> trace)
{
    emit replacing();
    m_draft.setForeign(foreign);
    m_file.detach();
    m_draft.replace(scenario);
    m_view.show(std::move(trace));
}

void Documents::startNew()
{
    if (mayDiscard())
        adopt({}, false);
}

void Documents::chooseAndOpen()
{
    if (const QString path = m_dialogs.fileToOpen(m_window, m_folder); !path.isEmpty())
        open(path);
}

void Documents::open(const QString &path)
{
    const QFileInfo file(path);
    m_folder = file.absolutePath();
    if (path.endsWith(".json", Qt::CaseInsensitive)) {
        auto trace = loadRunFile(path);
        if (!trace)
            return emit failed(trace.error());
        std::ignore = openRun(std::make_shared<const Trace>(std::move(*trace)));
        return;
    }
    if (QStringList{"http", "rest", "har", "curl", "sh", "txt"}.contains(file.suffix().toLower()))
        return import(importFile(path));
    // Read again after the question, whose answer may be to save this very file.
    if (const auto scenario = loadScenario(path); !scenario)
        return emit failed(scenario.error());
    if (const Status opened = mayDiscard() ? openScenario(path) : Done{}; !opened)
        emit failed(opened.error());
}

Status Documents::openScenario(const QString &path)
{
    const auto content = readFile(path, scenarioSizeLimit);
    const auto scenario = content ? decodeScenario(*content, path) : content.error();
    if (!scenario)
        return scenario.error();
    adopt(*scenario, true);
    m_file.attach(QFileInfo(path).absoluteFilePath(), *content, *scenario);
    m_draft.markSaved();
    return Done{};
}

void Documents::paste(const QString &command)
{
    import(looksLikeCurl(command) ? importRequests(command, {}) : Problem{tr("the clipboard holds no curl command")});
}

void Documents::import(const Imports &requests)
{
    if (!requests)
        return emit failed(requests.error());
    QStringList labels;
    for (const Imported &request : *requests)
        labels << (request.label().left(300) + "    " + request.scenario.name + request.past).trimmed();
    const auto chosen = labels.size() == 1 ? 0 : m_dialogs.pickRequest(m_window, labels);
    // What was typed into the field that is being pasted over is not worth a question.
    const QStringList keys = m_draft.scenario().chosen.keys();
    const bool onlyUrl = !hasFile() && keys.size() <= keys.count("request.url") && m_draft.scenario().vars.isEmpty();
    if (!chosen || (!onlyUrl && !mayDiscard()))
        return;
    adopt(requests->at(*chosen).scenario, true);
    emit imported(requests->at(*chosen).leftOut);
}

bool Documents::openRun(const std::shared_ptr<const Trace> &trace)
{
    if (!mayDiscard())
        return false;
    adopt(trace->scenario, true, trace);
    return true;
}

void Documents::openCompared(const std::shared_ptr<const Trace> &trace, const Scenario &settings,
                             const QStringList &varied)
{
    const Scenario own = withAbsolutePaths(m_draft.scenario());
    QStringList keys = differingKeys(own, settings);
    const QStringList visible = differingKeys(withoutCredentials(own), trace->scenario);
    keys.removeIf([&](const QString &key) { return !visible.contains(key) && !varied.contains(key); });
    const Scenario changed = withValuesOf(own, settings, keys);
    if (!std::ranges::all_of(keys, [&](const QString &key) { return varied.contains(key); }) ||
        scenarioText(changed).count(redactedMark()) > scenarioText(own).count(redactedMark())) {
        std::ignore = openRun(trace);
        return;
    }
    emit replacing();
    if (!keys.isEmpty()) {
        // A saved run may be someone else's, and text can name a file, a secret or another server.
        m_draft.setForeign(m_draft.isForeign() || std::ranges::any_of(keys, [](const QString &key) {
                               return key.startsWith("vars.") || setting(key).kind >= SettingKind::Text;
                           }));
        m_draft.replace(changed, true);
        emit told(tr("The editor now has this run's %1.").arg(keys.join(", ")));
    }
    m_view.show(trace);
}

bool Documents::openExample(const QString &name)
{
    if (!mayDiscard())
        return false;
    adopt(*loadExample(name), false);
    return true;
}

bool Documents::save()
{
    return hasFile() ? saveTo(m_file.path()) : saveAs();
}

bool Documents::saveAs()
{
    const QString suggestion = hasFile() ? m_file.path() : QDir(m_folder).filePath("scenario.toml");
    const QString path = m_dialogs.fileToSave(m_window, suggestion, tr("Scenarios (*.toml)"));
    return !path.isEmpty() && saveTo(path);
}

bool Documents::saveTo(const QString &path)
{
    const auto mistake = m_draft.firstProblem();
    if (!mistake && (!m_file.mayWrite(path) || !settleCredentials()))
        return false;
    if (const Status saved = mistake ? *mistake : m_file.write(path); !saved) {
        emit failed(saved.error());
        return false;
    }
    m_folder = QFileInfo(path).absolutePath();
    return true;
}

bool Documents::settleCredentials()
{
    const QStringList inFile = planCredentialMove(m_file.saved(), {}).secrets.values();
    const auto typed = static_cast<int>(planCredentialMove(m_draft.scenario(), {}, inFile).secrets.size());
    if (typed == 0)
        return true;
    const Dialogs::Credentials answer = m_dialogs.askAboutCredentials(m_window, typed);
    if (answer == Dialogs::Credentials::Keychain)
        m_coordinator.moveCredentials(inFile);
    return answer != Dialogs::Credentials::Cancel;
}

void Documents::saveRun()
{
    const QString name = "run-" + m_view.trace()->started.toString("yyyyMMdd-HHmmss") + ".json";
    const QString path = m_dialogs.fileToSave(m_window, QDir(m_folder).filePath(name), tr("Runs (*.json)"));
    m_view.withFinishedTrace([&](const Trace &trace) {
        if (const Status saved = path.isEmpty() ? Done{} : stallscope::saveRun(trace, path); !saved)
            emit failed(saved.error());
    });
}

bool Documents::mayDiscard()
{
    if (!m_draft.isModified())
        return true;
    const Dialogs::Unsaved answer = m_dialogs.askAboutUnsaved(m_window);
    return answer == Dialogs::Unsaved::Discard || (answer == Dialogs::Unsaved::Save && save());
}

bool Documents::mayClose()
{
    const bool keptWhole = scenarioText(withoutCredentials(m_draft.scenario())) == scenarioText(m_draft.scenario());
    if (!m_draft.isModified() || (!hasFile() && keptWhole))
        return true;
    if (!mayDiscard())
        return false;
    if (hasFile())
        m_draft.markSaved();
    return true;
}

void Documents::keepDraft(QSettings &settings) const
{
    settings.setValue("draft/text", scenarioText(withoutCredentials(m_draft.scenario())));
    settings.setValue("draft/saved", scenarioText(withoutCredentials(m_file.saved())));
    settings.setValue("draft/path", m_file.path());
    settings.setValue("draft/modified", m_draft.isModified());
    settings.setValue("draft/folder", m_folder);
    settings.setValue("draft/foreign", m_draft.isForeign());
}

void Documents::restoreDraft(const QSettings &settings)
{
    m_folder = settings.value("draft/folder").toString();
    const QString path = settings.value("draft/path").toString();
    const bool modified = settings.value("draft/modified").toBool();
    const bool opened = !path.isEmpty() && openScenario(path);
    if (opened && !modified)
        return;
    auto scenario = parseScenario(settings.value("draft/text").toString(), {});
    if (!scenario) {
        m_draft.replace({});
        return emit failed({tr("the last draft cannot be restored: %1").arg(scenario.error().text())});
    }
    for (Source &source : scenario->chosen)
        source = {};
    if (const auto saved = parseScenario(settings.value("draft/saved").toString(), {}); opened && saved) {
        // Only the edits are laid over the file, which has the credentials, and may have changed since.
        scenario = withValuesOf(m_file.saved(), *scenario, differingKeys(*saved, *scenario));
    }
    // Saving must not write placeholders over the file's real credentials.
    if (scenarioText(*scenario).contains(redactedMark()))
        m_file.detach();
    m_draft.setForeign(settings.value("draft/foreign").toBool());
    m_draft.replace(*scenario, modified);
}

QString Documents::title() const
{
    if (hasFile())
        return QFileInfo(m_file.path()).fileName();
    return m_draft.scenario().name.isEmpty() ? tr("Untitled") : m_draft.scenario().name;
}

} // namespace stallscope
