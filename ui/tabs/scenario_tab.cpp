#include "ui/tabs/scenario_tab.h"

#include "core/engine/runner.h"
#include "core/engine/watcher.h"
#include "core/scenario/credential_move.h"
#include "core/scenario/examples.h"
#include "core/scenario/run_settings.h"
#include "core/scenario/scenario_diff.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/workspace_edits.h"
#include "ui/tabs/welcome_page.h"
#include "ui/tools/advice_page.h"
#include "ui/tools/diagnose_page.h"
#include "ui/tools/simulate_page.h"

#include <QApplication>
#include <QClipboard>

namespace stallscope {

ScenarioTab::ScenarioTab(WindowServices &services)
    : TabPage(services), m_keeper(coordinator(), this), m_bar(new RequestBar(draft())),
      m_editor(new EditorPane(draft(), services.workspace)), m_leftOut(new NoticeBar("leftOut", Tone::Warning)),
      m_offer(new NoticeBar("offer", Tone::Neutral, tr("Move to the keychain"))),
      m_unlike(new NoticeBar("unlike", Tone::Neutral, tr("Use the run's settings"))),
      m_login(new NoticeBar("login", Tone::Warning, tr("Run it first")))
{
    auto *welcome = new WelcomePage;
    m_editor->setAccessibleName(tr("Request and policy"));
    arrange(m_bar, {m_leftOut, m_offer, m_login}, m_editor, welcome, m_unlike);
    connect(welcome, &WelcomePage::exampleChosen, this, &ScenarioTab::exampleChosen);
    connect(welcome, &WelcomePage::pasteAsked, this, [this] { emit curlPasted(QApplication::clipboard()->text()); });
    connect(m_bar, &RequestBar::runAsked, this, &ScenarioTab::run);
    connect(m_bar, &RequestBar::stopAsked, this, &ScenarioTab::stop);
    connect(m_bar, &RequestBar::diagnoseAsked, this, &ScenarioTab::diagnose);
    connect(m_bar, &RequestBar::curlPasted, this, &ScenarioTab::curlPasted);
    connect(m_editor, &EditorPane::labWatchAsked, this, &ScenarioTab::serveLab);
    connect(m_unlike, &NoticeBar::actionChosen, this, [this] {
        if (!isModified() ||
            coordinator().dialogs().confirm(
                this, tr("This replaces what the editor now has for: %1.").arg(keysUnlikeRun().join(", ")),
                tr("Replace")))
            loadSettingsOfRun();
    });
    connect(m_login, &NoticeBar::actionChosen, this, [this] {
        m_login->hide();
        draft().setValue("needs", QJsonArray::fromStringList(draft().scenario().needs + QStringList(m_offeredLogin)));
        run();
    });
    connect(m_offer, &NoticeBar::actionChosen, this, [this] {
        coordinator().moveCredentials();
        refreshNotices();
    });
    connect(&m_keeper, &DraftKeeper::failed, this, &ScenarioTab::report);
    connect(&m_keeper, &DraftKeeper::told, this, &TabPage::told);
    connect(&coordinator(), &RunCoordinator::busyChanged, m_bar, [this] { m_bar->setRunning(isBusy()); });
    connect(&view(), &RunView::replaced, this, [this] {
        m_asRun = view().trace() && !view().trace()->watched ? std::optional(view().trace()->scenario) : std::nullopt;
        m_settling.start(0);
    });
    connect(&draft(), &Draft::presetChosen, this, [this](const QStringList &keys) {
        emit told(keys.isEmpty() ? QString() : tr("Your own values override the preset for: %1.").arg(keys.join(", ")));
    });
    connect(&draft(), &Draft::changed, this, [this, welcome] {
        welcome->setHasRequest(!draft().scenario().request.url.isEmpty());
        m_settling.start(700ms);
        emit stateChanged();
    });
    connect(this, &TabPage::stateChanged, m_unlike, [this] {
        if (!shownResults())
            m_unlike->hide();
    });
    m_settling.setSingleShot(true);
    m_settling.callOnTimeout(this, &ScenarioTab::refreshNotices);
    draft().replace({});
}

bool ScenarioTab::isBlank(bool butUrl) const
{
    const Scenario &scenario = draft().scenario();
    const bool isEmpty =
        scenario.chosen.size() <= (butUrl ? scenario.chosen.count("request.url") : 0) && scenario.vars.isEmpty();
    return m_keeper.path().isEmpty() && !isBusy() &&
           (isEmpty || (!isModified() && scenario.request.url.contains("{{lab}}")));
}

bool ScenarioTab::mayClose(bool quitting)
{
    return TabPage::mayClose(quitting) && (quitting ? m_keeper.mayQuit() : m_keeper.mayDiscard());
}

void ScenarioTab::openImported(const Imported &imported)
{
    showRun(nullptr);
    m_keeper.adopt(imported.scenario, true);
    tellLeftOut(imported.leftOut);
    if (!imported.scenario.chosen.isEmpty())
        m_editor->showTab(imported.scenario.request.url.isEmpty() ? EditorPane::Policy : EditorPane::Request);
    refreshNotices();
}

void ScenarioTab::tellLeftOut(const QStringList &notes)
{
    notes.isEmpty() ? m_leftOut->hide() : m_leftOut->tell(tr("Not carried over: %1").arg(notes.join("  •  ")));
}

void ScenarioTab::runExample(const QString &name)
{
    showRun(nullptr);
    m_keeper.adopt(*loadExample(name), false);
    m_bar->findChild<QPushButton *>("runButton")->setFocus();
    m_editor->showTab(EditorPane::Policy);
    name.startsWith("fleet-") ? void(openTool(Tool::Simulate)) : run();
}

void ScenarioTab::openRun(const std::shared_ptr<const Trace> &trace)
{
    m_keeper.adopt(trace->scenario, true);
    showRun(trace);
}

bool ScenarioTab::showPastRun(const std::shared_ptr<const Trace> &trace)
{
    const RequestSettings own = withoutCredentials(draft().scenario()).request;
    if (isBusy() || trace->watched || own.url != trace->scenario.request.url ||
        own.method != trace->scenario.request.method)
        return false;
    showRun(trace);
    return true;
}

void ScenarioTab::runAgainst(const std::shared_ptr<const Trace> &baseline, const QStringList &keysOfBaseline)
{
    if (isBusy() || offerLogin())
        return;
    const Scenario scenario =
        baseline ? withSettingsOfRun(draft().scenario(), baseline->scenario, keysOfBaseline) : draft().scenario();
    coordinator().clear(std::vector{scenario}, [this, baseline](const std::vector<Plan> &plans) {
        auto started =
            Runner::start(plans.front(), baseline ? std::optional(baseline->seed) : std::nullopt, InHistory::Yes);
        if (!started)
            return report(started.error());
        const Runner *runner = started->get();
        connect(runner, &Recording::updated, this, [this, runner] { view().setUnredacted(runner->unredacted()); });
        m_leftOut->hide();
        follow(std::move(*started), [this, runner, baseline] {
            if (runner->loginProblem())
                report(*runner->loginProblem());
            if (baseline && !runner->trace()->stopped)
                static_cast<ComparePage *>(openTool(Tool::Compare))->showBeforeAndAfter({baseline, runner->trace()});
        });
        m_asRun = plans.front().scenario;
    });
}

bool ScenarioTab::offerLogin()
{
    m_login->hide();
    const auto &workspace = services().workspace.workspace();
    for (const QString &name : workspace ? variablesUsedBy(draft().whole()) : QSet<QString>()) {
        const auto source = draft().whole().vars.contains(name)
                                ? std::nullopt
                                : scenarioThatCaptures(name, *workspace, m_keeper.path());
        if (source) {
            m_offeredLogin = *source;
            m_login->tell(tr("{{%1}} is not defined, and nothing was sent. %2 captures it.")
                              .arg(name, QFileInfo(*source).fileName()));
            return true;
        }
    }
    return false;
}

void ScenarioTab::serveLab()
{
    if (isBusy())
        return;
    auto watcher = draft().firstProblem() ? *draft().firstProblem()
                                          : Watcher::start(draft().scenario(), std::nullopt, InHistory::Yes);
    watcher ? follow(std::move(*watcher)) : report(watcher.error());
}

void ScenarioTab::diagnose()
{
    auto *page = static_cast<DiagnosePage *>(openTool(Tool::Diagnose));
    if (!isBusy() && !offerLogin())
        page->diagnose();
}

void ScenarioTab::connectResults(ResultsPage &results)
{
    TabPage::connectResults(results);
    connect(results.causePage(), &CausePage::diagnosisAsked, this, &ScenarioTab::diagnose);
    connect(results.causePage(), &CausePage::cureTried, results.banner(), &VerdictBanner::cureTried);
    connect(results.banner(), &VerdictBanner::diagnosisAsked, this, &ScenarioTab::diagnose);
    connect(results.banner(), &VerdictBanner::cureChosen, this, &ScenarioTab::cure);
    connect(results.banner(), &VerdictBanner::cureTried, this, &ScenarioTab::tryCure);
    connect(results.details(), &DetailsPane::captureAsked, this, &ScenarioTab::capture);
}

void ScenarioTab::connectTool(ToolPage &page)
{
    connect(&page, &ToolPage::cureChosen, this, &ScenarioTab::cure);
    if (const auto *compare = qobject_cast<ComparePage *>(&page))
        connect(compare, &ComparePage::runChosen, this, &ScenarioTab::openCompared);
    if (qobject_cast<SimulatePage *>(&page))
        m_editor->reveal("fleet.rate");
    if (const auto *advice = qobject_cast<AdvicePage *>(&page))
        connect(advice, &AdvicePage::verified, this, [this](const SharedRuns &runs, const std::vector<Plan> &plans) {
            static_cast<ComparePage *>(openTool(Tool::Compare))->showBeforeAndAfter(runs, plans);
        });
}

bool ScenarioTab::cure(const Cure &cure)
{
    if (const Status applied = draft().applyCure(cure); !applied) {
        report(applied.error());
        return false;
    }
    m_editor->reveal(cure.settings.value(0).section('=', 0, 0));
    emit told(tr("Set %1.").arg(cure.settings.join(", ")));
    return true;
}

void ScenarioTab::tryCure(const Cure &chosen)
{
    QStringList edited = keysUnlikeRun();
    edited.removeIf([&](const QString &key) { return !chosen.settings.filter(key + '=').isEmpty(); });
    // A diagnosis chooses its own load, retries and pool. The run after must have those too, or it compares nothing.
    QStringList ofDiagnosis;
    if (!view().trace()->trials.empty()) {
        ofDiagnosis = edited.filter(QRegularExpression(R"(\A(load|retry|timeouts|breaker|checks)\.)"));
        for (const TrialRecord &trial : view().trace()->trials) {
            for (const QString &entry : trial.symptom ? QStringList() : trial.settings)
                ofDiagnosis << edited.filter(entry.section('=', 0, 0));
        }
        edited.removeIf([&](const QString &key) { return ofDiagnosis.contains(key); });
    }
    if (!edited.isEmpty() &&
        !coordinator().dialogs().confirm(
            this, tr("You have edited the scenario since this run. Run the edited one with the cure?"), tr("Run")))
        return;
    const bool wasBlank = isBlank();
    if (!cure(chosen))
        return;
    // Trying an example's cure is no work of the user's to ask about later.
    if (wasBlank)
        draft().markSaved();
    runAgainst(view().sharedTrace(), ofDiagnosis);
}

void ScenarioTab::capture(const QString &name, const QString &field, const ResponseParts &response)
{
    const bool isAsRun = keysUnlikeRun().filter(QRegularExpression(R"(\A(?!capture\.))")).isEmpty() && m_asRun &&
                         m_asRun->environment == draft().scenario().environment;
    if (!cure({{}, {"capture." + name + '=' + field}}))
        return;
    emit told(
        tr("Save this scenario. Any scenario that lists it under \"Log in first\" can then use {{%1}}.").arg(name));
    // So that this very response serves, and the request is not sent again for it.
    const auto *runner = dynamic_cast<const Runner *>(recording());
    if (auto login = Login::from(draft().scenario(), response); isAsRun && login && runner && runner->login()) {
        login->cookies = runner->login()->cookies;
        login->origin = runner->login()->origin;
        login->server = runner->login()->server;
        services().workspace.logins()->keep(LoginStore::identityOf(draft().scenario()), login);
    }
}

QStringList ScenarioTab::keysUnlikeRun() const
{
    if (!m_asRun)
        return {};
    const Scenario own = withAbsolutePaths(draft().whole());
    return stallscope::keysUnlikeRun(own, withoutCredentials(own), *m_asRun);
}

void ScenarioTab::loadSettingsOfRun()
{
    const QStringList keys = keysUnlikeRun();
    // A saved run may be someone else's.
    draft().setForeign(draft().isForeign() || std::ranges::any_of(keys, mayReachOutside));
    draft().replace(withSettingsOfRun(draft().scenario(), *m_asRun, keys), true);
    refreshNotices();
}

void ScenarioTab::openCompared(const std::shared_ptr<const Trace> &trace, const Scenario &settings,
                               const QStringList &varied)
{
    if (!showPastRun(trace))
        return emit runAsked(trace, false);
    m_asRun = settings;
    if (const QStringList keys = keysUnlikeRun();
        !keys.isEmpty() && std::ranges::all_of(keys, [&](const QString &key) { return varied.contains(key); })) {
        loadSettingsOfRun();
        emit told(tr("The editor now has this run's %1.").arg(keys.join(", ")));
    }
}

void ScenarioTab::refreshNotices()
{
    const auto count = static_cast<int>(planCredentialMove(draft().scenario(), {}).secrets.size());
    if (count == 0)
        m_offer->hide();
    if (!std::exchange(m_offered, count > 0) && count > 0)
        m_offer->tell(tr("The request holds %n credential(s) in plain text. Credentials moved to the keychain are "
                         "still there after a restart.",
                         nullptr, count));

    const QStringList keys = keysUnlikeRun().filter(QRegularExpression(R"(\A(?!capture\.))"));
    QStringList changes = keys.isEmpty() ? keys
                                         : changesBetween(withoutCredentials(withAbsolutePaths(draft().whole())),
                                                          view().trace()->scenario);
    changes.removeIf([&](const QString &change) { return !keys.contains(change.section('=', 0, 0)); });
    for (QString &change : changes)
        change = change.section('=', 1).isEmpty() ? tr("no %1").arg(change.chopped(1)) : change;
    if (m_asRun && !m_asRun->environment.isEmpty() && m_asRun->environment != draft().scenario().environment)
        changes.prepend(tr("the environment %1").arg(m_asRun->environment));
    m_unlike->setActionShown(!keys.isEmpty());
    // A diagnosis chooses its own settings.
    changes.isEmpty() || !shownResults() || !view().trace()->trials.empty()
        ? m_unlike->hide()
        : m_unlike->tell(
              tr("This result was made with %1").arg(changes.mid(0, 4).join(", ") + (changes.size() > 4 ? ", …" : "")));
}

void ScenarioTab::report(const Problem &problem)
{
    TabPage::report(problem);
    // A tool's own fields are more likely at fault than the setting that it varies.
    const auto *compare = findChild<ComparePage *>();
    if ((compare && compare->isVisible()) || (!problem.source.file.isEmpty() && problem.source.file != m_keeper.path()))
        return;
    problem.key == "request.url" ? m_bar->focusUrl() : m_editor->reveal(problem.key);
}

} // namespace stallscope
