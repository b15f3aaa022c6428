#pragma once

#include "model/Reshape.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QLayout;
class QSpinBox;

namespace cellblock {

/// Says what falls outside, in a sentence for the user.
QString describe(const Losses& losses);

/// Asks how to resize or shift a level, and shows what would be kept.
class ReshapeDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Resize, Shift };

    ReshapeDialog(const Level& level, Purpose purpose, QWidget* parent = nullptr);

    Reshape reshape() const;

private:
    class Preview;

    QSpinBox* makeNumber(int least, int most, int value) const;
    QLayout* makeAnchors();
    void refresh();

    Level m_level;
    Preview* m_preview;
    QLabel* m_losses;
    QSpinBox* m_across = nullptr;
    QSpinBox* m_down = nullptr;
    QButtonGroup* m_anchors = nullptr; ///< Only for a resize.
    QCheckBox* m_wrap = nullptr;       ///< Only for a shift.
};

} // namespace cellblock
