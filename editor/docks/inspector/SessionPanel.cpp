#include "docks/inspector/SessionPanel.h"

namespace cellblock {

SessionPanel::SessionPanel(Ticks phase, QWidget* parent) : QWidget(parent), m_phase(phase) {}

void SessionPanel::setSession(Session* session) {
    if (session == m_session && session != nullptr) {
        return;
    }
    if (m_session) {
        m_session->disconnect(this);
    }
    m_session = session;
    setEnabled(session != nullptr);
    if (session == nullptr) {
        return;
    }
    connect(session, &Session::advanced, this, [this] {
        const bool due = (m_session->simulation().ticks() + m_phase) / interval != (m_refreshedAt + m_phase) / interval;
        if (due || m_session->state() != Session::State::Playing) {
            refreshIfShown();
        }
    });
    connect(session, &Session::stateChanged, this, [this](Session::State state) {
        if (state == Session::State::Paused) {
            refreshIfShown();
        }
    });
    reset();
    refreshIfShown();
}

void SessionPanel::showEvent(QShowEvent* /*event*/) {
    refreshIfShown();
}

void SessionPanel::refreshIfShown() {
    if (m_session && isVisible()) {
        m_refreshedAt = m_session->simulation().ticks();
        refresh();
    }
}

QColor agentColour(int index) {
    // Steps of the golden angle keep any run of hues well apart.
    return QColor::fromHsv((205 + index * 137) % 360, 170, 225);
}

} // namespace cellblock
