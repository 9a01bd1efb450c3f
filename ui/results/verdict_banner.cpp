#include "ui/results/verdict_banner.h"

#include "core/diagnosis/factors.h"
#include "core/diagnosis/verdict.h"
#include "core/report/cause_report.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/setting.h"
#include "ui/common/flow_layout.h"
#include "ui/results/finding_list.h"

#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace stallscope {
namespace {

constexpr int fewestForAdvice = 20;

bool cureWouldChange(const Scenario &scenario)
{
    Scenario cured = scenario;
    return applyCure(cured, scenario.cure) && scenarioToJson(cured) != scenarioToJson(scenario);
}

} // namespace

VerdictBanner::VerdictBanner(RunView &view)
    : m_view(view), m_sentence((new Label)->emphasised(1.12)->wrapped()), m_detail((new Label)->wrapped()),
      m_cause((new Label)->wrapped()), m_notes((new Label({}, Tone::Neutral))->wrapped()),
      m_checks((new Label)->wrapped()), m_list(new FindingList(false)), m_listArea(new QScrollArea),
      m_buttons(new QWidget), m_show(new QPushButton), m_try(new QPushButton),
      m_diagnose(new QPushButton(tr("Diagnose it"))), m_advise(new QPushButton(tr("Get advice"))),
      m_more(makeQuietButton("moreFindings", {}))
{
    auto *ticket = new QPushButton(tr("Copy for a ticket"));
    for (const auto &[widget, id] :
         std::initializer_list<std::pair<QWidget *, const char *>>{{m_sentence, "verdict"},
                                                                   {m_detail, "verdictDetail"},
                                                                   {m_cause, "verdictCause"},
                                                                   {m_checks, "checkResults"},
                                                                   {m_show, "showEvidence"},
                                                                   {m_try, "tryCure"},
                                                                   {m_diagnose, "diagnoseIt"},
                                                                   {m_advise, "getAdvice"},
                                                                   {ticket, "copyTicket"}})
        widget->setObjectName(id);
    m_more->setCheckable(true);
    m_listArea->setWidget(m_list);
    m_listArea->setWidgetResizable(true);
    m_listArea->setFrameShape(QFrame::NoFrame);
    m_listArea->viewport()->setAutoFillBackground(false);
    m_list->setAutoFillBackground(false);

    auto *row = new FlowLayout(m_buttons);
    for (QWidget *button : QWidgetList{m_show, m_try, m_diagnose, m_advise, ticket, m_more})
        row->addWidget(button);
    QVBoxLayout *column = makeColumn(this, {m_sentence, m_detail, m_cause, m_checks, m_notes, m_buttons, m_listArea});
    column->setContentsMargins(12, 6, 8, 6);
    column->setSpacing(3);

    connect(&view, &RunView::figuresDue, this, &VerdictBanner::refresh);
    connect(&view, &RunView::filterChanged, this, [this] {
        if (m_view.trace())
            showButtons();
    });
    connect(m_more, &QToolButton::toggled, this, &VerdictBanner::showButtons);
    connect(m_show, &QPushButton::clicked, this, [this] { showEvidence(*cause()); });
    connect(m_try, &QPushButton::clicked, this, [this] { emit cureTried(Cure(m_cure)); });
    connect(m_diagnose, &QPushButton::clicked, this, &VerdictBanner::diagnosisAsked);
    connect(m_advise, &QPushButton::clicked, this, &VerdictBanner::adviceAsked);
    connect(ticket, &QPushButton::clicked, this, &VerdictBanner::ticketAsked);
    connect(m_list, &FindingList::cureChosen, this, &VerdictBanner::cureChosen);
    connect(m_list, &FindingList::evidenceChosen, this, &VerdictBanner::showEvidence);
}

const Finding *VerdictBanner::cause() const
{
    return !m_findings.empty() && m_findings[0].severity == Severity::Warning ? m_findings.data() : nullptr;
}

void VerdictBanner::refresh()
{
    const std::shared_ptr<const Trace> &trace = m_view.sharedTrace();
    if (!trace)
        return;
    if (!trace->finished)
        return present(verdictOf(*trace, m_view.summary(), {}), {}, {});
    if (!m_view.isForBackground()) {
        const Analysis analysis = analysisOf(*trace);
        const Verdict verdict = verdictOf(*trace, m_view.summary(), analysis.findings);
        present(verdict, analysis, checksOf(*trace, analysis.findings));
        return openOnWorstCalls(verdict);
    }

    // Judging so many calls would hold up the window. A finished trace no longer changes, so another thread may read
    // it. It is no job of the status bar's, since a result without its verdict is of no use.
    present({Tone::Neutral, tr("Looking through %1 calls…").arg(trace->callCount())}, {}, {});
    m_judge.start([this, trace] {
        const Analysis analysis = analysisOf(*trace);
        QMetaObject::invokeMethod(this, [this, trace, verdict = verdictOf(*trace, summarize(*trace), analysis.findings),
                                         analysis, checks = checksOf(*trace, analysis.findings)] {
            if (trace != m_view.sharedTrace())
                return;
            present(verdict, analysis, checks);
            if (verdict.tone != Tone::Good)
                openOnWorstCalls(verdict);
        });
    });
}

