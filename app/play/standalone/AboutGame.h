#pragma once

#include "model/Properties.h"

class QWidget;

namespace cellblock {

/// Says whose the game is and whose the player, shows the licence texts, and waits.
void showAboutGame(QWidget& parent, const Properties& about, const QString& licences);

} // namespace cellblock
