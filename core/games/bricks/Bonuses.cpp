#include "games/bricks/Bonuses.h"

#include <algorithm>

namespace cellblock::bricks {
namespace {

constexpr std::array<BonusKind, bonusCount> kinds{{
    {U'0', "points20", Phrase::tr("20"), Phrase::tr("20 points."), Worth::Good, 0, 20},
    {U'1', "points50", Phrase::tr("50"), Phrase::tr("50 points."), Worth::Good, 0, 50},
    {U'2', "points100", Phrase::tr("100"), Phrase::tr("100 points."), Worth::Good, 0, 100},
    {U'3', "points200", Phrase::tr("200"), Phrase::tr("200 points."), Worth::Good, 0, 200},
    {U'4', "points500", Phrase::tr("500"), Phrase::tr("500 points."), Worth::Good, 0, 500},
    {U'5', "points1000", Phrase::tr("1000"), Phrase::tr("1000 points."), Worth::Good, 0, 1000},
    {U'g', "gold", Phrase::tr("Gold"), Phrase::tr("Bricks with no bonus drop 100 points."), Worth::Good, 20},
    {U'+', "wider", Phrase::tr("Wider"), Phrase::tr("A wider paddle."), Worth::Good},
    {U'-', "narrower", Phrase::tr("Narrower"), Phrase::tr("A narrower paddle."), Worth::Bad},
    {U'l', "life", Phrase::tr("Life"), Phrase::tr("An extra life."), Worth::Good},
    {U'b', "ball", Phrase::tr("Ball"), Phrase::tr("One more ball in play."), Worth::Good},
    {U's', "sticky", Phrase::tr("Sticky"), Phrase::tr("The ball sticks to the paddle."), Worth::Good, 20},
    {U'm', "energy", Phrase::tr("Energy"), Phrase::tr("The ball goes through all but steel."), Worth::Good, 5},
    {U'w', "floor", Phrase::tr("Floor"), Phrase::tr("A floor keeps the ball in."), Worth::Good, 10},
    {U'p', "gun", Phrase::tr("Gun"), Phrase::tr("Space or a click fires a gun."), Worth::Good, 5},
    {U'<', "slow", Phrase::tr("Slow"), Phrase::tr("Slow balls."), Worth::Good, 20},
    {U'>', "fast", Phrase::tr("Fast"), Phrase::tr("Fast balls."), Worth::Bad, 20},
    {U'f', "frozen", Phrase::tr("Frozen"), Phrase::tr("The paddle is frozen."), Worth::Bad, 1},
    {U'~', "ghost", Phrase::tr("Ghost"), Phrase::tr("The paddle vanishes when it is still."), Worth::Bad, 20},
    {U'd', "darkness", Phrase::tr("Darkness"), Phrase::tr("The lights go out."), Worth::Bad, 20},
    {U'c', "chaos", Phrase::tr("Chaos"), Phrase::tr("Balls bounce at random."), Worth::Bad, 10},
    {U'*', "explosive", Phrase::tr("Explosive"), Phrase::tr("Balls blow up the bricks that they destroy."), Worth::Good,
     10},
    {U'W', "weak", Phrase::tr("Weak"), Phrase::tr("Two hits in five do nothing."), Worth::Bad, 10},
    {U'}', "magnet", Phrase::tr("Magnet"), Phrase::tr("The paddle draws good bonuses."), Worth::Good, 20},
    {U'{', "jinx", Phrase::tr("Jinx"), Phrase::tr("The paddle draws bad bonuses."), Worth::Bad, 20},
    {U'j', "joker", Phrase::tr("Joker"),
     Phrase::tr("Collects the good bonuses that are falling, and removes the rest."), Worth::Good},
    {U'?', "random", Phrase::tr("Random"), Phrase::tr("Any other bonus."), Worth::Mixed},
    {U'!', "cancel", Phrase::tr("Cancel"), Phrase::tr("Ends all effects."), Worth::Mixed},
    {U'&', "time", Phrase::tr("Time"), Phrase::tr("All effects last 7 seconds longer."), Worth::Mixed},
}};

constexpr auto collected = [] {
    std::array<EventKind, bonusCount> events{};
    std::ranges::transform(kinds, events.begin(), [](const BonusKind& kind) {
        return EventKind{kind.worth == Worth::Bad ? "bad-bonus" : "bonus", Effect::Sparkle, kind.help};
    });
    return events;
}();

} // namespace

const BonusKind& kindOf(Bonus bonus) {
    return kinds[static_cast<int>(bonus)];
}

std::optional<Bonus> bonusOf(Tile tile) {
    const auto found = std::ranges::find(kinds, tile, &BonusKind::symbol);
    return found == kinds.end() ? std::nullopt : std::optional(static_cast<Bonus>(found - kinds.begin()));
}

Art capsuleArt(Bonus bonus) {
    return {"bricks/bonus", static_cast<int>(bonus)};
}

GameEvent collectedEvent(Bonus bonus, QPointF place) {
    return {&collected[static_cast<int>(bonus)], place, kindOf(bonus).worth == Worth::Bad ? 0xffff6b6b : 0xffffe28a};
}

TileSet bonusSet() {
    std::vector<TileKind> tiles{{emptyTile, "none", Phrase::tr("None"), Phrase::tr("The brick drops nothing.")}};
    for (int frame = 0; frame < bonusCount; ++frame) {
        const BonusKind& kind = kinds[frame];
        tiles.push_back({kind.symbol, kind.key, kind.label, kind.help, {"bricks/badge", frame}});
    }
    return {"bonuses", Phrase::tr("Bonuses"), std::move(tiles)};
}

} // namespace cellblock::bricks
