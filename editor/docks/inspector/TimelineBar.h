#pragma once

#include "docks/inspector/SessionPanel.h"

class QComboBox;
class QLabel;
class QSlider;

namespace cellblock {

/// Scrubs through a session's time and sets its speed, in a playtest and in the editor alike.
class TimelineBar : public SessionPanel {
    Q_OBJECT

public:
    explicit TimelineBar(QWidget* parent = nullptr);

protected:
    void reset() override;
    void refresh() override;

private:
    QSlider* m_slider;
    QLabel* m_time;
    QComboBox* m_speed;
};

} // namespace cellblock
