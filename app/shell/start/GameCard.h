#pragma once

#include <QWidget>

class QMenu;

class QPushButton;

namespace cellblock {

struct Game;

/// A game on the start page: a picture of one of its levels, and Play, Edit and New.
class GameCard : public QWidget {
    Q_OBJECT

public:
    explicit GameCard(const Game& game, QWidget* parent = nullptr);

Q_SIGNALS:
    void playRequested(const QString& packPath);
    void editRequested(const QString& levelPath);
    void newRequested();
    void endlessRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void listLevels(QMenu& menu);
    void namePacks();

    const Game& m_game;
    QImage m_picture;
    QHash<QString, QPushButton*> m_packButtons; ///< By their pack's path.
};

} // namespace cellblock
