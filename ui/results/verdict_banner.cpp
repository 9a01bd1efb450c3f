#include "ui/results/verdict_banner.h"

#include "core/diagnosis/verdict.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"
#include "ui/results/finding_list.h"

#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace stallscope {
namespace {

bool cureWouldChange(const Scenario &scenario)
{
    Scenario cured = scenario;
    return applyCure(cured, scenario.cure) && scenarioToJson(cured) != scenarioToJson(scenario);
}

} // namespace

VerdictBanner::VerdictBanner(RunView &view)
    : m_view(view), m_sentence(new Label), m_detail(new Label), m_notes(new Label({}, Tone::Neutral)),
      m_first(new FindingList(false)), m_rest(new FindingList(false)), m_restArea(new QScrollArea),
      m_more(new QToolButton), m_cure(new QPushButton)
{
    m_sentence->setObjectName("verdict");
    m_more->setObjectName("moreFindings");
    m_more->setCheckable(true);
    m_more->setAutoRaise(true);
    m_cure->setObjectName("tryCure");
    m_restArea->setWidget(m_rest);
    m_restArea->setWidgetResizable(true);
    m_restArea->setFrameShape(QFrame::NoFrame);
    m_restArea->viewport()->setAutoFillBackground(false);
    m_rest->setAutoFillBackground(false);

    auto *top = new QHBoxLayout;
    top->addWidget(m_sentence->emphasised(1.15)->wrapped(), 1);
    top->addWidget(m_more, 0, Qt::AlignTop);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_notes->wrapped(), 1);
    bottom->addWidget(m_cure, 0, Qt::AlignTop | Qt::AlignRight);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 7, 8, 7);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(m_detail->wrapped());
    m_checks->setObjectName("checkResults");
    layout->addWidget(m_checks->wrapped());
    layout->addWidget(m_first);
    layout->addWidget(m_restArea);
    layout->addLayout(bottom);

    connect(&view, &RunView::figuresDue, this, &VerdictBanner::refresh);
    connect(m_more, &QToolButton::toggled, this, &VerdictBanner::showFindings);
    connect(m_cure, &QPushButton::clicked, this, [this] { emit cureTried(Cure(m_view.trace()->scenario.cure)); });
    for (const FindingList *list : {m_first, m_rest}) {
        connect(list, &FindingList::cureChosen, this, &VerdictBanner::cureChosen);
        connect(list, &FindingList::evidenceChosen, this, &VerdictBanner::showEvidence);
    }
}

void VerdictBanner::refresh()
{
    const std::shared_ptr<const Trace> &trace = m_view.sharedTrace();
    if (!trace)
        return;
    if (!trace->finished)
        return present(verdictOf(*trace, m_view.summary(), {}), {}, {});
    if (trace->callCount() <= 10'000) {
        const Findings findings = findingsOf(*trace);
        return present(verdictOf(*trace, m_view.summary(), findings), findings, checksOf(*trace, findings));
    }

    // Judging so many calls would hold up the window. A finished trace no longer changes, so another thread may read
    // it.
    m_findings.clear();
    showFindings();
    setTone(Tone::Neutral);
    m_detail->hide();
    m_cure->hide();
    m_sentence->setText(tr("Looking through %1 calls…").arg(trace->callCount()));
    m_judge.start([this, trace] {
        const Findings findings = findingsOf(*trace);
        QMetaObject::invokeMethod(this, [this, trace, verdict = verdictOf(*trace), findings, checks = checksOf(*trace, findings)] {
            if (trace == m_view.sharedTrace())
                present(verdict, findings, checks);
        });
    });
}

void VerdictBanner::present(const Verdict &verdict, Findings findings, const std::vector<CheckResult> &checks)
{
    const Trace *trace = m_view.trace();
    m_findings = std::move(findings);
    const bool warns = !m_findings.empty() && m_findings[0].severity == Severity::Warning;
    QStringList results;
    for (const auto &[check, passed, actual] : checks)
        results << Badge{tr("%1, seen: %2").arg(check, actual), passed ? Tone::Good : Tone::Bad}.marked();
    m_checks->showText((results + recordingNotes(*trace)).join('\n'));
    const Tone tone = !std::ranges::all_of(checks, &CheckResult::passed) ? Tone::Bad : warns && (verdict.tone == Tone::Good || trace->watched) ? Tone::Warning : verdict.tone;
    setTone(tone);
    m_sentence->setText(tone == Tone::Neutral ? verdict.sentence : Badge{verdict.sentence, tone}.marked());
    m_detail->showText(warns ? QString() : verdict.detail);
    const QString notes = trace->scenario.notes.simplified();
    m_notes->showText(notes.size() > 400 ? notes.left(400) + "…" : notes);
    const Cure &cure = trace->scenario.cure;
    m_cure->setText(
        withoutMnemonics(cure.label.isEmpty() ? tr("Run with the cure") : tr("Run with %1").arg(cure.label.left(60))));
    m_cure->setToolTip(plainTooltip(tr("Sets %1").arg(cure.settings.join(", "))));
    m_cure->setVisible(trace->finished && cureWouldChange(trace->scenario));
    showFindings();
    if (trace->finished && !m_view.selection() && !trace->calls.empty())
        m_view.select(warns && !m_findings[0].evidence.empty() ? m_findings[0].evidence[0]
                                                               : verdict.evidence.value_or(AttemptRef{trace->calls.front().id}));
}

void VerdictBanner::showFindings()
{
    // A note is not worth the room unless asked for.
    const int shown = !m_findings.empty() && m_findings[0].severity == Severity::Warning ? 1 : 0;
    const int others = static_cast<int>(m_findings.size()) - shown;
    m_first->setFindings({m_findings.begin(), m_findings.begin() + shown});
    m_first->setVisible(shown > 0);
    m_rest->setFindings({m_findings.begin() + shown, m_findings.end()});
    m_restArea->setFixedHeight(std::min(others, 4) * fontMetrics().height() * 11 / 4);
    m_restArea->setVisible(others > 0 && m_more->isChecked());
    m_more->setText((shown > 0 ? tr("%n more finding(s)", nullptr, others) : tr("%n note(s)", nullptr, others)) +
                    (m_more->isChecked() ? " ▴" : " ▾"));
    m_more->setVisible(others > 0);
}

void VerdictBanner::showEvidence(const Finding &finding)
{
    m_view.setRange(std::nullopt);
    m_view.setFailuresOnly(false);
    m_view.focusOn(finding.calls());
    m_view.select(finding.evidence.front());
}

} // namespace stallscope
