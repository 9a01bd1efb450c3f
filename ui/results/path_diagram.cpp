#include "ui/results/path_diagram.h"

#include "core/base/names.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace stallscope {

PathDiagram::PathDiagram(Place marked, QString caption) : m_marked(marked), m_caption(std::move(caption))
{
    setObjectName("cause.path");
    setAccessibleName(placeText(marked) + ": " + m_caption);
    setFixedHeight(3 * fontMetrics().height() + 14);
}

void PathDiagram::paintEvent(QPaintEvent *)
{
    constexpr double padding = 14;
    QFont bold = font();
    bold.setBold(true);
    // A name may take two lines, so a box needs room for its longest word and for a good half of all.
    std::vector<double> widths;
    for (const Place place : allValues<Place>()) {
        const QFontMetrics metrics(place == m_marked ? bold : font());
        double needed = 0.62 * metrics.horizontalAdvance(placeText(place));
        for (const QString &word : placeText(place).split(' '))
            needed = std::max<double>(needed, metrics.horizontalAdvance(word));
        widths.push_back(needed + padding);
    }
    const auto count = static_cast<double>(widths.size());
    const double spare = std::max(width() - 1 - std::accumulate(widths.begin(), widths.end(), 0.0), 0.0);
    const double link = spare / 2 / (count - 1);

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor bad = toneColour(Tone::Bad, palette());
    const QColor line = blend(lineColour(palette()), dimColour(palette()), 0.3);
    QRectF box(0.5, 0.5, 0, 2 * fontMetrics().height() + 8);
    for (const Place place : allValues<Place>()) {
        const bool isMarked = place == m_marked;
        box.setWidth(widths[static_cast<std::size_t>(place)] + spare / 2 / count);
        painter.setPen(line);
        if (place != Place::Client)
            painter.drawLine(QLineF(box.left() - link, box.center().y(), box.left(), box.center().y()));
        painter.setPen(QPen(isMarked ? bad : line, isMarked ? 1.5 : 1));
        painter.setBrush(isMarked ? blend(palette().color(QPalette::Base), bad, 0.08) : Qt::transparent);
        painter.drawRoundedRect(box, 6, 6);
        painter.setFont(isMarked ? bold : font());
        painter.setPen(isMarked ? palette().color(QPalette::Text) : dimColour(palette()));
        painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap, placeText(place));
        if (const double length = fontMetrics().horizontalAdvance(m_caption); isMarked) {
            painter.setFont(font());
            painter.setPen(bad);
            painter.drawText(QPointF(std::max(std::min(box.center().x() - length / 2, width() - length), 0.0),
                                     box.bottom() + 3 + fontMetrics().ascent()),
                             m_caption);
        }
        box.moveLeft(box.right() + link);
    }
}

} // namespace stallscope
