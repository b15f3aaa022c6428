#pragma once

#include "games/maze/Parts.h"
#include "games/maze/Search.h"
#include "model/Scenery.h"
#include "sim/Simulation.h"

#include <QBitArray>

namespace cellblock::maze {

/// How long a step from one cell to the next takes.
struct Pace {
    explicit Pace(const Level& level);

    Ticks walking;
    Ticks running;
};

/// A short way is walked, to be easy to follow by eye.
inline bool isWorthRunning(const std::vector<Move>& moves) {
    return moves.size() > 300;
}

/// What makes the player take that move, when standing still.
Input inputFor(Move move, bool running);

/// What never changes in play.
struct Layout {
    struct Thing {
        Cell cell;
        const EntityType* type;
        Art art;
    };

    explicit Layout(const Level& level);

    Pace pace;
    int sight;                 ///< In tiles; 0 without fog.
    std::vector<Thing> things; ///< In the order of their cells.
    BitGrid occupied;
    common::Signs signs;
    std::optional<Cell> bigCoin;
    int coinCount = 0;
};

/// The player steps from cell to cell, and a step once begun is finished.
class MazeSimulation final : public Simulation {
public:
    MazeSimulation(const Level& level, const StartOptions& options);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<MazeSimulation>(*this); }
    int score() const override;
    void draw(Frame& frame, const Viewport& viewport) const override;
    QPointF focus() const override;
    std::vector<HudItem> hud() const override;
    std::vector<Statistic> statistics() const override { return {{"steps", m_steps}, {"coins", m_coins}}; }

    bool hasPlayer() const { return m_hasPlayer; }
    bool isStepping() const { return m_ticksLeft > 0; }

    /// Where the player stands, or is stepping to.
    Cell cell() const { return m_cell; }
    Quest quest() const;

private:
    void advance(const Input& input, GameEvents& events) override;
    void hashState(Hasher& hasher) const override;
    void persistState(Archive& archive) override;

    int chooseDirection(const Input& input) const;
    void act(const Input& input, GameEvents& events);
    void chop(GameEvents& events);
    void arrive(GameEvents& events);
    void take(const Layout::Thing& thing, GameEvents& events);
    qsizetype indexOf(const Layout::Thing& thing) const { return &thing - m_layout->things.data(); }

    void drawThings(Frame& frame, const QRect& area, bool spinning) const;
    void drawPlayer(Frame& frame) const;

    std::shared_ptr<const Layout> m_layout;
    TileLayer m_tiles;
    QBitArray m_taken; ///< For each of the layout's things.
    Hasher m_changes;  ///< Stands for the last two in the hash, which would otherwise cost the whole level.

    bool m_hasPlayer = false;
    Cell m_cell;
    int m_facing = 0;
    Ticks m_stepTicks = 1;
    Ticks m_ticksLeft = 0;
    Ticks m_lastMoved = -1;
    Input m_held;
    Input m_tapped; ///< Pressed during a step, and kept for its end.
    int m_character;

    int m_steps = 0;
    int m_coins = 0;
    int m_axes = 0;
    bool m_hasBigCoin = false;
};

} // namespace cellblock::maze
