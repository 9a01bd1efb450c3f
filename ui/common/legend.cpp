#include "ui/common/legend.h"

#include "ui/common/theme.h"

#include <QPainter>

namespace stallscope {

QPen penFor(Marker line, const QBrush &brush)
{
    QPen pen(brush, 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin);
    if (line != Marker::Line)
        pen.setDashPattern({line == Marker::DashedLine ? 2.5 : 1.0, 1.25});
    return pen;
}

void paintMarker(QPainter &painter, Marker marker, const QRectF &box, const QBrush &brush)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, marker != Marker::Square);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    const QPointF middle = box.center();
    switch (marker) {
    case Marker::Square:
        painter.drawRect(box);
        break;
    case Marker::Circle:
        painter.drawEllipse(box);
        break;
    case Marker::Triangle:
        painter.drawPolygon(QPolygonF({box.bottomLeft(), {middle.x(), box.top()}, box.bottomRight()}));
        break;
    case Marker::Diamond:
        painter.drawPolygon(QPolygonF({{box.left(), middle.y()},
                                       {middle.x(), box.top()},
                                       {box.right(), middle.y()},
                                       {middle.x(), box.bottom()}}));
        break;
    case Marker::Ring:
        painter.setPen(QPen(brush, std::max(1.0, box.width() / 16)));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(box);
        break;
    case Marker::Line:
    case Marker::DashedLine:
    case Marker::DottedLine:
        painter.setPen(penFor(marker, brush));
        painter.drawLine(QLineF(box.left() - 2, middle.y(), box.right() + 3, middle.y()));
        break;
    case Marker::Cross:
        painter.setPen(QPen(brush, box.width() / 5));
        painter.drawLine(box.topLeft(), box.bottomRight());
        painter.drawLine(box.bottomLeft(), box.topRight());
    }
    painter.restore();
}

Legend::Legend(std::vector<Entry> entries) : m_entries(std::move(entries))
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

std::vector<QRect> Legend::places(int width) const
{
    const int line = fontMetrics().height();
    std::vector<QRect> places;
    QPoint at(2, 0);
    for (const Entry &entry : m_entries) {
        const int needed = line + fontMetrics().horizontalAdvance(entry.text) + 2;
        if (at.x() > 2 && at.x() + needed > width)
            at = {2, at.y() + line + 2};
        places.emplace_back(at, QSize(needed, line));
        at.rx() += needed + line * 2 / 3;
    }
    return places;
}

void Legend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(dimColour(palette()));
    const int line = fontMetrics().height();
    const std::vector<QRect> boxes = places(width());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        paintMarker(painter, m_entries[i].marker,
                    QRectF(boxes[i].left(), boxes[i].top() + line * 0.2, line * 0.6, line * 0.6),
                    m_entries[i].brush(palette()));
        painter.drawText(boxes[i].adjusted(line, 0, 0, 0), Qt::AlignVCenter, m_entries[i].text);
    }
}

} // namespace stallscope
