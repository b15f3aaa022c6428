#pragma once

#include <QPushButton>

namespace cellblock {

/// A large button whose focus shows from across a room, and which Enter presses.
class MenuButton : public QPushButton {
    Q_OBJECT

public:
    explicit MenuButton(const QString& text, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

    /// Leaves the arrows to the page.
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace cellblock
