#include "grid/Region.h"

#include "grid/BitRuns.h"
#include "grid/FloodFill.h"

#include <algorithm>
#include <bit>

namespace cellblock {
namespace {

using Word = BitGrid::Word;
using Words = std::span<const Word>;
constexpr int wordBits = BitGrid::wordBits;

/// A word's worth of bits from `x` on, which may be up to a word before the row.
Word wordFrom(Words words, int x) {
    if (x < 0) {
        return words.front() << -x;
    }
    const int index = x / wordBits;
    const int shift = x % wordBits;
    const Word next = shift > 0 && index + 1 < std::ssize(words) ? words[index + 1] << (wordBits - shift) : 0;
    return words[index] >> shift | next;
}

/// A bit for each block of `step` cells square of `area` that holds a set cell.
BitGrid coarsen(const BitGrid& bits, const QRect& area, int step) {
    BitGrid blocks({(area.width() + step - 1) / step, (area.height() + step - 1) / step});
    std::vector<Word> band(bits.row(0).size());
    for (int row = 0; row < blocks.height(); ++row) {
        std::ranges::fill(band, 0);
        const int top = area.top() + row * step;
        for (int y = top; y < std::min(top + step, area.bottom() + 1); ++y) {
            std::ranges::transform(band, bits.row(y), band.begin(), std::bit_or());
        }
        forEachRun(band, area.left(), area.right() + 1, [&](int left, int right) {
            blocks.set(Span{row, (left - area.left()) / step, (right - area.left()) / step});
        });
    }
    return blocks;
}

BitGrid filled(QSize size) {
    BitGrid bits(size);
    for (const Span span : rectSpans({QPoint(), size})) {
        bits.set(span);
    }
    return bits;
}

} // namespace

Region::Region(const QRect& rect) : Region(rect.isEmpty() ? BitGrid() : filled(rect.size()), cornerOf(rect)) {}

Region::Region(BitGrid bits, Cell origin) : m_origin(origin) {
    for (int y = 0; y < bits.height(); ++y) {
        const Words words = bits.row(y);
        if (const int left = findBit(words, true, 0, bits.width()); left < bits.width()) {
            const auto last = std::find_if(words.rbegin(), words.rend(), [](Word word) { return word != 0; });
            const int right = static_cast<int>(words.rend() - last) * wordBits - 1 - std::countl_zero(*last);
            m_bounds |= rectOf({y, left, right}).translated(origin.x, origin.y);
        }
    }
    m_bits = std::make_shared<const BitGrid>(std::move(bits));
}

Region Region::flood(BitGrid open, Cell start) {
    if (!open.test(start)) {
        return {};
    }
    return Region(joinedCells(std::move(open), start));
}

std::vector<Span> Region::spans(const QRect& within) const {
    std::vector<Span> runs;
    const QRect area = within & m_bounds;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        forEachRun(m_bits->row(y - m_origin.y), area.left() - m_origin.x, area.right() + 1 - m_origin.x,
                   [&](int left, int right) {
                       runs.push_back({y, left + m_origin.x, right + m_origin.x});
                   });
    }
    return runs;
}

BitGrid Region::bitsIn(const QRect& frame) const {
    BitGrid bits(frame.size());
    const QRect area = frame & m_bounds;
    const int first = area.left() - frame.x();
    const int last = area.right() - frame.x();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        bits.set(Span{y - frame.y(), first, last});
        const std::span<Word> words = bits.row(y - frame.y());
        for (int word = first / wordBits; word <= last / wordBits; ++word) {
            words[word] &= wordFrom(m_bits->row(y - m_origin.y), word * wordBits + frame.x() - m_origin.x);
        }
    }
    return bits;
}

Region Region::shifted(Cell by) const {
    Region moved = *this;
    moved.m_origin = m_origin + by;
    moved.m_bounds = isEmpty() ? QRect() : m_bounds.translated(by.x, by.y);
    return moved;
}

Region Region::combined(Operation operation, const Region& other) const {
    const QRect frame = operation == Operation::Add ? m_bounds | other.m_bounds : m_bounds;
    BitGrid ours = bitsIn(frame);
    const BitGrid theirs = other.bitsIn(frame);
    for (int y = 0; y < frame.height(); ++y) {
        std::ranges::transform(ours.row(y), theirs.row(y), ours.row(y).begin(), [operation](Word a, Word b) {
            return operation == Operation::Add ? a | b : a & (operation == Operation::Subtract ? ~b : b);
        });
    }
    return Region(std::move(ours), cornerOf(frame));
}

