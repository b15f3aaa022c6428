#pragma once

#include <QWidget>

#include <memory>

class QBoxLayout;
class QLabel;
class QProgressBar;

namespace cellblock {

class Campaign;
class LevelGrid;
class MenuButton;

/// A pack's own menu: its title, the player's progress and the choices, beside level select.
class CampaignMenu : public QWidget {
    Q_OBJECT

public:
    /// `leaveText` is for the last button.
    CampaignMenu(std::shared_ptr<Campaign> campaign, const QString& leaveText, bool offerAbout,
                 QWidget* parent = nullptr);

    int currentLevel() const;
    void setCurrentLevel(int index);

Q_SIGNALS:
    void continueRequested();
    void levelChosen(int index);
    void loadRequested();
    void scoresRequested();
    void settingsRequested();
    void aboutRequested();
    void leaveRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSide(const QString& leaveText, bool offerAbout);
    void addHeading(QBoxLayout& side);
    void choose(int index);
    void showProgress();
    void showMessage(const QString& text);

    std::shared_ptr<Campaign> m_campaign;
    LevelGrid* m_grid;
    QLabel* m_progress;
    QProgressBar* m_bar;
    QLabel* m_message;
    QList<MenuButton*> m_buttons;
};

} // namespace cellblock
