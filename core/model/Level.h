#pragma once

#include "base/Hasher.h"
#include "model/Entity.h"
#include "model/TileLayer.h"

#include <memory>

namespace cellblock {

struct Game;
class InputLog;

/// The limits of a level, which the file reader and the editor both keep to.
constexpr int maxLevelSide = 4096;
constexpr int maxEntities = 100'000;

/// A level of any game. It is a value with cheap copies: a playtest or a check works on its own snapshot.
struct Level {
    const Game* game = nullptr;
    Properties about; ///< `common::levelProperties`.
    Properties rules;
    QList<TileLayer> layers; ///< One for each of the game's tile sets, all of one size.
    Entities entities;

    /// The inputs of a won playtest that the author keeps as proof. May be null.
    std::shared_ptr<const InputLog> solution;

    /// An empty level.
    static Level blank(const Game& game, QSize size);

    QSize size() const { return tiles().size(); }
    const TileLayer& tiles() const { return layers.first(); }

    /// Its title, or `untitled` if it has none.
    QString titleOr(const QString& untitled) const;

    /// Covers whatever may change how the level plays, and leaves out its texts.
    Hash fingerprint() const;

    bool hasSameSolutionAs(const Level& other) const;
    bool operator==(const Level& other) const;
};

} // namespace cellblock
