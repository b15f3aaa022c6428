#include "io/ReplayFile.h"

#include "games/Game.h"
#include "io/JsonReader.h"
#include "io/JsonWriter.h"

namespace cellblock {
namespace {

constexpr int replayFormat = 1;
constexpr qint64 maxReplayBytes = 64 * megabyte;
constexpr int farthestPointer = 2 * maxLevelSide * Input::pointerStepsPerCell;

Hash readHash(const JsonNode& node) {
    bool valid = false;
    const Hash hash = node.text().toULongLong(&valid, 16);
    if (!valid) {
        node.refuse(Text::tr("expected 16 hexadecimal digits"));
    }
    return hash;
}

/// A run is "TICKS BUTTONS" or "TICKS BUTTONS X Y".
void readRun(const JsonNode& node, InputLog& inputs) {
    std::vector<int> numbers;
    bool valid = true;
    for (const QString& word : node.text().split(u' ', Qt::SkipEmptyParts)) {
        numbers.push_back(valid ? word.toInt(&valid) : 0);
    }
    if (!valid || (numbers.size() != 2 && numbers.size() != 4) || numbers[0] < 1 || numbers[1] < 0 ||
        numbers[1] > 255) {
        node.refuse(Text::tr("expected a number of ticks, the buttons, and optionally the pointer's x and y"));
    }
    if (numbers[0] > InputLog::maxTicks - inputs.length()) {
        node.refuse(Text::tr("the replay is longer than the limit of 24 hours"));
    }
    Input input{.buttons = static_cast<std::uint8_t>(numbers[1])};
    if (numbers.size() == 4) {
        const auto near = [](int steps) { return std::clamp(steps, -farthestPointer, farthestPointer); };
        input.pointer = QPoint(near(numbers[2]), near(numbers[3]));
    }
    inputs.append(input, numbers[0]);
}

Replay readReplay(const JsonNode& root) {
    Replay replay{.game = &readGame(root["game"]), .level = readHash(root["level"])};
    replay.play.start.seed = static_cast<std::uint32_t>(root["seed"].integer(0, UINT32_MAX));
    if (const JsonNode at = root["start"]; at.isGiven()) {
        replay.play.start.at = Cell{static_cast<int>(at["x"].integer(0, maxLevelSide - 1)),
                                    static_cast<int>(at["y"].integer(0, maxLevelSide - 1))};
    }
    root["inputs"].forEach([&](const JsonNode& run) { readRun(run, replay.play.inputs); });
    root["checkpoints"].forEach([&](const JsonNode& point) {
        replay.checkpoints.push_back(
            {static_cast<Ticks>(point["tick"].integer(0, InputLog::maxTicks)), readHash(point["hash"])});
    });
    return replay;
}

QByteArray writeRuns(const InputLog& inputs) {
    QByteArrayList runs;
    Ticks start = 0;
    for (const InputLog::Run& run : inputs.runs()) {
        QByteArray words =
            QByteArray::number(run.end - std::exchange(start, run.end)) + ' ' + QByteArray::number(run.input.buttons);
        if (run.input.pointer) {
            words +=
                ' ' + QByteArray::number(run.input.pointer->x()) + ' ' + QByteArray::number(run.input.pointer->y());
        }
        runs << '"' + words + '"';
    }
    return json::block(json::brackets, runs, 1);
}

} // namespace

Result<Replay> parseReplay(const QByteArray& bytes) {
    return readJson<Replay>(bytes, replayFormat, readReplay);
}

Result<Replay> loadReplay(const QString& path) {
    return parseFile(path, maxReplayBytes, parseReplay);
}

QByteArray serialiseReplay(const Replay& replay) {
    const StartOptions& start = replay.play.start;
    QJsonObject head{{"game", replay.game->key}, {"level", toHex(replay.level)}, {"seed", qint64{start.seed}}};
    if (start.at) {
        head.insert(u"start", QJsonObject{{"x", start.at->x}, {"y", start.at->y}});
    }
    QByteArrayList checkpoints;
    for (const Checkpoint& point : replay.checkpoints) {
        checkpoints << json::value(QJsonObject{{"tick", point.tick}, {"hash", toHex(point.state)}});
    }
    return json::document(
        replayFormat, json::members(head)
                          << json::member(QStringLiteral("inputs"), writeRuns(replay.play.inputs))
                          << json::member(QStringLiteral("checkpoints"), json::block(json::brackets, checkpoints, 1)));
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
