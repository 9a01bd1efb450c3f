#include "ui/tools/simulate_page.h"

#include "core/experiment/sweep.h"
#include "core/scenario/scenario_diff.h"

#include <QHeaderView>
#include <QLineEdit>

namespace stallscope {

SimulatePage::SimulatePage(RunCoordinator &coordinator)
    : ToolPage(coordinator, "simulate", tr("Simulate the fleet"), fleetCaveat()),
      m_setting(new SettingChoice(
          "simulate.setting",
          QRegularExpression(R"(\A(preset|timeouts\.(headers|attempt|deadline)|retry\.|breaker\.|fleet\.))"))),
      m_state((new Label({}, Tone::Neutral))->elided()), m_charts(new FleetCharts),
      m_table(new TextTable("simulate.table", tr("Policies")))
{
    m_setting->setKey("retry.max_attempts");
    controls().addWidget(m_setting, 1);
    m_values = addField("values", tr("Values"), tr("to compare, such as 1, 2, 3"));
    m_apply = addButton("apply", {}, [this] { emit cureChosen(Cure(m_cure)); });
    addBanner();
    column().addWidget(m_charts, 1);
    column().addWidget(m_table);
    column().addWidget(m_state);
    m_apply->hide();
    m_table->hide();

    m_settling.setSingleShot(true);
    m_settling.setInterval(150ms);
    m_settling.callOnTimeout(this, &SimulatePage::refresh);
    connect(&coordinator.draft(), &Draft::changed, &m_settling, qOverload<>(&QTimer::start));
    connect(m_values, &QLineEdit::textChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(m_setting, &QComboBox::textActivated, this,
            [this] { m_setting->suggestValues(*m_values, this->coordinator().draft().scenario()); });
    connect(this, &ToolPage::closeAsked, this, [this] { m_simulation.reset(); });
}

void SimulatePage::refresh()
{
    m_simulation.reset();
    if (!isVisible())
        return;
    const Draft &draft = coordinator().draft();
    const bool varies = m_values->text().split(',', Qt::SkipEmptyParts).filter(QRegularExpression(R"(\S)")).size() > 1;
    const auto variants =
        varies ? variantsOf(draft.scenario(), m_setting->key(), m_values->text()) : std::vector{draft.scenario()};
    auto started = draft.firstProblem() ? *draft.firstProblem()
                   : variants           ? Simulation::start(*variants, varies ? m_setting->key() : QString(), 1)
                                        : variants.error();
    m_apply->hide();
    m_charts->setEnabled(static_cast<bool>(started));
    if (!started) {
        m_charts->setReports({});
        m_table->hide();
        return showVerdict({Tone::Bad, started.error().text()});
    }
    m_simulation = std::move(*started);
    connect(m_simulation.get(), &Simulation::progressed, m_state, &Label::setText);
    connect(m_simulation.get(), &Simulation::reported, this, &SimulatePage::showReports);
    connect(m_simulation.get(), &Simulation::finished, m_state, &Label::clear);
}

void SimulatePage::showReports()
{
    const std::vector<FleetReport> &reports = m_simulation->reports();
    m_charts->setReports(reports);
    QStringList heads{QString()};
    QStringList sentences;
    for (const FleetReport &report : reports) {
        heads << report.name;
        sentences << tr("%1: %2").arg(report.name, report.verdict().sentence);
    }
    showVerdict(reports.size() == 1 ? reports.front().verdict()
                                    : Verdict{Tone::Neutral, m_setting->currentText(), sentences.join('\n')});
    m_table->setRows(heads, fleetTable(reports));
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() + m_table->verticalHeader()->length() + 2);
    m_table->setVisible(reports.size() > 1);

    const Scenario &scenario = coordinator().draft().scenario();
    Scenario cured = scenario;
    const bool hasOwnCure = applyCure(cured, scenario.cure) && !differingKeys(scenario, cured).isEmpty();
    m_cure = reports.size() > 1               ? Cure()
             : !reports.front().cures.empty() ? reports.front().cures.front().cure
             : hasOwnCure                     ? scenario.cure
                                              : Cure();
    m_apply->setText(withoutMnemonics(tr("Apply: %1").arg(m_cure.settings.join(", "))));
    m_apply->setVisible(!m_cure.settings.isEmpty());
}

} // namespace stallscope
