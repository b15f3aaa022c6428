#pragma once

#include "analysis/LatestJob.h"

#include <QSize>

#include <optional>

namespace cellblock {

/// Whether going over that many cells would cost a good part of a frame.
inline bool isVast(QSize cells) {
    constexpr int mostInAFrame = 1200 * 1200;
    return cells.width() * cells.height() > mostInAFrame;
}

/// Works out `Question::answer()` off the GUI thread, in the hope that it is ready by the time that it is needed. It
/// keeps one answer.
template <class Question>
class Prefetch {
public:
    using Answer = decltype(std::declval<Question>().answer());

    explicit Prefetch(std::function<void()> onReady = [] {})
        : m_job(LatestJob<Answer>::Overtaken::Cancel, [this, onReady = std::move(onReady)](Answer answer) {
              m_answer = std::move(answer);
              onReady();
          }) {}

    void ask(const Question& question) {
        if (m_question != question) {
            m_question = question;
            m_answer.reset();
            m_job.request([question](const std::stop_token&) { return question.answer(); });
        }
    }

    /// Works it out now if it is not ready, and forgets it.
    Answer take(const Question& question) {
        Answer answer = m_answer && m_question == question ? std::move(*m_answer) : question.answer();
        clear();
        return answer;
    }

    /// The last question, once its answer is ready; otherwise null.
    const Question* answered() const { return m_answer ? &*m_question : nullptr; }
    bool isBusy() const { return m_job.isBusy(); }

    void clear() {
        m_job.cancel();
        m_question.reset();
        m_answer.reset();
    }

private:
    std::optional<Question> m_question;
    std::optional<Answer> m_answer;
    LatestJob<Answer> m_job;
};

} // namespace cellblock
