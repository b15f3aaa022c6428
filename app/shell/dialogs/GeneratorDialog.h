#pragma once

#include "analysis/LatestJob.h"
#include "games/Recipe.h"

#include <QDialog>
#include <QImage>

class QCustomPlot;
class QLabel;

namespace cellblock {

class PropertyForm;

/// Chooses how a level is generated, with a live picture of it, and its difficulty among that of other seeds.
class GeneratorDialog : public QDialog {
    Q_OBJECT

public:
    GeneratorDialog(const Game& game, QSize size, const QString& acceptText, QWidget* parent);

    Recipe recipe() const;

private:
    /// The figures of the level itself come first.
    using Difficulties = std::vector<std::vector<HudItem>>;

    void restart();
    void plot(const Difficulties& difficulties);

    const Game& m_game;
    Property<int> m_width;
    Property<int> m_height;
    Properties m_values;
    PropertyForm* m_form;
    QLabel* m_picture;
    QLayout* m_plotRow;
    QList<QCustomPlot*> m_plots;
    LatestJob<QImage> m_pictureJob;
    LatestJob<Difficulties> m_difficultyJob;
};

} // namespace cellblock
