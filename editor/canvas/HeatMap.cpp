#include "canvas/HeatMap.h"

#include <QColor>

#include <algorithm>
#include <array>

namespace cellblock {

Rgba heatColour(double heat) {
    constexpr std::array<QRgb, 4> stops{0x2b5cb8, 0x7fc4d8, 0xffd83d, 0xe5303a};
    const double position = std::clamp(heat, 0.0, 0.999) * (stops.size() - 1);
    const auto stop = static_cast<std::size_t>(position);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(
            std::lerp(channel(stops.at(stop)), channel(stops.at(stop + 1)), position - static_cast<double>(stop)));
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

} // namespace cellblock
