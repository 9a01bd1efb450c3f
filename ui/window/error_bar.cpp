#include "ui/window/error_bar.h"

#include <QBoxLayout>
#include <QToolButton>

namespace stallscope {

ErrorBar::ErrorBar() : m_text(new Label)
{
    setTone(Tone::Bad);
    m_text->setObjectName("error");
    auto *dismiss = new QToolButton;
    dismiss->setObjectName("dismissError");
    dismiss->setText(tr("Dismiss"));
    dismiss->setAutoRaise(true);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 4, 6, 4);
    layout->addWidget(m_text->wrapped(), 1);
    layout->addWidget(dismiss);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    hide();
}

void ErrorBar::report(const Problem &problem)
{
    m_text->setText(Badge{problem.text().left(1000), Tone::Bad}.marked());
    show();
}

} // namespace stallscope
