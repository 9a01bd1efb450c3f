#include "ui/results/verdict_banner.h"

#include "core/analysis/verdict.h"

#include <QGridLayout>
#include <QToolButton>

namespace stallscope {

VerdictBanner::VerdictBanner(RunView &view)
    : m_view(view), m_sentence(new Label), m_detail(new Label), m_notes(new Label({}, Tone::Neutral)),
      m_show(new QToolButton)
{
    m_sentence->setObjectName("verdict");
    m_show->setObjectName("showEvidence");
    m_show->setText(tr("Show the attempt"));
    m_show->setAutoRaise(true);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(12, 7, 8, 7);
    layout->setVerticalSpacing(3);
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_sentence->emphasised(1.15)->wrapped(), 0, 0);
    layout->addWidget(m_show, 0, 1, Qt::AlignTop);
    layout->addWidget(m_detail->wrapped(), 1, 0, 1, 2);
    layout->addWidget(m_notes->wrapped(), 2, 0, 1, 2);
    connect(&view, &RunView::figuresDue, this, &VerdictBanner::refresh);
    connect(m_show, &QToolButton::clicked, this, &VerdictBanner::showEvidence);
}

void VerdictBanner::refresh()
{
    const Trace *trace = m_view.trace();
    if (!trace)
        return;
    const Verdict verdict = verdictOf(*trace);
    setTone(verdict.tone);
    m_sentence->setText(verdict.tone == Tone::Neutral ? verdict.sentence
                                                      : Badge{verdict.sentence, verdict.tone}.marked());
    m_detail->showText(verdict.detail);
    const QString notes = trace->scenario.notes.simplified();
    m_notes->showText(notes.size() > 400 ? notes.left(400) + "…" : notes);
    m_evidence = verdict.evidence;
    m_show->setVisible(m_evidence.has_value());
    if (trace->finished && !m_view.selection() && !trace->calls.empty())
        m_view.select(m_evidence.value_or(AttemptRef{1}));
}

void VerdictBanner::showEvidence()
{
    m_view.setRange(std::nullopt);
    m_view.setFailuresOnly(m_view.trace()->calls.size() > 1);
    m_view.select(*m_evidence);
}

} // namespace stallscope
