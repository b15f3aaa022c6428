#include "play/campaign/Referee.h"

#include "games/Medals.h"
#include "sim/Session.h"

namespace cellblock {
namespace {

QStringList failedToStore(const Result<>& stored) {
    return {Text::tr("The score was not stored. %1").arg(stored.error())};
}

} // namespace

Award judge(const Session& over) {
    Award award;
    if (over.state() == Session::State::Won) {
        for (const Medal* medal : medalsOnOffer(over.level())) {
            award.medals.push_back({medal, medal->isEarned(over.level(), over.simulation())});
        }
    }
    return award;
}

Award judgeAndRecord(const Session& over) {
    Award award = judge(over);
    const Level& level = over.level();
    HighScore score = HighScore::fresh();
    score.points = over.simulation().score();
    score.ticks = over.simulation().ticks();
    score.won = over.state() == Session::State::Won;
    if (!score.won && !(level.game->lossesScore && score.points > 0)) {
        return award;
    }
    for (const auto& [medal, held] : award.medals) {
        if (held) {
            score.medals << QLatin1String(medal->key);
        }
    }
    const Hash key = level.fingerprint();
    if (const Result<> stored = addScore(key, score, faithfulReplay(level, over.playthrough(), over.simulation()));
        !stored) {
        award.notes = failedToStore(stored);
    } else if (const std::optional<int> place = Scores::load(key).placeOf(score)) {
        award.notes << (place == 1 ? Text::tr("A new high score!")
                                   : Text::tr("Place %1 in the high scores").arg(*place));
    }
    return award;
}

QStringList Run::record(Hash runKey, int levelScore) {
    if (!ranked || scoreBefore + levelScore <= total.points) {
        return {};
    }
    total.points = scoreBefore + levelScore;
    if (const Result<> stored = addScore(runKey, total); !stored) {
        return failedToStore(stored);
    }
    const bool best = Scores::load(runKey).placeOf(total) == 1;
    return {(best ? Text::tr("This run: %L1, your best yet") : Text::tr("This run: %L1")).arg(total.points)};
}

} // namespace cellblock
