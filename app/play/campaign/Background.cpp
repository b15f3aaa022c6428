#include "play/campaign/Background.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace cellblock {
namespace {

/// One thread, so that errands keep their order.
class Queue : public QThreadPool {
public:
    Queue() {
        setMaxThreadCount(1);
        qAddPostRoutine(awaitReplays);
    }

    void add(const QPointer<QObject>& guard, Errand errand) {
        start([guard, errand = std::move(errand)] {
            QMetaObject::invokeMethod(QCoreApplication::instance(), [guard, next = errand()] {
                if (guard && next) {
                    next();
                }
            });
        });
    }
};

struct Queues {
    Queue writes;
    Queue replays;
};

Queues& queues() {
    static Queues both;
    return both;
}

} // namespace

void runInBackground(QObject& context, Errand errand) {
    queues().writes.add(&context, std::move(errand));
}

void replayInBackground(QObject& context, Errand write) {
    // Through the other queue, so that it comes after its score.
    queues().writes.start(
        [guard = QPointer(&context), write = std::move(write)] { queues().replays.add(guard, write); });
}

void awaitWrites() {
    if (QThread::currentThread() == QCoreApplication::instance()->thread()) {
        queues().writes.waitForDone();
    }
}

void awaitReplays() {
    queues().writes.waitForDone();
    queues().replays.waitForDone();
}

} // namespace cellblock
