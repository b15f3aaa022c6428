#include "games/platformer/Parts.h"

namespace cellblock::platformer {
namespace {

void dressPlatform(Sprite& sprite, const Entity& platform, const Level& /*level*/) {
    sprite.size.setWidth(platform.properties.get(property::width));
}

/// Platforms and saws pass through ground.
std::u32string_view blockersOf(const Entity& entity) {
    return entity.is(platformType) || entity.is(sawType) ? U"" : U"#";
}

} // namespace

constexpr Placement placement{
    .player = &playerType, .exit = &exitType, .obstacle = Phrase::tr("the ground"), .blockersOf = blockersOf};

TileSet tileSet() {
    return {"tiles",
            Phrase::tr("Tiles"),
            {{.symbol = emptyTile, .key = "air", .label = Phrase::tr("Air"), .help = Phrase::tr("Empty space.")},
             {.symbol = groundTile,
              .key = "ground",
              .label = Phrase::tr("Ground"),
              .help = Phrase::tr("Solid from every side."),
              .art = {"platformer/ground"},
              .style = TileStyle::Joined,
              .joins = U"#"},
             {.symbol = oneWayTile,
              .key = "one-way",
              .label = Phrase::tr("Ledge"),
              .help = Phrase::tr("The player jumps up through it and stands on top."),
              .art = {"platformer/ledge"}},
             {.symbol = spikesTile,
              .key = "spikes",
              .label = Phrase::tr("Spikes"),
              .help = Phrase::tr("The lower half of the cell kills."),
              .art = {"platformer/spikes"}}}};
}

namespace property {

const Property<double> jumpHeight{{.key = "jumpHeight",
                                   .label = Phrase::tr("Jump height"),
                                   .help = Phrase::tr("How high a held jump really goes."),
                                   .fallback = 4.25,
                                   .bounds = {.min = 0.5, .max = 32, .step = 0.25},
                                   .unit = Unit::Tiles}};

const Property<double> jumpTime{
    {.key = "jumpTime",
     .label = Phrase::tr("Jump time"),
     .help = Phrase::tr("How long a held jump takes to reach its top. Gravity follows from it."),
     .fallback = 0.35,
     .bounds = {.min = 0.1, .max = 2, .step = 0.05},
     .unit = Unit::Seconds}};

const Property<double> runSpeed{{.key = "runSpeed",
                                 .label = Phrase::tr("Run speed"),
                                 .help = Phrase::tr("The player's top speed, on the ground and in the air."),
                                 .fallback = 10.0,
                                 .bounds = {.min = 1, .max = 30, .step = 0.5},
                                 .unit = Unit::TilesPerSecond}};

const Property<bool> pits{{.key = "pits",
                           .label = Phrase::tr("Pits kill"),
                           .help = Phrase::tr("Falling out of the bottom kills. Otherwise the bottom is a floor."),
                           .fallback = true}};

const Property<double> height{{.key = "height",
                               .label = Phrase::tr("Height"),
                               .help = Phrase::tr("It throws the player at least this high."),
                               .fallback = 8.0,
                               .bounds = {.min = 1, .max = highestSpring, .step = 0.5},
                               .unit = Unit::Tiles}};

const Property<int> width{{.key = "width",
                           .label = Phrase::tr("Width"),
                           .help = Phrase::tr("How wide it is, centred on its cell."),
                           .fallback = 3.0,
                           .bounds = {.min = 1, .max = 15, .step = 1, .whole = true},
                           .unit = Unit::Tiles}};

const Property<double> speed{{.key = "speed",
                              .label = Phrase::tr("Speed"),
                              .help = Phrase::tr("How fast it follows its patrol."),
                              .fallback = 3.0,
                              .bounds = {.min = 0.25, .max = 30, .step = 0.5},
                              .unit = Unit::TilesPerSecond}};

const Property<Route> patrol{
    {.key = "patrol",
     .label = Phrase::tr("Patrol"),
     .help = Phrase::tr("The points that it moves between, in straight lines. With none it stays put."),
     .fallback = Route(),
     .pointProperties = {&common::wait}}};

} // namespace property

const EntityType playerType{.key = "player",
                            .label = Phrase::tr("Player"),
                            .help = Phrase::tr("Where the player starts."),
                            .art = {"platformer/hero"},
                            .properties = {&common::name},
                            .single = true};

const EntityType exitType{.key = "exit",
                          .label = Phrase::tr("Exit"),
                          .help = Phrase::tr("Touching it wins the level."),
                          .art = {"platformer/exit"},
                          .properties = {&common::name}};

const EntityType coinType{.key = "coin",
                          .label = Phrase::tr("Coin"),
                          .help = Phrase::tr("Worth 10 points. The exit does not need it."),
                          .art = {"platformer/coin"},
                          .properties = {&common::name}};

const EntityType checkpointType{.key = "checkpoint",
                                .label = Phrase::tr("Checkpoint"),
                                .help = Phrase::tr("After dying, the player returns to the last one touched."),
                                .art = {"platformer/flag"},
                                .properties = {&common::name}};

const EntityType springType{.key = "spring",
                            .label = Phrase::tr("Spring"),
                            .help = Phrase::tr("Throws the player upwards."),
                            .art = {"platformer/spring"},
                            .properties = {&property::height, &common::name}};

const EntityType platformType{
    .key = "platform",
    .label = Phrase::tr("Platform"),
    .help = Phrase::tr("A one-way ledge that follows a patrol and carries the player."),
    .art = platformArt(PlatformPiece::Single),
    .properties = {&property::width, &property::speed, &common::patrolMode, &property::patrol, &common::name},
    .dress = dressPlatform};

const EntityType sawType{.key = "saw",
                         .label = Phrase::tr("Saw"),
                         .help = Phrase::tr("Follows a patrol, and kills on contact."),
                         .art = {"platformer/saw"},
                         .properties = {&property::speed, &common::patrolMode, &property::patrol, &common::name}};

} // namespace cellblock::platformer
