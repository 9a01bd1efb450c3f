#include "ui/timeline/ruler.h"

#include "core/diagnosis/lab_wording.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace stallscope {

Ruler::Ruler(const RunView &view, QWidget *parent, bool inRunTime)
    : QHeaderView(Qt::Horizontal, parent), m_view(view), m_inRunTime(inRunTime)
{
    setStretchLastSection(true);
    setSectionResizeMode(Fixed);
    for (const auto signal : {&RunView::replaced, &RunView::rangeChanged})
        connect(&view, signal, this, &Ruler::geometriesChanged);
}

TimeScale Ruler::scale() const
{
    const int last = count() - 1;
    return {m_inRunTime ? m_view.runRange() : m_view.range(), sectionViewportPosition(last) + 10.0,
            std::max(sectionSize(last) - 22.0, 1.0)};
}

Duration Ruler::step() const
{
    const TimeScale axis = scale();
    const int label =
        fontMetrics().horizontalAdvance(tickText(axis.range.to, 1s).size() > 12 ? "000000.00 ms" : "0000.0 ms");
    return roundStep(axis.range.length(), static_cast<int>(axis.width) / label);
}

void Ruler::paintGrid(QPainter &painter, const QRect &row) const
{
    const TimeScale axis = scale();
    for (const Duration tick : ticksOf(axis.range, step()))
        painter.fillRect(qRound(axis.x(tick)), row.top(), 1, row.height(),
                         blend(palette().color(QPalette::Base), lineColour(palette()), 0.6));
    if (!m_view.trace() || (m_view.isAligned() && !m_inRunTime))
        return;
    // Run time leaves a gap out, so it is a double line and has no width.
    for (const Gap &gap : m_view.trace()->gaps) {
        for (const int side : {-2, 1})
            painter.fillRect(qRound(axis.x(gap.at)) + side, row.top(), 1, row.height(),
                             toneColour(Tone::Warning, palette()));
    }
}

void Ruler::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.fillRect(rect(), palette().base());
    painter.setPen(dimColour(palette()));
    const TimeScale axis = scale();
    const Duration every = step();
    for (const Duration tick : ticksOf(axis.range, every)) {
        const QString text = tickText(tick, every);
        const int needed = fontMetrics().horizontalAdvance(text);
        painter.drawText(QRect(std::max(2, std::min(qRound(axis.x(tick)) - needed / 2, width() - needed - 1)), 0,
                               needed + 1, fontMetrics().height() + 6),
                         Qt::AlignVCenter, text);
    }
    for (int section = 0; section < count() - 1; ++section) {
        const QString title = model()->headerData(section, Qt::Horizontal).toString() +
                              (section == 0 && sortIndicatorOrder() == Qt::AscendingOrder ? ""
                               : section != sortIndicatorSection()                        ? ""
                               : sortIndicatorOrder() == Qt::AscendingOrder               ? " ▴"
                                                                                          : " ▾");
        const QRect cell(sectionViewportPosition(section) + (section == 0 ? 12 : 2), 0, sectionSize(section) - 12,
                         fontMetrics().height() + 6);
        if (!isSectionHidden(section))
            painter.drawText(cell, model()->index(0, section).data(Qt::TextAlignmentRole).toInt() | Qt::AlignVCenter,
                             fontMetrics().elidedText(title, Qt::ElideRight, cell.width()));
    }
    painter.fillRect(0, height() - 1, width(), 1, lineColour(palette()));
    if (showsBreaker())
        paintBreaker(painter);
}

bool Ruler::showsBreaker() const
{
    return m_view.trace() && m_view.trace()->scenario.breaker.enabled && !m_view.isAligned();
}

void Ruler::paintBreaker(QPainter &painter) const
{
    const TimeScale axis = scale();
    const QRectF lane(axis.left, height() - fontMetrics().height(), axis.width, fontMetrics().height());
    std::vector<BreakerChange> changes{{}};
    changes.insert(changes.end(), m_view.trace()->breaker.begin(), m_view.trace()->breaker.end());
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const TimeRange stretch{changes[i].at, i + 1 < changes.size() ? changes[i + 1].at : m_view.trace()->length};
        const Tone tone =
            std::array{Tone::Good, Tone::Bad, Tone::Warning}.at(static_cast<std::size_t>(changes[i].state));
        paintStretch(
            painter, axis, lane, stretch,
            blend(palette().color(QPalette::Base), toneColour(tone, palette()), tone == Tone::Warning ? 0.6 : 0.22));
        const QRectF room =
            lane.intersected({QPointF(axis.x(stretch.from), lane.top()), QPointF(axis.x(stretch.to), lane.bottom())});
        const QString label = breakerLabel(changes[i].state);
        painter.setPen(palette().color(QPalette::Text));
        if (room.width() > fontMetrics().horizontalAdvance(label))
            painter.drawText(room, Qt::AlignCenter, label);
    }
}

void paintStretch(QPainter &painter, const TimeScale &scale, const QRectF &lane, TimeRange stretch, const QBrush &brush)
{
    const double left = std::max(scale.x(stretch.from), lane.left());
    const double right = std::min(scale.x(stretch.to), lane.right());
    if (right < left)
        return;
    const QRectF box(left, lane.top(), std::max(right - left, 1.0), lane.height());
    if (brush.style() != Qt::SolidPattern) {
        QColor wash = brush.color();
        wash.setAlphaF(0.15F);
        painter.fillRect(box, wash);
    }
    painter.fillRect(box, brush);
}

} // namespace stallscope
