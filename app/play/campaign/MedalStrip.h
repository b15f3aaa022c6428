#pragma once

#include "games/Game.h"

#include <QPixmap>

class QWidget;

namespace cellblock {

/// A medal on a card.
struct ShownMedal {
    const Medal* medal;
    bool held = false;
};

/// Medals side by side, each over its name and its goal.
QWidget* makeMedalStrip(const std::vector<ShownMedal>& medals, Ticks par);

/// One that is not held is faint and grey.
QPixmap medalPicture(const ShownMedal& shown, int side, double pixelRatio);

} // namespace cellblock
