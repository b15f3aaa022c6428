#include "games/maze/Parts.h"

#include "model/CommonProperties.h"

#include <algorithm>

namespace cellblock::maze {
namespace {

void dressPlayer(Sprite& sprite, const Entity& /*player*/, const Level& level) {
    sprite.art.frame = framesPerCharacter * static_cast<int>(level.rules.get(property::character));
}

} // namespace

int waysFrom(const TileLayer& tiles, Cell cell) {
    return static_cast<int>(std::ranges::count_if(sideSteps, [&](Cell way) { return !isWall(tiles, cell + way); }));
}

TileSet tileSet() {
    return {"tiles",
            Phrase::tr("Tiles"),
            {{.symbol = emptyTile,
              .key = "floor",
              .label = Phrase::tr("Path"),
              .help = Phrase::tr("Open ground."),
              .art = {"maze/ground"},
              .style = TileStyle::Varied},
             {.symbol = wallTile,
              .key = "wall",
              .label = Phrase::tr("Hedge"),
              .help = Phrase::tr("Stops walking. An axe cuts through one, except on the level's edge."),
              .art = {"maze/hedge"},
              .style = TileStyle::Joined,
              .joins = U"#",
              .castsShadow = true}}};
}

const EntityType playerType{.key = "player",
                            .label = Phrase::tr("Player"),
                            .help = Phrase::tr("Where the walk starts."),
                            .art = {"maze/hero"},
                            .properties = {&common::name},
                            .single = true,
                            .dress = dressPlayer};

const EntityType exitType{.key = "exit",
                          .label = Phrase::tr("Exit"),
                          .help = Phrase::tr("Reaching any exit wins."),
                          .art = {"maze/exit"},
                          .properties = {&common::name}};

const EntityType coinType{.key = "coin",
                          .label = Phrase::tr("Coin"),
                          .help = Phrase::tr("Worth 10 points."),
                          .art = {"maze/coin"},
                          .properties = {&common::name}};

const EntityType bigCoinType{
    .key = "bigcoin",
    .label = Phrase::tr("Big coin"),
    .help = Phrase::tr("Worth 100 points. It is hidden until the player is near, and an arrow points to it."),
    .art = {"maze/bigcoin"},
    .properties = {&common::name},
    .single = true};

const EntityType axeType{.key = "axe",
                         .label = Phrase::tr("Axe"),
                         .help = Phrase::tr("Cuts through one inner hedge, and is then spent."),
                         .art = {"maze/axe"},
                         .properties = {&common::name}};

constexpr Placement placement{.player = &playerType, .exit = &exitType, .obstacle = Phrase::tr("a hedge")};

const Property<double> property::speed{{.key = "speed",
                                        .label = Phrase::tr("Speed"),
                                        .help = Phrase::tr("How fast the player walks. Running is twice as fast."),
                                        .fallback = 6.0,
                                        .bounds = {.min = 1, .max = 30},
                                        .unit = Unit::TilesPerSecond}};

const Property<Character> property::character{
    {.key = "character",
     .label = Phrase::tr("Character"),
     .help = Phrase::tr("Who the player starts as. C changes it in play."),
     .fallback = Choice{0},
     .options = {{"explorer", Phrase::tr("Explorer")}, {"fox", Phrase::tr("Fox")}, {"robot", Phrase::tr("Robot")}}}};

const Property<int> property::fog{{.key = "fog",
                                   .label = Phrase::tr("Fog"),
                                   .help = Phrase::tr("How far the player sees through the fog. With 0 there is none."),
                                   .fallback = 0.0,
                                   .bounds = {.max = 20, .whole = true},
                                   .unit = Unit::Tiles}};

} // namespace cellblock::maze
