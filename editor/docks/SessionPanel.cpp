#include "docks/SessionPanel.h"

namespace cellblock {

SessionPanel::SessionPanel(Ticks phase, QWidget* parent) : QWidget(parent), m_phase(phase) {}

void SessionPanel::setSession(Session* session) {
    if (m_session) {
        m_session->disconnect(this);
    }
    m_session = session;
    if (session == nullptr) {
        return;
    }
    connect(session, &Session::restarted, this, &SessionPanel::reset);
    connect(session, &Session::ticked, this, [this] {
        record();
        m_due = m_due || m_session->simulation().ticks() % interval == m_phase;
    });
    connect(session, &Session::advanced, this, [this] {
        if (m_due || m_session->state() != Session::State::Playing) {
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
    m_due = false;
    if (m_session && isVisible()) {
        refresh();
    }
}

QColor agentColour(int index) {
    // Steps of the golden angle keep any run of hues well apart.
    return QColor::fromHsv((205 + index * 137) % 360, 170, 225);
}

} // namespace cellblock
