#include "games/snake/Parts.h"

#include "games/snake/Board.h"
#include "model/CommonProperties.h"

namespace cellblock::snake {
namespace {

void dressPlayer(Sprite& sprite, const Entity& player, const Level& /*level*/) {
    sprite.degrees = degreesOf(headingOf(player));
}

} // namespace

TileSet tileSet() {
    return {"tiles",
            Phrase::tr("Tiles"),
            {{.symbol = emptyTile,
              .key = "grass",
              .label = Phrase::tr("Grass"),
              .help = Phrase::tr("Open ground, where apples appear."),
              .art = {"snake/grass"},
              .style = TileStyle::Varied},
             {.symbol = wallTile,
              .key = "wall",
              .label = Phrase::tr("Wall"),
              .help = Phrase::tr("Kills the snake, as the edge of the level does."),
              .art = {"snake/wall"},
              .style = TileStyle::Joined,
              .joins = U"#",
              .castsShadow = true}}};
}

const EntityType playerType{.key = "player",
                            .label = Phrase::tr("Player"),
                            .help = Phrase::tr("Where the snake starts."),
                            .art = {"snake/head"},
                            .properties = {&property::face, &common::name},
                            .single = true,
                            .dress = dressPlayer};

const Property<double> property::face{
    {.key = "face",
     .label = Phrase::tr("Facing"),
     .help = Phrase::tr("0 is east and 90 is down. The first move cannot be the opposite way."),
     .fallback = 0.0,
     .bounds = {.max = 360, .step = 90},
     .unit = Unit::Degrees,
     .role = Role::Facing}};

const Property<double> property::speed{{.key = "speed",
                                        .label = Phrase::tr("Speed"),
                                        .help = Phrase::tr("How many moves the snake makes in a second."),
                                        .fallback = 15.0,
                                        .bounds = {.min = 1, .max = 60},
                                        .unit = Unit::TilesPerSecond}};

const Property<int> property::targetLength{
    {.key = "targetLength",
     .label = Phrase::tr("Target length"),
     .help = Phrase::tr("The length that wins. With 0, the snake must fill the board."),
     .fallback = 0.0,
     .bounds = {.max = maxLevelSide * maxLevelSide, .whole = true}}};

const Property<bool> property::solidTail{
    {.key = "solidTail",
     .label = Phrase::tr("Solid tail"),
     .help = Phrase::tr("The head may not move into the cell that the tail is just leaving."),
     .fallback = false}};

} // namespace cellblock::snake
