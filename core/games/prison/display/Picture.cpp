#include "games/prison/display/Picture.h"

#include "base/Mix.h"
#include "games/prison/Tiles.h"
#include "games/prison/display/Colours.h"

namespace cellblock::prison {
namespace {

/// The farthest that a sprite or a guard's cue reaches from its owner, in cells.
constexpr double spriteReach = 2;
constexpr QPointF gaugeLift{0, 0.62};
constexpr QPointF markLift{0, 1.1};

/// A door is drawn open while a box this size around someone overlaps it. One who walks past it stays clear.
constexpr Fixed doorReach = oneCell * 45 / 100;

Sprite walker(const EntityType& type, const Pose& pose, Ticks now, Ticks ticksPerFrame) {
    constexpr int walkFrames = 4;
    const int frame = pose.walking ? 1 + now / ticksPerFrame % walkFrames : 0;
    return {.art = {type.art.sheet, frame},
            .centre = pose.position.point(),
            .degrees = toDegrees(pose.heading),
            .moves = true};
}

class Picture {
public:
    Picture(const PrisonSimulation& prison, Frame& frame, const Viewport& viewport)
        : m_prison(prison),
          m_player(prison.player()),
          m_frame(frame),
          m_viewport(viewport),
          m_visible(viewport.visible) {}

    void draw() {
        const TileLayer& tiles = m_player != nullptr ? m_player->tiles() : m_prison.layout().level.tiles();
        m_frame.layers = {tiles};
        drawGaps(tiles);
        drawThings();
        drawSwitches();
        drawDoors();
        drawPeople();
        drawCameras();
        drawStonesInFlight();
        if (m_player != nullptr) {
            drawAlerts();
            drawCountdowns();
            m_prison.layout().signs.drawNearest(m_frame.over, m_player->pose().position.point());
        }
    }

private:
    void add(const Sprite& sprite) {
        if (isNear(m_visible, sprite.centre, spriteReach)) {
            m_frame.sprites.push_back(sprite);
        }
    }

    void drawGaps(const TileLayer& tiles) {
        // From so far away a gap cannot be made out, and looking for them would cost more than the rest of the frame.
        constexpr int mostCells = 100'000;
        const QRect area = m_visible.intersected(tiles.rect()).toAlignedRect();
        if (area.width() * area.height() > mostCells) {
            return;
        }
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const std::span<const Tile> row = tiles.row(y);
            for (int x = area.left(); x <= area.right(); ++x) {
                if (row[x] == gapTile) {
                    const Cell cell{x, y};
                    add({.art = {"prison/fence-cut"}, .centre = cell.centre(), .degrees = spanDegrees(tiles, cell)});
                }
            }
        }
    }

    void drawThings() {
        const Layout& layout = m_prison.layout();
        for (const Sprite& sprite : layout.scenery) {
            add(sprite);
        }
        const bool open = m_player != nullptr && m_player->missing().none();
        for (const Exit& exit : layout.exits) {
            add({{exitType.art.sheet, int{open}}, exit.cell.centre()});
        }
        for (const Item& item : layout.items) {
            if (m_player == nullptr || !m_player->holds(item)) {
                add(item.sprite);
            }
        }
        for (const Stone& stone : m_prison.stones().lying()) {
            add({stoneType.art, stone.cell.centre()});
        }
    }

    void drawSwitches() {
        for (const Switch& plate : m_prison.layout().switches) {
            add({{switchType.art.sheet, int{m_player != nullptr && m_player->switches().isOn(plate)}},
                 plate.cell.centre()});
        }
    }

    /// Over a timed switch, and over each thing that it holds: the player is seldom still looking at the switch.
    void drawCountdowns() {
        const Layout& layout = m_prison.layout();
        for (const Switch& plate : layout.switches) {
            if (plate.duration == 0 || !m_player->switches().isOn(plate)) {
                continue;
            }
            drawCountdown(plate, plate.cell);
            for (const int door : plate.doors) {
                drawCountdown(plate, layout.doors[door].cell);
            }
            for (const int camera : plate.cameras) {
                drawCountdown(plate, layout.cameras[camera]->cell);
            }
        }
    }

    void drawCountdown(const Switch& plate, Cell cell) {
        if (isNear(m_visible, cell.centre(), spriteReach)) {
            const Ticks left = m_player->switches().ticksLeft(plate);
            const Rgba ample = m_viewport.colourBlind ? colours::sound : colours::green;
            const Rgba colour = left > ticksPerSecond ? ample : colours::red;
            m_frame.over.emplace_back(
                shape::Gauge{cell.centre() - gaugeLift, static_cast<double>(left) / plate.duration, colour});
            m_frame.over.emplace_back(
                shape::Label{cell.centre() - markLift, Text::tr("%1 s").arg(toSeconds(left), 0, 'f', 1), colour});
        }
    }

