#include "bench/program/Bench.h"
#include "games/prison/PrisonSimulation.h"
#include "games/prison/Tiles.h"

namespace cellblock::bench {
namespace {

using namespace prison;

constexpr double targetMs = 2;

/// Adds a camera over the player whose call reaches every guard. Guards are slow to be sure, so nobody is caught.
Level withAlarm(Level level) {
    level.rules.set(property::callRadius, 1000);
    level.rules.set(property::searchTime, 600);
    level.rules.set(property::alertRise, 60);
    Entity camera{&cameraType, level.entities.first(playerType)->cell};
    camera.properties.set(property::fov, 360);
    camera.properties.set(property::alertRise, 0);
    camera.properties.set(common::name, "camera");
    level.entities.add(camera);
    return level;
}

int countIn(const PrisonSimulation& game, Guard::State state) {
    return static_cast<int>(std::ranges::count(game.guards(), state, &Guard::state));
}

void timeTicks(const QString& what, PrisonSimulation& game, Ticks ticks, const std::function<Input()>& input) {
    Samples samples;
    GameEvents events;
    for (Ticks tick = 0; tick < ticks && game.outcome() == Outcome::Unfinished; ++tick) {
        samples.time([&] { game.step(input(), events); });
    }
    report(what, samples, targetMs);
    report("  at its end", QString("%1 chasing, %2 searching, tick %3")
                               .arg(countIn(game, Guard::State::Chase))
                               .arg(countIn(game, Guard::State::Search))
                               .arg(game.ticks()));
}

/// The player runs to and fro under the camera, so every guard keeps needing a new path across the level.
void timeChase(const Level& level) {
    PrisonSimulation game(level, {});
    timeTicks("512x512, 500 guards chasing: tick", game, 20 * ticksPerSecond, [&] {
        return Input().press(Button::Run).press(game.ticks() / 30 % 2 == 0 ? Button::Right : Button::Left);
    });
}

/// The player steps into hiding and turns the camera off. The guards arrive over the next minutes, and search.
void timeSearch(Level level) {
    const Cell hideout = level.entities.first(playerType)->cell + Cell{1, 0};
    level.layers.first().set(hideout, hidingTile);
    Entity plate{&switchType, hideout};
    plate.properties.set(property::targets, {"camera"});
    level.entities.add(plate);
    PrisonSimulation game(level, {});
    const auto input = [&] { return game.ticks() < 10 ? Input().press(Button::Right) : Input(); };
    timeTicks("the same, chasing and searching", game, 180 * ticksPerSecond, input);
    timeTicks("the same, searching", game, 20 * ticksPerSecond, input);
}

void guards() {
    if (const std::optional<Level> level = loadTestPrison(512, 500, 701)) {
        timeChase(withAlarm(*level));
        timeSearch(withAlarm(*level));
    }
}

CELLBLOCK_BENCHMARK("guards", guards)

} // namespace
} // namespace cellblock::bench