Region Region::clipped(const QRect& rect) const {
    const QRect frame = rect & m_bounds;
    return frame == m_bounds ? *this : Region(bitsIn(frame), cornerOf(frame));
}

Region::Sketch Region::sketch(const QRect& view, int step) const {
    QRect area = view.adjusted(-step, -step, step, step) & m_bounds;
    if (area.isEmpty()) {
        return {};
    }
    // Blocks are counted from the region's corner, so that they stay put while the view pans.
    area.adjust(-((area.x() - m_bounds.x()) % step), -((area.y() - m_bounds.y()) % step), 0, 0);
    const BitGrid blocks = coarsen(*m_bits, area.translated(-m_origin.x, -m_origin.y), step);
    const auto corner = [&](int x, int y) {
        return area.topLeft() + QPoint(std::min(x * step, area.width()), std::min(y * step, area.height()));
    };
    Sketch drawn;
    const std::vector<Word> none(blocks.row(0).size());
    std::vector<Word> changes = none;
    for (int y = 0; y <= blocks.height(); ++y) {
        const Words row = y < blocks.height() ? blocks.row(y) : Words(none);
        std::ranges::transform(row, y > 0 ? blocks.row(y - 1) : Words(none), changes.begin(), std::bit_xor());
        forEachRun(changes, 0, blocks.width(),
                   [&](int left, int right) { drawn.edges.emplace_back(corner(left, y), corner(right + 1, y)); });
        forEachRun(row, 0, blocks.width(), [&](int left, int right) {
            drawn.inside.emplace_back(corner(left, y), corner(right + 1, y + 1) - QPoint(1, 1));
            drawn.edges.emplace_back(corner(left, y), corner(left, y + 1));
            drawn.edges.emplace_back(corner(right + 1, y), corner(right + 1, y + 1));
        });
    }
    return drawn;
}

bool Region::operator==(const Region& other) const {
    return m_bounds == other.m_bounds && (m_bits == other.m_bits || bitsIn(m_bounds) == other.bitsIn(m_bounds));
}

void keepCommon(BitGrid& bits, const BitGrid& other) {
    for (int y = 0; y < bits.height(); ++y) {
        std::ranges::transform(bits.row(y), other.row(y), bits.row(y).begin(), std::bit_and());
    }
}

std::vector<Span> rectSpans(const QRect& rect) {
    std::vector<Span> spans;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        spans.push_back({y, rect.left(), rect.right()});
    }
    return spans;
}

std::vector<Span> ellipseSpans(const QRect& rect) {
    const auto square = [](qint64 value) { return value * value; };
    const int width = rect.width();
    const int height = rect.height();
    std::vector<Span> spans;
    int inset = (width - 1) / 2;
    for (int row = 0; 2 * row < height; ++row) {
        // In half cells from the middle. The middle row is always whole, however thin the ellipse.
        const qint64 down = height - 1 - 2 * row;
        const qint64 room =
            down <= 1 ? square(width) * square(height) : square(width) * (square(height) - square(down));
        while (inset > 0 && square(width + 1 - 2 * inset) * square(height) <= room) {
            --inset;
        }
        spans.push_back({rect.top() + row, rect.left() + inset, rect.right() - inset});
        if (down > 0) {
            spans.push_back({rect.bottom() - row, rect.left() + inset, rect.right() - inset});
        }
    }
    return spans;
}

std::vector<Span> rimOf(std::vector<Span> solid) {
    std::ranges::sort(solid, {}, &Span::y);
    std::vector<Span> rim;
    for (std::size_t row = 0; row < solid.size(); ++row) {
        const Span span = solid[row];
        if (row == 0 || row + 1 == solid.size()) {
            rim.push_back(span);
        } else {
            rim.push_back({span.y, span.left, std::max({span.left, solid[row - 1].left, solid[row + 1].left})});
            rim.push_back({span.y, std::min({span.right, solid[row - 1].right, solid[row + 1].right}), span.right});
        }
    }
    return rim;
}

} // namespace cellblock
