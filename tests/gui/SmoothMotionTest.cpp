#include "driver/User.h"
#include "play/PlayView.h"
#include "scene/Blend.h"
#include "support/TestLevels.h"
#include "support/TestRunner.h"

using namespace cellblock;
using namespace cellblock::test;
using namespace std::chrono_literals;

namespace {

Level yard() {
    return makeLevel("prison", {QString(200, u'.'), QString(200, u'#'), QString(200, u'.')},
                     R"([{"type": "player", "x": 50, "y": 0}, {"type": "exit", "x": 199, "y": 0},
                         {"type": "guard", "x": 50, "y": 2, "patrol": [{"x": 50, "y": 2}, {"x": 90, "y": 2}]}])");
}

/// How far right the camera, the player, the guard and its cone are drawn.
std::array<double, 4> drawnPlaces(PlayView& view) {
    view.viewport()->repaint();
    const Frame& frame = view.frame();
    const auto xOf = [&](std::string_view sheet) {
        return std::ranges::find(frame.sprites, sheet, [](const Sprite& sprite) { return sprite.art.sheet; })
            ->centre.x();
    };
    return {view.camera().centre.x(), xOf("prison/player"), xOf("prison/guard"),
            std::get<shape::Polygon>(frame.under.front()).points.front().x()};
}

} // namespace

class SmoothMotionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFrameMovesAsFarAndTheGameIsTheSame_data() {
        QTest::addColumn<int>("hertz");
        QTest::addColumn<bool>("foreseen");
        for (const int hertz : {50, 75, 144}) {
            QTest::addRow("keys at %d Hz", hertz) << hertz << true;
            QTest::addRow("bot at %d Hz", hertz) << hertz << false;
        }
    }

    void everyFrameMovesAsFarAndTheGameIsTheSame() {
        QFETCH(int, hertz);
        QFETCH(bool, foreseen);
        const Input right = Input().press(Button::Right);
        Session session(yard(), {});
        session.setController([&](const Simulation&) { return right; });
        session.setForecast([&] { return foreseen ? std::optional(right) : std::nullopt; });
        PlayView view;
        view.resize(400, 300);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        view.setSession(&session);
        session.setRefreshRate(hertz);
        session.play();
        session.elapse(1s);

        std::array<double, 4> before = drawnPlaces(view);
        std::array<double, 4> firstSteps{};
        for (int frame = 0; frame < hertz / 2; ++frame) {
            session.elapse(1'000'000'000ns / hertz);
            const std::array<double, 4> now = drawnPlaces(view);
            for (std::size_t part = 0; part < now.size(); ++part) {
                const double step = now[part] - before[part];
                firstSteps[part] = frame == 0 ? step : firstSteps[part];
                QCOMPARE_LT(std::abs(step / firstSteps[part] - 1), 0.03);
            }
            before = now;
        }

        Timeline plain(yard(), {});
        plain.record(right, session.length());
        plain.seek(plain.length());
        QVERIFY(session.length() >= 89 && session.length() <= 90);
        QCOMPARE(session.simulation().hash(), plain.simulation().hash());
    }

    void keyShowsBeforeTheNextTickAndRewindsDoNotSmear() {
        User user;
        user.edit(yard());
        User::key(Qt::Key_F5);
        auto& view = user.find<PlayView>();
        Session& session = user.session();
        session.setRefreshRate(144);
        session.seek(0);
        session.restart();
        QKeyEvent press(QEvent::KeyPress, Qt::Key_Right, {});
        QCoreApplication::sendEvent(QApplication::focusWidget(), &press);
        session.elapse(7ms);
        QCOMPARE(session.simulation().ticks(), 0);
        QCOMPARE_GT(drawnPlaces(view)[1], 50.5);
        session.elapse(107ms);
        session.seek(0);
        QCOMPARE(drawnPlaces(view)[1], 50.5);
    }

    void whatIsPutElsewhereDoesNotTravel() {
        const auto at = [](double x) { return Sprite{.art = unknownArt, .centre = {x, 0}, .moves = true}; };
        Frame frame{.sprites = {at(0), at(10)}};
        blend(frame, {.sprites = {at(5), at(11)}}, 0.5);
        QCOMPARE(frame.sprites[0].centre.x(), 0);
        QCOMPARE(frame.sprites[1].centre.x(), 10.5);

        // The first has gone.
        blend(frame, {.sprites = {at(11.5)}}, 0.5);
        QCOMPARE(frame.sprites[0].centre.x(), 0);
        QCOMPARE(frame.sprites[1].centre.x(), 11);
    }
};

CELLBLOCK_TEST(SmoothMotionTest)
#include "SmoothMotionTest.moc"
