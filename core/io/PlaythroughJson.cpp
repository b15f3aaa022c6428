#include "io/PlaythroughJson.h"

#include "io/InputsJson.h"
#include "io/JsonWriter.h"

namespace cellblock {

Playthrough readPlaythrough(const JsonNode& root) {
    Playthrough play;
    play.start.seed = static_cast<std::uint32_t>(root["seed"].integer(0, UINT32_MAX));
    if (const JsonNode at = root["start"]; at.isGiven()) {
        play.start.at = Cell{static_cast<int>(at["x"].integer(0, maxLevelSide - 1)),
                             static_cast<int>(at["y"].integer(0, maxLevelSide - 1))};
    }
    play.inputs = readInputs(root["inputs"]);
    return play;
}

QByteArrayList playthroughMembers(const Playthrough& play) {
    QJsonObject head{{"seed", qint64{play.start.seed}}};
    if (play.start.at) {
        head.insert(u"start", QJsonObject{{"x", play.start.at->x}, {"y", play.start.at->y}});
    }
    return json::members(head) << json::member("inputs", json::block(json::brackets, writeInputs(play.inputs), 1));
}

} // namespace cellblock
