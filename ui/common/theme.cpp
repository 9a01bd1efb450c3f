#include "ui/common/theme.h"

#include "core/report/phase_colours.h"
#include "ui/common/flat_style.h"

#include <QApplication>

#include <QFontDatabase>
#include <cmath>

namespace stallscope {
namespace {

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Base).lightness() < 128;
}

QColor accentOn(bool isDarkGround)
{
    return {isDarkGround ? 0x58a6ffU : 0x0a64c2U};
}

QPalette paletteOf(const QColor &window, const QColor &base, const QColor &text)
{
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.04));
    palette.setColor(QPalette::Highlight, blend(base, accentOn(isDark(palette)), 0.28));
    palette.setColor(QPalette::HighlightedText, text);
    palette.setColor(QPalette::PlaceholderText, blend(base, text, 0.55));
    palette.setColor(QPalette::Link, reusedConnectionColour(palette));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(base, text, 0.45));
    }
    return palette;
}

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
    return accentOn(isDark(QApplication::palette()));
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
    QApplication::setStyle(new FlatStyle);
    applyTheme(Theme::System);
}

void applyTheme(Theme theme)
{
    // As the platform had it before our own palette was set.
    static const bool systemIsDark = isDark(QApplication::palette());
    const bool dark = theme == Theme::System ? systemIsDark : theme == Theme::Dark;
    QApplication::setPalette(dark ? paletteOf(0x1d2027U, 0x16181dU, 0xe6e8ebU)
                                  : paletteOf(0xf5f6f8U, Qt::white, 0x1d2430U));
}

} // namespace stallscope
