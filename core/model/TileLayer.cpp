#include "model/TileLayer.h"

#include <QtEndian>

#include <algorithm>

namespace cellblock {

TileLayer::TileLayer(QSize size, Tile fill) : m_rows(size.height(), Row(size.width(), fill)) {}

TileLayer::TileLayer(QList<Row> rows) : m_rows(std::move(rows)) {}

std::span<Tile> TileLayer::editRow(int y) {
    Row& tiles = m_rows[y];
    return {tiles.data(), static_cast<std::size_t>(tiles.size())};
}

void TileLayer::fill(QRect area, Tile tile) {
    area &= rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        // A row that would not change stays shared.
        if (std::ranges::any_of(row(y).subspan(area.left(), area.width()), [&](Tile old) { return old != tile; })) {
            std::ranges::fill(editRow(y).subspan(area.left(), area.width()), tile);
        }
    }
}

BitGrid TileLayer::cellsWith(std::u32string_view tiles) const {
    return mask(tiles, true);
}

BitGrid TileLayer::cellsWithout(std::u32string_view tiles) const {
    return mask(tiles, false);
}

BitGrid TileLayer::mask(std::u32string_view tiles, bool listed) const {
    BitGrid grid(size());
    const int columns = width();
    // A byte per cell first, in loops that the compiler vectorises; one multiplication then packs eight of them.
    std::vector<std::uint8_t> flags((columns + 7) / 8 * 8);
    for (int y = 0; y < height(); ++y) {
        const Tile* cells = row(y).data();
        std::uint8_t* __restrict flag = flags.data();
        std::fill_n(flag, columns, listed ? 0 : 1);
        for (const Tile tile : tiles) {
            for (int x = 0; x < columns; ++x) {
                flag[x] ^= static_cast<std::uint8_t>(cells[x] == tile);
            }
        }
        const std::span<BitGrid::Word> words = grid.row(y);
        for (int x = 0; x < columns; x += 8) {
            const BitGrid::Word packed = qFromLittleEndian<quint64>(flag + x) * 0x0102040810204080U >> 56;
            words[x / BitGrid::wordBits] |= packed << x % BitGrid::wordBits;
        }
    }
    return grid;
}

std::vector<Span> TileLayer::differences(const TileLayer& other) const {
    std::vector<Span> spans;
    for (int y = 0; y < height(); ++y) {
        const std::span<const Tile> ours = row(y);
        const std::span<const Tile> theirs = other.row(y);
        if (ours.data() == theirs.data()) {
            continue;
        }
        const auto first = std::ranges::mismatch(ours, theirs).in1;
        if (first != ours.end()) {
            const auto last = std::mismatch(ours.rbegin(), ours.rend(), theirs.rbegin()).first;
            spans.push_back({y, static_cast<int>(first - ours.begin()), static_cast<int>(ours.rend() - last) - 1});
        }
    }
    return spans;
}

} // namespace cellblock
