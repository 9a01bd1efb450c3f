#include "ui/timeline/needed_steps_view.h"

#include "core/base/printable.h"
#include "core/diagnosis/wording.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QEvent>
#include <QHeaderView>
#include <QPainter>

namespace stallscope {

namespace {

constexpr int stepResultColumn = 3;
constexpr int stepBarsColumn = 5;
constexpr int mostStepRowsInView = 3;

} // namespace

NeededStepsView::NeededStepsView(RunView &view) : m_view(view)
{
    name(this, "neededSteps", tr("Requests sent first"));
    setColumnCount(stepBarsColumn + 1);
    setHeaderHidden(true);
    setIndentation(10);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setMaximumSectionSize(fontMetrics().averageCharWidth() * 36);
    hide();

    connect(&view, &RunView::replaced, this, &NeededStepsView::reload);
    connect(&view, &RunView::figuresDue, this, &NeededStepsView::refresh);
}

void NeededStepsView::changeEvent(QEvent *event)
{
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        reload();
}

void NeededStepsView::reload()
{
    clear();
    m_bars.clear();
    m_stepsShown = 0;
    m_longest = {};
    refresh();
}

void NeededStepsView::refresh()
{
    for (const Trace *trace = m_view.trace(); trace && m_stepsShown < trace->neededSteps.size(); ++m_stepsShown) {
        const NeededStep &step = trace->neededSteps[m_stepsShown];
        m_longest = std::max(m_longest, *step.call.end);
        for (std::size_t i = 0; i < step.call.attempts.size(); ++i) {
            const Attempt &attempt = step.call.attempts[i];
            const Badge badge = badgeOf(attempt);
            auto *row = new QTreeWidgetItem(
                this, {printable(neededStepLabel(step)),
                       step.started.addMSecs(attempt.start / 1ms).toLocalTime().toString("HH:mm:ss.zzz").chopped(1),
                       printable(attempt.method + " /" + attempt.url.section('/', 3)), badge.marked(),
                       formatDuration(*attempt.end - attempt.start)});
            row->setForeground(0, dimColour(palette()));
            row->setForeground(stepResultColumn, toneColour(badge.tone, palette()));
            for (int column = 0; column <= stepBarsColumn; ++column) {
                row->setSizeHint(column,
                                 {fontMetrics().horizontalAdvance(row->text(column)) + 18, fontMetrics().height() + 6});
                row->setToolTip(column, plainTooltip(attempt.method + ' ' + attempt.url + '\n' + resultText(attempt) +
                                                     '\n' + tr("This request is not counted in the run's figures.")));
            }
            m_bars.push_back(segmentsOf(step.call, i, *step.call.end));
        }
    }
    setVisible(!m_bars.empty());
    setFixedHeight(std::min(topLevelItemCount(), mostStepRowsInView) * std::max(sizeHintForRow(0), 0) + 2);
}

void NeededStepsView::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QTreeWidget::drawRow(painter, option, index);
    const QRectF lane = QRectF(option.rect.adjusted(columnViewportPosition(stepBarsColumn) + 6, 4, -6, -4));
    const auto x = [&](Duration instant) {
        return lane.left() + lane.width() * toSeconds(instant) / toSeconds(m_longest + 1us);
    };
    for (const Segment &segment : m_bars.at(index.row()))
        painter->fillRect(QRectF(x(segment.start), lane.top(), x(segment.end) - x(segment.start), lane.height()),
                          phaseBrush(segment.phase, palette()));
}

} // namespace stallscope
