#pragma once

#include "base/Ticks.h"
#include "model/Level.h"

#include <QByteArrayList>

namespace cellblock::fuzz {

/// Validates the level, saves it and reads it back, and plays and draws its beginning. Aborts on any fault.
void exercise(const Level& level);

/// Each of the game's bots plays for so long, if the level can be played, and draws its plan.
void letBotsPlay(const Level& level, Ticks ticks);

/// One of our file readers, and all that the program goes on to do with what it accepts.
struct Reader {
    const char* name;

    /// Good files to start from.
    QByteArrayList (*seeds)();

    /// Whether the bytes were accepted. Aborts on any fault.
    bool (*read)(const QByteArray& bytes);
};

std::span<const Reader> allReaders();

} // namespace cellblock::fuzz
