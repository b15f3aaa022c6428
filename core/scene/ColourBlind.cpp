#include "scene/ColourBlind.h"

#include <array>
#include <utility>

namespace cellblock {

QByteArray withColourBlindPalette(QByteArray svg) {
    constexpr std::array<std::pair<const char*, const char*>, 14> replacements{{
        // Red, green, blue and yellow, as of keys.
        {"#f2504b", "#e85d04"},
        {"#4cd06f", "#c4fff2"},
        {"#4aa8ff", "#2f6bff"},
        {"#ffd83d", "#ffec1f"},
        // The light, middle and dark shade of what is good,
        {"#5fdc86", "#8fe6ff"},
        {"#1fa050", "#1596e6"},
        {"#116334", "#0c5ea8"},
        // of what is bad, with a rim that shows on a dark field,
        {R"(stroke="#ff7168")", R"(stroke="#ffffff")"},
        {"#ff7168", "#6b2408"},
        {"#d92f35", "#2b0d05"},
        {"#861522", "#120503"},
        // and of what is neither.
        {"#c39bff", "#c2c2c2"},
        {"#8850e6", "#808080"},
        {"#50289e", "#545454"},
    }};
    for (const auto& [usual, distinct] : replacements) {
        svg.replace(usual, distinct);
    }
    return svg;
}

} // namespace cellblock
