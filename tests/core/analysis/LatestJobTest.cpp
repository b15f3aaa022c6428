#include "analysis/LatestJob.h"
#include "support/TestRunner.h"

#include <latch>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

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

    void onlyUrgentWorkKeepsTheInterfacesPriority() {
#ifdef Q_OS_LINUX
        constexpr int nicest = 19;
        const Job::Work niceness = [](const std::stop_token&) { return getpriority(PRIO_PROCESS, 0); };
        const int own = niceness({});
        const int lowered = std::min(own + 10, nicest);
        Job yielding(Job::Overtaken::Cancel, collect());
        Job urgent(Job::Overtaken::Cancel, collect(), Job::Urgency::Urgent);
        for (Job* job : {&yielding, &urgent, &yielding}) {
            job->request(niceness);
            QTRY_VERIFY(!job->isBusy());
        }
        QCOMPARE(m_answers, QList({lowered, own, lowered}));
        QCOMPARE(niceness({}), own);
#else
        QSKIP("Niceness is per thread only on Linux");
#endif
    }
};

CELLBLOCK_TEST(LatestJobTest)

} // namespace cellblock

#include "LatestJobTest.moc"
