#include "fuzz/Readers.h"

#include "core/io/SaveRig.h"
#include "games/Games.h"
#include "games/Medals.h"
#include "io/GameFile.h"
#include "io/Import.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "io/ReplayFile.h"
#include "io/SaveFile.h"
#include "io/ScoreFile.h"
#include "io/tiled/MapImport.h"
#include "support/TestRunner.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QLocale>
#include <QRegularExpression>
#include <QtEndian>

#include <future>

namespace cellblock::fuzz {
namespace {

constexpr Ticks ticksPlayed = 40;
constexpr Ticks ticksPlayedByBots = 3;

void require(bool holds, const char* what) {
    if (!holds) {
        qFatal("%s", what);
    }
}

template <class T>
const T& accepted(const Result<T>& result) {
    require(static_cast<bool>(result), qPrintable(result.error()));
    return *result;
}

/// A refusal must say why.
template <class T>
bool isAccepted(const Result<T>& result) {
    require(result || !result.error().isEmpty(), "a refusal has no message");
    return static_cast<bool>(result);
}

void playOn(Simulation& game) {
    test::Masher keys(1);
    GameEvents events;
    test::looks(game);
    for (Ticks tick = 0; tick < ticksPlayed; ++tick) {
        game.step(keys.next(), events);
    }
    Frame frame;
    game.draw(frame, {.visible = {0, 0, 20, 20}, .overlays = OverlaySet().set(), .hover = game.focus()});
    game.routes();
}

/// Cancelled after a moment, as by the next edit, because a whole budget would take seconds under the sanitizers.
void checkBriefly(const Level& level) {
    std::stop_source stop;
    std::future<Report> report = std::async(std::launch::async, [&] { return checkLevel(level, stop.get_token()); });
    report.wait_for(std::chrono::milliseconds(20));
    stop.request_stop();
    report.get();
}

bool readLevelFile(const QByteArray& bytes) {
    const Result<Level> level = parseLevel(bytes);
    if (level) {
        exercise(*level);
        // Bots and solvers cost many times the rest, so they get a share of the levels.
        if (level->fingerprint() % 16 == 0) {
            letBotsPlay(*level, ticksPlayedByBots);
            checkBriefly(*level);
        }
    }
    return isAccepted(level);
}

bool readPackFile(const QByteArray& bytes) {
    const Result<Pack> pack = parsePack(bytes);
    if (pack) {
        require(accepted(parsePack(accepted(serialisePack(*pack)))) == *pack, "a saved pack reads differently");
        require(levelPaths(*pack, "a.cbpack").size() == pack->levels.size(), "a level has no path");
    }
    return isAccepted(pack);
}

bool readSaveFile(const QByteArray& bytes) {
    const Result<SavedGame> saved = parseSavedGame(bytes);
    if (saved) {
        if (const Result<QByteArray> again = serialiseSavedGame(*saved); isAccepted(again)) {
            require(accepted(parseSavedGame(*again)).state->hash() == saved->state->hash(), "a save reads differently");
        }
        playOn(*saved->state->clone());
    }
    return isAccepted(saved);
}

bool readReplayFile(const QByteArray& bytes) {
    Result<Replay> replay = parseReplay(bytes);
    if (replay) {
        require(accepted(parseReplay(serialiseReplay(*replay))) == *replay, "a saved replay reads differently");
        const Level level = test::busyLevel(*replay->game);
        replay->play.inputs.truncate(2 * ticksPerSecond);
        if (level.game->whyUnplayable(level, replay->play.start).isEmpty()) {
            const Rerun run = rerun(level, replay->play);
            require(!run.replay.divergence(rerun(level, replay->play).replay), "a replay plays in two ways");
            test::looks(*run.end);
        }
    }
    return isAccepted(replay);
}

bool readLBreakoutSet(const QByteArray& bytes) {
    const Result<std::vector<Level>> levels = findImporter(u"lbreakout")->read(bytes);
    if (levels) {
        std::ranges::for_each(*levels, exercise);
    }
    return isAccepted(levels);
}

/// What follows a form feed stands for every tileset and template that the map refers to.
bool readMapFile(const QByteArray& bytes) {
    const QByteArrayList files = bytes.split('\f');
    const Result<tiled::Map> map =
        tiled::parseMap(files.first(), {.has = [&](const QString&) { return files.size() > 1; },
                                        .read = [&](const QString&, qint64) { return Result(files.last()); }});
    if (!isAccepted(map)) {
        return false;
    }
    const Result<tiled::Imported> imported = tiled::importMap(*map, tiled::suggestChoices(*map));
    // A few bytes can declare millions of cells, which are slow and show nothing new.
    if (imported && map->size.width() * map->size.height() <= 100 * 100) {
        exercise(imported->level);
    }
    return isAccepted(imported);
}

bool readGameFile(const QByteArray& bytes) {
    const Result<std::optional<ExportedGame>> game = parseGame(bytes);
    if (const std::optional<ExportedGame> found = game ? *game : std::nullopt) {
        require(accepted(parseGame(accepted(serialiseGame(*found)))) == found, "an exported game reads differently");
        storageName(*found);
    }
    return isAccepted(game);
}

/// With the digest and the size that fit what lies between its start mark and its trailer.
QByteArray resealed(const QByteArray& game) {
    constexpr qsizetype markBytes = 30;
    constexpr qsizetype trailerBytes = 48;
    const QByteArray body = game.mid(markBytes, std::max<qsizetype>(game.size() - markBytes - trailerBytes, 0));
    QByteArray size(sizeof(quint32), 0);
    qToLittleEndian(static_cast<quint32>(body.size()), size.data());
    const QByteArray seal = QCryptographicHash::hash(body, QCryptographicHash::Sha256) + size;
    return body + seal + game.right(trailerBytes - seal.size());
}

/// The digest refuses every change to the parts, so they are read a second time behind one that fits.
bool readGameFileBothWays(const QByteArray& bytes) {
    readGameFile(bytes);
    return readGameFile(resealed(bytes));
}

bool readScoreFile(const QByteArray& bytes) {
    const Result<HighScore> score = parseScore(bytes);
    if (score) {
        const QByteArray saved = serialiseScore(*score);
        require(accepted(parseScore(saved)).points == score->points, "a saved score reads differently");
        score->holds(timeMedal, ticksPerSecond);
        QLocale::c().toString(score->when.toLocalTime().date(), QLocale::ShortFormat);
    }
    return isAccepted(score);
}

QByteArrayList filesNamed(const char* pattern) {
    QByteArrayList files;
    for (const char* folder : {"levels", "tests/fixtures", "tests/fuzz/seeds"}) {
        for (QDirIterator file(test::sourcePath(folder), {pattern}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            files << accepted(readFile(file.next(), megabyte));
        }
    }
    return files;
}

/// Without their checksums, which would refuse every change.
QByteArrayList saveSeeds() {
    QByteArrayList saves = filesNamed("*.cbsave");
    for (QByteArray& save : saves) {
        save = QString::fromUtf8(save).remove(QRegularExpression(R"("checksum": "\w+",)")).toUtf8();
    }
    return saves;
}

QByteArrayList replaySeeds() {
    QByteArrayList replays = filesNamed("*.cbreplay");
    for (const QByteArray& save : saveSeeds()) {
        const SavedGame saved = accepted(parseSavedGame(save));
        Playthrough play = saved.play;
        play.start.at = Cell{1, 1};
        replays << serialiseReplay({saved.level.game, saved.level.fingerprint(), play, {{1, 1}}});
    }
    return replays;
}

QByteArrayList gameSeeds() {
    const Pack pack = accepted(parsePack(filesNamed("*.cbpack").first()));
    return {accepted(serialiseGame({.levels = {"{}"}})),
            accepted(serialiseGame({pack.about, "<svg/>", QStringLiteral("GPL"), {"{}", "[]"}}))};
}

QByteArrayList scoreSeeds() {
    return {serialiseScore({.points = 120,
                            .ticks = 600,
                            .won = true,
                            .medals = {"time", "unseen"},
                            .when = QDateTime::fromSecsSinceEpoch(1'000'000'000)})};
}

QByteArrayList levelSeeds() {
    QByteArrayList levels = filesNamed("*.cblevel");
    for (const Game* game : allGames()) {
        levels << accepted(serialiseLevel(test::busyLevel(*game)));
    }
    return levels;
}

} // namespace

void exercise(const Level& level) {
    const QByteArray bytes = accepted(serialiseLevel(level));
    const Level again = accepted(parseLevel(bytes));
    require(again == level && again.fingerprint() == level.fingerprint(), "a saved level reads differently");
    require(accepted(serialiseLevel(again)) == bytes, "a second save has other bytes");
    for (const Problem& problem : validate(level)) {
        require(!problem.message.isEmpty(), "a problem has no message");
        if (Level mended = level; problem.fix) {
            problem.fix->apply(mended);
        }
    }
    for (const Entity& entity : level.entities) {
        entity.sprite(level);
    }
    for (const StartOptions& start : {defaultStart(level), StartOptions{.withoutPlayer = true}}) {
        if (start.withoutPlayer || level.game->whyUnplayable(level, start).isEmpty()) {
            playOn(*level.game->start(level, start));
        }
    }
}

void letBotsPlay(const Level& level, Ticks ticks) {
    if (!level.game->whyUnplayable(level, {}).isEmpty()) {
        return;
    }
    for (const BotKind& kind : level.game->bots) {
        const std::unique_ptr<Bot> bot = kind.make(level, {});
        const std::unique_ptr<Simulation> game = level.game->start(level, {});
        for (GameEvents events; game->ticks() < ticks && game->outcome() == Outcome::Unfinished;) {
            game->step(bot->decide(*game), events);
        }
        Frame frame;
        bot->draw(frame, {.visible = {0, 0, 20, 20}, .overlays = OverlaySet().set()});
    }
}

std::span<const Reader> allReaders() {
    static constexpr std::array readers{
        Reader{"level", levelSeeds, readLevelFile},
        Reader{"pack", [] { return filesNamed("*.cbpack"); }, readPackFile},
        Reader{"save", saveSeeds, readSaveFile},
        Reader{"replay", replaySeeds, readReplayFile},
        Reader{"lbreakout", [] { return QByteArrayList{"Version: 1.00\n" + test::lbreakoutLevel("One")}; },
               readLBreakoutSet},
        Reader{"tiled", [] { return filesNamed("*.tm[xj]"); }, readMapFile},
        Reader{"game", gameSeeds, readGameFileBothWays},
        Reader{"score", scoreSeeds, readScoreFile}};
    return readers;
}

} // namespace cellblock::fuzz
