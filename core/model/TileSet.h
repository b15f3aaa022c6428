#pragma once

#include "base/Art.h"
#include "base/Text.h"
#include "model/TileLayer.h"

#include <array>

namespace cellblock {

/// How a tile's art depends on where the tile is.
enum class TileStyle {
    Plain,  ///< One frame.
    Varied, ///< A frame of the sheet, picked by position.
    Joined, ///< Put together from a joining sheet, by which neighbours it joins.
};

struct TileKind {
    Tile symbol;
    const char* key; ///< A lasting name for files that cannot use the symbol.
    Phrase label;
    Phrase help;
    Art art; ///< Drawn over the empty tile's art. May be empty.
    TileStyle style = TileStyle::Plain;
    std::u32string_view joins; ///< The tiles that a Joined tile joins.
    bool castsShadow = false;
    bool inPalette = true; ///< False for a tile that only arises in play.
};

/// The tiles that one layer of a game may hold.
class TileSet {
public:
    /// The first kind is the empty tile. Symbols are ASCII.
    TileSet(const char* key, Phrase label, std::vector<TileKind> kinds)
        : m_key(key), m_label(label), m_kinds(std::move(kinds)) {
        m_indices.fill(-1);
        for (std::size_t index = 0; index < m_kinds.size(); ++index) {
            m_indices.at(m_kinds[index].symbol) = static_cast<std::int8_t>(index);
        }
    }

    const char* key() const { return m_key; }
    Phrase label() const { return m_label; }
    const std::vector<TileKind>& kinds() const { return m_kinds; }

    /// Null for an unknown tile.
    const TileKind* find(Tile tile) const {
        return tile < m_indices.size() && m_indices[tile] >= 0 ? &m_kinds[m_indices[tile]] : nullptr;
    }

private:
    const char* m_key;
    Phrase m_label;
    std::vector<TileKind> m_kinds;
    std::array<std::int8_t, 128> m_indices{};
};

} // namespace cellblock
