#include "ui/common/flow_layout.h"

namespace stallscope {

FlowLayout::FlowLayout(QWidget *parent) : QLayout(parent)
{
    setContentsMargins({});
}

QSize FlowLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const QLayoutItem *item : m_items)
        size = size.expandedTo(item->minimumSize());
    return size;
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(const QRect &rect, bool moves) const
{
    constexpr int gap = 6;
    const int height = minimumSize().height();
    QPoint next;
    for (QLayoutItem *item : m_items) {
        if (item->isEmpty())
            continue;
        const int width = item->sizeHint().width();
        if (next.x() > 0 && next.x() + width > rect.width())
            next = {0, next.y() + height + gap};
        if (moves)
            item->setGeometry({rect.topLeft() + next, QSize(width, height)});
        next.rx() += width + gap;
    }
    return next.y() + height;
}

} // namespace stallscope
