#include "play/input/KeyBindings.h"

#include "base/Text.h"
#include "play/settings/Preferences.h"

#include <QKeyEvent>
#include <QKeySequence>

#include <algorithm>

namespace cellblock {
namespace {

struct ActionFacts {
    const char* setting;
    Phrase label;
    std::optional<Button> button;
    std::array<int, KeySlot::perAction> keys;
};

/// By GameAction.
constexpr std::array<ActionFacts, gameActionCount> facts{{
    {"gameKeys/up", Phrase::tr("Move up"), Button::Up, {Qt::Key_Up, Qt::Key_W}},
    {"gameKeys/left", Phrase::tr("Move left"), Button::Left, {Qt::Key_Left, Qt::Key_A}},
    {"gameKeys/down", Phrase::tr("Move down"), Button::Down, {Qt::Key_Down, Qt::Key_S}},
    {"gameKeys/right", Phrase::tr("Move right"), Button::Right, {Qt::Key_Right, Qt::Key_D}},
    {"gameKeys/action", Phrase::tr("Jump, throw or use"), Button::Action, {Qt::Key_Space}},
    {"gameKeys/run", Phrase::tr("Run fast"), Button::Run, {Qt::Key_Shift}},
    {"gameKeys/change", Phrase::tr("Change character"), Button::Change, {Qt::Key_C}},
    {"gameKeys/pause", Phrase::tr("Pause"), {}, {Qt::Key_P}},
    {"gameKeys/restart", Phrase::tr("Restart"), {}, {Qt::Key_R}},
    {"gameKeys/bot", Phrase::tr("Let a bot play"), {}, {Qt::Key_B}},
    {"gameKeys/faster", Phrase::tr("Speed the bot up"), {}, {Qt::Key_F}},
    {"gameKeys/mute", Phrase::tr("Sound on or off"), {}, {Qt::Key_M}},
}};

std::size_t indexOf(KeySlot slot) {
    return static_cast<std::size_t>(slot.action) * KeySlot::perAction + slot.index;
}

KeySlot slotAt(std::size_t index) {
    return {static_cast<GameAction>(index / KeySlot::perAction), static_cast<int>(index % KeySlot::perAction)};
}

/// Menus, shortcuts and endless play need these.
bool isReserved(int key) {
    constexpr std::array reserved{Qt::Key_Escape,  Qt::Key_Return,  Qt::Key_Enter, Qt::Key_Tab,  Qt::Key_Backtab,
                                  Qt::Key_Control, Qt::Key_Alt,     Qt::Key_AltGr, Qt::Key_Meta, Qt::Key_Super_L,
                                  Qt::Key_Super_R, Qt::Key_unknown, Qt::Key_N};
    return (key >= Qt::Key_F1 && key <= Qt::Key_F35) || std::ranges::count(reserved, key) > 0;
}

} // namespace

QString labelOf(GameAction action) {
    return facts.at(static_cast<std::size_t>(action)).label.text();
}

std::optional<Button> buttonOf(GameAction action) {
    return facts.at(static_cast<std::size_t>(action)).button;
}

GameAction actionOf(Button button) {
    return static_cast<GameAction>(std::ranges::find(facts, std::optional(button), &ActionFacts::button) -
                                   facts.begin());
}

QString GameKey::name() const {
    if (code >= Qt::Key_Left && code <= Qt::Key_Down) {
        return QStringView(u"←↑→↓").at(code - Qt::Key_Left);
    }
    return QKeySequence(code).toString(QKeySequence::NativeText);
}

KeyBindings::KeyBindings() {
    for (std::size_t index = 0; index < m_keys.size(); ++index) {
        m_keys[index].code = facts.at(index / KeySlot::perAction).keys.at(index % KeySlot::perAction);
    }
}

KeyBindings KeyBindings::stored() {
    const QSettings settings;
    KeyBindings bindings;
    for (std::size_t index = 0; index < bindings.m_keys.size(); ++index) {
        const QVariantList numbers = settings.value(facts.at(index / KeySlot::perAction).setting).toList();
        if (const qsizetype first = qsizetype{2} * slotAt(index).index; first + 1 < numbers.size()) {
            bindings.m_keys[index] = {numbers[first].toInt(), numbers[first + 1].toUInt()};
        }
    }
    return bindings.isSound() ? bindings : KeyBindings();
}

void KeyBindings::store() const {
    QSettings settings;
    for (std::size_t first = 0; first < m_keys.size(); first += KeySlot::perAction) {
        const GameKey one = m_keys[first];
        const GameKey other = m_keys[first + 1];
        settings.setValue(facts.at(first / KeySlot::perAction).setting,
                          QVariantList{one.code, one.scanCode, other.code, other.scanCode});
    }
    announcePreferenceChange();
}

GameKey KeyBindings::at(KeySlot slot) const {
    return m_keys.at(indexOf(slot));
}

std::optional<KeySlot> KeyBindings::find(const QKeyEvent& event) const {
    const auto* found = event.key() == 0 ? m_keys.end() : std::ranges::find(m_keys, event.key(), &GameKey::code);
    if (found == m_keys.end() && event.modifiers().testFlag(Qt::ShiftModifier) && event.nativeScanCode() != 0) {
        found = std::ranges::find(m_keys, event.nativeScanCode(), &GameKey::scanCode);
    }
    return found == m_keys.end() ? std::nullopt : std::optional(slotAt(found - m_keys.begin()));
}

Result<std::optional<KeySlot>> KeyBindings::bind(KeySlot slot, GameKey key) {
    if (isReserved(key.code)) {
        return Failure{Text::tr("%1 is kept for menus and shortcuts. Choose another key.").arg(key.name())};
    }
    KeyBindings changed = *this;
    std::optional<KeySlot> exchanged;
    if (const auto* holder = std::ranges::find(m_keys, key.code, &GameKey::code);
        key.code != 0 && holder != m_keys.end()) {
        exchanged = slotAt(holder - m_keys.begin());
        changed.m_keys.at(indexOf(*exchanged)) = at(slot);
    }
    changed.m_keys.at(indexOf(slot)) = key;
    if (const KeySlot loser = exchanged.value_or(slot); !changed.hasKey(loser.action)) {
        return Failure{
            Text::tr("%1 is the only key for “%2”, which needs one.").arg(at(loser).name(), labelOf(loser.action))};
    }
    *this = changed;
    return exchanged;
}

bool KeyBindings::hasKey(GameAction action) const {
    return at({action, 0}).code != 0 || at({action, 1}).code != 0;
}

bool KeyBindings::isSound() const {
    for (std::size_t index = 0; index < m_keys.size(); ++index) {
        const int code = m_keys[index].code;
        if (!hasKey(slotAt(index).action) || isReserved(code) || code < 0 ||
            (code != 0 && std::ranges::count(m_keys, code, &GameKey::code) > 1)) {
            return false;
        }
    }
    return true;
}

} // namespace cellblock
