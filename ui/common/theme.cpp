#include "ui/common/theme.h"

#include "core/report/phase_colours.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

#include <QFontDatabase>
#include <cmath>

namespace stallscope {
namespace {

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

QPalette paletteOf(const QColor &window, const QColor &base, const QColor &text)
{
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.04));
    palette.setColor(QPalette::Highlight, accentColour());
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, blend(base, text, 0.55));
    palette.setColor(QPalette::Link, reusedConnectionColour(palette));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(base, text, 0.45));
    }
    return palette;
}

/// Fusion's outlines are darker than the window, and so vanish on a dark one.
class OutlinedStyle : public QProxyStyle {
public:
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        element == CE_Splitter ? painter->fillRect(option->rect, lineColour(option->palette))
                               : QProxyStyle::drawControl(element, option, painter, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element == PE_IndicatorTabClose) {
            painter->setPen(option->state.testFlag(State_MouseOver) ? option->palette.color(QPalette::Text)
                                                                    : dimColour(option->palette));
            return painter->drawText(option->rect, Qt::AlignCenter, "×");
        }
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const std::array outlined{PE_IndicatorCheckBox, PE_FrameLineEdit, PE_Frame, PE_PanelMenu};
        if (std::ranges::count(outlined, element) == 0 || !isDark(option->palette) ||
            (element != PE_IndicatorCheckBox && option->state.testFlag(State_HasFocus)))
            return;
        painter->save();
        painter->setPen(blend(lineColour(option->palette), dimColour(option->palette), 0.35));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

} // namespace

QBrush phaseBrush(std::optional<Phase> phase, const QPalette &palette)
{
    if (!phase)
        return {dimColour(palette), Qt::BDiagPattern};
    return QColor(phaseColour(*phase, isDark(palette)));
}

QColor toneColour(Tone tone, const QPalette &palette)
{
    const bool dark = isDark(palette);
    switch (tone) {
    case Tone::Good:
        return {dark ? 0x4fd1a0U : 0x00784fU};
    case Tone::Warning:
        return {dark ? 0xf2b84bU : 0xa15c00U};
    case Tone::Bad:
        return {dark ? 0xff7b6eU : 0xc9231bU};
    case Tone::Neutral:
        break;
    }
    return dimColour(palette);
}

QColor newConnectionColour()
{
    return {phaseColour(Phase::Connect, false)};
}
QColor reusedConnectionColour(const QPalette &palette)
{
    return {phaseColour(Phase::Headers, isDark(palette))};
}
QColor runColour(std::size_t run, const QPalette &palette)
{
    constexpr std::array order{Phase::Headers, Phase::Connect, Phase::Body,     Phase::Tls,
                               Phase::Send,    Phase::Dns,     Phase::PoolWait, Phase::Proxy};
    return phaseBrush(order.at(run % order.size()), palette).color();
}

QColor accentColour()
{
    return {0x0a64c2U};
}
QColor dimColour(const QPalette &palette)
{
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.64);
}
QColor lineColour(const QPalette &palette)
{
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.14);
}

QColor blend(const QColor &from, const QColor &to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    return font;
}

void installStyle()
{
    QApplication::setStyle(new OutlinedStyle);
}

void applyTheme(Theme theme)
{
    static const QPalette system = QApplication::palette();
    QApplication::setPalette(theme == Theme::Light  ? paletteOf(0xf1f2f4U, Qt::white, 0x1d2430U)
                             : theme == Theme::Dark ? paletteOf(0x2b2e33U, 0x1d1f23U, 0xe6e8ebU)
                                                    : system);
}

} // namespace stallscope
