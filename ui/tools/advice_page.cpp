#include "ui/tools/advice_page.h"

#include "core/engine/passed_audits.h"
#include "core/experiment/sweep.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace stallscope {

AdvicePage::AdvicePage(RunCoordinator &coordinator, const RunView &view)
    : ExperimentPage(coordinator, "advice", tr("Advice"),
                     tr("Recommends timeout, retry and pool settings from the last run. It never turns on retries for "
                        "a write that is unsafe to repeat.")),
      m_view(view), m_table(new TextTable("advice.table", tr("Advised settings"))),
      m_limits(new Label({}, Tone::Neutral)), m_code(makeTextView("advice.code", tr("The advice as code")))
{
    m_apply = addButton("apply", tr("Apply"), [this] { emit cureChosen(m_advice.asCure()); });
    addStartButton(tr("Run before and after"), [this] { verify(); });
    controls().addStretch(1);
    m_table->wrapCells();
    column().addWidget(m_table, 3);
    column().addWidget(m_code, 1);
    column().addWidget(m_limits->wrapped());
}

void AdvicePage::refresh()
{
    present(Problem{tr("run the scenario first, with some hundreds of calls")});
    if (!m_view.trace())
        return;
    showVerdict({Tone::Neutral, tr("Working out the advice…")});
    coordinator().services().jobs.run(
        tr("Working out the advice…"), m_view.isForBackground(), this,
        [trace = m_view.finishedTrace()](BackgroundJobs::Job &) { return adviceFor(*trace, hasPassedAudit(*trace)); },
        [this](const Result<Advice> &advice) { present(advice); });
}

void AdvicePage::present(const Result<Advice> &advice)
{
    showVerdict(
        {Tone::Neutral, advice ? advice->expectedText() : tr("No advice yet: %1.").arg(advice.error().message)});
    const Advice shown = advice ? *advice : Advice();
    m_advice = shown;
    std::vector<QStringList> rows;
    rows.reserve(shown.items.size());
    for (const auto &[entry, reason] : shown.items)
        rows.push_back({setting(entry.section('=', 0, 0)).label, entry.section('=', 1), reason});
    m_table->setRows({tr("Setting"), tr("Value"), tr("Reason")}, rows);
    m_limits->showText(shown.limits.join(' '));
    m_code->setPlainText(shown.code.join('\n'));
    m_code->setVisible(!shown.code.isEmpty());
    // Someone else's client can be neither changed nor run from here.
    for (QPushButton *button : {m_apply, findChild<QPushButton *>("advice.start")})
        button->setVisible(!shown.items.empty() && !m_view.trace()->watched);
}

void AdvicePage::verify()
{
    if (m_advice.items.empty() || !m_view.trace())
        return;
    coordinator().clear(beforeAndAfter(coordinator().draft().scenario(), m_advice, *m_view.trace()),
                        [this](const std::vector<Plan> &plans) {
                            auto sweep = std::make_unique<Sweep>(plans, std::nullopt, InHistory::Yes);
                            const Sweep *running = sweep.get();
                            follow(std::move(sweep), [this, running, plans] {
                                emit coordinator().services().historyChanged();
                                emit verified(running->runs(), plans);
                            });
                        });
}

} // namespace stallscope
