#include "ui/tools/diagnose_page.h"

#include "ui/results/finding_list.h"

#include <QPushButton>

namespace stallscope {

DiagnosePage::DiagnosePage(RunCoordinator &coordinator)
    : ExperimentPage(coordinator, "diagnose", tr("Diagnose"),
                     tr("Reproduces the trouble, then changes one thing at a time. It takes about a minute, and at "
                        "most %1 requests. Open a trial to see its calls.")
                         .arg(Diagnosis::usualCap)),
      m_findings(new FindingList(false)), m_trials(new TextTable("diagnose.trials", tr("Trials")))
{
    addStartButton(tr("Diagnose"), [this] { diagnose(); });
    m_apply = addButton("apply", {}, [this] { emit cureChosen(m_report.cure); });
    m_apply->hide();
    controls().addStretch(1);
    column().addWidget(m_findings);
    column().addWidget(m_trials, 1);
    connect(m_trials, &TextTable::activated, this,
            [this](const QModelIndex &index) { emit runChosen(m_report.trials.at(index.row()).trace); });
}

void DiagnosePage::diagnose()
{
    const auto start = [this](const std::vector<Plan> &plans) {
        auto diagnosis = std::make_unique<Diagnosis>(plans.front(), Diagnosis::usualCap, InHistory::Yes);
        const Diagnosis *running = diagnosis.get();
        showReport({});
        connect(running, &Experiment::runEnded, this,
                [this, running] { showReport({.trials = running->report().trials}); });
        follow(std::move(diagnosis), [this, running] {
            showReport(running->report());
            showVerdict(m_report.verdict);
            emit coordinator().services().historyChanged();
        });
    };
    coordinator().clear(std::vector{Diagnosis::scenarioFor(coordinator().draft().scenario())}, start,
                        [](std::span<const Plan> plans) { return Diagnosis::harm(plans, Diagnosis::usualCap); });
}

void DiagnosePage::showReport(const DiagnosisReport &report)
{
    m_report = report;
    // The trials have the last word on cures, and hold the evidence.
    Findings findings = report.findings;
    findings.resize(std::min<std::size_t>(findings.size(), 2));
    for (Finding &finding : findings) {
        finding.cure.reset();
        finding.evidence.clear();
    }
    m_findings->setFindings(findings);
    std::vector<QStringList> rows;
    rows.reserve(report.trials.size());
    for (const Trial &trial : report.trials)
        rows.push_back({trial.label, trial.resultText(), trial.settings.join(", ")});
    m_trials->setRows({tr("Trial"), tr("Result"), tr("Settings")}, rows);
    m_apply->setText(withoutMnemonics(tr("Apply: %1").arg(report.cure.label)));
    m_apply->setVisible(!report.cure.settings.isEmpty());
}

} // namespace stallscope
