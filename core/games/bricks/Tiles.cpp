#include "games/bricks/Tiles.h"

namespace cellblock::bricks {
namespace {

struct Entry {
    Tile symbol;
    const char* key;
    Phrase label;
    Phrase help;
    Brick brick;
};

constexpr Phrase plainHelp = Phrase::tr("A plain brick: one hit.");

/// In the order of the sheet's frames.
constexpr std::array<Entry, 20> entries{{
    {U'd', "red", Phrase::tr("Red"), plainHelp, {Material::Brick, U'.', U'.', 10, 0xffe5484d}},
    {U'e', "orange", Phrase::tr("Orange"), plainHelp, {Material::Brick, U'.', U'.', 10, 0xfff5903d}},
    {U'f', "green", Phrase::tr("Green"), plainHelp, {Material::Brick, U'.', U'.', 10, 0xff4cc463}},
    {U'g', "blue", Phrase::tr("Blue"), plainHelp, {Material::Brick, U'.', U'.', 10, 0xff4690f0}},
    {U'h', "yellow", Phrase::tr("Yellow"), plainHelp, {Material::Brick, U'.', U'.', 10, 0xfff5d442}},
    {U'i', "magenta", Phrase::tr("Magenta"), plainHelp, {Material::Brick, U'.', U'.', 10, 0xffd957c8}},
    {U'j', "white", Phrase::tr("White"), plainHelp, {Material::Brick, U'.', U'.', 10, 0xffeef1f6}},
    {U'k', "grey", Phrase::tr("Grey"), plainHelp, {Material::Brick, U'.', U'.', 10, 0xff949cab}},
    {U'a',
     "strong1",
     Phrase::tr("Strong 1"),
     Phrase::tr("A strong brick with one hit left."),
     {Material::Brick, U'.', U'.', 10, 0xffb99a72}},
    {U'b',
     "strong2",
     Phrase::tr("Strong 2"),
     Phrase::tr("Takes two hits."),
     {Material::Brick, U'a', U'.', 20, 0xffb99a72}},
    {U'c',
     "strong3",
     Phrase::tr("Strong 3"),
     Phrase::tr("Takes three hits."),
     {Material::Brick, U'b', U'.', 30, 0xffb99a72}},
    {U'x',
     "healing1",
     Phrase::tr("Healing 1"),
     Phrase::tr("A healing brick with one hit left."),
     {Material::Brick, U'.', U'y', 20, 0xff3fd0b4}},
    {U'y',
     "healing2",
     Phrase::tr("Healing 2"),
     Phrase::tr("Takes two hits, and regains one every 4 seconds."),
     {Material::Brick, U'x', U'z', 40, 0xff3fd0b4}},
    {U'z',
     "healing3",
     Phrase::tr("Healing 3"),
     Phrase::tr("Takes three hits, and regains one every 4 seconds."),
     {Material::Brick, U'y', U'z', 60, 0xff3fd0b4}},
    {U'v',
     "invisible",
     Phrase::tr("Invisible"),
     Phrase::tr("Unseen until it is hit; then it takes three more hits."),
     {Material::Brick, U'c', U'.', 40, 0xffb99a72}},
    {U'*',
     "bomb",
     Phrase::tr("Bomb"),
     Phrase::tr("Destroys the eight bricks round it, but no walls."),
     {Material::Brick, U'.', U'.', 20, 0xffff7a33}},
    {U'!',
     "growing",
     Phrase::tr("Growing"),
     Phrase::tr("When destroyed, fills the empty cells round it with plain bricks."),
     {Material::Brick, U'.', U'.', 20, 0xff9bdc4a}},
    {U'E',
     "steel",
     Phrase::tr("Steel"),
     Phrase::tr("A wall that nothing destroys."),
     {Material::Steel, U'.', U'.', 0, 0xff77808f}},
    {U'#',
     "wall",
     Phrase::tr("Wall"),
     Phrase::tr("Only an energy ball destroys it."),
     {Material::Wall, U'.', U'.', 100, 0xff8d8478}},
    {U'@',
     "chaos",
     Phrase::tr("Chaos"),
     Phrase::tr("A wall that bounces the ball at random. Only an energy ball destroys it."),
     {Material::Wall, U'.', U'.', 100, 0xff9a6cf0}},
}};

/// The entry that the first of `grownTiles` looks and plays like. The others follow it.
constexpr int firstGrown = 2;
constexpr std::array grownKeys{"grown-green",   "grown-blue",  "grown-yellow",
                               "grown-magenta", "grown-white", "grown-grey"};

} // namespace

constexpr std::array<Brick, 128> bricksByTile = [] {
    std::array<Brick, 128> table{};
    // Without this, GCC 12 zeroes some entries instead of giving them their defaults, and other compilers do not.
    table.fill({});
    for (const Entry& entry : entries) {
        table[entry.symbol] = entry.brick;
    }
    for (std::size_t index = 0; index < grownTiles.size(); ++index) {
        table[grownTiles[index]] = entries[firstGrown + index].brick;
    }
    return table;
}();

BrickCount countBricks(const TileLayer& tiles) {
    BrickCount count;
    for (int y = 0; y < tiles.height(); ++y) {
        for (const Tile tile : tiles.row(y)) {
            const Brick& brick = brickOf(tile);
            if (brick.material == Material::Brick) {
                ++count.breakable;
                count.points += brick.points;
                count.invisible += int{tile == invisibleTile};
            } else if (brick.material != Material::Air) {
                ++count.walls;
            }
        }
    }
    return count;
}

TileSet tileSet() {
    constexpr std::string_view sheet = "bricks/brick";
    std::vector<TileKind> kinds{{emptyTile, "empty", Phrase::tr("Empty"), Phrase::tr("No brick.")}};
    for (int frame = 0; frame < std::ssize(entries); ++frame) {
        const Entry& entry = entries[frame];
        kinds.push_back({entry.symbol, entry.key, entry.label, entry.help, {sheet, frame}});
    }
    for (int index = 0; index < std::ssize(grownTiles); ++index) {
        kinds.push_back({.symbol = grownTiles[index],
                         .key = grownKeys[index],
                         .label = Phrase::tr("Grown"),
                         .help = Phrase::tr("A plain brick that a growing brick left."),
                         .art = {sheet, firstGrown + index},
                         .inPalette = false});
    }
    return {"tiles", Phrase::tr("Bricks"), std::move(kinds)};
}

} // namespace cellblock::bricks
