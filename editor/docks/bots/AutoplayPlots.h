#pragma once

#include "analysis/Autoplay.h"

#include <QWidget>

class QCustomPlot;

namespace cellblock {

/// The time to win, and a plot for each of the game's metrics, side by side.
class AutoplayPlots : public QWidget {
    Q_OBJECT

public:
    explicit AutoplayPlots(QWidget* parent = nullptr);

    /// Empties the plots.
    void setGame(const Game& game);
    void display(const AutoplayReport& report);

private:
    const Game* m_game = nullptr;
    QList<QCustomPlot*> m_plots;
};

} // namespace cellblock
