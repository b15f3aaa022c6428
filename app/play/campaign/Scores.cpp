#include "play/campaign/Scores.h"

#include "games/Medals.h"
#include "io/DataFolder.h"
#include "io/JsonReader.h"
#include "io/JsonWriter.h"
#include "io/ReplayFile.h"
#include "play/campaign/Background.h"

#include <QDir>
#include <QUuid>

#include <algorithm>
#include <climits>

namespace cellblock {
namespace {

constexpr int scoreFormat = 1;
constexpr QLatin1String scoreSuffix("cbscore");

QString folderOf(Hash key) {
    return dataFolder(QStringLiteral("scores/") + toHex(key));
}

QString pathOf(Hash key, const HighScore& score, QLatin1String suffix) {
    return folderOf(key) + u'/' + score.name + u'.' + suffix;
}

HighScore readScore(const JsonNode& root) {
    HighScore score{.points = static_cast<int>(root["score"].integer(INT_MIN, INT_MAX)),
                    .ticks = static_cast<Ticks>(root["ticks"].integer(0, INT_MAX)),
                    .won = root["won"].flag(),
                    .when = QDateTime::fromString(root["when"].text(), Qt::ISODateWithMs)};
    root["medals"].forEach([&](const JsonNode& medal) { score.medals << medal.text(); });
    return score;
}

QByteArray serialise(const HighScore& score) {
    return json::document(scoreFormat, json::members({{"score", score.points},
                                                      {"ticks", score.ticks},
                                                      {"won", score.won},
                                                      {"medals", QJsonArray::fromStringList(score.medals)},
                                                      {"when", score.when.toUTC().toString(Qt::ISODateWithMs)}}));
}

bool isBetter(const HighScore& a, const HighScore& b) {
    return std::tie(b.points, b.won, a.ticks, a.when, a.name) < std::tie(a.points, a.won, b.ticks, b.when, b.name);
}

/// Below the table, a game stays only for a faster win or a medal that no better game has.
void prune(Hash key) {
    Ticks fastest = INT_MAX;
    QStringList medals;
    int place = 0;
    for (const HighScore& score : Scores::load(key).games) {
        const qsizetype medalsBefore = medals.size();
        medals << score.medals;
        medals.removeDuplicates();
        const bool faster = score.won && score.ticks < fastest;
        fastest = faster ? score.ticks : fastest;
        if (++place > Scores::tableRows && !faster && medals.size() == medalsBefore) {
            QFile::remove(pathOf(key, score, scoreSuffix));
            QFile::remove(replayPathOf(key, score));
        }
    }
}

} // namespace

HighScore HighScore::fresh() {
    return {.name = QUuid::createUuid().toString(QUuid::Id128), .when = QDateTime::currentDateTimeUtc()};
}

bool HighScore::holds(const Medal& medal, Ticks par) const {
    return &medal == &timeMedal ? won && isWithinPar(ticks, par) : medals.contains(QLatin1String(medal.key));
}

Scores Scores::load(Hash key) {
    const auto parse = [](const QByteArray& bytes) { return readJson<HighScore>(bytes, scoreFormat, readScore); };
    awaitWrites();
    Scores scores;
    for (const QFileInfo& file : QDir(folderOf(key)).entryInfoList({QStringLiteral("*.") + scoreSuffix}, QDir::Files)) {
        if (Result<HighScore> score = parseFile(file.filePath(), megabyte, parse)) {
            score->name = file.completeBaseName();
            scores.games.push_back(*score);
        } else if (QFileInfo::exists(file.filePath())) { // Another program may have just pruned it.
            scores.damage << Text::tr("A score cannot be read, and its file is kept. %1").arg(score.error());
        }
    }
    std::ranges::sort(scores.games, isBetter);
    return scores;
}

void Scores::insert(const HighScore& score) {
    std::erase_if(games, [&](const HighScore& game) { return game.name == score.name; });
    games.insert(std::ranges::upper_bound(games, score, isBetter), score);
}

bool Scores::isWon() const {
    return std::ranges::any_of(games, &HighScore::won);
}

std::optional<int> Scores::best() const {
    return games.empty() ? std::nullopt : std::optional(games.front().points);
}

bool Scores::holds(const Medal& medal, Ticks par) const {
    return std::ranges::any_of(games, [&](const HighScore& score) { return score.holds(medal, par); });
}

std::optional<int> Scores::placeOf(const HighScore& score) const {
    const auto index = std::ranges::find(games, score.name, &HighScore::name) - games.begin();
    return index < std::min<qsizetype>(tableRows, std::ssize(games)) ? std::optional<int>(index + 1) : std::nullopt;
}

Result<> addScore(Hash key, const HighScore& score) {
    QDir().mkpath(folderOf(key));
    Result<> written = writeFile(pathOf(key, score, scoreSuffix), serialise(score));
    prune(key);
    return written;
}

Result<> addReplay(Hash key, const HighScore& score, const Replay& replay) {
    const bool kept = QFileInfo::exists(pathOf(key, score, scoreSuffix));
    return kept ? saveReplay(replay, replayPathOf(key, score)) : Result<>();
}

QString replayPathOf(Hash key, const HighScore& score) {
    return pathOf(key, score, replaySuffix);
}

} // namespace cellblock
