#include "games/bricks/Picture.h"

#include "base/Mix.h"

namespace cellblock::bricks {
namespace {

constexpr std::array<Rgba, 6> skies{0xff14204f, 0xff2e1656, 0xff4a1440, 0xff45201a, 0xff0f3b33, 0xff0c3350};
constexpr Ticks skyTime = 8 * ticksPerSecond;

Rgba skyAt(Ticks tick) {
    const std::size_t index = tick / skyTime;
    return mix(skies[index % skies.size()], skies[(index + 1) % skies.size()],
               static_cast<double>(tick % skyTime) / skyTime);
}

/// One more than the index of the first of the effects that is active, or 0.
int styleOf(const World& world, std::initializer_list<Bonus> effects) {
    const auto* active = std::ranges::find_if(effects, [&](Bonus effect) { return world.has(effect); });
    return active == effects.end() ? 0 : static_cast<int>(active - effects.begin()) + 1;
}

/// From pieces of one size, so that a new width needs no new pictures.
void drawPaddle(const World& world, Frame& frame) {
    const int style = world.has(Bonus::Frozen) ? 2 : world.has(Bonus::Gun) ? 3 : styleOf(world, {Bonus::Sticky});
    const QRectF paddle = world.paddle().rect();
    const double side = toCells(paddleHeight);
    const auto piece = [&](int part, double x) {
        frame.sprites.push_back({.art = {"bricks/paddle", 3 * style + part},
                                 .centre = {x, paddle.center().y()},
                                 .size = {side, side},
                                 .opacity = world.hasPaddle() ? 1 : 0.06,
                                 .moves = true});
    };
    // The middle pieces overlap a little, which hides the seams.
    const double span = paddle.width() - side;
    const int gaps = static_cast<int>(span / (side * 0.9)) + 1;
    for (int index = 1; index < gaps; ++index) {
        piece(1, paddle.left() + side / 2 + span * index / gaps);
    }
    piece(0, paddle.left() + side / 2);
    piece(2, paddle.right() - side / 2);
}

void drawBoxes(const World& world, Frame& frame) {
    frame.over.emplace_back(shape::Box{.rect = world.paddle().rect(), .outline = 0xff5dfc8a});
    for (const Ball& ball : world.balls()) {
        frame.over.emplace_back(shape::Box{.rect = ball.box().rect(), .outline = 0xff5dfc8a});
    }
    for (const Drop& drop : world.drops()) {
        frame.over.emplace_back(shape::Box{.rect = drop.box().rect(), .outline = 0xffffd75e});
    }
}

} // namespace

Art ballArt() {
    return {"bricks/ball"};
}

void drawBackdrop(const World& world, Frame& frame, const Viewport& viewport) {
    constexpr Rgba black = 0xff020204;
    const Ticks time = viewport.reducedMotion ? 0 : world.now();
    frame.backdrop = {skyAt(time), mix(skyAt(time + skyTime), black, 0.5)};
    if (world.has(Bonus::Darkness)) {
        frame.backdrop = {black, black};
    }
}

void drawWorld(const World& world, Frame& frame, const Viewport& viewport) {
    const TileLayer& tiles = world.board().visibleTiles();
    frame.layers = {world.has(Bonus::Darkness) ? TileLayer(tiles.size()) : tiles};
    if (world.has(Bonus::Floor)) {
        const QRectF field = world.field().rect();
        const int alpha = std::min(230, 60 + 2 * world.timeLeft(Bonus::Floor));
        frame.under.emplace_back(
            shape::Box{.rect = field.adjusted(0, field.height() - 0.2, 0, 0), .fill = withAlpha(0x6fd8ff, alpha)});
    }
    for (const Drop& drop : world.drops()) {
        frame.sprites.push_back({.art = capsuleArt(drop.bonus), .centre = shown(drop.place), .moves = true});
    }
    for (const Vec shot : world.shots()) {
        frame.sprites.push_back({.art = {"bricks/shot"}, .centre = shown(shot), .size = {0.4, 0.8}, .moves = true});
    }
    drawPaddle(world, frame);
    const Art art{ballArt().sheet, styleOf(world, {Bonus::Energy, Bonus::Explosive, Bonus::Weak})};
    for (const Ball& ball : world.balls()) {
        frame.sprites.push_back({.art = art, .centre = shown(ball.place), .size = {0.33, 0.66}, .moves = true});
    }
    if (viewport.overlays[BoxesOverlay]) {
        drawBoxes(world, frame);
    }
}

} // namespace cellblock::bricks
