#pragma once

#include "sim/Input.h"

#include <array>

namespace cellblock {

/// The button for each of `sideSteps`.
constexpr std::array sideButtons{Button::Right, Button::Down, Button::Left, Button::Up};

} // namespace cellblock
