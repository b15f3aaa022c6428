#include "driver/User.h"
#include "games/Games.h"
#include "io/PackFile.h"
#include "model/CommonProperties.h"
#include "support/TestRunner.h"

#include <QLabel>
#include <QPushButton>

using namespace cellblock;
using namespace cellblock::test;
using namespace std::chrono_literals;

namespace {

constexpr std::array<std::pair<Button, Qt::Key>, 6> keys{{{Button::Left, Qt::Key_Left},
                                                          {Button::Right, Qt::Key_Right},
                                                          {Button::Up, Qt::Key_Up},
                                                          {Button::Down, Qt::Key_Down},
                                                          {Button::Action, Qt::Key_Space},
                                                          {Button::Run, Qt::Key_Shift}}};

void changeKeys(const Input& from, const Input& to) {
    for (const auto& [button, key] : keys) {
        if (from.has(button) != to.has(button)) {
            to.has(button) ? User::keyDown(key) : User::keyUp(key);
        }
    }
}

void playByKeys(Session& session, const InputLog& inputs) {
    // So slow that the session's own clock plays no tick between two key events.
    constexpr int slowness = 10'000;
    session.setSpeed(1.0 / slowness);
    Input held;
    for (const InputLog::Run& run : inputs.runs()) {
        changeKeys(std::exchange(held, run.input), run.input);
        while (session.state() == Session::State::Playing && session.simulation().ticks() < run.end) {
            session.elapse(slowness * std::chrono::nanoseconds(1s) / ticksPerSecond);
        }
    }
    changeKeys(held, {});
}

/// A solver aims finer than a pixel, so its pointer goes straight to the session.
void playByPointer(Session& session, const InputLog& inputs) {
    session.setController([inputs](const Simulation& simulation) { return inputs.at(simulation.ticks()); });
    session.elapse(1h);
}

} // namespace

class WholeCampaignsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCampaignIsWonFromTheStartPage_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const Game* game : allGames()) {
            QTest::newRow(game->key) << index++;
        }
    }

    void aCampaignIsWonFromTheStartPage() {
        QFETCH(int, index);
        const Game& game = *allGames()[index];
        const qsizetype count = levelPathsIn(shippedPackPath(game))->size();
        const User user;
        User::click(user.find<QPushButton>(QStringLiteral("play-") + game.key));
        User::key(Qt::Key_Return); // From the menu to the opening.
        for (qsizetype level = 0; level < count; ++level) {
            User::key(Qt::Key_Return); // To the briefing.
            Session& session = user.session();
            const InputLog inputs = checkLevel(session.level()).witness.value_or(Replay()).play.inputs;
            User::key(Qt::Key_Return);
            game.pointer == PointerUse::Steers ? playByPointer(session, inputs) : playByKeys(session, inputs);
            QVERIFY2(session.state() == Session::State::Won, qPrintable(session.level().about.get(common::title)));
        }
        User::key(Qt::Key_Return);
        const QString ending = loadPack(shippedPackPath(game))->about.get(pack::ending);
        QVERIFY(std::ranges::any_of(user.window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(ending);
        }));
    }
};

CELLBLOCK_TEST(WholeCampaignsTest)
#include "WholeCampaignsTest.moc"
