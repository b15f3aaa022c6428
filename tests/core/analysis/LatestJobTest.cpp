#include "analysis/LatestJob.h"
#include "support/TestRunner.h"

#include <latch>

namespace cellblock {
namespace {

using Job = LatestJob<int>;

Job::Work answering(int answer) {
    return [answer](const std::stop_token&) { return answer; };
}

int untilStopped(const std::stop_token& stop) {
    std::latch stopped(1);
    const std::stop_callback release(stop, [&] { stopped.count_down(); });
    stopped.wait();
    return -1;
}

} // namespace

class LatestJobTest : public QObject {
    Q_OBJECT

    QList<int> m_answers;

    auto collect() {
        m_answers.clear();
        return [this](int answer) {
            QCOMPARE(QThread::currentThread(), thread());
            m_answers << answer;
        };
    }

private Q_SLOTS:
    void aNewRequestCancelsTheOld() {
        Job job(Job::Overtaken::Cancel, collect());
        job.request(untilStopped);
        job.request(answering(2));
        job.request(answering(3));
        QVERIFY(job.isBusy());
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(m_answers, QList{3});
    }

    void runningWorkMayBeDeliveredFirst() {
        Job job(Job::Overtaken::Deliver, collect());
        for (const int answer : {1, 2, 3}) {
            job.request(answering(answer));
        }
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(m_answers, QList({1, 3}));
    }

    void cancelledWorkIsNeverDelivered() {
        Job job(Job::Overtaken::Deliver, collect());
        job.request(untilStopped);
        job.request(answering(2));
        job.cancel();
        QVERIFY(!job.isBusy());
        job.request(answering(3));
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(m_answers, QList{3});
    }

    void destroyingTheJobStopsItsWork() {
        Job(Job::Overtaken::Deliver, collect()).request(untilStopped);
        QVERIFY(QThreadPool::globalInstance()->waitForDone(60'000));
        QCoreApplication::processEvents();
        QVERIFY(m_answers.isEmpty());
    }
};
CELLBLOCK_TEST(LatestJobTest)

} // namespace cellblock

#include "LatestJobTest.moc"
