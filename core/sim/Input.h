#pragma once

#include <QPoint>

#include <cstdint>
#include <optional>

namespace cellblock {

/// The values are stored in replays.
enum class Button : std::uint8_t { Left = 1, Right = 2, Up = 4, Down = 8, Action = 16, Run = 32, Change = 64 };

/// All that a person, a bot or a replay may tell a simulation in one tick.
struct Input {
    static constexpr int pointerStepsPerCell = 64;

    std::uint8_t buttons = 0;

    /// Where the mouse is in the level, in pointer steps. Absent while the player uses the keys.
    std::optional<QPoint> pointer;

    constexpr bool has(Button button) const { return (buttons & static_cast<std::uint8_t>(button)) != 0; }
    constexpr Input& press(Button button) {
        buttons |= static_cast<std::uint8_t>(button);
        return *this;
    }

    /// -1, 0 or 1.
    constexpr int horizontal() const { return int{has(Button::Right)} - int{has(Button::Left)}; }
    constexpr int vertical() const { return int{has(Button::Down)} - int{has(Button::Up)}; }

    friend bool operator==(const Input&, const Input&) = default;
};

} // namespace cellblock
