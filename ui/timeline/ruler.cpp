#include "ui/timeline/ruler.h"

#include "ui/common/theme.h"

#include <QPainter>

namespace stallscope {

Ruler::Ruler(std::function<TimeRange()> range, QWidget *parent)
    : QHeaderView(Qt::Horizontal, parent), m_range(std::move(range))
{
    setStretchLastSection(true);
    setSectionResizeMode(Fixed);
}

TimeScale Ruler::scale() const
{
    const int last = count() - 1;
    return {m_range(), sectionViewportPosition(last) + 10.0, std::max(sectionSize(last) - 22.0, 1.0)};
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
        painter.drawText(
            QRect(std::min(qRound(axis.x(tick)) - needed / 2, width() - needed - 1), 0, needed + 1, height()),
            Qt::AlignVCenter, text);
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
