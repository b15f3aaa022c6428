#include "bench/program/Bench.h"
#include "driver/User.h"
#include "play/PlayView.h"
#include "play/input/PadDriver.h"
#include "support/TestLevels.h"

#include <QEventLoop>

namespace cellblock::bench {
namespace {

/// Runs the event loop as the program does, and counts the view's frames.
class FrameWatch : public QObject {
public:
    explicit FrameWatch(PlayView& view) { view.viewport()->installEventFilter(this); }

    /// Returns when the next frame has been painted.
    void awaitFrame() {
        m_awaited = true;
        m_loop.exec();
    }

    /// Returns how many frames came.
    int wait(int milliseconds) {
        m_frames = 0;
        QTimer::singleShot(milliseconds, Qt::PreciseTimer, &m_loop, &QEventLoop::quit);
        m_loop.exec();
        return m_frames;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            ++m_frames;
            if (std::exchange(m_awaited, false)) {
                m_loop.quit();
            }
        }
        return false;
    }

private:
    QEventLoop m_loop;
    int m_frames = 0;
    bool m_awaited = false;
};

void timeKeys(int hertz) {
    test::User user;
    user.edit(test::makeLevel("prison", QStringList(20, QString(60, u'.')),
                              R"([{"type": "player", "x": 20, "y": 9}, {"type": "exit", "x": 0, "y": 0}])"));
    test::User::key(Qt::Key_F5);
    auto& view = user.find<PlayView>();
    user.session().setRefreshRate(hertz);
    FrameWatch watch(view);
    watch.wait(500);
    report(QString("%1 Hz: frames in a second").arg(hertz), QString::number(watch.wait(1000)));

    const auto playerPlace = [&] { return view.frame().sprites.back().centre; };
    constexpr int presses = 40;
    Samples latencies;
    int inFirstFrame = 0;
    for (int press = 0; press < presses; ++press) {
        watch.wait(50 + press % 17);
        const QPointF before = playerPlace();
        const auto send = [](QEvent::Type type) {
            QKeyEvent event(type, Qt::Key_Right, {});
            QCoreApplication::sendEvent(QApplication::focusWidget(), &event);
        };
        int frames = 0;
        latencies.time([&] {
            send(QEvent::KeyPress);
            for (; playerPlace() == before && frames < hertz; ++frames) {
                watch.awaitFrame();
            }
        });
        send(QEvent::KeyRelease);
        inFirstFrame += int{frames == 1};
    }
    report(QString("%1 Hz: key to the frame that shows it").arg(hertz), latencies);
    report(QString("%1 Hz: shown in the very next frame").arg(hertz),
           QString("%1 of %2").arg(inFirstFrame).arg(presses));
}

void latency() {
    Samples start;
    start.time([] { PadDriver().read(); });
    report("starting and stopping SDL", start);
    for (const int hertz : {50, 60, 75, 144}) {
        timeKeys(hertz);
    }
}

CELLBLOCK_BENCHMARK("latency", latency)

} // namespace
} // namespace cellblock::bench
