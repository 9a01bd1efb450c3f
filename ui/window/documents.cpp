#include "ui/window/documents.h"

#include "core/analysis/report.h"
#include "core/engine/plan.h"
#include "core/exchange/shell_words.h"
#include "core/scenario/examples.h"
#include "core/scenario/scenario_file.h"
#include "core/trace/run_file.h"

#include <QDir>
#include <QSettings>
#include <QWidget>

namespace stallscope {

Documents::Documents(Draft &draft, RunView &view, Dialogs &dialogs, QWidget *window)
    : m_draft(draft), m_view(view), m_dialogs(dialogs), m_window(window)
{
}

void Documents::adopt(const Scenario &scenario, bool foreign, const QString &path, std::shared_ptr<const Trace> trace)
{
    emit replacing();
    m_draft.setForeign(foreign);
    m_path = path;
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
    const auto scenario = loadScenario(path);
    if (!scenario)
        return emit failed(scenario.error());
    if (mayDiscard())
        adopt(*scenario, true, file.absoluteFilePath());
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
    const bool onlyUrl =
        m_path.isEmpty() && keys.size() <= keys.count("request.url") && m_draft.scenario().vars.isEmpty();
    if (!chosen || (!onlyUrl && !mayDiscard()))
        return;
    adopt(requests->at(*chosen).scenario, true);
    emit imported(requests->at(*chosen).leftOut);
}

bool Documents::openRun(const std::shared_ptr<const Trace> &trace)
{
    if (!mayDiscard())
        return false;
    adopt(trace->scenario, true, {}, trace);
    return true;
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
    return m_path.isEmpty() ? saveAs() : saveTo(m_path);
}

bool Documents::saveAs()
{
    const QString suggestion = m_path.isEmpty() ? QDir(m_folder).filePath("scenario.toml") : m_path;
    const QString path = m_dialogs.fileToSave(m_window, suggestion, tr("Scenarios (*.toml)"));
    return !path.isEmpty() && saveTo(path);
}

bool Documents::saveTo(const QString &path)
{
    const auto mistake = m_draft.firstProblem();
    if (const Status saved = mistake ? *mistake : saveScenario(m_draft.scenario(), path); !saved) {
        emit failed(saved.error());
        return false;
    }
    m_path = QFileInfo(path).absoluteFilePath();
    m_folder = QFileInfo(path).absolutePath();
    m_draft.markSaved();
    return true;
}

void Documents::saveRun()
{
    const QString name = "run-" + m_view.trace()->started.toString("yyyyMMdd-HHmmss") + ".json";
    const QString path = m_dialogs.fileToSave(m_window, QDir(m_folder).filePath(name), tr("Runs (*.json)"));
    if (const Status saved = path.isEmpty() ? Done{} : stallscope::saveRun(*m_view.trace(), path); !saved)
        emit failed(saved.error());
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
    if (!m_draft.isModified() || (m_path.isEmpty() && keptWhole))
        return true;
    if (!mayDiscard())
        return false;
    if (!m_path.isEmpty())
        m_draft.markSaved();
    return true;
}

void Documents::keepDraft(QSettings &settings) const
{
    settings.setValue("draft/text", scenarioText(withoutCredentials(m_draft.scenario())));
    settings.setValue("draft/path", m_path);
    settings.setValue("draft/modified", m_draft.isModified());
    settings.setValue("draft/folder", m_folder);
    settings.setValue("draft/foreign", m_draft.isForeign());
}

void Documents::restoreDraft(const QSettings &settings)
{
    m_folder = settings.value("draft/folder").toString();
    const QString path = settings.value("draft/path").toString();
    const bool modified = settings.value("draft/modified").toBool();
    if (!path.isEmpty() && !modified) {
        if (const auto file = loadScenario(path))
            return adopt(*file, true, path);
    }
    const QString text = settings.value("draft/text").toString();
    auto scenario = parseScenario(text, {});
    if (!scenario) {
        m_draft.replace({});
        return emit failed({tr("the last draft cannot be restored: %1").arg(scenario.error().text())});
    }
    for (Source &source : scenario->chosen)
        source = {};
    // Saving must not write placeholders over the file's real credentials.
    m_path = text.contains(redactedMark()) ? QString() : path;
    m_draft.setForeign(settings.value("draft/foreign").toBool());
    m_draft.replace(*scenario, modified);
}

QString Documents::title() const
{
    if (!m_path.isEmpty())
        return QFileInfo(m_path).fileName();
    return m_draft.scenario().name.isEmpty() ? tr("Untitled") : m_draft.scenario().name;
}

} // namespace stallscope
