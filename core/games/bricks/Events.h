#pragma once

#include "sim/GameEvent.h"

namespace cellblock::bricks::event {

inline constexpr EventKind brickHit{"brick-hit"};
inline constexpr EventKind brickDestroyed{"brick-destroyed", Effect::Burst};
inline constexpr EventKind exploded{"exploded", Effect::Ring};
inline constexpr EventKind paddleHit{"paddle-hit"};
inline constexpr EventKind sideHit{"side-hit"};
inline constexpr EventKind launched{"launched"};
inline constexpr EventKind fired{"fired"};
inline constexpr EventKind ballReturned{"ball-returned", Effect::Ring,
                                        Phrase::tr("The ball was stuck, so it came back.")};
inline constexpr EventKind ballLost{"ball-lost", Effect::Burst, Phrase::tr("Ball lost.")};
inline constexpr EventKind lastBallLost{"last-ball-lost", Effect::Burst, Phrase::tr("That was your last ball.")};
inline constexpr EventKind cleared{"cleared", Effect::Confetti, Phrase::tr("No bricks are left.")};

} // namespace cellblock::bricks::event
