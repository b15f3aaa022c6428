#pragma once

#include "sim/Frame.h"

#include <QHash>
#include <QObject>

namespace cellblock {

struct Game;

/// Which overlays are on for each game. Kept from one start to the next.
class OverlaySwitches : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    OverlaySet inPlay(const Game& game) const;
    OverlaySet inEditor(const Game& game) const;
    void set(const Game& game, int overlay, bool on);

Q_SIGNALS:
    void changed();

private:
    mutable QHash<const Game*, OverlaySet> m_known;
};

} // namespace cellblock