    void drawCameras() {
        for (const Camera& camera : m_prison.cameras()) {
            const int frame = camera.state() == Camera::State::Off ? 2 : int{camera.state() == Camera::State::Alarm};
            add({.art = {cameraType.art.sheet, frame},
                 .centre = camera.pose().position.point(),
                 .degrees = toDegrees(camera.pose().heading),
                 .moves = true});
        }
    }

    void drawStonesInFlight() {
        for (const Stones::Flight& flight : m_prison.stones().flying()) {
            add({.art = stoneType.art,
                 .centre = flight.position.point(),
                 .size = {0.7, 0.7},
                 .degrees = m_viewport.reducedMotion ? 0 : 24.0 * m_prison.ticks(),
                 .moves = true});
        }
    }

    void drawDoors() {
        std::vector<Cell> passed;
        const auto pass = [&](const Pose& pose, const Player* player) {
            const QRect cells = Body{pose.position, {doorReach, doorReach}}.cells();
            for (const QPoint corner : {cells.topLeft(), cells.topRight(), cells.bottomLeft(), cells.bottomRight()}) {
                const auto doors = thingsAt(m_prison.layout().doors, {corner.x(), corner.y()});
                if (!doors.empty() && (player == nullptr || player->mayPass(doors.front()))) {
                    passed.push_back(doors.front().cell);
                }
            }
        };
        for (const Guard& guard : m_prison.guards()) {
            pass(guard.pose(), nullptr);
        }
        if (m_player != nullptr) {
            pass(m_player->pose(), m_player);
        }
        std::ranges::sort(passed);
        for (const Door& door : m_prison.layout().doors) {
            Sprite sprite = door.sprite;
            if (std::ranges::binary_search(passed, door.cell) ||
                (m_player != nullptr && m_player->switches().holdsOpen(door))) {
                sprite.art.sheet = "prison/door-open";
            }
            add(sprite);
        }
    }

    void drawPeople() {
        constexpr Ticks hurriedFrame = 5;
        constexpr Ticks calmFrame = 9;
        if (const std::optional<Vec> sighting = m_prison.security().lastSighting();
            sighting && !m_prison.isPlayerSeen()) {
            add({.art = {"prison/ghost"}, .centre = sighting->point(), .opacity = 0.7});
        }
        if (m_player != nullptr) {
            Sprite sprite = walker(playerType, m_player->pose(), m_prison.ticks(), hurriedFrame);
            sprite.opacity = m_player->isHiding() ? 0.45 : 1;
            add(sprite);
        }
        for (const Guard& guard : m_prison.guards()) {
            const bool chasing = guard.state() == Guard::State::Chase;
            add(walker(guardType, guard.pose(), m_prison.ticks(), chasing ? hurriedFrame : calmFrame));
        }
    }

    void drawAlerts() {
        for (const Guard& guard : m_prison.guards()) {
            drawAlert(guard.pose(), guard.lookout(), guard.isOnTheTrail(), guard.state() == Guard::State::Chase);
        }
        for (const Camera& camera : m_prison.cameras()) {
            drawAlert(camera.pose(), camera.lookout(), !camera.lookout().isCalm(),
                      camera.state() == Camera::State::Alarm);
        }
    }

    void drawAlert(const Pose& pose, const Lookout& lookout, bool marked, bool alarmed) {
        const QPointF place = pose.position.point();
        if (marked) {
            add({.art = {"prison/alert", int{alarmed}},
                 .centre = place - markLift,
                 .size = {0.75, 0.75},
                 .moves = true});
        }
        if (!lookout.isCalm() && isNear(m_visible, place, spriteReach)) {
            m_frame.over.emplace_back(
                shape::Gauge{place - gaugeLift, lookout.alert(), alertColour(lookout, m_viewport)});
        }
    }

    const PrisonSimulation& m_prison;
    const Player* m_player;
    Frame& m_frame;
    const Viewport& m_viewport;
    QRectF m_visible;
};

} // namespace

void drawPicture(const PrisonSimulation& prison, Frame& frame, const Viewport& viewport) {
    Picture(prison, frame, viewport).draw();
}

Rgba alertColour(const Lookout& lookout, const Viewport& viewport) {
    if (viewport.colourBlind) {
        return lookout.isCalm() ? colours::blue : mix(colours::yellow, 0xffffffff, lookout.alert());
    }
    const double alert = 2 * lookout.alert();
    return alert < 1 ? mix(colours::lamplight, colours::orange, alert) : mix(colours::orange, colours::red, alert - 1);
}

} // namespace cellblock::prison
