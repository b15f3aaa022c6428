#pragma once

#include "analysis/JobThreads.h"

#include <QFutureWatcher>

#include <functional>
#include <stop_token>

namespace cellblock {

/// Runs work off the GUI thread, one piece at a time, when only the answer to the latest request matters.
template <class Answer>
class LatestJob {
public:
    using Work = std::function<Answer(const std::stop_token&)>;

    /// What becomes of running work when more is requested.
    enum class Overtaken {
        Cancel,  ///< It is told to stop, and its answer is dropped.
        Deliver, ///< It finishes, so that answers keep coming during a long stream of requests.
    };

    /// Work yields to the GUI thread, unless a frame would otherwise have to do it.
    enum class Urgency { Yielding, Urgent };

    /// `deliver` is called on the thread that owns the job.
    LatestJob(Overtaken overtaken, std::function<void(Answer)> deliver, Urgency urgency = Urgency::Yielding)
        : m_overtaken(overtaken), m_urgency(urgency), m_deliver(std::move(deliver)) {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] { onFinished(); });
    }
    ~LatestJob() { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    /// `work` must own all that it uses: it may outlive the job.
    void request(Work work) {
        m_waiting = std::move(work);
        if (!m_running) {
            startWaiting();
        } else if (m_overtaken == Overtaken::Cancel) {
            m_stop.request_stop();
        }
    }

    void cancel() {
        m_waiting = nullptr;
        m_stop.request_stop();
    }

    /// Whether an answer is still to come.
    bool isBusy() const { return m_waiting || (m_running && !m_stop.stop_requested()); }

private:
    void startWaiting() {
        m_running = true;
        m_stop = {};
        std::function<Answer()> work = std::bind_front(std::exchange(m_waiting, nullptr), m_stop.get_token());
        m_watcher.setFuture(m_urgency == Urgency::Yielding ? runYielding(std::move(work))
                                                           : QtConcurrent::run(&urgentThreads(), std::move(work)));
    }

    void onFinished() {
        const bool wanted = !m_stop.stop_requested();
        Answer answer = m_watcher.future().takeResult();
        m_running = false;
        if (m_waiting) {
            startWaiting();
        }
        if (wanted) {
            m_deliver(std::move(answer));
        }
    }

    Overtaken m_overtaken;
    Urgency m_urgency;
    std::function<void(Answer)> m_deliver;
    QFutureWatcher<Answer> m_watcher;
    std::stop_source m_stop;
    Work m_waiting;
    bool m_running = false;
};

} // namespace cellblock
