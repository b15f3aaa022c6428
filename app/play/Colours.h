#pragma once

#include <QColor>

/// Of what surrounds and covers a game, which is dark in both themes.
namespace cellblock::ink {

constexpr QColor slate(0x1b, 0x1e, 0x26);
constexpr QColor chalk(0xe4, 0xe7, 0xee);

} // namespace cellblock::ink
