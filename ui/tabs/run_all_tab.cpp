#include "ui/tabs/run_all_tab.h"

#include "core/report/junit.h"
#include "ui/common/theme.h"

#include <QDir>
#include <QEvent>
#include <QListWidget>

namespace stallscope {

RunAllTab::RunAllTab(WindowServices &services)
    : TabPage(services), m_state((new Label)->emphasised()->elided()), m_problem((new Label({}, Tone::Bad))->wrapped()),
      m_start(new StartButton(tr("Run all"))), m_list(new QListWidget)
{
    m_state->setObjectName("runAll.state");
    name(m_list, "runAll.list", tr("Scenarios"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSpacing(3);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_problem->setContentsMargins(12, 8, 12, 8);
    m_problem->hide();
    auto *bar = new Card;
    auto *layout = new QHBoxLayout(bar);
    layout->setContentsMargins(14, 6, 10, 6);
    layout->addWidget(m_state, 1);
    layout->addWidget(m_start);
    arrange(bar, {}, m_list, new Card, m_problem);

    connect(m_start, &QPushButton::clicked, this, [this] { isBusy() ? stop() : run(); });
    connect(m_list, &QListWidget::currentRowChanged, this, &RunAllTab::showChosen);
    connect(&coordinator(), &RunCoordinator::busyChanged, m_start, [this] { m_start->setRunning(isBusy()); });
}

void RunAllTab::connectResults(ResultsPage &results)
{
    const auto handOver = [this]<typename... Arguments>(void (VerdictBanner::*signal)(Arguments...)) {
        return [this, signal](Arguments... arguments) {
            emit nextStepAsked(m_run->entries().at(m_list->currentRow()).path,
                               [&](VerdictBanner &own) { emit(own.*signal)(arguments...); });
        };
    };
    for (const auto signal : {&VerdictBanner::diagnosisAsked, &VerdictBanner::adviceAsked})
        connect(results.banner(), signal, this, handOver(signal));
    for (const auto signal : {&VerdictBanner::cureChosen, &VerdictBanner::cureTried})
        connect(results.banner(), signal, this, handOver(signal));
    connect(results.causePage(), &CausePage::diagnosisAsked, results.banner(), &VerdictBanner::diagnosisAsked);
}

void RunAllTab::run()
{
    const OpenWorkspace &open = services().workspace;
    if (isBusy() || !open.workspace())
        return;
    const auto entries = FolderRun::list(open.workspace()->folder, open.environment());
    if (!entries)
        return report(entries.error());
    Preflight &preflight = coordinator().preflight();
    std::vector<Scenario> scenarios;
    for (const FolderRun::Entry &entry : *entries)
        scenarios.push_back(*entry.scenario);
    if (!preflight.agreeToAll(scenarios, FolderRun::harmOf(*entries)))
        return;

    m_list->clear();
    m_passed = 0;
    for (const FolderRun::Entry &entry : *entries)
        m_list->addItem(entry.scenario->name.isEmpty() ? QDir(open.workspace()->folder).relativeFilePath(entry.path)
                                                       : entry.scenario->name);
    m_state->setText(tr("Running the scenarios as they are saved…"));
    m_run = std::make_unique<FolderRun>(*entries, preflight, std::nullopt, InHistory::Yes);
    connect(m_run.get(), &FolderRun::ended, this, &RunAllTab::noteEnd);
    connect(m_run.get(), &FolderRun::finished, this, [this, environment = open.environment()] {
        const QString count = tr("%1 of %n scenario(s) passed.", nullptr, m_list->count()).arg(m_passed);
        m_state->setText(Badge{environment.isEmpty() ? count : tr("%1: %2").arg(environment, count),
                               m_passed == m_list->count() ? Tone::Good : Tone::Bad}
                             .marked());
        coordinator().setBusy(this, false);
    });
    coordinator().setBusy(this, true);
}

void RunAllTab::noteEnd(std::size_t index)
{
    const FolderRun::Entry &entry = m_run->entries()[index];
    const bool passed =
        entry.trace && !entry.problem && std::ranges::all_of(TestSuite::of(*entry.trace).checks, &CheckResult::passed);
    const Tone tone = passed ? Tone::Good : Tone::Bad;
    QListWidgetItem *item = m_list->item(static_cast<int>(index));
    item->setText(Badge{item->text(), tone}.marked() +
                  (entry.trace ? "  " + formatDuration(entry.trace->length) : QString()));
    item->setData(Qt::UserRole, static_cast<int>(tone));
    colourResults();
    // The first failure stays on show.
    if (m_passed == static_cast<int>(index))
        m_list->setCurrentItem(item);
    m_passed += passed ? 1 : 0;
    emit services().historyChanged();
}

void RunAllTab::colourResults()
{
    for (QListWidgetItem *item : m_list->findItems({}, Qt::MatchContains)) {
        if (const QVariant tone = item->data(Qt::UserRole); tone.isValid())
            item->setForeground(toneColour(static_cast<Tone>(tone.toInt()), palette()));
    }
}

void RunAllTab::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        colourResults();
}

void RunAllTab::showChosen()
{
    const FolderRun::Entry *entry = m_list->currentRow() < 0 ? nullptr : &m_run->entries().at(m_list->currentRow());
    m_problem->showText(entry && entry->problem ? entry->problem->text() : QString());
    showRun(entry ? entry->trace : nullptr);
}

void RunAllTab::stop()
{
    if (m_run)
        m_run->stop();
    TabPage::stop();
}

} // namespace stallscope
