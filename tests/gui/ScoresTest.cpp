#include "driver/User.h"
#include "games/Medals.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "io/SaveFile.h"
#include "model/CommonProperties.h"
#include "play/campaign/Campaign.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <thread>

using namespace cellblock;
using namespace cellblock::test;

namespace {

HighScore win(int points, Ticks ticks = 600, const QStringList& medals = {}) {
    HighScore score = HighScore::fresh();
    score.points = points;
    score.ticks = ticks;
    score.won = true;
    score.medals = medals;
    return score;
}

Level lawn(int width) {
    return makeLevel("snake", {QString(width, u'.')}, R"([{"type": "player", "x": 0, "y": 0}])");
}

/// The keys of the medals that holding Right to the end earns.
QStringList medalsForWalking(const Level& level) {
    Playthrough play{defaultStart(level)};
    play.inputs.append(Input().press(Button::Right), 20 * ticksPerSecond);
    const Rerun run = rerun(level, play);
    QStringList keys;
    for (const Medal* medal : medalsOnOffer(level)) {
        if (run.end->outcome() == Outcome::Won && medal->isEarned(level, *run.end)) {
            keys << medal->key;
        }
    }
    return keys;
}

} // namespace

class ScoresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { const CleanHome home; }

    void keepsTheTableTheFastestWinAndEveryMedal() {
        QVERIFY(addScore(1, win(1, 60)));
        QVERIFY(addScore(1, win(2, 900, {"unseen"})));
        for (int points = 100; points < 120; ++points) {
            QVERIFY(addScore(1, win(points)));
        }
        const Scores scores = Scores::load(1);
        QCOMPARE(scores.games.size(), Scores::tableRows + 2);
        QCOMPARE(scores.best(), 119);
        QVERIFY(scores.holds({.key = "unseen"}, 0));
        QVERIFY(scores.holds(timeMedal, 60));
        QVERIFY(!scores.holds(timeMedal, 59));
        QVERIFY(!Scores::load(2).isWon());
    }

    void twoWritersLoseNothing() {
        const auto write = [](int first) {
            for (int points = first; points <= 30; points += 2) {
                QVERIFY(addScore(1, win(points)));
            }
        };
        std::jthread other(write, 1);
        write(2);
        other.join();
        const Scores scores = Scores::load(1);
        QCOMPARE(scores.damage, QStringList());
        for (int place = 0; place < Scores::tableRows; ++place) {
            QCOMPARE(scores.games.at(place).points, 30 - place);
        }
    }

    void aDamagedScoreIsReportedKeptAndCostsNothingElse() {
        const HighScore lost = win(9);
        QVERIFY(addScore(1, lost));
        QVERIFY(addScore(1, win(5)));
        const QString path = replayPathOf(1, lost).replace(".cbreplay", ".cbscore");
        for (const QByteArray bytes : {"", "{", R"({"format": 1, "score": "many"})", R"({"format": 2})"}) {
            QVERIFY(writeFile(path, bytes));
            QVERIFY(addScore(1, win(1)));
            const Scores scores = Scores::load(1);
            QCOMPARE(scores.best(), 5);
            QCOMPARE(scores.damage.size(), 1);
            QVERIFY(scores.damage.first().contains(lost.name));
            QCOMPARE(*readFile(path, megabyte), bytes);
        }
    }

    void aDamagedSlotIsMovedAsideAndNeverEmptied() {
        const SavedGame saved = SavedGame::of(Timeline(lawn(9), {}));
        const QString path = slotPath(Slot::Quick, 7);
        QCOMPARE(*fillSlot(Slot::Quick, 7, saved), QString());
        QVERIFY(writeFile(path, "torn"));
        emptySlot(Slot::Quick, 7);
        const QString kept = QString(path).replace(".cbsave", "-damaged.cbsave");
        QVERIFY(fillSlot(Slot::Quick, 7, saved)->contains(kept));
        QCOMPARE(*readFile(kept, megabyte), "torn");
        QVERIFY(loadSavedGame(path));
        QCOMPARE(filledSlots(Slot::Quick), std::vector<Hash>{7});
    }

    void progressFollowsLevelsAndNotTheirPlacesOrWords() {
        const QTemporaryDir folder;
        const auto open = [&](const QString& name, const std::vector<Level>& levels) {
            Pack pack;
            pack.about.set(pack::unlockInOrder, true);
            for (const Level& level : levels) {
                pack.levels << name + QString::number(pack.levels.size()) + ".cblevel";
                [&] { QVERIFY(saveLevel(level, folder.filePath(pack.levels.last()))); }();
            }
            [&] { QVERIFY(savePack(pack, folder.filePath(name + ".cbpack"))); }();
            return *Campaign::open(folder.filePath(name + ".cbpack"));
        };
        QVERIFY(addScore(lawn(5).fingerprint(), win(40)));
        const auto first = open("first", {lawn(5), lawn(6), lawn(7)});
        QVERIFY(!first->isLocked(1) && first->isLocked(2));
        QCOMPARE(first->nextToWin(), 1);

        Level reworded = lawn(5);
        reworded.about.set(common::title, "草坪");
        const auto moved = open("moved", {lawn(7), lawn(6), reworded});
        QCOMPARE(moved->stage(2).scores.best(), 40);
        QVERIFY(moved->isLocked(1) && !moved->isLocked(2));
        QCOMPARE(moved->runKey(), first->runKey());

        const auto changed = open("changed", {lawn(8), lawn(6), lawn(7)});
        QVERIFY(!changed->stage(0).scores.isWon());
        QVERIFY(changed->runKey() != first->runKey());
    }

    void medalsGoByHowTheLevelWasWon() {
        const QStringList rows{"......", "######", "......"};
        const QByteArray ends = R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 5, "y": 0})";
        const QByteArray coin = R"(, {"type": "coin", "x": 2, "y": 0})";
        QCOMPARE(medalsForWalking(makeLevel("maze", rows, ends + "]")), QStringList());
        QCOMPARE(medalsForWalking(makeLevel("maze", rows, ends + coin + "]")), QStringList{"coins"});
        QCOMPARE(medalsForWalking(makeLevel("maze", rows, ends + coin + R"(, {"type": "bigcoin", "x": 2, "y": 2}])")),
                 QStringList());
        QCOMPARE(medalsForWalking(makeLevel("platformer", rows, ends + coin + "]")),
                 QStringList({"coins", "flawless"}));
        QCOMPARE(medalsForWalking(makeLevel("platformer", rows, ends + R"(, {"type": "coin", "x": 2, "y": 2}])")),
                 QStringList{"flawless"});

        Level prison = makeLevel("prison", {"......", "||||||", "......"}, ends + "]");
        prison.about.set(common::par, 5);
        QCOMPARE(medalsForWalking(prison), QStringList{"time"});
        const Level guarded = makeLevel("prison", rows, ends + R"(, {"type": "guard", "x": 2, "y": 2}])");
        QCOMPARE(medalsForWalking(guarded), QStringList{"unseen"});
        Level watched = makeLevel("prison", {"......", "||||||", "......"},
                                  ends + R"(, {"type": "guard", "x": 2, "y": 2, "face": 270}])");
        watched.about.set(common::par, 5);
        QCOMPARE(medalsForWalking(watched), QStringList{"time"});
    }
};

CELLBLOCK_TEST(ScoresTest)
#include "ScoresTest.moc"
