#pragma once

#include "games/Game.h"

#include <QHash>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace cellblock {

/// Which of a game's bots plays, and how well: one choice for watching it and for autoplay.
class BotChoice : public QObject {
    Q_OBJECT

public:
    /// The game must have a bot.
    const BotKind& kind(const Game& game) const { return game.bots.at(m_indices.value(&game)); }
    int skill() const { return m_skill; }

    void setKind(const Game& game, int index);
    void setSkill(int skill);

Q_SIGNALS:
    void changed();

private:
    QHash<const Game*, int> m_indices;
    int m_skill = 80;
};

/// The fields in which a BotChoice is made. It shows only those that the game gives a choice in.
class BotPicker : public QWidget {
    Q_OBJECT

public:
    explicit BotPicker(BotChoice& choice, QWidget* parent = nullptr);

    void setGame(const Game& game);
    void addRow(const QString& label, QWidget* field);

private:
    void refresh();

    BotChoice& m_choice;
    const Game* m_game = nullptr;
    QFormLayout* m_layout;
    QComboBox* m_kind;
    QSpinBox* m_skill;
};

} // namespace cellblock
