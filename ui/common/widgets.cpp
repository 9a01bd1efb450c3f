#include "ui/common/widgets.h"

#include "core/base/tr.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>

namespace stallscope {

void Card::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void Card::paintEvent(QPaintEvent *)
{
    const QColor base = palette().color(QPalette::Base);
    const QColor tint = m_tone == Tone::Warning ? newConnectionColour() : toneColour(m_tone, palette());
    QPainter painter(this);
    painter.fillRect(rect(), m_tone == Tone::Neutral ? base : blend(base, tint, 0.1));
    if (m_tone != Tone::Neutral)
        painter.fillRect(0, height() - 1, width(), 1, blend(base, tint, 0.45));
}

FlatTabs::FlatTabs(const QString &id, const QString &title)
{
    name(this, id, title);
    setExpanding(false);
    setDrawBase(false);
    setElideMode(Qt::ElideRight);
}

QSize FlatTabs::tabSizeHint(int index) const
{
    QFont bold = font();
    bold.setBold(true);
    const QWidget *close = tabButton(index, RightSide);
    const int words =
        std::min(QFontMetrics(bold).horizontalAdvance(tabText(index)), 30 * fontMetrics().averageCharWidth());
    return {isTabVisible(index) ? words + 16 + (close ? close->width() + 10 : 0) : 0, fontMetrics().height() + 12};
}

QSize FlatTabs::minimumTabSizeHint(int index) const
{
    return tabSizeHint(index).boundedTo({(tabsClosable() ? 22 : 6) * fontMetrics().averageCharWidth(), 100});
}

void FlatTabs::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    for (int index = 0; index < count(); ++index) {
        const QRect tab = tabRect(index);
        const bool isCurrent = index == currentIndex();
        const QWidget *close = tabButton(index, RightSide);
        QFont own = font();
        own.setBold(isCurrent);
        painter.setFont(own);
        if (isCurrent && (close || (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))))
            painter.fillRect(tab, close ? palette().color(QPalette::Base)
                                        : blend(palette().color(QPalette::Base), accentColour(), 0.15));
        if (isCurrent)
            painter.fillRect(tab.left() + 6, tab.bottom() - 1, tab.width() - 12, 2, reusedConnectionColour(palette()));
        painter.setPen(isCurrent ? palette().color(QPalette::Text) : dimColour(palette()));
        const QRect room = tab.adjusted(2, 0, close ? -close->width() - 8 : -2, 0);
        painter.drawText(room, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(tabText(index), Qt::ElideRight, room.width()));
    }
}

QWidget *makeDivider(Qt::Orientation orientation)
{
    struct Divider : QWidget {
        void paintEvent(QPaintEvent *) override { QPainter(this).fillRect(rect(), lineColour(palette())); }
    };
    auto *line = new Divider;
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

QSplitter *makeSplitter(Qt::Orientation orientation, const QString &id, QWidget *first, QWidget *second,
                        const QList<int> &sizes)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setObjectName(id);
    splitter->setHandleWidth(1);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes(sizes);
    return splitter;
}

QPushButton *makeAccentButton(const QString &id, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setObjectName(id);
    button->setProperty("accent", true);
    return button;
}

QToolButton *makeQuietButton(const QString &id, const QString &text)
{
    auto *button = new QToolButton;
    button->setObjectName(id);
    button->setText(text);
    button->setAutoRaise(true);
    return button;
}

QVBoxLayout *makeColumn(QWidget *parent, const QWidgetList &widgets)
{
    auto *column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget *widget : widgets)
        column->addWidget(widget);
    return column;
}

QPlainTextEdit *makeTextView(const QString &id, const QString &title)
{
    auto *view = new QPlainTextEdit;
    name(view, id, title);
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setFrameShape(QFrame::NoFrame);
    view->setFont(fixedFont());
    view->document()->setDocumentMargin(8);
    return view;
}

StartButton::StartButton(QString text) : m_text(std::move(text))
{
    setObjectName("runButton");
    setProperty("accent", true);
    QFont bold = font();
    bold.setBold(true);
    setFont(bold);
    setMinimumSize(fontMetrics().averageCharWidth() * 13, fontMetrics().height() + 14);
    setRunning(false);
}

void StartButton::setRunning(bool running)
{
    m_running = running;
    setText(running ? Tr::tr("Stop") : m_text);
    setToolTip(running ? Tr::tr("Esc") : Tr::tr("Ctrl+Enter"));
    setProperty("stops", running);
}

Label::Label(const QString &text, std::optional<Tone> tone) : m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    applyTone();
}

Label *Label::emphasised(double scale)
{
    QFont bold = font();
    bold.setBold(true);
    bold.setPointSizeF(bold.pointSizeF() * scale);
    setFont(bold);
    return this;
}

Label *Label::wrapped()
{
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setMinimumWidth(1);
    return this;
}

Label *Label::elided()
{
    m_elides = true;
    setMinimumWidth(1);
    return this;
}

void Label::showText(const QString &text)
{
    setText(text);
    setVisible(!text.isEmpty());
}

bool Label::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        applyTone();
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent *event)
{
    if (!m_elides)
        return QLabel::paintEvent(event);
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

void Label::applyTone()
{
    if (!m_tone || palette().color(QPalette::WindowText) == toneColour(*m_tone, palette()))
        return;
    QPalette own;
    own.setColor(QPalette::WindowText, toneColour(*m_tone, palette()));
    setPalette(own);
}

QString plainTooltip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

void ignoreWheel(QWidget *widget)
{
    struct Filter : QObject {
        using QObject::QObject;
        bool eventFilter(QObject *, QEvent *event) override
        {
            if (event->type() == QEvent::Wheel)
                event->ignore();
            return event->type() == QEvent::Wheel;
        }
    };
    widget->setFocusPolicy(Qt::StrongFocus);
    widget->installEventFilter(new Filter(widget));
}

void name(QWidget *widget, const QString &objectName, const QString &accessibleName)
{
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
}

} // namespace stallscope
