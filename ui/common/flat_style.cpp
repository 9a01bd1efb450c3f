#include "ui/common/flat_style.h"

#include "ui/common/icons.h"
#include "ui/common/theme.h"

#include <QComboBox>
#include <QPainter>
#include <QStyleOption>

namespace stallscope {

namespace {

void drawBox(QPainter *painter, const QRect &rect, const QColor &fill, const QColor &outline, double radius = 5)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

QColor shadeOf(const QStyleOption &option, double share)
{
    return blend(option.palette.color(QPalette::Base), option.palette.color(QPalette::Text), share);
}

QColor outlineFor(const QStyleOption &option, bool showsFocus)
{
    return showsFocus && option.state.testFlag(QStyle::State_HasFocus) ? accentColour() : shadeOf(option, 0.22);
}

double pressureOn(const QStyleOption &option)
{
    return option.state.testAnyFlags(QStyle::State_Sunken)                           ? 0.14
           : option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled) ? 0.06
                                                                                     : 0;
}

bool isAccented(const QStyleOption &option, const QWidget *widget)
{
    return widget && widget->property("accent").toBool() && option.state.testFlag(QStyle::State_Enabled);
}

void drawButton(const QStyleOption &option, QPainter *painter, const QWidget *widget)
{
    const bool showsFocus = option.state.testFlags(QStyle::State_KeyboardFocusChange | QStyle::State_HasFocus);
    if (!isAccented(option, widget))
        return drawBox(painter, option.rect, shadeOf(option, pressureOn(option)), outlineFor(option, showsFocus));
    const QColor text = option.palette.color(QPalette::Text);
    const QColor fill =
        blend(widget->property("stops").toBool() ? toneColour(Tone::Bad, option.palette) : accentColour(), text,
              2 * pressureOn(option));
    drawBox(painter, option.rect, fill, showsFocus ? text : fill);
}

void drawCheckBox(const QStyleOption &option, QPainter *painter)
{
    const bool isOn = option.state.testFlag(QStyle::State_On);
    drawBox(painter, option.rect, isOn ? accentColour() : shadeOf(option, 0),
            isOn ? accentColour() : shadeOf(option, 0.45), 3);
    if (!isOn)
        return;
    const QRectF box(option.rect);
    const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x * box.width(), y * box.height()); };
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen({shadeOf(option, 0), 1.8});
    painter->drawPolyline(QPolygonF({at(0.24, 0.52), at(0.43, 0.7), at(0.77, 0.3)}));
    painter->restore();
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButton(*option, painter, widget);
    case PE_PanelButtonTool:
        return drawBox(painter, option->rect, shadeOf(*option, pressureOn(*option)), Qt::transparent);
    case PE_PanelLineEdit:
        if (frame && frame->lineWidth > 0)
            drawBox(painter, option->rect, shadeOf(*option, 0), outlineFor(*option, true));
        else if (!widget || !qobject_cast<QComboBox *>(widget->parent()))
            painter->fillRect(option->rect, option->palette.base());
        return;
    case PE_Frame:
    case PE_FrameMenu:
        return drawBox(painter, option->rect, Qt::transparent, outlineFor(*option, element == PE_Frame), 0);
    case PE_PanelMenu:
        return drawBox(painter, option->rect, shadeOf(*option, 0), outlineFor(*option, false), 0);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return drawCheckBox(*option, painter);
    case PE_IndicatorTabClose:
        painter->setPen(shadeOf(*option, option->state.testFlag(State_MouseOver) ? 1 : 0.64));
        return painter->drawText(option->rect, Qt::AlignCenter, "×");
    case PE_FrameStatusBarItem:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const QRect &rect = option->rect;
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *progress = qstyleoption_cast<const QStyleOptionProgressBar *>(option);
    if (element == CE_Splitter) {
        painter->fillRect(rect, lineColour(option->palette));
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(rect, option->palette.base());
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, lineColour(option->palette));
    } else if (element == CE_PushButtonLabel && button && isAccented(*option, widget)) {
        QStyleOptionButton inverted = *button;
        inverted.palette.setColor(QPalette::ButtonText, shadeOf(*option, 0));
        QProxyStyle::drawControl(element, &inverted, painter, widget);
    } else if (element == CE_ProgressBar && progress) {
        drawBox(painter, rect, shadeOf(*option, 0.07), Qt::transparent);
        const double share =
            progress->maximum > 0 ? std::max(progress->progress, 0) / static_cast<double>(progress->maximum) : 1;
        drawBox(painter, rect.adjusted(0, 0, -qRound(rect.width() * (1 - share)), 0),
                blend(shadeOf(*option, 0), accentColour(), 0.35), Qt::transparent);
        painter->setPen(shadeOf(*option, 1));
        painter->drawText(rect, Qt::AlignCenter, progress->textVisible ? progress->text : QString());
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    if (control == CC_ComboBox) {
        drawBox(painter, option->rect, shadeOf(*option, 0), outlineFor(*option, true));
        iconOf(Icon::ChevronDown)
            .paint(painter, subControlRect(control, option, SC_ComboBoxArrow, widget).adjusted(1, 0, -3, 0));
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.base());
        drawBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                shadeOf(*option, 0.25 + 2 * pressureOn(*option)), Qt::transparent, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    return type == CT_PushButton                        ? usual + QSize(10, 3)
           : type == CT_LineEdit || type == CT_ComboBox ? usual + QSize(4, 2)
                                                        : usual;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    return metric == PM_ScrollBarExtent ? 11 : QProxyStyle::pixelMetric(metric, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *result) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText || hint == SH_UnderlineShortcut
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace stallscope
