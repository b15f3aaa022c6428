#pragma once

#include <QPointF>
#include <QSizeF>

#include <cstdint>
#include <string_view>

namespace cellblock {

/// 0xAARRGGBB, as QRgb.
using Rgba = std::uint32_t;

constexpr Rgba withAlpha(Rgba colour, int alpha) {
    return (colour & 0xffffffU) | static_cast<Rgba>(alpha) << 24;
}

/// One frame of the sheet `resources/art/<sheet>.svg`.
struct Art {
    std::string_view sheet;
    int frame = 0;

    constexpr bool isEmpty() const { return sheet.empty(); }
    friend constexpr bool operator==(const Art&, const Art&) = default;
};

constexpr Art unknownArt{"common/unknown"};

/// Art at a place. One unit is one cell.
struct Sprite {
    Art art;
    QPointF centre;
    QSizeF size{1, 1};
    double degrees = 0; ///< Clockwise.
    double opacity = 1;
    bool mirrored = false;

    /// It travels, so a picture between two ticks shows it on its way.
    bool moves = false;
};

} // namespace cellblock
