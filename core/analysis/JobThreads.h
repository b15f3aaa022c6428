#pragma once

#include <QtConcurrentRun>

/// Each pool has a thread for every job, however few the cores: one job must not hold up another.
namespace cellblock {

/// For work that a frame would otherwise have to do, or that a dialog waits for.
QThreadPool& urgentThreads();

/// For `runYielding`. They are kept apart, because a thread cannot get its priority back.
QThreadPool& yieldingThreads();

/// Lowers the calling thread's priority, so that on a machine with few cores it takes no time from a frame.
void yieldToInterface();

template <class Work>
auto runYielding(Work work) {
    return QtConcurrent::run(&yieldingThreads(), [work = std::move(work)] {
        yieldToInterface();
        return work();
    });
}

} // namespace cellblock
