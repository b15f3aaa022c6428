#include "io/ScoreFile.h"

#include "games/Medals.h"
#include "io/JsonReader.h"
#include "io/JsonWriter.h"

#include <QUuid>

#include <climits>

namespace cellblock {
namespace {

constexpr int scoreFormat = 1;

HighScore readScore(const JsonNode& root) {
    HighScore score{.points = static_cast<int>(root["score"].integer(INT_MIN, INT_MAX)),
                    .ticks = static_cast<Ticks>(root["ticks"].integer(0, INT_MAX)),
                    .won = root["won"].flag(),
                    .when = QDateTime::fromString(root["when"].text(), Qt::ISODateWithMs)};
    root["medals"].forEach([&](const JsonNode& medal) { score.medals << medal.text(); });
    return score;
}

} // namespace

HighScore HighScore::fresh() {
    return {.name = QUuid::createUuid().toString(QUuid::Id128), .when = QDateTime::currentDateTimeUtc()};
}

bool HighScore::holds(const Medal& medal, Ticks par) const {
    return &medal == &timeMedal ? won && isWithinPar(ticks, par) : medals.contains(QLatin1String(medal.key));
}

Result<HighScore> parseScore(const QByteArray& bytes) {
    return readJson<HighScore>(bytes, scoreFormat, readScore);
}

QByteArray serialiseScore(const HighScore& score) {
    return json::document(scoreFormat, json::members({{"score", score.points},
                                                      {"ticks", score.ticks},
                                                      {"won", score.won},
                                                      {"medals", QJsonArray::fromStringList(score.medals)},
                                                      {"when", score.when.toUTC().toString(Qt::ISODateWithMs)}}));
}

} // namespace cellblock
