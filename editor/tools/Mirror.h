#pragma once

#include "base/Cell.h"

#include <QVarLengthArray>

namespace cellblock {

/// Which of the level's middle lines drawing is repeated across.
struct Mirror {
    bool horizontal = false; ///< Left and right.
    bool vertical = false;   ///< Top and bottom.

    /// Each way in which drawing is repeated. The last is no reflection at all, so that it wins where they overlap.
    QVarLengthArray<Mirror, 4> reflections() const;

    /// The area across the lines that are set, in a level of that size.
    QRect reflect(const QRect& area, QSize size) const {
        return area.translated(horizontal ? size.width() - 1 - area.right() - area.left() : 0,
                               vertical ? size.height() - 1 - area.bottom() - area.top() : 0);
    }

    friend bool operator==(Mirror, Mirror) = default;
};

inline QVarLengthArray<Mirror, 4> Mirror::reflections() const {
    QVarLengthArray<Mirror, 4> all;
    for (const Mirror one : {Mirror{true, true}, Mirror{false, true}, Mirror{true, false}, Mirror{}}) {
        if ((horizontal || !one.horizontal) && (vertical || !one.vertical)) {
            all << one;
        }
    }
    return all;
}

} // namespace cellblock
