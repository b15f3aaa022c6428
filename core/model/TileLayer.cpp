#include "model/TileLayer.h"

#include <QtEndian>

#include <algorithm>
#include <cstring>

namespace cellblock {
namespace {

/// Rows are compared in blocks of this many tiles, which is a `memcmp`: several times as fast as tile by tile.
constexpr std::size_t block = 256;

bool areSame(std::span<const Tile> ours, std::span<const Tile> theirs) {
    return std::memcmp(ours.data(), theirs.data(), ours.size_bytes()) == 0;
}

int sameAtStart(std::span<const Tile> ours, std::span<const Tile> theirs) {
    std::size_t same = 0;
    while (same + block <= ours.size() && areSame(ours.subspan(same, block), theirs.subspan(same, block))) {
        same += block;
    }
    while (same < ours.size() && ours[same] == theirs[same]) {
        ++same;
    }
    return static_cast<int>(same);
}

/// The rows must differ somewhere.
int sameAtEnd(std::span<const Tile> ours, std::span<const Tile> theirs) {
    std::size_t end = ours.size();
    while (end >= block && areSame(ours.subspan(end - block, block), theirs.subspan(end - block, block))) {
        end -= block;
    }
    while (ours[end - 1] == theirs[end - 1]) {
        --end;
    }
    return static_cast<int>(ours.size() - end);
}

} // namespace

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
        if (const int first = sameAtStart(ours, theirs); first < width()) {
            spans.push_back({y, first, width() - 1 - sameAtEnd(ours, theirs)});
        }
    }
    return spans;
}

} // namespace cellblock
