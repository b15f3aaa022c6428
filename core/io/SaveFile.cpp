#include "io/SaveFile.h"

#include "io/JsonWriter.h"
#include "io/LevelFile.h"
#include "io/LevelJson.h"
#include "io/PackFile.h"
#include "io/PlaythroughJson.h"
#include "io/PropertiesJson.h"

#include <QFileInfo>

namespace cellblock {
namespace {

constexpr int saveFormat = 1;
constexpr qint64 maxSaveBytes = 128 * megabyte;

/// Leaves room to go on adding to an index or a score.
constexpr int largestCount = 1'000'000'000;

Recipe readRecipe(const JsonNode& node, const Game& game) {
    if (!game.generator) {
        node.refuse(Text::tr("this game has no endless play"));
    }
    const auto side = [&](const char* key) {
        return static_cast<int>(node[key].integer(game.generator->leastSide, maxLevelSide));
    };
    return {&game,
            {side("width"), side("height")},
            static_cast<std::uint32_t>(node["seed"].integer(0, UINT32_MAX)),
            readProperties(node["parameters"], game.generator->parameters, {})};
}

QByteArray writeRecipe(const Recipe& recipe) {
    const QJsonObject head{
        {"width", recipe.size.width()}, {"height", recipe.size.height()}, {"seed", qint64{recipe.seed}}};
    const QByteArrayList parameters = knownMembers(recipe.parameters, recipe.game->generator->parameters);
    return json::oneLine(json::braces, json::members(head) << json::member(QStringLiteral("parameters"),
                                                                           json::oneLine(json::braces, parameters)));
}

SaveOrigin readOrigin(const JsonNode& node, const Game& game) {
    SaveOrigin origin{node["path"].text(), static_cast<int>(node["index"].integer(0, largestCount)),
                      static_cast<int>(node["scoreBefore"].integer(0, largestCount)), node["ranked"].flag()};
    origin.assisted = node["assisted"].isGiven() && node["assisted"].flag();
    if (const JsonNode recipe = node["endless"]; recipe.isGiven()) {
        origin.endless = readRecipe(recipe, game);
    }
    return origin;
}

QByteArray writeOrigin(const SaveOrigin& origin) {
    QByteArrayList members = json::members({{"path", QFileInfo(origin.path).absoluteFilePath()},
                                            {"index", origin.index},
                                            {"assisted", origin.assisted},
                                            {"scoreBefore", std::min(origin.scoreBefore, largestCount)},
                                            {"ranked", origin.ranked}});
    if (origin.endless) {
        members << json::member(QStringLiteral("endless"), writeRecipe(*origin.endless));
    }
    return json::oneLine(json::braces, members);
}

SavedGame readSavedGame(const JsonNode& root) {
    const JsonNode level = root["level"];
    checkFormat(level, levelFormat);
    SavedGame saved{.level = readLevel(level)};
    const Game& game = *saved.level.game;
    saved.origin = readOrigin(root["origin"], game);
    saved.play = readPlaythrough(root);
    if (const QString reason = game.whyUnplayable(saved.level, saved.play.start); !reason.isEmpty()) {
        level.refuse(reason);
    }
    saved.state = rerun(saved.level, saved.play).end;
    return saved;
}

} // namespace

Result<SavedGame> parseSavedGame(const QByteArray& bytes) {
    return readJson<SavedGame>(bytes, saveFormat, readSavedGame);
}

Result<SavedGame> loadSavedGame(const QString& path) {
    return parseFile(path, maxSaveBytes, parseSavedGame);
}

Result<QByteArray> serialiseSavedGame(const SavedGame& saved) {
    const Result<QByteArray> level = serialiseLevel(saved.level);
    if (!level) {
        return level.failure();
    }
    QByteArrayList members{json::member(QStringLiteral("origin"), writeOrigin(saved.origin)),
                           json::member(QStringLiteral("level"), level->trimmed().replace('\n', "\n  "))};
    const QByteArray bytes = json::document(saveFormat, members << playthroughMembers(saved.play));
    if (bytes.size() > maxSaveBytes || hasTooManyContainers(bytes)) {
        return Failure{Text::tr("the game is too large to be saved")};
    }
    return bytes;
}

Result<> saveGame(const SavedGame& saved, const QString& path) {
    const Result<QByteArray> bytes = serialiseSavedGame(saved);
    return bytes ? writeFile(path, *bytes) : failureIn(path, bytes.error());
}

LevelOnDisk levelOnDisk(const SavedGame& saved) {
    if (saved.origin.endless) {
        return LevelOnDisk::Same;
    }
    const Result<QStringList> paths = levelPathsIn(saved.origin.path);
    if (!paths || saved.origin.index >= paths->size()) {
        return LevelOnDisk::Gone;
    }
    const Result<Level> level = loadLevel(paths->at(saved.origin.index));
    if (!level) {
        return LevelOnDisk::Gone;
    }
    return level->fingerprint() == saved.level.fingerprint() ? LevelOnDisk::Same : LevelOnDisk::Changed;
}

} // namespace cellblock
