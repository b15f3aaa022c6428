#include "play/campaign/Scores.h"

#include "io/DataFolder.h"
#include "io/ReplayFile.h"
#include "play/campaign/Background.h"

#include <QDir>

#include <algorithm>
#include <climits>

namespace cellblock {
namespace {

QString folderOf(Hash key) {
    return dataFolder(QStringLiteral("scores/") + toHex(key));
}

QString pathOf(Hash key, const HighScore& score, QLatin1String suffix) {
    return folderOf(key) + u'/' + score.name + u'.' + suffix;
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

Scores Scores::load(Hash key) {
    awaitWrites();
    Scores scores;
    for (const QFileInfo& file : QDir(folderOf(key)).entryInfoList({QStringLiteral("*.") + scoreSuffix}, QDir::Files)) {
        if (Result<HighScore> score = parseFile(file.filePath(), megabyte, parseScore)) {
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
    Result<> written = writeFile(pathOf(key, score, scoreSuffix), serialiseScore(score));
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
