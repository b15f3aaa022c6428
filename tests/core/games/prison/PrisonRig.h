#pragma once

#include "games/prison/Prison.h"
#include "games/prison/PrisonSimulation.h"
#include "support/TestLevels.h"

namespace cellblock::test {

/// Entities and rules are JSON with ' for ", and the rules have no braces.
inline Level prisonLevel(const QStringList& rows, const QByteArrayList& entities, QByteArray rules = {}) {
    return makeLevel("prison", rows, '[' + entities.join(',').replace('\'', '"') + ']',
                     '{' + rules.replace('\'', '"') + '}');
}

inline QStringList openRows(int width, int height) {
    return QList<QString>(height, QString(width, u'.'));
}

inline QByteArray thing(const char* type, int x, int y, const QByteArray& properties = {}) {
    return "{'type': '" + QByteArray(type) + "', 'x': " + QByteArray::number(x) + ", 'y': " + QByteArray::number(y) +
           (properties.isEmpty() ? "" : ", ") + properties + '}';
}

/// A prison in play, with all that has happened in it.
struct PrisonRig {
    explicit PrisonRig(const Level& level, const StartOptions& options = {}) : game(level, options) {}

    /// `keys` are letters: Left, Right, Up, Down, Shift to run, and Action.
    void hold(std::string_view keys, Ticks ticks) {
        static constexpr std::array<std::pair<char, Button>, 6> buttons{{{'L', Button::Left},
                                                                         {'R', Button::Right},
                                                                         {'U', Button::Up},
                                                                         {'D', Button::Down},
                                                                         {'S', Button::Run},
                                                                         {'A', Button::Action}}};
        Input input;
        for (const auto& [letter, button] : buttons) {
            if (keys.find(letter) != std::string_view::npos) {
                input.press(button);
            }
        }
        for (Ticks tick = 0; tick < ticks; ++tick) {
            game.step(input, events);
        }
    }
    void wait(Ticks ticks) { hold("", ticks); }

    /// Whether the first guard came to that state in time.
    bool waitFor(prison::Guard::State state, Ticks most) {
        for (Ticks tick = 0; tick < most && guard().state() != state; ++tick) {
            wait(1);
        }
        return guard().state() == state;
    }

    QPointF place() const { return game.focus(); }
    Cell cell() const { return game.player()->pose().position.cell(); }
    const prison::Guard& guard() const { return game.guards().front(); }

    /// Of the events with that key.
    QStringList notices(std::string_view key) const {
        QStringList texts;
        for (const GameEvent& event : events) {
            if (event.kind->key == key) {
                texts << event.kind->notice.text();
            }
        }
        return texts;
    }

    AgentReport report(int agent = 0) const { return game.inspect(game.agents().at(agent).id).value(); }

    /// As "Suspicious: heard running at 2,0".
    QStringList log(int agent = 0) const {
        QStringList lines;
        for (const AgentLogEntry& entry : report(agent).log) {
            lines << entry.transition.to->label.text() + ": " + entry.reason;
        }
        return lines;
    }

    Frame frame(OverlaySet overlays = {}, const QRectF& visible = {0, 0, 100, 100}) const {
        Frame drawn;
        game.draw(drawn, {visible, overlays});
        return drawn;
    }

    prison::PrisonSimulation game;
    GameEvents events;
};

} // namespace cellblock::test
