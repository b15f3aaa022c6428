#include "games/prison/Tiles.h"

namespace cellblock::prison {

namespace {

TileKind floorLook(Tile symbol, const char* key, Phrase label, Art art) {
    return {.symbol = symbol,
            .key = key,
            .label = label,
            .help = Phrase::tr("Plays like any other floor."),
            .art = art,
            .style = TileStyle::Varied};
}

} // namespace

TileSet tileSet() {
    return {"tiles",
            Phrase::tr("Tiles"),
            {{.symbol = emptyTile,
              .key = "floor",
              .label = Phrase::tr("Floor"),
              .help = Phrase::tr("Open ground."),
              .art = {"prison/floor"},
              .style = TileStyle::Varied},
             {.symbol = wallTile,
              .key = "wall",
              .label = Phrase::tr("Wall"),
              .help = Phrase::tr("Stops walking and sight."),
              .art = {"prison/wall"},
              .style = TileStyle::Joined,
              .joins = U"#",
              .castsShadow = true},
             {.symbol = barsTile,
              .key = "bars",
              .label = Phrase::tr("Bars"),
              .help = Phrase::tr("Stop walking, but guards see through them."),
              .art = {"prison/bars"},
              .style = TileStyle::Joined,
              .joins = U"|#%"},
             {.symbol = fenceTile,
              .key = "fence",
              .label = Phrase::tr("Fence"),
              .help = Phrase::tr("Like bars, until the tool cuts a gap that only the player fits."),
              .art = {"prison/fence"},
              .style = TileStyle::Joined,
              .joins = U"%:#|"},
             {.symbol = hidingTile,
              .key = "hiding",
              .label = Phrase::tr("Hiding place"),
              .help = Phrase::tr("The player is unseen inside, unless a guard watched them go in."),
              .art = {"prison/hiding"}},
             {.symbol = gapTile,
              .key = "gap",
              .label = Phrase::tr("Cut fence"),
              .help = Phrase::tr("A gap that only the player fits."),
              .inPalette = false},
             floorLook(U'_', "tiling", Phrase::tr("Tiled floor"), {"prison/tiling"}),
             floorLook(U'=', "boards", Phrase::tr("Floorboards"), {"prison/boards"}),
             floorLook(U',', "dirt", Phrase::tr("Dirt"), {"prison/dirt"}),
             floorLook(U';', "grass", Phrase::tr("Grass"), {"prison/grass"})}};
}

double spanDegrees(const TileLayer& tiles, Cell cell) {
    const auto posts = [&](Cell side) {
        return int{holds(tiles, cell + side, tilesThatStopGuards)} +
               int{holds(tiles, cell - side, tilesThatStopGuards)};
    };
    return posts({0, 1}) > posts({1, 0}) ? 90 : 0;
}

} // namespace cellblock::prison
