#include "games/platformer/PlatformerSimulation.h"
#include "sim/Archive.h"

namespace cellblock::platformer {
namespace {

void persistHero(Archive& archive, Hero& hero, const Course& course, bool playing) {
    constexpr Fixed fastest = 256 * oneCell;
    const QSize size = course.level.size();

    // The fall that ends a game may end far down the pit.
    const Fixed depth = playing ? Hero::half.y : fastest;
    archive.vec("centre", hero.centre, {}, {size.width() * oneCell - 1, size.height() * oneCell + depth - 1});
    archive.number("run", hero.run, -fastest, fastest);
    archive.number("fall", hero.fall, 0, fastest);
    archive.time("rise", hero.rise);
    archive.time("grace", hero.grace);
    archive.time("buffer", hero.buffer);
    archive.number("riding", hero.riding, -1, std::ssize(course.movers) - 1);
    archive.flag("grounded", hero.grounded);
    archive.flag("holding", hero.holding);
    archive.flag("sprung", hero.sprung);

    // Not refused, because the limits are those of today's physics, which the save may be older than.
    const Physics& physics = course.physics;
    hero.run = std::clamp(hero.run, -physics.runSpeed, physics.runSpeed);
    hero.fall = std::min(hero.fall, physics.fastestFall);
    hero.rise = std::min(hero.rise, static_cast<Ticks>(physics.climb.size()) - 1);
    hero.grace = std::min(hero.grace, Hero::graceTicks + 1);
    hero.buffer = std::min(hero.buffer, Hero::bufferTicks + 1);
}

void persistItem(Archive& archive, const char* key, const Item*& item, const Course& course) {
    int index = item != nullptr ? course.indexOf(*item) : -1;
    archive.number(key, index, -1, std::ssize(course.items) - 1);
    item = index >= 0 ? &course.items[index] : nullptr;
}

} // namespace

void PlatformerSimulation::persistState(Archive& archive) {
    if (m_state.hero) {
        archive.group("hero",
                      [&] { persistHero(archive, *m_state.hero, *m_course, outcome() == Outcome::Unfinished); });
    }
    archive.flag("facesLeft", m_state.facesLeft);
    archive.numbers("taken", m_state.taken, 0, 1);
    archive.bits("takenHash", m_state.takenHash);
    archive.number("coins", m_state.coins, 0, m_course->coins);
    archive.count("deaths", m_state.deaths);
    persistItem(archive, "checkpoint", m_state.checkpoint, *m_course);
    persistItem(archive, "spring", m_state.spring, *m_course);
    archive.time("sprungAt", m_state.sprungAt);
}

} // namespace cellblock::platformer
