#include "ui/tools/compare_page.h"

#include "core/experiment/comparison.h"
#include "core/experiment/sweep.h"
#include "core/scenario/presets.h"
#include "core/scenario/scenario_diff.h"
#include "core/trace/run_file.h"
#include "ui/charts/distribution_chart.h"
#include "ui/common/text_table.h"
#include "core/export/export.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QSplitter>

namespace stallscope {

ComparePage::ComparePage(RunCoordinator &coordinator)
    : ExperimentPage(coordinator, "compare", tr("Compare"),
                     tr("Runs the scenario once for each value, one after another and with one seed.")),
      m_setting(new QComboBox), m_results(new QWidget), m_openers(new QHBoxLayout),
      m_table(new TextTable("compare.table", tr("Comparison"))), m_chart(new DistributionChart)
{
    name(m_setting, "compare.setting", tr("Setting"));
    m_setting->setEditable(true);
    m_setting->setInsertPolicy(QComboBox::NoInsert);
    for (const Setting &setting : allSettings()) {
        if (setting.kind != SettingKind::LongText && setting.key != "name" && setting.section() != "cure")
            m_setting->addItem(setting.key);
    }
    m_setting->setCurrentText("pool.max_idle_per_host");
    m_setting->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_setting->completer()->setFilterMode(Qt::MatchContains);
    controls().addWidget(new Label(tr("Setting")));
    controls().addWidget(m_setting);
    m_values = addField("values", tr("Values"), "2, 20, 100");
    addStartButton(tr("Compare"), [this] { sweep(); });
    addButton("open", tr("Saved runs…"), [this] { openSaved(); });
    m_report = addButton("report", tr("Report…"), [this] {
        const QString path = this->coordinator().dialogs().fileToSave(this, "comparison.html", tr("Reports (*.html *.md)"));
        if (const Status saved = path.isEmpty() ? Done{} : saveComparison(m_runs, path); !saved)
            emit this->coordinator().failed(saved.error());
    });
    m_report->setEnabled(false);

    auto *splitter = new QSplitter;
    splitter->setObjectName("compareSplitter");
    splitter->addWidget(m_table);
    splitter->addWidget(m_chart);
    splitter->setSizes({1200, 1000});
    m_openers->addWidget((new Label(Comparison::legend(), Tone::Neutral))->wrapped(), 1);
    auto *layout = new QVBoxLayout(m_results);
    layout->setContentsMargins({});
    layout->addWidget(splitter, 1);
    layout->addLayout(m_openers);
    column().addWidget(m_results, 1000);
    column().addStretch(1);
    m_results->hide();

    connect(m_setting, &QComboBox::textActivated, this, &ComparePage::suggestValues);
    connect(m_values, &QLineEdit::returnPressed, this, &ComparePage::sweep);
}

void ComparePage::suggestValues()
{
    const auto found = findSetting(m_setting->currentText());
    if (!found)
        return;
    const Setting &chosen = **found;
    m_values->setPlaceholderText(chosen.accepts);
    m_values->setText(chosen.key == "preset"                 ? "none, " + presetNames().mid(0, 3).join(", ")
                      : chosen.kind == SettingKind::Flag     ? "false, true"
                      : chosen.kind == SettingKind::Choice   ? chosen.choices.mid(0, mostCompared).join(", ")
                      : chosen.kind == SettingKind::Quantity ? chosen.text(coordinator().draft().scenario()) + ", "
                                                             : QString());
}

void ComparePage::sweep()
{
    coordinator().clear(
        variantsOf(coordinator().draft().scenario(), m_setting->currentText().trimmed(), m_values->text()),
        [this](const std::vector<Plan> &plans) {
            auto sweep = std::make_unique<Sweep>(plans, std::nullopt, InHistory::Yes);
            const Sweep *running = sweep.get();
            m_results->hide();
            follow(std::move(sweep), [this, running, plans] {
                for (const auto &run : running->runs())
                    coordinator().noteFinished(*run, running->historyProblem());
                showRuns(running->runs(), plans);
            });
        });
}

void ComparePage::openSaved()
{
    const QStringList paths = coordinator().dialogs().runsToOpen(this);
    if (paths.size() == 1 || paths.size() > mostCompared)
        return emit coordinator().failed({tr("Choose from 2 to %1 runs.").arg(mostCompared)});
    SharedRuns runs;
    for (const QString &path : paths) {
        auto trace = loadRunFile(path);
        if (!trace)
            return emit coordinator().failed(trace.error());
        runs.push_back(std::make_shared<const Trace>(std::move(*trace)));
    }
    showRuns(runs);
}

void ComparePage::showRuns(const SharedRuns &runs, const std::vector<Plan> &plans)
{
    if (runs.empty())
        return;
    m_runs = runs;
    m_report->setEnabled(true);
    const Comparison comparison = compareRuns(runs);
    // Presets differ in dozens of settings, which would push the figures out of sight.
    std::vector<Comparison::Row> all = comparison.settings;
    const int above = all.size() > 4 ? 1 : static_cast<int>(all.size());
    all.insert(all.begin() + above, comparison.figures.begin(), comparison.figures.end());
    std::vector<QStringList> rows;
    for (const Comparison::Row &row : all) {
        rows.emplace_back(row.label);
        for (const Comparison::Cell &cell : row.cells)
            rows.back() << cell.marked();
    }
    m_table->setRows(QStringList(QString()) + comparison.labels, rows);
    QFont bold = font();
    bold.setBold(true);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 1; const Comparison::Cell &cell : all[row].cells) {
            if (row < above || cell.difference == Difference::Real)
                m_table->item(row, column)->setFont(bold);
            m_table->setColumnWidth(column,
                                    std::clamp(m_table->columnWidth(column), fontMetrics().averageCharWidth() * 13,
                                               fontMetrics().averageCharWidth() * 24));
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
