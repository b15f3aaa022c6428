#pragma once

#include "base/Art.h"

#include <array>

/// The colours of cues and overlays, from the palette of the art.
namespace cellblock::prison::colours {

constexpr Rgba steel = 0xffaab5c7;
constexpr Rgba red = 0xfff2504b;
constexpr Rgba green = 0xff4cd06f;
constexpr Rgba blue = 0xff4aa8ff;
constexpr Rgba yellow = 0xffffd83d;
constexpr Rgba orange = 0xffff8526;
constexpr Rgba violet = 0xffb980ff;
constexpr Rgba sound = 0xff8fe3ff;
constexpr Rgba lamplight = 0xfffff2b8;

/// By KeyColour.
constexpr std::array<Rgba, 5> ofKeys{steel, red, green, blue, yellow};

} // namespace cellblock::prison::colours
