#include "play/campaign/Campaign.h"
#include "driver/User.h"
#include "games/Games.h"
#include "io/DataFolder.h"
#include "io/LevelFile.h"
#include "io/PackFile.h"
#include "io/ReplayFile.h"
#include "model/CommonProperties.h"
#include "play/Hud.h"
#include "play/PlayView.h"
#include "play/campaign/Background.h"
#include "play/campaign/LevelGrid.h"
#include "play/campaign/ScoresPage.h"
#include "play/settings/Language.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace cellblock;
using namespace cellblock::test;
using namespace std::chrono_literals;
using State = Session::State;

namespace {

Level corridor(int length, const char* game = "prison") {
    Level level = makeLevel(game, {QString(length, u'.')},
                            R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "y": 0, "x": )" +
                                QByteArray::number(length - 1) + "}]");
    level.about.set(common::par, 30);
    return level;
}

void writePack(const User& user, const std::vector<Level>& levels, bool story = false) {
    Pack pack;
    if (story) {
        pack.about.set(pack::opening, "Once upon a time");
        pack.about.set(pack::ending, "Ever after");
        pack.about.set(pack::unlockInOrder, true);
    }
    for (const Level& level : levels) {
        pack.levels << QString::number(pack.levels.size()) + ".cblevel";
        QVERIFY(saveLevel(level, user.path(pack.levels.last())));
    }
    QVERIFY(savePack(pack, user.path("p.cbpack")));
}

bool shows(const User& user, const QString& words) {
    return std::ranges::any_of(user.window.findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(words);
    });
}

/// From the briefing.
void walkRight(const User& user, std::chrono::milliseconds time = 20s) {
    User::key(Qt::Key_Return);
    User::keyDown(Qt::Key_Right);
    user.session().elapse(time);
    User::keyUp(Qt::Key_Right);
}

Hash pauseAndHash(const User& user) {
    user.session().pause();
    return user.session().simulation().hash();
}

void finishReading() {
    awaitWrites();
    QCoreApplication::sendPostedEvents();
}

