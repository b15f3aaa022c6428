#include "play/input/ArrowFocus.h"

#include <QWidget>

#include <algorithm>
#include <limits>

namespace cellblock {

bool moveFocusByArrow(const QWidget& within, const QWidget& from, int key) {
    if (key < Qt::Key_Left || key > Qt::Key_Down) {
        return false;
    }
    const bool vertical = key == Qt::Key_Up || key == Qt::Key_Down;
    const int sign = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;

    // With x along the arrow's axis, and y across it.
    const auto placeOf = [&](const QWidget& widget) {
        const QPoint corner = widget.mapTo(&within, QPoint());
        return vertical ? QRect(corner.transposed(), widget.size().transposed()) : QRect(corner, widget.size());
    };
    const QRect start = placeOf(from);
    const int lap = within.width() + within.height();
    QWidget* nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (QWidget* control : within.findChildren<QWidget*>()) {
        if (control == &from || control->window() != within.window() || !control->isVisible() ||
            !control->isEnabled() || (control->focusPolicy() & Qt::TabFocus) == 0) {
            continue;
        }
        const QRect place = placeOf(*control);
        const int ahead = sign > 0 ? place.left() - start.right() : start.left() - place.right();
        const int aside = std::max({0, place.top() - start.bottom(), start.top() - place.bottom()});
        const int cost = (ahead > 0 ? ahead : 8 * lap + ahead) + 4 * aside;
        if (cost < least) {
            least = cost;
            nearest = control;
        }
    }
    if (nearest != nullptr) {
        nearest->window()->setAttribute(Qt::WA_KeyboardFocusChange);
        nearest->setFocus(Qt::TabFocusReason);
    }
    return true;
}

} // namespace cellblock
