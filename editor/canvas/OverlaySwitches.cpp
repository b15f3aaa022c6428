#include "canvas/OverlaySwitches.h"

#include "games/Game.h"

#include <QSettings>

namespace cellblock {
namespace {

QString settingKey(const Game& game, std::size_t overlay) {
    return QStringLiteral("overlays/%1/%2").arg(QLatin1String(game.key), QLatin1String(game.overlays[overlay].key));
}

} // namespace

OverlaySet OverlaySwitches::inPlay(const Game& game) const {
    if (!m_known.contains(&game)) {
        const QSettings settings;
        for (std::size_t index = 0; index < game.overlays.size(); ++index) {
            m_known[&game][index] = settings.value(settingKey(game, index), game.overlays[index].inEditor).toBool();
        }
    }
    return m_known[&game];
}

OverlaySet OverlaySwitches::inEditor(const Game& game) const {
    OverlaySet set = inPlay(game);
    for (std::size_t index = 0; index < game.overlays.size(); ++index) {
        set[index] = set[index] && game.overlays[index].inEditor;
    }
    return set;
}

void OverlaySwitches::set(const Game& game, int overlay, bool on) {
    m_known[&game] = inPlay(game).set(overlay, on);
    QSettings().setValue(settingKey(game, overlay), on);
    Q_EMIT changed();
}

} // namespace cellblock
