#include "docks/inspector/TimelineBar.h"

#include "games/Game.h"
#include "scene/Dialogs.h"
#include "scene/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>

namespace cellblock {

TimelineBar::TimelineBar(QWidget* parent)
    : SessionPanel(1, parent), m_slider(new QSlider(Qt::Horizontal)), m_time(plainLabel()), m_speed(new QComboBox) {
    m_slider->setObjectName(QStringLiteral("timeline"));
    m_slider->setAccessibleName(tr("Timeline"));
    m_slider->setToolTip(tr("Drag to move through time"));
    m_slider->setPageStep(ticksPerSecond);
    m_time->setAlignment(Qt::AlignCenter);
    m_time->setFixedSize(widthOfLetters(*this, 21), fontMetrics().height());
    m_speed->setObjectName(QStringLiteral("time-speed"));
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("How fast time runs"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_slider, m_time, m_speed}) {
        layout->addWidget(widget);
    }
    // The keys stay with the game.
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_speed->setFocusPolicy(Qt::TabFocus);
    keepEscapeInList(*m_speed);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    connect(m_slider, &QSlider::sliderPressed, this, [this] { session()->pause(); });
    connect(m_slider, &QSlider::actionTriggered, this, [this] { session()->seek(m_slider->sliderPosition()); });
    connect(m_speed, &QComboBox::activated, this, [this] { session()->setSpeed(m_speed->currentData().toDouble()); });
}

void TimelineBar::reset() {
    std::vector<double> speeds{0.1, 0.25, 0.5, 1, 2, 4, 8};
    if (!session()->level().game->bots.empty()) {
        speeds.insert(speeds.end(), {32, 256});
    }
    m_speed->clear();
    for (const double speed : speeds) {
        m_speed->addItem(tr("%L1×").arg(speed), speed);
    }
    const auto showSpeed = [this] { m_speed->setCurrentIndex(m_speed->findData(session()->speed())); };
    connect(session(), &Session::speedChanged, this, showSpeed);
    showSpeed();
}

void TimelineBar::refresh() {
    const Ticks now = session()->simulation().ticks();
    m_slider->setMaximum(std::max(session()->length(), 1));
    m_slider->setValue(now);
    m_time->setText(tr("%L1 / %L2 s").arg(toSeconds(now), 0, 'f', 2).arg(toSeconds(session()->length()), 0, 'f', 2));
}

} // namespace cellblock
