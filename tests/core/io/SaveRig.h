#pragma once

#include "base/Overloaded.h"
#include "core/games/prison/PrisonRig.h"
#include "sim/Timeline.h"

#include <QDataStream>
#include <QIODevice>

namespace cellblock::test {

/// A small level with all that can change in that game. A game that has none here gets its new level.
inline Level busyLevel(const Game& game) {
    const auto level = [&](const QStringList& rows, const QByteArrayList& entities, QByteArray rules = "{}") {
        return makeLevel(game.key, rows, '[' + entities.join(',').replace('\'', '"') + ']', rules.replace('\'', '"'));
    };
    const std::string_view key = game.key;
    if (key == "prison") {
        return level(
            {"..%.h.#.....", ".h%.#h#..#..", "h...#..h.#..", ".##.h.##....", ".h....#...#.", "..#.h.....#."},
            {thing("player", 0, 0), thing("tool", 1, 0), thing("stone", 0, 0), thing("stone", 0, 1),
             thing("stone", 1, 2), thing("key", 11, 0, "'colour': 'red'"), thing("exit", 0, 4),
             thing("door", 0, 3, "'name': 'gate'"), thing("door", 3, 3, "'colour': 'red'"),
             thing("switch", 0, 2, "'targets': ['gate', 'eye'], 'duration': 2"),
             thing("camera", 5, 2, "'name': 'eye', 'face': 270"),
             thing("guard", 7, 2, "'range': 3, 'chaseSpeed': 2, 'patrol': [{'x': 7, 'y': 2}, {'x': 3, 'y': 0}]"),
             thing("guard", 4, 5, "'range': 3, 'chaseSpeed': 2, 'face': 270")},
            "{'alertRise': 0.2, 'playerSpeed': 8}");
    }
    if (key == "bricks") {
        Level bricks =
            level({"xyzvabc!", "v*!d*xzc", "defghijk"}, {}, "{'balls': 9, 'ballSpeed': 14, 'paddleWidth': 3}");
        std::ranges::copy(std::u32string_view(U"pbswpbgp"), bricks.layers[1].editRow(2).begin());
        return bricks;
    }
    if (key == "maze") {
        return level({"#########", "#..#..#.#", "#.##....#", "#..#.##.#", "#########"},
                     {thing("player", 1, 1), thing("axe", 1, 2), thing("coin", 2, 1), thing("coin", 2, 3),
                      thing("bigcoin", 4, 3), thing("exit", 7, 3)},
                     "{'fog': 3}");
    }
    if (key == "snake") {
        return level({"......", ".#....", "......", "......"}, {thing("player", 2, 2)}, "{'speed': 6}");
    }
    if (key == "platformer") {
        return level({"............", "............", "............", "............", "#####...####"},
                     {thing("player", 1, 3), thing("checkpoint", 2, 3), thing("coin", 3, 3), thing("spring", 0, 3),
                      thing("platform", 5, 4, "'patrol': [{'x': 5, 'y': 4}, {'x': 7, 'y': 4}]"), thing("exit", 11, 3)});
    }
    return game.newLevel(game.defaultSize);
}

/// Holds random keys for random times, and now and then points somewhere.
class Masher {
public:
    explicit Masher(std::uint32_t seed) : m_random(seed) {}

    Input next() {
        if (m_random.chance(8)) {
            m_input = {static_cast<std::uint8_t>(m_random.below(128))};
            if (m_random.chance(30)) {
                m_input.pointer = QPoint{m_random.between(-64, 800), m_random.between(-64, 400)};
            }
        }
        return m_input;
    }

private:
    Random m_random;
    Input m_input;
};

inline void describe(QDataStream& out, const Shapes& shapes) {
    const auto all = [&](const auto& things) {
        for (const auto& one : things) {
            out << one;
        }
    };
    const Overloaded visitor{[&](const shape::Polygon& polygon) {
                                 all(polygon.points);
                                 out << polygon.fill;
                             },
                             [&](const shape::Polyline& line) {
                                 all(line.points);
                                 out << line.colour;
                             },
                             [&](const shape::Lines& lines) { all(lines.lines); },
                             [&](const shape::Dots& dots) { all(dots.points); },
                             [&](const shape::Box& box) { out << box.rect << box.fill; },
                             [&](const shape::Label& label) { out << label.place << label.text; },
                             [&](const shape::Gauge& gauge) { out << gauge.place << gauge.fraction; },
                             [&](const shape::Wash& wash) { out << wash.area << wash.colours; },
                             [](const auto& /*other*/) {}};
    for (const Shape& shape : shapes) {
        std::visit(visitor, shape);
    }
}

/// All that a player or the inspector could see of it, with every overlay on.
inline QByteArray looks(const Simulation& game) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    Frame frame;
    game.draw(frame, {{-2, -2, 40, 40}, OverlaySet().set()});
    out << frame.backdrop[0] << game.focus() << game.score();
    for (const TileLayer& layer : frame.layers) {
        for (int y = 0; y < layer.height(); ++y) {
            out << layer.sharedRow(y);
        }
    }
    for (const Sprite& sprite : frame.sprites) {
        out.writeRawData(sprite.art.sheet.data(), static_cast<int>(sprite.art.sheet.size()));
        out << sprite.art.frame << sprite.centre << sprite.size << sprite.degrees << sprite.opacity << sprite.mirrored;
    }
    describe(out, frame.under);
    describe(out, frame.over);
    for (const HudItem& item : game.hud()) {
        out << item.value;
    }
    for (const Statistic& statistic : game.statistics()) {
        out << statistic.value;
    }
    for (const AgentStatus& agent : game.agents()) {
        const AgentReport report = game.inspect(agent.id).value_or(AgentReport());
        out << report.sight << report.hearing;
        for (const AgentLogEntry& entry : report.log) {
            out << entry.tick << entry.transition.from->colour << entry.transition.to->colour << entry.reason;
        }
    }
    return bytes;
}

} // namespace cellblock::test
