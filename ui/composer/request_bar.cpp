#include "ui/composer/request_bar.h"

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace stallscope {

RequestBar::RequestBar(Draft &draft) : m_url(new QLineEdit), m_button(new QPushButton)
{
    auto *method = new QComboBox;
    name(method, "request.method", tr("Method"));
    method->setEditable(true);
    method->setInsertPolicy(QComboBox::NoInsert);
    method->addItems({"GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"});
    name(m_url, "request.url", tr("URL"));
    m_url->setPlaceholderText(tr("https://api.example.com/orders"));
    m_url->setTextMargins(4, 0, 4, 0);
    m_button->setObjectName("runButton");
    m_button->setMinimumWidth(fontMetrics().averageCharWidth() * 17);
    QFont bold = font();
    bold.setBold(true);
    m_button->setFont(bold);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget *widget : std::initializer_list<QWidget *>{method, m_url, m_button}) {
        widget->setMinimumHeight(fontMetrics().height() * 2);
        layout->addWidget(widget, widget == m_url ? 1 : 0);
    }

    connect(method, &QComboBox::currentTextChanged, this,
            [&draft](const QString &text) { draft.setText("request.method", text); });
    connect(m_url, &QLineEdit::textEdited, this, [&draft](const QString &text) { draft.setText("request.url", text); });
    connect(m_url, &QLineEdit::returnPressed, this, &RequestBar::runAsked);
    connect(m_button, &QPushButton::clicked, this, [this] { m_running ? emit stopAsked() : emit runAsked(); });
    connect(&draft, &Draft::replaced, this, [this, method, &draft] {
        const QSignalBlocker quiet(method);
        method->setCurrentText(draft.scenario().request.method);
        m_url->setText(draft.scenario().request.url);
    });
    setRunning(false);
}

void RequestBar::setRunning(bool running)
{
    m_running = running;
    m_button->setText(running ? tr("■ Stop") : tr("▶ Run"));
    m_button->setAccessibleName(running ? tr("Stop") : tr("Run"));
    m_button->setToolTip(running ? tr("Esc") : tr("Ctrl+Enter"));
    QPalette colours;
    colours.setColor(QPalette::Button, running ? toneColour(Tone::Bad, QPalette(Qt::white)) : accentColour());
    colours.setColor(QPalette::ButtonText, Qt::white);
    m_button->setPalette(colours);
}

void RequestBar::focusUrl()
{
    m_url->setFocus();
    m_url->selectAll();
}

} // namespace stallscope
