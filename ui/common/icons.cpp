#include "ui/common/icons.h"

#include "ui/common/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace stallscope {

namespace {

/// On a grid of 24 by 24.
QPainterPath outlineOf(Icon icon)
{
    QPainterPath path;
    const auto line = [&](const QList<QPointF> &points) { path.addPolygon(points); };
    switch (icon) {
    case Icon::Home:
        line({{4, 11}, {12, 4}, {20, 11}, {20, 20}, {4, 20}, {4, 11}});
        break;
    case Icon::Globe:
        path.addEllipse(3, 3, 18, 18);
        path.addEllipse(8, 3, 8, 18);
        line({{3, 12}, {21, 12}});
        break;
    case Icon::Terminal:
        path.addRoundedRect(3, 4, 18, 16, 2, 2);
        line({{7, 9}, {10, 12}, {7, 15}});
        line({{13, 15}, {17, 15}});
        break;
    case Icon::Pulse:
        line({{2, 12}, {7, 12}, {10, 5}, {14, 19}, {17, 12}, {22, 12}});
        break;
    case Icon::File:
        line({{14, 3}, {5, 3}, {5, 21}, {19, 21}, {19, 8}, {14, 3}, {14, 8}, {19, 8}});
        line({{9, 13}, {15, 13}});
        line({{9, 17}, {15, 17}});
        break;
    case Icon::Bars:
        line({{3, 20}, {21, 20}});
        line({{7, 20}, {7, 12}});
        line({{12, 20}, {12, 4}});
        line({{17, 20}, {17, 9}});
        break;
    case Icon::Clock:
        path.addEllipse(3, 3, 18, 18);
        line({{12, 7}, {12, 12}, {15, 14}});
        break;
    case Icon::Book:
        path.addRoundedRect(5, 3, 14, 18, 1.5, 1.5);
        line({{9, 8}, {15, 8}});
        break;
    case Icon::Plus:
        line({{12, 5}, {12, 19}});
        line({{5, 12}, {19, 12}});
        break;
    case Icon::Folder:
        line({{3, 5}, {9, 5}, {11, 8}, {21, 8}, {21, 19}, {3, 19}, {3, 5}});
        break;
    case Icon::Play:
        line({{7, 4}, {20, 12}, {7, 20}, {7, 4}});
        break;
    case Icon::Import:
        line({{12, 3}, {12, 15}});
        line({{7, 10}, {12, 15}, {17, 10}});
        line({{4, 16}, {4, 20}, {20, 20}, {20, 16}});
        break;
    case Icon::Copy:
        path.addRoundedRect(9, 9, 11, 11, 2, 2);
        line({{5, 15}, {4, 15}, {4, 4}, {15, 4}, {15, 5}});
        break;
    case Icon::LeftPane:
        path.addRoundedRect(3, 4, 18, 16, 2, 2);
        line({{10, 4}, {10, 20}});
        break;
    case Icon::ChevronDown:
        line({{7, 10}, {12, 15}, {17, 10}});
        break;
    }
    return path;
}

class LineIconEngine : public QIconEngine {
public:
    LineIconEngine(Icon icon, bool isAccented) : m_icon(icon), m_isAccented(isAccented) {}

    QIconEngine *clone() const override { return new LineIconEngine(m_icon, m_isAccented); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode, QIcon::State) override
    {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center());
        const double scale = std::min(rect.width(), rect.height()) / 24.0;
        painter->scale(scale, scale);
        painter->translate(-12, -12);
        painter->strokePath(outlineOf(m_icon), {m_isAccented ? accentColour() : dimColour(QApplication::palette()), 1.8,
                                                Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Icon m_icon;
    bool m_isAccented;
};

} // namespace

QIcon iconOf(Icon icon, bool isAccented)
{
    return QIcon(new LineIconEngine(icon, isAccented));
}

} // namespace stallscope
