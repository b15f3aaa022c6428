#pragma once

#include "analysis/Check.h"
#include "model/Level.h"
#include "model/TileSet.h"

namespace cellblock {

/// A debug drawing with its own switch.
struct Overlay {
    const char* key;
    Phrase label;
    Phrase help;

    /// Also drawn on the editor's canvas, from a simulation with no player.
    bool inEditor = false;
};

/// How the play view frames a game.
struct Framing {
    /// The camera follows the focus and shows about this many rows. With 0 it shows the whole field.
    int rows = 0;

    /// A cell's height over its width.
    double cellAspect = 1;
};

/// All that the rest of the program knows of a game.
struct Game {
    const char* key;
    Phrase name;
    Phrase pitch;    ///< One line for the start page.
    Phrase controls; ///< One line for the HUD.
    Phrase wonTitle;
    Phrase lostTitle;

    std::vector<TileSet> layers; ///< The first is "tiles".
    std::vector<const EntityType*> entityTypes;
    PropertyList rules;

    Framing framing;
    bool usesPointer = false;
    std::vector<Overlay> overlays;
    Phrase agents; ///< What its computer-controlled characters are called. Empty when it has none.

    /// What File > New starts from.
    QSize defaultSize;
    Level (*newLevel)(QSize size) = nullptr;

    std::unique_ptr<Simulation> (*start)(const Level&, const StartOptions&) = nullptr;

    /// Why the level cannot be played with these options, in words for the user; empty if it can.
    QString (*whyUnplayable)(const Level&, const StartOptions&) = nullptr;

    std::vector<Validator> validators;
    Attempt (*solve)(const Level&, const std::stop_token&) = nullptr;
};

} // namespace cellblock
