#include "games/Games.h"

#include "games/bricks/Bricks.h"
#include "games/maze/Maze.h"
#include "games/platformer/Platformer.h"
#include "games/prison/Prison.h"
#include "games/snake/Snake.h"

#include <algorithm>

namespace cellblock {

std::span<const Game* const> allGames() {
    static const std::array games{&prison::game(), &bricks::game(), &maze::game(), &snake::game(), &platformer::game()};
    return games;
}

const Game* findGame(QStringView key) {
    const auto games = allGames();
    const auto found = std::ranges::find_if(games, [&](const Game* game) { return key == QLatin1String(game->key); });
    return found == games.end() ? nullptr : *found;
}

} // namespace cellblock
