#pragma once

#include "base/Cell.h"

#include <QVarLengthArray>

namespace cellblock {

/// Which of the level's middle lines drawing is repeated across.
struct Mirror {
    bool horizontal = false; ///< Left and right.
    bool vertical = false;   ///< Top and bottom.

    /// The area itself, and its reflections in a level of that size.
    QVarLengthArray<QRect, 4> images(const QRect& area, QSize size) const {
        const QRect across = area.translated(size.width() - 1 - area.right() - area.left(), 0);
        const int down = size.height() - 1 - area.bottom() - area.top();
        QVarLengthArray<QRect, 4> all{area};
        if (horizontal) {
            all << across;
        }
        if (vertical) {
            all << area.translated(0, down);
        }
        if (horizontal && vertical) {
            all << across.translated(0, down);
        }
        return all;
    }

    friend bool operator==(Mirror, Mirror) = default;
};

} // namespace cellblock
