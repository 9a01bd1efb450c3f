#include "ui/settings/worst_case_preview.h"

#include "ui/common/theme.h"
#include "ui/timeline/ruler.h"

#include <QBoxLayout>
#include <QPainter>

namespace stallscope {

WorstCasePreview::WorstCasePreview(Draft &draft)
    : m_draft(draft), m_lane(new QWidget), m_caption(new Label({}, Tone::Neutral))
{
    m_lane->setFixedHeight(fontMetrics().height() * 3 / 4);
    m_caption->setObjectName("worstCase");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 4);
    layout->setSpacing(4);
    layout->addWidget((new Label(tr("If the server never answers:"), Tone::Neutral))->wrapped());
    layout->addWidget(m_lane);
    layout->addWidget(m_caption->wrapped());
    connect(&draft, &Draft::changed, this, &WorstCasePreview::refresh);
    refresh();
}

void WorstCasePreview::refresh()
{
    m_worst = worstCaseOf(m_draft.scenario());
    const int attempts = static_cast<int>(m_worst.steps.size());
    const QString least = formatDuration(m_worst.least);
    const QString most = formatDuration(m_worst.most);
    QString caption = least == most ? tr("%n attempt(s), %1", nullptr, attempts).arg(most)
                                    : tr("%n attempt(s), %1 to %2", nullptr, attempts).arg(least, most);
    if (m_worst.unsafeToRepeat)
        caption = tr("%1; a write with no key is not retried").arg(caption);
    else if (m_worst.cutByDeadline)
        caption = tr("%1; the deadline cuts it short").arg(caption);
    m_caption->setText(attempts == 0 ? tr("it hangs for ever, since no limit applies") : caption);
    update();
}

void WorstCasePreview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRectF lane = m_lane->geometry();
    if (m_worst.steps.empty())
        return painter.fillRect(lane, phaseBrush(Phase::Headers, palette()));
    const auto deadline = m_draft.scenario().timeouts[Limit::Deadline];
    const bool marksDeadline = deadline && *deadline <= m_worst.most * 3;
    const TimeScale scale{{0s, marksDeadline ? *deadline : m_worst.most}, lane.left(), lane.width() - 2};
    Duration at{};
    for (const WorstCase::Step &step : m_worst.steps) {
        paintStretch(painter, scale, lane, {at, at + step.attempt}, phaseBrush(Phase::Headers, palette()));
        at += step.attempt;
        painter.fillRect(QRectF(scale.x(at) - 1, lane.top(), 1, lane.height()), palette().base());
        paintStretch(painter, scale, lane, {at, at + step.wait}, phaseBrush(std::nullopt, palette()));
        at += step.wait;
    }
    painter.setPen(QPen(toneColour(Tone::Bad, palette()), 1, Qt::DashLine));
    if (marksDeadline)
        painter.drawLine(QLineF(scale.x(*deadline), lane.top() - 3, scale.x(*deadline), lane.bottom() + 3));
}

} // namespace stallscope
