#include "play/campaign/Referee.h"

#include "games/Medals.h"
#include "play/campaign/Background.h"
#include "sim/SavedGame.h"
#include "sim/Session.h"

namespace cellblock {
namespace {

Award::Entry enter(Hash key, const HighScore& score) {
    Award::Entry entry{key, score, Scores::load(key)};
    entry.table.insert(score);
    return entry;
}

std::function<void()> reportOf(const Result<>& stored, const std::function<void(const QString&)>& complain) {
    if (stored) {
        return {};
    }
    return [complain, error = stored.error()] { complain(Text::tr("The score was not stored. %1").arg(error)); };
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

Award judgeAndRank(const Session& over) {
    Award award = judge(over);
    const Level& level = over.level();
    HighScore score = HighScore::fresh();
    score.points = over.simulation().score();
    score.ticks = over.simulation().ticks();
    score.won = over.state() == Session::State::Won;
    if (!score.won && (!level.game->lossesScore || score.points <= 0)) {
        return award;
    }
    for (const auto& [medal, held] : award.medals) {
        if (held) {
            score.medals << QLatin1String(medal->key);
        }
    }
    award.level = enter(level.fingerprint(), score);
    if (const std::optional<int> place = award.level->table.placeOf(score)) {
        award.notes << (place == 1 ? Text::tr("A new high score!")
                                   : Text::tr("Place %1 in the high scores").arg(*place));
    }
    return award;
}

void store(const Award& award, const Session& over, QObject& context,
           const std::function<void(const QString&)>& complain) {
    for (const std::optional<Award::Entry>& entry : {award.level, award.run}) {
        if (entry) {
            runInBackground(context,
                            [entry, complain] { return reportOf(addScore(entry->key, entry->score), complain); });
        }
    }
    if (award.level) {
        replayInBackground(context, [entry = *award.level, game = SavedGame::of(over), complain] {
            const std::optional<Replay> replay = faithfulReplay(game.level, game.play, *game.state);
            return reportOf(replay ? addReplay(entry.key, entry.score, *replay) : Result<>(), complain);
        });
    }
}

void Run::rank(Hash runKey, int levelScore, Award& award) {
    if (!ranked || scoreBefore + levelScore <= total.points) {
        return;
    }
    total.points = scoreBefore + levelScore;
    award.run = enter(runKey, total);
    const bool best = award.run->table.placeOf(total) == 1;
    award.notes << (best ? Text::tr("This run: %L1, your best yet") : Text::tr("This run: %L1")).arg(total.points);
}

} // namespace cellblock
