#include "ui/common/notice_bar.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace stallscope {

NoticeBar::NoticeBar(const QString &id, Tone tone, const QString &action) : m_tone(tone), m_text(new Label)
{
    setTone(tone);
    m_text->setObjectName(id);
    auto *layout = new QHBoxLayout;
    makeColumn(this, {makeDivider()})->insertLayout(0, layout);
    layout->setContentsMargins(12, 3, 6, 3);
    layout->setSpacing(6);
    layout->addWidget(m_text->wrapped(), 1);
    if (!action.isEmpty()) {
        auto *act = new QPushButton(action);
        act->setObjectName(id + ".act");
        layout->addWidget(act);
        connect(act, &QPushButton::clicked, this, &NoticeBar::actionChosen);
    }
    auto *dismiss = new QToolButton;
    dismiss->setObjectName(id + ".dismiss");
    dismiss->setText(tr("Dismiss"));
    dismiss->setAutoRaise(true);
    layout->addWidget(dismiss);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    hide();
}

void NoticeBar::tell(const QString &text)
{
    m_text->setText(Badge{text.left(1200), m_tone}.marked());
    m_text->setToolTip(plainTooltip(text.size() > 1200 ? text.left(10'000) : QString()));
    show();
}

} // namespace stallscope
