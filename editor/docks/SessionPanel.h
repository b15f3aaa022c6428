#pragma once

#include "sim/Session.h"

#include <QPointer>
#include <QWidget>

namespace cellblock {

/// The content of a dock that shows the running playtest. It only listens.
class SessionPanel : public QWidget {
    Q_OBJECT

public:
    /// While the game runs, the panel is refreshed every `interval` ticks. Panels with different `phase`s never
    /// refresh in the same frame.
    SessionPanel(Ticks phase, QWidget* parent);

    /// Null when there is no playtest.
    void setSession(Session* session);

protected:
    Session* session() const { return m_session; }

    /// A session begins, or begins again.
    virtual void reset() = 0;

    /// After every tick, shown or not.
    virtual void record() {}
    virtual void refresh() = 0;

    void showEvent(QShowEvent* event) override;

private:
    static constexpr Ticks interval = 6;

    void refreshIfShown();

    QPointer<Session> m_session;
    Ticks m_phase;
    bool m_due = false;
};

/// The colour that stands for the agent with that index in lists and plots.
QColor agentColour(int index);

} // namespace cellblock