/// Wins a pack of one level and opens its high scores. Returns the path of the replay.
QString winAndShowScores(User& user) {
    writePack(user, {corridor(4)});
    user.window.play(user.path("p.cbpack"), 0);
    walkRight(user);
    User::clickButton("Level select");
    User::clickButton("High scores");
    const Hash key = corridor(4).fingerprint();
    return replayPathOf(key, Scores::load(key).games.at(0));
}

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPackIsPlayedFromOpeningToEndingByKeys() {
        User user;
        writePack(user, {corridor(4), corridor(5)}, true);
        user.window.play(user.path("p.cbpack"));
        QVERIFY(!user.window.menuBar()->isVisible());
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
            User::key(key);
        }
        QVERIFY(shows(user, "Win the level before"));
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Down, Qt::Key_Up, Qt::Key_Return}) {
            User::key(key);
        }
        QVERIFY(shows(user, "Once upon a time"));
        User::key(Qt::Key_Return);
        QVERIFY(shows(user, "Win within 0:30"));
        QCOMPARE(user.find<QLabel>("medal-time").accessibleName(), "Not earned");
        walkRight(user);
        QCOMPARE(user.find<QLabel>("medal-time").accessibleName(), "Earned");
        QVERIFY(shows(user, "A new high score"));
        User::key(Qt::Key_Return);
        walkRight(user);
        User::key(Qt::Key_Return);
        QVERIFY(shows(user, "Ever after"));
        User::key(Qt::Key_Return);
        QVERIFY(shows(user, "Levels 2/2  ·  Medals 2/2"));
        User::key(Qt::Key_Escape);
        QCOMPARE(user.window.mode(), Mode::Start);
        QVERIFY(user.window.menuBar()->isVisible());
    }

    void aHighScoreIsWatchedWithoutCountingTwice() {
        User user;
        writePack(user, {corridor(4), corridor(5)});
        user.window.play(user.path("p.cbpack"));
        User::clickRow(user.find<LevelGrid>(), 1);
        walkRight(user);
        const Hash end = user.session().simulation().hash();
        User::clickButton("Level select");
        User::clickButton("High scores");
        QCOMPARE(user.find<QTreeWidget>().topLevelItemCount(), 1);
        User::clickButton("Watch");
        finishReading();
        user.session().elapse(20s);
        QCOMPARE(user.session().simulation().hash(), end);
        User::clickButton("Back");
        QCOMPARE(user.find<QTreeWidget>().topLevelItemCount(), 1);
        User::key(Qt::Key_Left);
        QVERIFY(shows(user, "No scores yet"));
        User::key(Qt::Key_Escape);
        QTRY_VERIFY(shows(user, "Levels 1/2"));
    }

    void aReplayIsNotShownToOneWhoHasLeft() {
        User user;
        const QString path = winAndShowScores(user);
        auto& scores = user.find<ScoresPage>();
        Q_EMIT scores.watchRequested(0, path);
        Q_EMIT scores.backRequested();
        finishReading();
        QVERIFY(user.find<LevelGrid>().isVisible());
    }

    void aReplayThatGoesAstrayIsStoppedWithAMessage() {
        User user;
        const QString path = winAndShowScores(user);
        Replay replay = *loadReplay(path);
        ++replay.checkpoints.back().state;
        QVERIFY(saveReplay(replay, path));
        User::clickButton("Watch");
        finishReading();
        QString message;
        const auto watch = [&] {
            user.session().elapse(20s);
            QCoreApplication::sendPostedEvents();
        };
        QVERIFY(user.withDialogs(watch, {User::pressing("OK", &message)}));
        QVERIFY(message.contains("rules have changed"));
        QCOMPARE(user.find<QTreeWidget>().topLevelItemCount(), 1);
    }

    void aScoreThatCannotBeWrittenSaysSoOnTheCard() {
        User user;
        writePack(user, {corridor(4)});
        QVERIFY(QDir().mkpath(dataFolder("scores")));
        QVERIFY(writeFile(dataFolder("scores/" + toHex(corridor(4).fingerprint())), "in the way"));
        user.window.play(user.path("p.cbpack"), 0);
        walkRight(user);
        QTRY_VERIFY(shows(user, "The score was not stored"));
    }

    void aSmallLevelFillsTheView() {
        User user;
        const Level room = makeLevel("prison", QStringList(12, QString(16, u'.')),
                                     R"([{"type": "player", "x": 0, "y": 0}, {"type": "exit", "x": 5, "y": 5}])");
        writePack(user, {room});
        user.window.play(user.path("p.cbpack"), 0);
        const auto& view = user.find<PlayView>();
        QTRY_VERIFY(view.positionOf(QPointF(0, 12)).y() - view.positionOf(QPointF(0, 0)).y() > 0.95 * view.height());
    }

    void picturesAreDrawnOnlyForLevelsInView() {
        User user;
        writePack(user, std::vector<Level>(278, corridor(4)));
        user.window.play(user.path("p.cbpack"));
        auto& campaign = *qobject_cast<Campaign*>(user.find<LevelGrid>().model());
        QTRY_VERIFY(campaign.known(277) != nullptr);
        QTRY_VERIFY(campaign.picture(0, user.window.devicePixelRatioF()).width() > 1);
        QVERIFY(campaign.picture(277, user.window.devicePixelRatioF()).isNull());
    }

    void aBotEarnsNothingEvenThroughASave() {
        User user;
        const Level maze = corridor(30, "maze");
        writePack(user, {maze});
        user.window.play(user.path("p.cbpack"), 0);
        User::clickButton("Bot: Auto-walk");
        user.session().elapse(1s);
        User::key(Qt::Key_B);
        User::key(Qt::Key_F6);
        User::key(Qt::Key_F9);
        finishReading();
        walkRight(user);
        QVERIFY(shows(user, "A bot played"));
        QVERIFY(!Scores::load(maze.fingerprint()).isWon());
        User::key(Qt::Key_R);
        walkRight(user);
        QVERIFY(Scores::load(maze.fingerprint()).isWon());
    }

    void aLostSnakeScoresAndTheHudKeepsIt() {
        User user;
        const Level open = makeLevel("snake", {QString(40, u'.')}, R"([{"type": "player", "x": 0, "y": 0}])");
        QVERIFY(saveLevel(open, user.path("s.cblevel")));
        user.window.play(user.path("s.cblevel"));
        QVERIFY(user.find<Hud>().readings().contains("High score 0"));
        walkRight(user);
        QCOMPARE(user.session().state(), State::Lost);
        const int score = user.session().simulation().score();
        QVERIFY(score > 0);
        User::clickButton("Try again");
        QVERIFY(user.find<Hud>().readings().contains("High score " + QString::number(score)));
        QVERIFY(!Scores::load(open.fingerprint()).isWon());
    }

    void skippingForfeitsTheRunButNotTheNextLevel() {
        User user;
        const Level first = makeLevel("bricks", {"....d...."});
        const Level second = makeLevel("bricks", {"....e...."});
        writePack(user, {first, second});
        const Hash runs = (*Campaign::open(user.path("p.cbpack")))->runKey();
        const auto clear = [&] {
            User::key(Qt::Key_Return);
            const auto bot = first.game->bots.front().make(user.session().level(), {});
            user.session().setController([&](const Simulation& game) { return bot->decide(game); });
            user.session().elapse(10min);
            QCOMPARE(user.session().state(), State::Won);
        };
        user.window.play(user.path("p.cbpack"), 0);
        User::key(Qt::Key_Return);
        User::key(Qt::Key_Return);
        clear();
        QVERIFY(!Scores::load(first.fingerprint()).isWon() && Scores::load(second.fingerprint()).isWon());
        QVERIFY(!Scores::load(runs).best());

        user.window.play(user.path("p.cbpack"), 0);
        clear();
        const int before = user.session().simulation().score();
        User::clickButton("Next level");
        clear();
        QCOMPARE(Scores::load(runs).games.size(), 1);
        QCOMPARE(Scores::load(runs).best(), before + user.session().simulation().score());
    }

    void everyGameIsSavedAndLoadedThroughDialogs() {
        User user;
        for (const Game* game : allGames()) {
            const QString file = user.path(game->key + QString(".cbsave"));
            QVERIFY(saveLevel(game->newLevel(game->defaultSize), user.path("a.cblevel")));
            user.window.play(user.path("a.cblevel"));
            walkRight(user, 300ms);
            const Hash saved = pauseAndHash(user);
            QVERIFY(user.withDialogs([] { User::key(Qt::CTRL | Qt::Key_S); }, {User::choosingFile(file)}));
            User::clickButton("Restart");
            QVERIFY(user.withDialogs([] { User::key(Qt::CTRL | Qt::Key_O); }, {User::choosingFile(file)}));
            finishReading();
            QCOMPARE(user.session().simulation().hash(), saved);
            QVERIFY(shows(user, "Game loaded") && !shows(user, "changed or gone"));
            User::clickButton("Quit");
        }
        user.drop(user.path("prison.cbsave"));
        QTRY_COMPARE(user.window.mode(), Mode::Play);
        QVERIFY(shows(user, "changed or gone"));
    }

    void continueGoesOnWhereTheWindowWasClosed() {
        User first;
        QVERIFY(!first.window.findChild<QPushButton*>("continue")->isVisible());
        writePack(first, {corridor(4), corridor(30)});
        first.window.play(first.path("p.cbpack"), 1);
        walkRight(first, 1s);
        const Hash left = pauseAndHash(first);
        first.window.close();

        User user;
        User::click(user.find<QPushButton>("continue"));
        QCOMPARE(user.session().simulation().hash(), left);
        User::clickButton("Level select");
        User::clickButton("Continue");
        QCOMPARE(user.session().simulation().hash(), left);
        walkRight(user);
        User::clickButton("Quit");
        User::click(user.find<QPushButton>("continue"));
        QCOMPARE(user.session().level().size().width(), 4);
    }

    void aDamagedAutomaticSaveGetsAMessageAndIsKept() {
        User user;
        writePack(user, {corridor(30)});
        user.window.play(user.path("p.cbpack"), 0);
        walkRight(user, 1s);
        User::key(Qt::Key_Escape);
        User::clickButton("Level select");
        QString path = slotPath(Slot::Automatic, corridor(30).fingerprint());
        QVERIFY(writeFile(path, "torn"));
        QString message;
        QVERIFY(user.withDialogs([] { User::clickButton("Continue"); }, {User::pressing("OK", &message)}));
        QVERIFY(message.contains(path.replace(".cbsave", "-damaged.cbsave")));
        QCOMPARE(*readFile(path, megabyte), "torn");
        User::key(Qt::Key_Return);
        QCOMPARE(user.session().simulation().ticks(), 0);
    }

    void theMenuSaysUnaskedWhichLevelsCannotBeRead() {
        User user;
        writePack(user, {corridor(3), corridor(4), corridor(5)});
        QVERIFY(QFile::remove(user.path("0.cblevel")));
        QVERIFY(writeFile(user.path("2.cblevel"), "{"));
        user.window.play(user.path("p.cbpack"));
        QTRY_VERIFY(shows(user, "0.cblevel: cannot be read") && shows(user, "2.cblevel: line 1"));
        User::key(Qt::Key_Return);
        QCOMPARE(user.session().level().size().width(), 4);
    }

    void theMenuFollowsAChangeOfLanguage() {
        User user;
        user.window.play(shippedPackPath(*allGames().front()));
        const auto firstTitle = [&] { return user.find<LevelGrid>().model()->index(0, 0).data().toString(); };
        QTRY_VERIFY(!firstTitle().isEmpty());
        const QString english = firstTitle();
        const auto restore = qScopeGuard([] { chooseLanguage(Language::English); });
        chooseLanguage(Language::SimplifiedChinese);
        QTRY_VERIFY(!firstTitle().isEmpty() && firstTitle() != english);
    }

    void fullScreenLastsOnlyWhilePlaying() {
        User user;
        writePack(user, {corridor(4)});
        user.window.play(user.path("p.cbpack"));
        User::key(Qt::Key_F11);
        QVERIFY(user.window.isFullScreen());
        User::key(Qt::Key_Escape);
        QVERIFY(!user.window.isFullScreen());
        user.window.play(user.path("p.cbpack"), 0);
        QVERIFY(user.window.isFullScreen());
        User::key(Qt::ALT | Qt::Key_Return);
        QVERIFY(!user.window.isFullScreen());
        QCOMPARE(user.session().state(), State::Ready);
    }

    void theDockSetsAPacksDetails() {
        User user;
        writePack(user, {corridor(4)});
        QVERIFY(QFile::copy(":/icons/cellblock.svg", user.path("logo.svg")));
        user.window.open({user.path("p.cbpack")});
        const auto fillIn = [](QWidget& dialog) {
            User::clickButton("Choose…");
            dialog.findChild<QPlainTextEdit*>("opening")->insertPlainText("Once");
            dialog.findChild<QCheckBox*>("unlockInOrder")->click();
            QTest::keyClick(dialog.findChild<QCheckBox*>("unlockInOrder"), Qt::Key_Return);
        };
        QVERIFY(user.withDialogs([&] { user.command("pack-details"); },
                                 {fillIn, User::choosingFile(user.path("logo.svg"))}));
        const Properties about = loadPack(user.path("p.cbpack"))->about;
        QCOMPARE(about.get(pack::icon), "logo.svg");
        QCOMPARE(about.get(pack::opening), "Once");
        QVERIFY(about.get(pack::unlockInOrder) && !about.has(pack::ending));
    }
};

CELLBLOCK_TEST(CampaignTest)
#include "CampaignTest.moc"
