#pragma once

#include "sim/Session.h"

#include <QPointer>
#include <QWidget>

namespace cellblock {

/// The content of a dock that shows a playtest, or time in the editor. It only listens.
class SessionPanel : public QWidget {
    Q_OBJECT

public:
    /// While the game runs, the panel is refreshed every `interval` ticks. Panels with different `phase`s never
    /// refresh in the same frame.
    SessionPanel(Ticks phase, QWidget* parent);

    /// May be null.
    void setSession(Session* session);

protected:
    Session* session() const { return m_session; }

    /// There is a new session.
    virtual void reset() = 0;

    virtual void refresh() = 0;

    void refreshIfShown();
    void showEvent(QShowEvent* event) override;

private:
    static constexpr Ticks interval = 6;

    QPointer<Session> m_session;
    Ticks m_phase;
    Ticks m_refreshedAt = 0;
};

/// The colour that stands for the agent with that index in lists and plots.
QColor agentColour(int index);

} // namespace cellblock
