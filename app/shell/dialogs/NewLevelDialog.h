#pragma once

#include "model/Level.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace cellblock {

class NewLevelDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int leastSide = 4;

    NewLevelDialog(const Game& game, QWidget* parent);

    Level level() const;

private:
    const Game& game() const;
    void useDefaultSize();

    QComboBox* m_game;
    QLineEdit* m_title;
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace cellblock
