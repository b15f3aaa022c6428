#pragma once

#include "play/input/KeyBindings.h"

#include <QStringList>

namespace cellblock {

struct Game;

/// Words the controls as they are bound now.
struct ControlsLine {
    KeyBindings keys;
    bool withGamepad = false;

    /// "P or Esc: pause". `besides` names another way to do it.
    QString hint(const std::vector<GameAction>& actions, const QString& does, const QString& besides = {}) const;

    /// The hints for playing that game.
    QStringList hints(const Game& game) const;

    static QString joined(QStringList parts);
};

} // namespace cellblock
