#include "ui/tabs/draft_keeper.h"

#include "core/base/files.h"
#include "core/diagnosis/verdict.h"
#include "core/scenario/credential_move.h"
#include "core/scenario/scenario_diff.h"
#include "core/scenario/scenario_file.h"

#include <QDir>

namespace stallscope {

DraftKeeper::DraftKeeper(RunCoordinator &coordinator, QWidget *window)
    : m_coordinator(coordinator), m_services(coordinator.services()), m_draft(coordinator.draft()), m_window(window),
      m_file(m_draft, m_services.dialogs, window)
{
    connect(&m_file, &ScenarioDocument::failed, this, &DraftKeeper::failed);
    connect(&m_file, &ScenarioDocument::reloaded, this, [this] {
        emit told(tr("%1 has changed on disk, and has been read again.").arg(QFileInfo(path()).fileName()));
    });
    connect(&m_services.workspace, &OpenWorkspace::changed, this, &DraftKeeper::followWorkspace);
}

void DraftKeeper::followWorkspace()
{
    const auto shared =
        path().isEmpty() && !m_inWorkspace ? std::shared_ptr<const Scenario>() : m_services.workspace.sharedFor(path());
    if (!shared)
        return emit failed(shared.error());
    if (*shared == m_draft.scenario().shared)
        return;
    // A workspace may be someone else's.
    m_draft.setForeign(m_draft.isForeign() || *shared);
    m_file.layOver(*shared);
    m_draft.replace(withSharedBeneath(m_draft.scenario(), *shared), m_draft.isModified());
}

void DraftKeeper::adopt(const Scenario &scenario, bool foreign, bool inWorkspace)
{
    m_inWorkspace = inWorkspace;
    m_draft.setForeign(foreign);
    m_file.detach();
    m_draft.replace(scenario);
    followWorkspace();
}

Status DraftKeeper::open(const QString &path)
{
    const auto shared = m_services.workspace.sharedFor(path);
    const auto content = shared ? readFile(path, scenarioSizeLimit) : shared.error();
    const auto scenario = content ? decodeScenario(*content, path, *shared) : content.error();
    if (!scenario)
        return scenario.error();
    m_draft.setForeign(true);
    m_file.attach(QFileInfo(path).absoluteFilePath(), *content, *scenario);
    m_draft.replace(*scenario);
    return Done{};
}

void DraftKeeper::followEdit(const QString &path, const std::function<void(Scenario &)> &edit)
{
    Scenario edited = m_draft.scenario();
    const bool isModified = m_draft.isModified();
    edit(edited);
    if (path == this->path() && differingKeys(edited, m_draft.scenario()).isEmpty())
        return;
    if (const Status opened = path.isEmpty() ? Done{} : open(path); !opened)
        return emit failed(opened.error());
    if (isModified || path.isEmpty())
        m_draft.replace(edited, isModified);
}

bool DraftKeeper::save()
{
    return path().isEmpty() ? saveAs() : saveTo(QString(path()));
}

bool DraftKeeper::saveAs()
{
    const auto &workspace = m_services.workspace.workspace();
    const Scenario &scenario = m_draft.scenario();
    static const QRegularExpression other(R"([^\p{L}\p{N}]+)");
    const QString stem =
        (scenario.name.isEmpty() ? withoutCredentials(scenario).request.url.section('?', 0, 0).section('/', -1)
                                 : scenario.name)
            .toLower()
            .replace(other, " ")
            .left(40)
            .trimmed()
            .replace(' ', '-');
    const QString suggestion = path().isEmpty() ? QDir(workspace ? workspace->folder : m_services.folder)
                                                      .filePath((stem.isEmpty() ? "scenario" : stem) + ".toml")
                                                : path();
    const QString chosen = m_services.dialogs.fileToSave(m_window, suggestion, tr("Scenarios (*.toml)"));
    return !chosen.isEmpty() && saveTo(chosen);
}

bool DraftKeeper::saveTo(const QString &path)
{
    const auto mistake = m_draft.firstProblem();
    if (!mistake && (!m_file.mayWrite(path) || !settleCredentials()))
        return false;
    if (const Status saved = mistake ? *mistake : m_file.write(path); !saved) {
        emit failed(saved.error());
        return false;
    }
    m_services.folder = QFileInfo(path).absolutePath();
    followWorkspace();
    m_services.workspace.reload();
    return true;
}

bool DraftKeeper::settleCredentials()
{
    const QStringList inFile = planCredentialMove(m_file.saved(), {}).secrets.values();
    const auto typed = static_cast<int>(planCredentialMove(m_draft.scenario(), {}, inFile).secrets.size());
    if (typed == 0)
        return true;
    const Dialogs::Credentials answer = m_services.dialogs.askAboutCredentials(m_window, typed);
    if (answer == Dialogs::Credentials::Keychain)
        m_coordinator.moveCredentials(inFile);
    return answer != Dialogs::Credentials::Cancel;
}

bool DraftKeeper::mayDiscard()
{
    return mayLose(tr("The request and settings in this tab are not saved, and would be lost."));
}

bool DraftKeeper::mayLose(const QString &loss)
{
    if (!m_draft.isModified())
        return true;
    const Dialogs::Unsaved answer = m_services.dialogs.askAboutUnsaved(m_window, loss);
    return answer == Dialogs::Unsaved::Discard || (answer == Dialogs::Unsaved::Save && save());
}

bool DraftKeeper::mayQuit()
{
    // What is in the file and was not edited is read from there again.
    const QStringList edited = differingKeys(m_file.saved(), m_draft.scenario());
    const QStringList secret = differingKeys(m_draft.scenario(), withoutCredentials(m_draft.scenario()));
    return std::ranges::none_of(secret, [&](const QString &key) { return edited.contains(key); }) ||
           mayLose(tr("The credentials that are typed into this tab are not saved, and would be lost. Its other edits "
                      "come back at the next start."));
}

void DraftKeeper::keep(QSettings &settings) const
{
    settings.setValue("text", scenarioText(withoutCredentials(m_draft.scenario())));
    settings.setValue("saved", scenarioText(withoutCredentials(m_file.saved())));
    settings.setValue("path", path());
    settings.setValue("modified", m_draft.isModified());
    settings.setValue("foreign", m_draft.isForeign());
    settings.setValue("inWorkspace", m_inWorkspace);
}

void DraftKeeper::restore(const QSettings &settings)
{
    const QString kept = settings.value("path").toString();
    const bool modified = settings.value("modified").toBool();
    const bool opened = !kept.isEmpty() && open(kept);
    if (opened && !modified)
        return;
    if (!opened && !kept.isEmpty())
        emit failed(
            {tr("%1 cannot be opened any more. This is the tab's last draft, without its credentials.").arg(kept)});
    const auto shared = m_draft.scenario().shared;
    auto scenario = parseScenario(settings.value("text").toString(), {}, shared);
    if (!scenario)
        return emit failed({tr("the last draft cannot be restored: %1").arg(scenario.error().text())});
    for (Source &source : scenario->chosen)
        source = {};
    // Only the edits are laid over the file, which has the credentials, and may have changed since.
    if (const auto saved = parseScenario(settings.value("saved").toString(), {}, shared); opened && saved)
        scenario = withValuesOf(m_file.saved(), *scenario, differingKeys(*saved, *scenario));
    // Saving must not write placeholders over the file's real credentials.
    if (scenarioText(*scenario).contains(redactedMark()))
        m_file.detach();
    m_inWorkspace = settings.value("inWorkspace").toBool() || shared;
    m_draft.setForeign(settings.value("foreign").toBool());
    m_draft.replace(*scenario, modified);
    followWorkspace();
}

QString DraftKeeper::title() const
{
    const Scenario &scenario = m_draft.scenario();
    if (!scenario.name.isEmpty() || !path().isEmpty())
        return scenario.name.isEmpty() ? QFileInfo(path()).completeBaseName() : scenario.name;
    const QString url = Redactor().text(scenario.request.url.left(300));
    return url.isEmpty() ? tr("Untitled") : shortTitleOf(scenario.request.method.toUpper() + ' ' + url);
}

} // namespace stallscope
