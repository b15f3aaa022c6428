#include "play/input/ControlsLine.h"

#include "games/Game.h"
#include "play/input/Gamepads.h"

#include <algorithm>

namespace cellblock {
namespace {

bool isDirection(GameAction action) {
    return action <= GameAction::Right;
}

/// "Arrows", "WASD" or "A/D".
QString clusterName(const QStringList& keys) {
    const QString run = keys.join(QString());
    if (run == u"↑←↓→") {
        return Text::tr("Arrows");
    }
    return keys.size() == 4 && run.size() == 4 ? run : keys.join(u'/');
}

} // namespace

QString ControlsLine::hint(const std::vector<GameAction>& actions, const QString& does, const QString& besides) const {
    const bool cluster = std::ranges::all_of(actions, isDirection);
    QStringList ways;
    for (int index = 0; index < KeySlot::perAction; ++index) {
        QStringList names;
        for (const GameAction action : actions) {
            if (const GameKey key = keys.at({action, index}); key.code != 0) {
                names << key.name();
            }
        }
        ways << (cluster ? QStringList{clusterName(names)} : names);
    }
    ways << besides << (withGamepad ? Gamepads::controlFor(actions.front()) : QString());
    ways.removeAll(QString());
    const QString last = ways.takeLast();
    const QString all = ways.isEmpty() ? last : Text::tr("%1 or %2").arg(ways.join(Text::tr(", ")), last);
    return Text::tr("%1: %2").arg(all, does);
}

QStringList ControlsLine::hints(const Game& game) const {
    QStringList all;
    for (const ControlHint& control : game.controls) {
        std::vector<GameAction> actions;
        std::ranges::transform(control.buttons, std::back_inserter(actions), actionOf);
        all << hint(actions, control.does.text(), control.mouse.text());
    }
    return all;
}

QString ControlsLine::joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(u"  ·  ");
}

} // namespace cellblock