void VerdictBanner::present(const Verdict &verdict, const Analysis &analysis, const std::vector<CheckResult> &checks)
{
    const Trace *trace = m_view.trace();
    m_findings = analysis.findings;
    // In the lab the cause is its script.
    const bool namesCause = trace->labUrl.isEmpty() && !analysis.causes.empty() &&
                            analysis.causes.front().confidence != Confidence::Possible;
    m_cause->showText(namesCause ? causeHeadline(analysis) : QString());
    emit analysed(analysis);
    const Finding *first = cause();
    const bool warns = first != nullptr;
    QStringList results;
    for (const CheckResult &check : checks)
        results << check.badge().marked() + ", " + check.actualText();
    m_checks->showText((results + recordingNotes(*trace)).join('\n'));
    const Tone tone = worstOf(checks) == CheckOutcome::Failed                   ? Tone::Bad
                      : worstOf(checks) == CheckOutcome::Unknown                ? std::max(verdict.tone, Tone::Warning)
                      : warns && (verdict.tone == Tone::Good || trace->watched) ? Tone::Warning
                                                                                : verdict.tone;
    setTone(tone);
    const QString lead = verdict.cause.isEmpty() ? verdict.sentence : verdict.cause;
    m_sentence->setText(tone == Tone::Neutral ? lead : Badge{lead, tone}.marked());
    // With many calls the figures say how they fared.
    const QString outcome = m_view.isOneCall() ? verdict.sentence.mid(lead.size()) : QString();
    m_detail->showText(!first ? verdict.detail
                       : verdict.cause.isEmpty()
                           ? first->message()
                           : (outcome + ' ' + first->grounds + ' ' +
                              (first->certain ? QString() : first->alternatives) + ' ' + first->nextStep)
                                 .simplified());

    const QString notes = trace->scenario.notes.simplified();
    // An example's notes tell of its trouble, which a run with its cure does not have.
    const bool isCured = !trace->scenario.cure.settings.isEmpty() && !cureWouldChange(trace->scenario);
    m_notes->showText(trace->labUrl.isEmpty() || isCured ? QString()
                      : notes.size() > 400               ? notes.left(400) + "…"
                                                         : notes);
    m_cure = cureWouldChange(trace->scenario) ? trace->scenario.cure : first && first->cure ? *first->cure : Cure();
    m_try->setText(withoutMnemonics(!cureWouldChange(trace->scenario) ? m_cure.label
                                    : m_cure.label.isEmpty()          ? tr("Run with the cure")
                                                                      : tr("Run with %1").arg(m_cure.label.left(60))));
    m_try->setToolTip(plainTooltip(tr("Sets %1, runs again, and compares").arg(m_cure.settings.join(", "))));
    m_list->setFindings(m_findings);
    showButtons();

    if (first && !first->header.isEmpty())
        m_view.showHeader(Factor{.header = first->header}.label().toUtf8());
}

void VerdictBanner::openOnWorstCalls(const Verdict &verdict)
{
    constexpr int rowsInView = 12;
    const Trace &trace = *m_view.trace();
    if (m_view.selection() || trace.calls.empty())
        return;
    const bool isBesideFailures = cause() && cause()->code == FindingCode::SteadyDelay && verdict.cause.isEmpty();
    const Finding *first = isBesideFailures ? nullptr : cause();
    if (m_view.isOneCall() && trace.calls.front().succeeded)
        return m_view.select({1, static_cast<int>(trace.calls.front().attempts.size()) - 1});
    // A few bad calls among many would be out of sight.
    const std::vector<int> worst = first ? first->calls() : std::vector<int>();
    const auto areFew = [&](qsizetype count) {
        return trace.callCount() > rowsInView && count > 0 && 2 * count < trace.callCount() &&
               m_view.filterText().isEmpty();
    };
    if (areFew(std::ssize(worst)))
        m_view.focusOn(worst);
    else if (worst.empty() && areFew(m_view.summary().failed))
        m_view.setFailuresOnly(true);
    const auto troubled = std::ranges::find_if(trace.calls, &Call::isTroubled);
    m_view.select(!worst.empty() ? std::ranges::min(first->evidence)
                                 : verdict.evidence.value_or(AttemptRef{
                                       (troubled == trace.calls.end() ? trace.calls.front() : *troubled).id}));
}

void VerdictBanner::showButtons()
{
    const Finding *first = cause();
    const auto count = static_cast<int>(m_findings.size());
    m_buttons->setVisible(m_view.trace()->finished &&
                          (count > 0 || !m_cure.settings.isEmpty() || m_view.trace()->callCount() >= fewestForAdvice ||
                           m_view.summary().failedAttempts > 0 || !allSucceeded(*m_view.trace())));
    const Trace &trace = *m_view.trace();
    m_show->setVisible(first && !first->evidence.empty() && !m_view.isOneCall() && m_view.focus() != first->calls());
    m_diagnose->setVisible(!trace.watched && trace.trials.empty() && trace.labUrl.isEmpty() &&
                           (first || !allSucceeded(trace)));
    m_advise->setVisible(trace.callCount() >= fewestForAdvice && trace.hasTimes());
    m_show->setText(tr("Show the %n call(s)", nullptr, first ? static_cast<int>(first->calls().size()) : 0));
    m_try->setVisible(!m_cure.settings.isEmpty());
    m_more->setText((first ? tr("%n finding(s)", nullptr, count) : tr("%n note(s)", nullptr, count)) +
                    (m_more->isChecked() ? " ▴" : " ▾"));
    m_more->setVisible(count > 0);
    m_listArea->setFixedHeight(std::min(count, 3) * fontMetrics().height() * 4);
    m_listArea->setVisible(count > 0 && m_more->isChecked());
}

void VerdictBanner::showEvidence(const Finding &finding)
{
    m_view.setRange(std::nullopt);
    m_view.setFailuresOnly(false);
    m_view.focusOn(finding.calls());
    m_view.select(std::ranges::min(finding.evidence));
}

} // namespace stallscope
