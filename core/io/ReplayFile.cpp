#include "io/ReplayFile.h"

#include "games/Game.h"
#include "io/JsonWriter.h"
#include "io/PlaythroughJson.h"

namespace cellblock {
namespace {

constexpr int replayFormat = 1;
constexpr qint64 maxReplayBytes = 64 * megabyte;

Replay readReplay(const JsonNode& root) {
    Replay replay{.game = &readGame(root["game"]), .level = root["level"].hash(), .play = readPlaythrough(root)};
    root["checkpoints"].forEach([&](const JsonNode& point) {
        replay.checkpoints.push_back(
            {static_cast<Ticks>(point["tick"].integer(0, InputLog::maxTicks)), point["hash"].hash()});
    });
    return replay;
}

} // namespace

Result<Replay> parseReplay(const QByteArray& bytes) {
    return readJson<Replay>(bytes, replayFormat, readReplay);
}

Result<Replay> loadReplay(const QString& path) {
    return parseFile(path, maxReplayBytes, parseReplay);
}

QByteArray serialiseReplay(const Replay& replay) {
    QByteArrayList checkpoints;
    for (const Checkpoint& point : replay.checkpoints) {
        checkpoints << json::value(QJsonObject{{"tick", point.tick}, {"hash", toHex(point.state)}});
    }
    QByteArrayList members = json::members({{"game", replay.game->key}, {"level", toHex(replay.level)}});
    members << playthroughMembers(replay.play)
            << json::member("checkpoints", json::block(json::brackets, checkpoints, 1));
    return json::document(replayFormat, members);
}

Result<> saveReplay(const Replay& replay, const QString& path) {
    const QByteArray bytes = serialiseReplay(replay);
    if (bytes.size() > maxReplayBytes) {
        return failureIn(path,
                         Text::tr("the replay would be larger than the limit of %1 MB").arg(maxReplayBytes / megabyte));
    }
    return writeFile(path, bytes);
}

} // namespace cellblock
