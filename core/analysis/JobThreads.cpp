#include "analysis/JobThreads.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace cellblock {
namespace {

struct AmplePool : QThreadPool {
    static constexpr int plenty = 64;
    AmplePool() { setMaxThreadCount(plenty); }
};

} // namespace

QThreadPool& urgentThreads() {
    static AmplePool pool;
    return pool;
}

QThreadPool& yieldingThreads() {
    static AmplePool pool;
    return pool;
}

void yieldToInterface() {
#ifdef Q_OS_LINUX
    // Here Qt's low priorities do nothing, and its idle one would starve a check on a busy machine.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + niceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace cellblock
