#pragma once

#include "analysis/Autoplay.h"
#include "analysis/LatestJob.h"
#include "docks/DocumentPanel.h"
#include "docks/bots/BotPicker.h"

#include <QTimer>

class QCheckBox;
class QLabel;

namespace cellblock {

class AutoplayPlots;

/// While it is shown, lets the bot play the level many times after each edit, and shows how that went.
class AutoplayPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit AutoplayPanel(BotChoice& bot, QWidget* parent = nullptr);

protected:
    void watch(Document& document) override;
    void leave() override;
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void run();
    void display(AutoplayReport report);
    void showHeat();

    BotChoice& m_bot;
    BotPicker* m_picker;
    QSpinBox* m_games;
    QCheckBox* m_heat;
    QLabel* m_summary;
    AutoplayPlots* m_plots;

    /// Of the level as it is, or else absent.
    std::optional<AutoplayReport> m_report;

    /// Games begin once the designer pauses.
    QTimer m_delay;
    LatestJob<AutoplayReport> m_job;
};

} // namespace cellblock
