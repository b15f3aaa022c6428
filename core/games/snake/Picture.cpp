#include "games/snake/Picture.h"

#include <algorithm>

namespace cellblock::snake {
namespace {

constexpr Art straightArt{"snake/body", 0};
constexpr Art bendArt{"snake/body", 1};
constexpr Art blobArt{"snake/body", 2};

QPointF between(Cell from, Cell to, double share) {
    return from.centre() + (to.centre() - from.centre()) * share;
}

/// -90, 0 or 90.
int turnDegrees(Cell in, Cell out) {
    return 90 * (in.x * out.y - in.y * out.x);
}

Sprite segment(Cell before, Cell cell, Cell after) {
    const int turn = turnDegrees(cell - before, after - cell);
    // The bend's art turns right. A left turn is a right turn for a snake that comes the other way.
    const int degrees = degreesOf(turn < 0 ? cell - after : cell - before);
    return {.art = turn == 0 ? straightArt : bendArt, .centre = cell.centre(), .degrees = static_cast<double>(degrees)};
}

/// The tail slides into its cell, and what is left of the body there shrinks ahead of it.
void drawTail(const SnakeSimulation& game, std::vector<Sprite>& sprites) {
    const Cell from = game.lastTail();
    const Cell cell = game.body()[0];
    const Cell after = game.body()[1];
    const double glide = from == cell ? 1 : game.glide();
    const int turn = turnDegrees(cell - from, after - cell);
    if (glide < 1) {
        Sprite rest = segment(from, cell, after);
        if (turn == 0) {
            rest.centre = between(cell, after, glide / 2);
            rest.size.setWidth(1 - glide);
        }
        sprites.push_back(rest);
    }
    sprites.push_back({.art = {"snake/tail"},
                       .centre = between(from, cell, glide),
                       .degrees = degreesOf(after - cell) - turn * std::min(1.0, 2 - 2 * glide),
                       .moves = true});
}

void drawHead(const SnakeSimulation& game, std::vector<Sprite>& sprites) {
    const Cell head = game.body().back();
    const Cell neck = game.length() > 1 ? game.body()[game.length() - 2] : game.lastTail();
    const QPointF centre = between(neck, head, game.glide());
    if (game.length() > 1) {
        sprites.push_back({.art = blobArt, .centre = centre, .moves = true});
    }
    const bool gapes =
        game.apple() == head + game.heading() || (game.length() > 1 && game.hunger() == 0 && game.glide() < 1);
    const int frame = game.outcome() == Outcome::Lost ? 2 : int{gapes};
    sprites.push_back({.art = {"snake/head", frame},
                       .centre = centre,
                       .degrees = static_cast<double>(degreesOf(game.heading())),
                       .moves = true});
}

} // namespace

void drawGame(const SnakeSimulation& game, Frame& frame, const Viewport& viewport) {
    frame.layers = {game.board().tiles};
    const std::deque<Cell>& body = game.body();
    if (body.empty()) {
        return;
    }
    if (const std::optional<Cell> apple = game.apple()) {
        frame.sprites.push_back({{viewport.colourBlind ? "snake/golden-apple" : "snake/apple"}, apple->centre()});
    }
    if (body.size() > 1) {
        drawTail(game, frame.sprites);
    }
    const QRectF visible = viewport.visible.adjusted(-1, -1, 1, 1);
    for (std::size_t index = 1; index + 1 < body.size(); ++index) {
        if (visible.contains(body[index].centre())) {
            frame.sprites.push_back(segment(body[index - 1], body[index], body[index + 1]));
        }
    }
    drawHead(game, frame.sprites);
}

} // namespace cellblock::snake
