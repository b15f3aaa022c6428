#pragma once

#include "games/bricks/Board.h"
#include "games/bricks/Field.h"
#include "sim/Simulation.h"

namespace cellblock::bricks {

struct Ball {
    Vec place;
    Vec heading;     ///< One unit long.
    Fixed speed = 0; ///< In a tick, before any effect.

    /// While it rests on the paddle: how far right of the middle.
    std::optional<Fixed> held;

    /// When it last touched the paddle or destroyed a brick.
    Ticks busyAt = 0;

    Box box() const { return {place, {ballRadius, ballRadius}}; }
};

/// A falling bonus.
struct Drop {
    static constexpr Fixed speed = 6 * cellHeight / ticksPerSecond;

    Vec place;
    Bonus bonus;

    Box box() const { return {place, {cellWidth * 2 / 5, cellHeight * 2 / 5}}; }
};

/// What has happened so far in a game.
struct Counts {
    int score = 0;
    int hits = 0; ///< That damaged a brick and left it standing.
    int bricks = 0;
    int walls = 0;
    int ballsLost = 0;
};

/// The whole state of a game and its rules. It is a value: the bot and the solver look ahead on copies.
class World {
public:
    static constexpr int maxBalls = 32;
    static constexpr int maxDrops = 512;
    static constexpr int mostLives = 99;

    World(const Level& level, std::uint32_t seed);

    void step(const Input& input, GameEvents& events);

    /// As if the paddle had caught it.
    void collect(Bonus bonus, GameEvents& events);

    /// For looking ahead without knowing how chance will fall.
    void reseed(std::uint32_t seed) { m_random = Random(seed); }

    /// For looking ahead at one ball.
    void keepOnlyBall(int index) { m_balls = {m_balls[index]}; }

    Outcome outcome() const {
        return m_board.bricksLeft() == 0 ? Outcome::Won : m_lives == 0 ? Outcome::Lost : Outcome::Unfinished;
    }
    Ticks now() const { return m_now; }
    const Field& field() const { return m_field; }
    const Board& board() const { return m_board; }
    const std::vector<Ball>& balls() const { return m_balls; }
    const std::vector<Drop>& drops() const { return m_drops; }
    const std::vector<Vec>& shots() const { return m_shots; }
    const Counts& counts() const { return m_counts; }
    int lives() const { return m_lives; }
    const Box& paddle() const { return m_paddle; }

    /// False while the Ghost effect hides it.
    bool hasPaddle() const { return !has(Bonus::Ghost) || m_now - m_movedAt < ticksPerSecond / 4; }
    Ticks timeLeft(Bonus effect) const { return std::max(0, m_endsAt[static_cast<int>(effect)] - m_now); }
    bool has(Bonus effect) const { return timeLeft(effect) > 0; }

    /// How far the ball moves in a tick.
    Fixed speedOf(const Ball& ball) const {
        return has(Bonus::Fast) ? ball.speed * 3 / 2 : has(Bonus::Slow) ? ball.speed * 2 / 3 : ball.speed;
    }

    /// How long a ball may go without touching the paddle or destroying a brick before it is brought back.
    Ticks patience() const { return m_patience; }

    void hashState(Hasher& hasher) const;
    void persist(Archive& archive);

private:
    // World.cpp
    void serve();
    void movePaddle(const Input& input);
    void placePaddle(Fixed x, Fixed halfWidth);
    void loseLife(GameEvents& events);
    bool strike(Cell cell, GameEvents& events);
    void destroy(Cell cell, GameEvents& events);
    void growRound(Cell cell);
    void explode(GameEvents& events);

    // WorldBalls.cpp
    void moveBalls(const Input& input, GameEvents& events);
    void fly(Ball& ball, GameEvents& events);
    void slide(Ball& ball, Fixed Vec::*axis, Fixed distance, GameEvents& events);
    bool meetBricks(Ball& ball, Cell nearer, Cell farther, GameEvents& events);
    void bounce(Ball& ball, Fixed Vec::*axis, bool wild);
    void meetPaddle(Ball& ball, GameEvents& events);
    void hold(Ball& ball, Fixed offset) const;
    void launch(Ball& ball);
    void addBall();

    // WorldBonuses.cpp
    void moveDrops(GameEvents& events);
    void moveShots(const Input& input, GameEvents& events);
    void startEffect(Bonus effect);
    void playJoker(GameEvents& events);

    Field m_field;
    Fixed m_ballSpeed;
    Fixed m_keySpeed;
    Fixed m_startHalfWidth;
    bool m_randomBounce;
    Ticks m_patience;

    Board m_board;
    Random m_random;
    Box m_paddle;
    std::vector<Ball> m_balls;
    std::vector<Drop> m_drops;
    std::vector<Vec> m_shots;
    std::array<Ticks, bonusCount> m_endsAt{};
    Counts m_counts;
    int m_lives;
    Ticks m_now = 0;
    Ticks m_movedAt = 0;
    Ticks m_loadedAt = 0;
    Ticks m_destroyedAt = 0;
};

} // namespace cellblock::bricks
