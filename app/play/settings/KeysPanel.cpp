#include "play/settings/KeysPanel.h"

#include "play/input/Gamepads.h"
#include "scene/Theme.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace cellblock {

KeysPanel::KeysPanel(QWidget* parent) : QWidget(parent), m_message(plainLabel()) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    for (int row = 0; row < gameActionCount; ++row) {
        const auto action = static_cast<GameAction>(row);
        grid->addWidget(plainLabel(labelOf(action)), row, 0);
        for (int index = 0; index < KeySlot::perAction; ++index) {
            grid->addWidget(addButton({action, index}), row, 1 + index);
        }
        QLabel* pad = hintLabel(Gamepads::controlFor(action));
        pad->setWordWrap(false);
        grid->addWidget(pad, row, 3);
    }
    auto* reset = new QPushButton(tr("Reset the keys"));
    reset->setAutoDefault(false);
    connect(reset, &QPushButton::clicked, this, [this] {
        m_keys = {};
        m_keys.store();
        refresh(tr("All keys are as they were at first."));
    });
    grid->addWidget(reset, gameActionCount, 1, 1, 2);

    m_message->setObjectName(QStringLiteral("keys-message"));
    m_message->setWordWrap(true);
    m_message->setForegroundRole(QPalette::Link);
    m_message->setFixedHeight(2 * fontMetrics().lineSpacing() + 6);
    grid->addWidget(m_message, gameActionCount + 1, 0, 1, 4);
    refresh({});
}

QPushButton* KeysPanel::addButton(KeySlot slot) {
    auto* button = new QPushButton;
    button->setObjectName(QStringLiteral("key-%1-%2").arg(static_cast<int>(slot.action)).arg(slot.index));
    button->setAccessibleName(tr("%1, key %2").arg(labelOf(slot.action)).arg(slot.index + 1));
    button->setAutoDefault(false);
    button->setCheckable(true);
    button->setMinimumWidth(widthOfLetters(*this, 16));
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this, [this, slot, button] {
        button->setFocus();
        refresh(tr("Press a key for “%1”. Esc cancels, and Backspace clears.").arg(labelOf(slot.action)), slot);
    });
    m_buttons.emplace_back(slot, button);
    return button;
}

bool KeysPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!m_waiting) {
        return false;
    }
    if (event->type() == QEvent::FocusOut) {
        refresh({});
    } else if (event->type() == QEvent::KeyPress) {
        take(*static_cast<QKeyEvent*>(event));
        return true;
    } else if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyRelease) {
        event->accept();
        return true;
    }
    return false;
}

void KeysPanel::take(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        refresh({});
        return;
    }
    // Keys that stand for a gamepad's buttons are not spontaneous.
    if (event.isAutoRepeat() || !event.spontaneous() || event.key() == 0) {
        return;
    }
    const KeySlot slot = *m_waiting;
    const GameKey key = event.key() == Qt::Key_Backspace ? GameKey() : GameKey{event.key(), event.nativeScanCode()};
    const Result<std::optional<KeySlot>> bound = m_keys.bind(slot, key);
    if (!bound) {
        refresh(bound.error(), slot);
        return;
    }
    m_keys.store();
    const KeySlot other = bound->value_or(slot);
    if (other.action == slot.action) {
        refresh({});
    } else if (const GameKey given = m_keys.at(other); given.code == 0) {
        refresh(tr("%1 was taken from “%2”.").arg(key.name(), labelOf(other.action)));
    } else {
        refresh(
            tr("%1 was taken from “%2”, which got %3 instead.").arg(key.name(), labelOf(other.action), given.name()));
    }
}

void KeysPanel::refresh(const QString& message, std::optional<KeySlot> waiting) {
    m_waiting = waiting;
    m_message->setText(message);
    for (const auto& [slot, button] : m_buttons) {
        const GameKey key = m_keys.at(slot);
        const QString name = key.code == 0 ? QStringLiteral("–") : withoutMnemonic(key.name());
        button->setText(slot == waiting ? tr("Press a key…") : name);
        button->setAccessibleDescription(key.name());
        button->setChecked(slot == waiting);
    }
}

} // namespace cellblock
