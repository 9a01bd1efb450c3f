#include "ui/common/widgets.h"

#include "ui/common/theme.h"

#include <QApplication>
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
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_tone == Tone::Neutral ? lineColour(palette()) : blend(base, tint, 0.6));
    painter.setBrush(m_tone == Tone::Neutral ? base : blend(base, tint, 0.09));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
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
