#include "ui/tools/compare_page.h"

#include "core/experiment/comparison.h"
#include "core/experiment/sweep.h"
#include "core/export/export.h"
#include "core/scenario/scenario_diff.h"
#include "core/trace/run_file.h"
#include "ui/charts/distribution_chart.h"
#include "ui/common/text_table.h"

#include <QLineEdit>
#include <QSplitter>

namespace stallscope {

namespace {

bool anyIsLong(const SharedRuns &runs)
{
    return std::ranges::any_of(runs, [](const auto &run) { return run->callCount() > BackgroundJobs::fewCalls; });
}

} // namespace

ComparePage::ComparePage(RunCoordinator &coordinator)
    : ExperimentPage(coordinator, "compare", tr("Compare"),
                     tr("Runs the scenario once for each value, one after another and with one seed.")),
      m_setting(new SettingChoice("compare.setting", QRegularExpression(R"(\A(?!name|needs|cure\.|fleet\.))"))),
      m_results(new QWidget), m_openers(new QHBoxLayout), m_table(new TextTable("compare.table", tr("Comparison"))),
      m_chart(new DistributionChart)
{
    m_setting->setKey("pool.max_idle_per_host");
    controls().addWidget(m_setting, 1);
    m_values = addField("values", tr("Values"), "2, 20, 100");
    addStartButton(tr("Compare"), [this] { sweep(); });
    m_sweepControls << purposeLabel();
    for (int i = 0; i < controls().count(); ++i)
        m_sweepControls << controls().itemAt(i)->widget();
    controls().addStretch();
    addButton("open", tr("Saved runs…"), [this] { openSaved(); });
    m_report = addButton("report", tr("Save a report…"), [this] { saveReport(); });
    m_report->setEnabled(false);

    auto *splitter = new QSplitter;
    splitter->setObjectName("compareSplitter");
    splitter->addWidget(m_table);
    splitter->addWidget(m_chart);
    splitter->setSizes({1500, 1000});
    m_openers->addWidget((new Label(Comparison::legend(), Tone::Neutral))->wrapped(), 1);
    auto *layout = new QVBoxLayout(m_results);
    layout->setContentsMargins({});
    layout->addWidget(splitter, 1);
    layout->addLayout(m_openers);
    column().addWidget(m_results, 1000);
    column().addStretch(1);
    m_results->hide();

    connect(m_setting, &QComboBox::textActivated, this,
            [this] { m_setting->suggestValues(*m_values, this->coordinator().draft().scenario()); });
    connect(m_values, &QLineEdit::returnPressed, this, &ComparePage::sweep);
}

void ComparePage::sweep()
{
    coordinator().clear(variantsOf(coordinator().draft().scenario(), m_setting->key(), m_values->text()),
                        [this](const std::vector<Plan> &plans) {
                            auto sweep = std::make_unique<Sweep>(plans, std::nullopt, InHistory::Yes);
                            const Sweep *running = sweep.get();
                            m_results->hide();
                            follow(std::move(sweep), [this, running, plans] {
                                for (const auto &run : running->runs())
                                    coordinator().noteFinished(*run, running->historyProblem());
                                compare(running->runs(), plans);
                            });
                        });
}

void ComparePage::openSaved()
{
    const QStringList paths = coordinator().dialogs().filesToOpen(this, tr("Open"), tr("Runs (*.json)"));
    if (paths.size() == 1 || paths.size() > mostCompared)
        return emit coordinator().failed({tr("Choose from 2 to %1 runs.").arg(mostCompared)});
    coordinator().services().loadRuns(paths, this, [this](const SharedRuns &runs) { showRuns(runs); });
}

void ComparePage::saveReport()
{
    const QString path = coordinator().dialogs().fileToSave(this, "comparison.html", tr("Reports (*.html *.md)"));
    if (path.isEmpty())
        return;
    coordinator().services().jobs.run(
        tr("Writing…"), anyIsLong(m_runs), this,
        [runs = m_runs, path](BackgroundJobs::Job &) { return saveComparison(runs, path); },
        [this](const Status &saved) {
            if (!saved)
                emit coordinator().failed(saved.error());
        });
}

void ComparePage::showSweepControls(bool shown)
{
    for (QWidget *control : std::as_const(m_sweepControls))
        control->setVisible(shown);
}

void ComparePage::showRuns(const SharedRuns &runs)
{
    showSweepControls(false);
    QStringList times;
    for (const auto &run : runs)
        times << run->started.toLocalTime().toString("HH:mm:ss");
    compare(runs, {}, times);
}

void ComparePage::showBeforeAndAfter(const SharedRuns &runs, const std::vector<Plan> &plans)
{
    showSweepControls(false);
    compare(runs, plans, {tr("before"), tr("after")});
}

void ComparePage::compare(const SharedRuns &runs, const std::vector<Plan> &plans, const QStringList &roles)
{
    if (runs.empty())
        return;
    coordinator().services().jobs.run(
        tr("Comparing…"), anyIsLong(runs), this, [runs](BackgroundJobs::Job &) { return compareRuns(runs); },
        [=, this](const Comparison &comparison) { present(comparison, runs, plans, roles); });
}

void ComparePage::present(const Comparison &comparison, const SharedRuns &runs, const std::vector<Plan> &plans,
                          const QStringList &roles)
{
    m_runs = runs;
    m_report->setEnabled(true);
    // Presets differ in dozens of settings, which would push the figures out of sight.
    std::vector<Comparison::Row> all = comparison.settings;
    const int above = all.size() > 4 ? std::min(3, comparison.settingsInUse) : static_cast<int>(all.size());
    all.insert(all.begin() + above, comparison.figures.begin(), comparison.figures.end());
    // One call has no percentiles.
    const bool isOneCall = std::ranges::all_of(runs, [](const auto &run) { return run->callCount() == 1; });
    static const QRegularExpression ofManyCalls(R"(p\d+_ms\z|\A(cold|warm)_calls|goodput)");
    std::erase_if(all, [&](const Comparison::Row &row) { return isOneCall && row.key.contains(ofManyCalls); });
    m_chart->setVisible(!isOneCall);
    std::vector<QStringList> rows;
    for (const Comparison::Row &row : all) {
        const auto own = row.key == row.label ? findSetting(row.key) : Problem();
        rows.emplace_back(own ? tr("%1 (%2)").arg((*own)->label, row.key) : row.label);
        for (const Comparison::Cell &cell : row.cells)
            rows.back() << cell.marked();
    }
    QStringList heads = comparison.labels;
    for (qsizetype i = 0; i < std::min(heads.size(), roles.size()); ++i)
        heads[i] = tr("%1: %2").arg(heads[i], roles[i]);
    m_table->setRows(QStringList(QString()) + heads, rows);
    QFont bold = font();
    bold.setBold(true);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 1; const Comparison::Cell &cell : all[row].cells) {
            if (row < above || cell.difference == Difference::Real)
                m_table->item(row, column)->setFont(bold);
            m_table->setColumnWidth(column,
                                    std::clamp(m_table->columnWidth(column), fontMetrics().averageCharWidth() * 13,
                                               fontMetrics().averageCharWidth() * (isOneCall          ? 40
                                                                                   : runs.size() == 2 ? 28
                                                                                                      : 20)));
            ++column;
        }
    }
    m_chart->setComparison(comparison);

    qDeleteAll(m_results->findChildren<QPushButton *>(Qt::FindDirectChildrenOnly));
    const auto settingsOf = [&](std::size_t i) { return plans.empty() ? runs[i]->scenario : plans[i].scenario; };
    QStringList varied;
    for (std::size_t i = 1; i < std::max(runs.size(), plans.size()); ++i)
        varied << differingKeys(settingsOf(0), settingsOf(i));
    for (qsizetype i = 0; const auto &run : runs) {
        auto *open = new QPushButton(tr("Open %1").arg(comparison.labels[i]));
        open->setObjectName("compare.open" + comparison.labels[i]);
        connect(open, &QPushButton::clicked, this,
                [this, run, varied, settings = settingsOf(i++)] { emit runChosen(run, settings, varied); });
        m_openers->addWidget(open);
    }
    showVerdict(comparison.verdict);
    m_results->show();
}

} // namespace stallscope
