#pragma once

#include "analysis/Check.h"
#include "base/Result.h"
#include "model/Level.h"
#include "model/TileSet.h"
#include "sim/Bot.h"

namespace cellblock {

/// A debug drawing with its own switch.
struct Overlay {
    const char* key;
    Phrase label;
    Phrase help;

    /// Also drawn on the editor's canvas, from a simulation with no player.
    bool inEditor = false;
};

/// A colouring of the level that the designer can switch on. It is worked out off the GUI thread, after each edit.
struct HeatMap {
    const char* key;
    Phrase label;
    Phrase help; ///< Also says what the colours mean.
    Shapes (*draw)(const Level&, const std::stop_token&) = nullptr;
};

/// How the play view frames a game.
struct Framing {
    /// The camera follows the focus and shows about this many rows. With 0 it shows the whole field.
    int rows = 0;

    /// A cell's height over its width.
    double cellAspect = 1;

    /// Where the game is played, in cells, when that is more than the grid.
    QRectF (*field)(const Level&) = nullptr;

    QRectF fieldOf(const Level& level) const { return field != nullptr ? field(level) : QRectF(level.tiles().rect()); }
};

enum class PointerUse { None, Aims, Steers }; ///< A pointer that steers is hidden.

/// What some buttons do, for the line of controls, which names the keys that are bound to them.
struct ControlHint {
    std::vector<Button> buttons;
    Phrase does;
    Phrase mouse; ///< How the mouse does the same, if it does.

    static ControlHint directions(Phrase does) {
        return {{Button::Up, Button::Left, Button::Down, Button::Right}, does};
    }
};

/// One of the simulation's statistics, as autoplay reports it.
struct Metric {
    const char* key;
    Phrase label;

    /// Plotted against time, and not by its value at each game's end.
    bool overTime = false;

    /// The key of its mean in the report of `cellblock autoplay`, if it has one there.
    const char* meanKey = nullptr;
};

/// What is worth knowing after the bot has played many games.
struct AutoplaySpec {
    std::vector<Metric> metrics;

    /// The heat map shows how late in a game this last happens in each cell.
    const EventKind* heatEvent = nullptr;
    Phrase heatLabel;

    /// A game that lasts longer is given up.
    Ticks longestGame = 20 * 60 * ticksPerSecond;
};

/// Reads another program's files as levels of one game.
struct Importer {
    const char* key; ///< For `cellblock convert --from`.
    Phrase label;

    /// A failure names the line, and leaves naming the file to the caller.
    Result<std::vector<Level>> (*read)(const QByteArray& bytes) = nullptr;
};

/// Makes levels of one game: in the editor, for endless play, and for `cellblock generate`.
struct Generator {
    /// Each is also an option of the command, by its key.
    PropertyList parameters;
    int leastSide = 1;

    /// Of exactly that size, which is from `leastSide` to the limit of a level.
    Level (*make)(QSize size, std::uint32_t seed, const Properties& parameters) = nullptr;

    /// Figures that say how hard a level is, to be plotted against those of other seeds.
    std::vector<HudItem> (*difficulty)(const Level&) = nullptr;
};

/// One of the simulation's statistics against another, plotted as a playtest runs. A point is added when `x` changes.
struct LivePlot {
    Metric x;
    Metric y;
};

/// A reward for winning a level in a certain way.
struct Medal {
    const char* key; ///< In score files.
    Phrase label;
    Phrase goal;
    Art art;
    bool (*isOffered)(const Level&) = nullptr; ///< Null if every level offers it.
    bool (*isEarned)(const Level&, const Simulation& won) = nullptr;
};

/// All that the rest of the program knows of a game.
struct Game {
    const char* key;
    Phrase name;
    Phrase pitch; ///< One line for the start page.
    std::vector<ControlHint> controls;
    Phrase wonTitle;
    Phrase lostTitle;

    std::vector<TileSet> layers; ///< The first is "tiles".
    std::vector<const EntityType*> entityTypes;
    PropertyList rules;

    Framing framing;
    PointerUse pointer = PointerUse::None;

    /// The HUD shows a score that runs on through a pack, whose levels can be skipped and wrap round.
    bool arcade = false;

    /// The game has no use for the Action button, and its key pauses it.
    bool spacePauses = false;
    std::vector<Overlay> overlays;
    std::vector<HeatMap> heatMaps;
    Phrase agents; ///< What its computer-controlled characters are called. Empty when it has none.

    /// What File > New starts from.
    QSize defaultSize;
    Level (*newLevel)(QSize size) = nullptr;

    std::unique_ptr<Simulation> (*start)(const Level&, const StartOptions&) = nullptr;

    /// Why the level cannot be played with these options, in words for the user; empty if it can.
    QString (*whyUnplayable)(const Level&, const StartOptions&) = nullptr;

    /// Figures about a level for its designer, such as how many bricks it has. Optional.
    std::vector<HudItem> (*tally)(const Level&) = nullptr;

    std::vector<BotKind> bots; ///< The first is the default.
    AutoplaySpec autoplay;
    std::vector<Importer> importers;
    std::optional<Generator> generator;
    std::optional<LivePlot> livePlot;

    /// Besides the medal for time, which every game has.
    std::vector<Medal> medals;

    /// The score of a lost game enters the high scores too.
    bool lossesScore = false;

    std::vector<Validator> validators;
    Attempt (*solve)(const Level&, const std::stop_token&) = nullptr;
};

} // namespace cellblock
