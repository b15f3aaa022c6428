#include "games/bricks/BricksProperties.h"

namespace cellblock::bricks::property {

const Property<int> balls{{.key = "balls",
                           .label = Phrase::tr("Balls"),
                           .help = Phrase::tr("The game is over when this many are lost."),
                           .fallback = 3.0,
                           .bounds = {.min = 1, .max = 99, .whole = true}}};

const Property<double> ballSpeed{{.key = "ballSpeed",
                                  .label = Phrase::tr("Ball speed"),
                                  .help = Phrase::tr("How many bricks' widths the ball travels in a second."),
                                  .fallback = 7.0,
                                  .bounds = {.min = 1, .max = 60, .step = 0.5},
                                  .unit = Unit::TilesPerSecond}};

const Property<double> paddleWidth{{.key = "paddleWidth",
                                    .label = Phrase::tr("Paddle width"),
                                    .help = Phrase::tr("In bricks' widths. A narrow level has a narrower paddle."),
                                    .fallback = 2.0,
                                    .bounds = {.min = 1, .max = 32, .step = 0.25},
                                    .unit = Unit::Tiles}};

const Property<double> paddleSpeed{
    {.key = "paddleSpeed",
     .label = Phrase::tr("Paddle speed"),
     .help = Phrase::tr("How fast the keys move the paddle. It always keeps up with the mouse."),
     .fallback = 12.0,
     .bounds = {.min = 1, .max = 120, .step = 0.5},
     .unit = Unit::TilesPerSecond}};

const Property<bool> randomBounce{{.key = "randomBounce",
                                   .label = Phrase::tr("Random bounce"),
                                   .help = Phrase::tr("Each paddle hit changes the ball's speed and angle at random."),
                                   .fallback = false}};

} // namespace cellblock::bricks::property
