#include "ui/composer/request_bar.h"

#include "core/import/shell_words.h"
#include "core/scenario/presets.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QKeyEvent>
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
    m_url->setPlaceholderText(tr("https://api.example.com/orders, or paste a curl command"));
    m_url->setMaxLength(4 * mebibyte);
    m_url->setAcceptDrops(false);
    m_url->installEventFilter(this);
    m_url->setTextMargins(4, 0, 4, 0);
    m_button->setObjectName("runButton");
    m_button->setMinimumWidth(fontMetrics().averageCharWidth() * 17);
    QFont bold = font();
    bold.setBold(true);
    m_button->setFont(bold);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget *widget : std::initializer_list<QWidget *>{method, m_url, makePresetChoice(draft), m_button}) {
        widget->setMinimumHeight(fontMetrics().height() * 2);
        layout->addWidget(widget, widget == m_url ? 1 : 0);
    }

    connect(method, &QComboBox::currentTextChanged, this,
            [&draft](const QString &text) { draft.setText("request.method", text); });
    const auto takeCommand = [this, &draft] {
        const QString command = m_url->text();
        m_url->setText(looksLikeCurl(draft.scenario().request.url + ' ') ? QString() : draft.scenario().request.url);
        emit curlPasted(command);
    };
    connect(m_url, &QLineEdit::textEdited, this, [&draft, takeCommand](const QString &text) {
        // A command is no URL, and must not reach the kept draft with its credentials.
        if (!looksLikeCurl(text))
            return draft.setText("request.url", text);
        const QClipboard *clipboard = QApplication::clipboard();
        if (text.simplified() == clipboard->text().simplified() ||
            text.simplified() == clipboard->text(QClipboard::Selection).simplified())
            takeCommand();
    });
    connect(m_url, &QLineEdit::returnPressed, this,
            [this, takeCommand] { looksLikeCurl(m_url->text()) ? takeCommand() : emit runAsked(); });
    connect(m_button, &QPushButton::clicked, this, [this] { m_running ? emit stopAsked() : emit runAsked(); });
    connect(&draft, &Draft::replaced, this, [this, method, &draft] {
        const QSignalBlocker quiet(method);
        method->setCurrentText(draft.scenario().request.method);
        if (m_url->text() != draft.scenario().request.url)
            m_url->setText(draft.scenario().request.url);
    });
    setRunning(false);
}

QWidget *RequestBar::makePresetChoice(Draft &draft)
{
    auto *choice = new QComboBox;
    name(choice, "preset", tr("Preset"));
    ignoreWheel(choice);
    choice->addItem(tr("No preset"), QString());
    choice->setItemData(0, plainTooltip(setting("preset").help), Qt::ToolTipRole);
    for (const QString &preset : presetNames()) {
        choice->addItem(preset, preset);
        choice->setItemData(choice->count() - 1,
                            plainTooltip(presetBaseline(preset).name + '\n' + presetBaseline(preset).notes),
                            Qt::ToolTipRole);
    }
    connect(choice, &QComboBox::activated, this,
            [&draft, choice] { draft.setPreset(choice->currentData().toString()); });
    connect(&draft, &Draft::replaced, this, [&draft, choice] {
        choice->setCurrentIndex(std::max(choice->findData(draft.scenario().preset), 0));
        choice->setToolTip(choice->currentData(Qt::ToolTipRole).toString());
    });
    return choice;
}

bool RequestBar::eventFilter(QObject *, QEvent *event)
{
    // A command replaces the whole request, wherever the cursor is.
    const bool pastesCurl = event->type() == QEvent::KeyPress &&
                            static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste) &&
                            looksLikeCurl(QApplication::clipboard()->text());
    if (pastesCurl)
        emit curlPasted(QApplication::clipboard()->text());
    return pastesCurl;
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
