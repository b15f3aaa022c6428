#include "games/bricks/World.h"
#include "sim/Archive.h"

namespace cellblock::bricks {
namespace {

/// Each well beyond what the rules allow.
constexpr Fixed slowestBall = oneCell / 64;
constexpr Fixed fastestBall = 4 * oneCell;
constexpr int mostShots = 4096;

void persistBall(Archive& archive, Ball& ball, const Field& field) {
    archive.vec("place", ball.place, {}, {field.width - 1, field.height + ballRadius});
    archive.vec("heading", ball.heading, {-oneCell, -oneCell}, {oneCell, oneCell});
    archive.number("speed", ball.speed, slowestBall, fastestBall);
    archive.optional("held", ball.held,
                     [&](const char* key, Fixed& offset) { archive.number(key, offset, -field.width, field.width); });
    archive.time("busyAt", ball.busyAt);
}

void persistCounts(Archive& archive, Counts& counts) {
    archive.count("score", counts.score);
    archive.count("hits", counts.hits);
    archive.count("bricks", counts.bricks);
    archive.count("walls", counts.walls);
    archive.count("ballsLost", counts.ballsLost);
}

} // namespace

void Board::persist(Archive& archive) {
    archive.tiles("tiles", m_tiles, m_start);
    archive.tiles("bonuses", m_bonuses, archive.level().layers[1]);
    if (m_visible) {
        archive.tiles("visible", *m_visible, Board(archive.level()).visibleTiles());
    }
    const auto timerFields = [&](Timer& timer) {
        archive.time("due", timer.due);
        archive.cell("cell", timer.cell);
    };
    archive.list("fuses", m_fuses, maxJsonContainers, timerFields);
    archive.list("wounds", m_wounds, maxJsonContainers, timerFields);
    if (archive.has("gaps", !m_notedGaps.empty())) {
        archive.cells("gaps", m_notedGaps);
    }
    archive.bits("changes", m_changes);
    m_bricksLeft = countBricks(m_tiles).breakable;
}

void World::persist(Archive& archive) {
    const Vec corner{m_field.width, m_field.height};
    archive.group("board", [&] { m_board.persist(archive); });
    archive.group("paddle", [&] {
        archive.number("x", m_paddle.centre.x, 0, m_field.width);
        archive.number("halfWidth", m_paddle.half.x, 0, m_field.width);
        placePaddle(m_paddle.centre.x, m_paddle.half.x);
    });
    archive.list("balls", m_balls, maxBalls, [&](Ball& ball) { persistBall(archive, ball, m_field); });
    archive.list("drops", m_drops, maxDrops, [&](Drop& drop) {
        archive.vec("place", drop.place, {}, corner);
        archive.choice("bonus", drop.bonus, static_cast<Bonus>(bonusCount - 1));
    });
    archive.list("shots", m_shots, mostShots, [&](Vec& shot) { archive.vec("place", shot, {}, corner); });
    archive.group("effectsEndAt", [&] {
        for (int index = 0; index < bonusCount; ++index) {
            const char* key = kindOf(static_cast<Bonus>(index)).key;
            if (archive.has(key, m_endsAt[index] != 0)) {
                archive.time(key, m_endsAt[index]);
            }
        }
    });
    archive.group("counts", [&] { persistCounts(archive, m_counts); });
    archive.number("lives", m_lives, m_balls.empty() ? 0 : 1, mostLives);
    archive.time("now", m_now);
    archive.time("movedAt", m_movedAt);
    archive.time("loadedAt", m_loadedAt);
    archive.time("destroyedAt", m_destroyedAt);
    archive.bits("random", m_random);
}

} // namespace cellblock::bricks
