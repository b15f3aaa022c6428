#pragma once

#include "games/snake/Board.h"
#include "sim/Simulation.h"

#include <deque>

namespace cellblock::snake {

class SnakeSimulation final : public Simulation {
public:
    SnakeSimulation(const Level& level, const StartOptions& options);

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<SnakeSimulation>(*this); }
    int score() const override;
    void draw(Frame& frame, const Viewport& viewport) const override;
    QPointF focus() const override;
    std::vector<HudItem> hud() const override;
    std::vector<Statistic> statistics() const override;

    const Board& board() const { return *m_board; }

    /// From the tail to the head. Empty when nobody plays.
    const std::deque<Cell>& body() const { return m_body; }
    int length() const { return static_cast<int>(m_body.size()); }
    Cell heading() const { return m_heading; }
    std::optional<Cell> apple() const { return m_apple; }
    int steps() const { return m_steps; }

    /// Moves since the last apple.
    int hunger() const { return m_steps - m_lastMeal; }

    /// Whether the next tick makes a move, given a key if none has been pressed yet.
    bool isAboutToMove() const { return !m_started || m_progress + m_board->speed >= wholeMove; }

    /// Where the tail was before the last move.
    Cell lastTail() const { return m_lastTail; }

    /// How much of the last move to show, from 0 to 1.
    double glide() const;

    /// A hash of every cell that the head has been in.
    Hash trail() const { return m_trail; }
    static Hash trailAfter(Hash trail, Cell head) { return (Hasher() << trail << head).result(); }

private:
    static constexpr int wholeMove = 1000 * ticksPerSecond;
    static constexpr int mostQueuedTurns = 3;

    void advance(const Input& input, GameEvents& events) override;
    void hashState(Hasher& hasher) const override;
    void persistState(Archive& archive) override;
    void persistBody(Archive& archive);

    void queueTurns(const Input& input);
    void move(GameEvents& events);
    const EventKind* crashAt(Cell cell) const;
    void enter(Cell cell);
    Cell chooseFreeCell();

    std::shared_ptr<const Board> m_board;
    BitGrid m_free;
    Random m_random;
    std::deque<Cell> m_body;
    Cell m_heading = sideSteps.front();
    Cell m_lastTail;
    std::optional<Cell> m_apple;
    std::vector<Cell> m_turns;
    Input m_held;
    bool m_started = false;
    int m_progress = 0;
    int m_steps = 0;
    int m_lastMeal = 0;
    int m_movesPerApple = 0;
    Hash m_trail = 0;
};

} // namespace cellblock::snake
