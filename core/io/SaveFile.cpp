#include "io/SaveFile.h"

#include "io/JsonWriter.h"
#include "io/LevelFile.h"
#include "io/LevelJson.h"
#include "io/PackFile.h"
#include "io/PlaythroughJson.h"
#include "io/PropertiesJson.h"
#include "sim/Archive.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace cellblock {
namespace {

constexpr int saveFormat = 1;
constexpr qint64 maxSaveBytes = 128 * megabyte;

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
    return json::oneLine(json::braces, json::members(head)
                                           << json::member("parameters", json::oneLine(json::braces, parameters)));
}

SaveOrigin readOrigin(const JsonNode& node, const Game& game) {
    SaveOrigin origin{node["path"].text(), static_cast<int>(node["index"].integer(0, Archive::largestCount)),
                      static_cast<int>(node["scoreBefore"].integer(0, Archive::largestCount)), node["ranked"].flag()};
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
                                            {"scoreBefore", origin.scoreBefore},
                                            {"ranked", origin.ranked}});
    if (origin.endless) {
        members << json::member("endless", writeRecipe(*origin.endless));
    }
    return json::oneLine(json::braces, members);
}

Hash hashOf(QStringView text) {
    Hasher hasher;
    for (const QChar unit : text) {
        hasher << unit.unicode();
    }
    return hasher.result();
}

/// Of what it says, and not of how it is laid out or in what order its keys come.
Hash hashOf(const QJsonValue& value) {
    Hasher hasher;
    for (const auto element : value.toArray()) {
        hasher << hashOf(element);
    }
    Hash members = 0;
    const QJsonObject object = value.toObject();
    for (auto member = object.begin(); member != object.end(); ++member) {
        members += (Hasher() << hashOf(QStringView(member.key())) << hashOf(member.value())).result();
    }
    hasher << members << value.toBool() << std::bit_cast<std::uint64_t>(value.toDouble());
    return (hasher << hashOf(QStringView(value.toString()))).result();
}

/// Catches the damage that leaves every value in its range. It goes by the JSON, and not by what is made of it, so that
/// it holds in every later release.
Hash checksumOf(const QJsonObject& root) {
    return hashOf(QJsonArray{root[u"origin"], root[u"level"], root[u"state"], root[u"seed"]});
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
    const JsonNode state = root["state"];
    std::unique_ptr<Simulation> simulation = game.start(saved.level, saved.play.start);
    Archive archive(saved.level, state);
    simulation->persist(archive);
    if (const JsonNode sum = root["checksum"]; sum.isGiven() && sum.hash() != checksumOf(root.object())) {
        sum.refuse(Text::tr("it does not match: the file was damaged or changed after it was saved"));
    }
    // The game needs none of the inputs, so one that has lost some has only lost its replay.
    saved.play.inputs.truncate(simulation->ticks());
    saved.play.inputs.append({}, simulation->ticks() - saved.play.inputs.length());
    saved.state = std::move(simulation);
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
    Archive archive(saved.level);
    saved.state->clone()->persist(archive);
    const QByteArray origin = writeOrigin(saved.origin);
    const Hash checksum = checksumOf({{"origin", QJsonDocument::fromJson(origin).object()},
                                      {"level", QJsonDocument::fromJson(*level).object()},
                                      {"state", archive.saved()},
                                      {"seed", qint64{saved.play.start.seed}}});
    QByteArrayList members{json::member("checksum", json::value(toHex(checksum))), json::member("origin", origin),
                           json::member("level", level->trimmed().replace('\n', "\n  ")),
                           json::member("state", json::block(json::braces, json::members(archive.saved()), 1))};
    const QByteArray bytes = json::document(saveFormat, members << playthroughMembers(saved.play));
    const bool countsFit = std::max(saved.origin.scoreBefore, saved.state->score()) <= Archive::largestCount;
    if (!countsFit || bytes.size() > maxSaveBytes || hasTooManyContainers(bytes)) {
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
