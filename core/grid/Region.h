#pragma once

#include "grid/BitGrid.h"

#include <QLineF>

#include <memory>

namespace cellblock {

/// Any set of cells. It is a value; copying and shifting it are free.
class Region {
public:
    enum class Operation { Add, Subtract, Intersect };

    /// What to draw: the runs of its inside, and the lines round them.
    struct Sketch {
        std::vector<QRect> inside;
        std::vector<QLineF> edges;
    };

    Region() = default;
    explicit Region(const QRect& rect);
    explicit Region(BitGrid bits, Cell origin = {});

    /// The cells of `open` that are joined to `start` by their sides.
    static Region flood(BitGrid open, Cell start);

    bool isEmpty() const { return m_bounds.isEmpty(); }
    const QRect& bounds() const { return m_bounds; }
    bool contains(Cell cell) const { return m_bits && m_bits->test(cell - m_origin); }

    /// Its runs from the top left, at a cost that depends on `within` and not on the region.
    std::vector<Span> spans(const QRect& within) const;
    std::vector<Span> spans() const { return spans(m_bounds); }

    /// Its cells inside `frame`, counted from the frame's corner.
    BitGrid bitsIn(const QRect& frame) const;

    Region shifted(Cell by) const;
    Region combined(Operation operation, const Region& other) const;
    Region clipped(const QRect& rect) const;

    /// The part in `view`, coarsened to blocks of `step` cells square.
    Sketch sketch(const QRect& view, int step) const;

    bool operator==(const Region& other) const;

private:
    std::shared_ptr<const BitGrid> m_bits;
    Cell m_origin;
    QRect m_bounds;
};

constexpr Cell cornerOf(const QRect& rect) {
    return {rect.x(), rect.y()};
}

constexpr QRect rectOf(Span span) {
    return {span.left, span.y, span.right - span.left + 1, 1};
}

/// Clears the cells of `bits` that are clear in `other`, of the same size.
void keepCommon(BitGrid& bits, const BitGrid& other);

std::vector<Span> rectSpans(const QRect& rect);

/// The solid ellipse that touches all four sides of `rect`.
std::vector<Span> ellipseSpans(const QRect& rect);

/// The edge of a convex shape that has one span in each row. It has no gaps, even at corners.
std::vector<Span> rimOf(std::vector<Span> solid);

} // namespace cellblock
