#pragma once

#include "play/input/KeyBindings.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace cellblock {

/// The game keys as a table of buttons. A pressed one waits for its new key.
class KeysPanel : public QWidget {
    Q_OBJECT

public:
    explicit KeysPanel(QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPushButton* addButton(KeySlot slot);
    void take(const QKeyEvent& event);

    /// Stops waiting, or starts to.
    void refresh(const QString& message, std::optional<KeySlot> waiting = {});

    KeyBindings m_keys = KeyBindings::stored();
    std::vector<std::pair<KeySlot, QPushButton*>> m_buttons;
    std::optional<KeySlot> m_waiting;
    QLabel* m_message;
};

} // namespace cellblock
