#pragma once

#include "core/policy/vocabulary.h"

#include <QtGlobal>

namespace stallscope {

/// 0xRRGGBB, for the window and the HTML report alike. The hues are Okabe and Ito's colour-blind safe set.
constexpr quint32 phaseColour(Phase phase, bool onDark)
{
    constexpr std::array<quint32, 8> colours{0x9aa3ad, 0x56b4e9, 0xe69f00, 0xd8cc30,
                                             0xcc79a7, 0x7d5fc7, 0x0072b2, 0x009e73};
    return phase == Phase::Headers && onDark ? 0x2f8fd6 : colours.at(static_cast<std::size_t>(phase));
}

} // namespace stallscope
