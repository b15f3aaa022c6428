#pragma once

#include "base/Result.h"
#include "sim/Input.h"

#include <QString>

#include <array>

class QKeyEvent;

namespace cellblock {

/// What a key or a gamepad's button can do in a game.
enum class GameAction { Up, Left, Down, Right, Action, Run, Change, Pause, Restart, Bot, Faster, Mute };
constexpr int gameActionCount = 12;

QString labelOf(GameAction action);

/// Nothing for the actions that the simulation never hears of.
std::optional<Button> buttonOf(GameAction action);
GameAction actionOf(Button button);

struct GameKey {
    int code = 0; ///< A Qt::Key, or 0 for none.

    /// Finds the key again while Shift, held for running, makes another character of it.
    quint32 scanCode = 0;

    QString name() const;
    friend bool operator==(const GameKey&, const GameKey&) = default;
};

/// One of the places where an action keeps a key.
struct KeySlot {
    static constexpr int perAction = 2;

    GameAction action{};
    int index = 0;

    friend bool operator==(const KeySlot&, const KeySlot&) = default;
};

/// The keys of all games. Every action has at least one, and no key has two actions.
class KeyBindings {
public:
    /// The keys of a new installation.
    KeyBindings();

    /// The user's. Settings that break the rules count as none.
    static KeyBindings stored();
    void store() const;

    GameKey at(KeySlot slot) const;
    std::optional<KeySlot> find(const QKeyEvent& event) const;

    /// Puts the key in the slot, or with no key empties it. A slot that had the key gets this one's in exchange, and
    /// is returned. Fails for a key that the program needs, and where an action would be left with no key.
    Result<std::optional<KeySlot>> bind(KeySlot slot, GameKey key);

    friend bool operator==(const KeyBindings&, const KeyBindings&) = default;

private:
    bool hasKey(GameAction action) const;
    bool isSound() const;

    std::array<GameKey, std::size_t{gameActionCount} * KeySlot::perAction> m_keys;
};

} // namespace cellblock
