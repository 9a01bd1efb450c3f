#pragma once

#include "core/diagnosis/wording.h"

#include <QBrush>
#include <QPalette>

// Every colour that does not come from the system palette. The hues are Okabe and Ito's colour-blind safe set.
namespace stallscope {

/// No phase stands for the wait before a retry, which is hatched.
QBrush phaseBrush(std::optional<Phase> phase, const QPalette &palette);
QColor toneColour(Tone tone, const QPalette &palette);
QColor newConnectionColour();
QColor reusedConnectionColour(const QPalette &palette);
/// Of the Nth of several runs in one chart.
QColor runColour(std::size_t run, const QPalette &palette);
QColor accentColour();
QColor dimColour(const QPalette &palette);
QColor lineColour(const QPalette &palette);
QColor blend(const QColor &from, const QColor &to, double share);

QFont fixedFont();

enum class Theme { System, Light, Dark };
constexpr auto namesOf(Theme)
{
    return std::array{"system", "light", "dark"};
}
/// The flat style, light or dark as the system is. Call before making any widget.
void installStyle();
void applyTheme(Theme theme);

} // namespace stallscope
