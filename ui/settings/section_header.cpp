#include "ui/settings/section_header.h"

#include "ui/common/theme.h"

#include <QPainter>

namespace stallscope {

SectionHeader::SectionHeader(const QString &title)
{
    setText(title);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void SectionHeader::setSummary(const QString &summary)
{
    setAccessibleDescription(summary);
    update();
}

void SectionHeader::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (hasFocus() || underMouse())
        painter.fillRect(rect(), blend(palette().color(QPalette::Base), palette().color(QPalette::Highlight),
                                       hasFocus() ? 0.2 : 0.08));
    const QRect room = rect().adjusted(10, 0, -10, 0);
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    QRect taken;
    painter.drawText(room, Qt::AlignVCenter, (isChecked() ? "▾ " : "▸ ") + text(), &taken);
    if (isChecked())
        return;
    painter.setFont(font());
    painter.setPen(dimColour(palette()));
    painter.drawText(
        room, Qt::AlignVCenter | Qt::AlignRight,
        fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, room.width() - taken.width() - 12));
}

} // namespace stallscope
