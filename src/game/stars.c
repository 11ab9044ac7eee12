#include <mazeplay/game.h>

/* A nudge or two costs one star; leaning on hints costs two. */
enum { FEW_HINTED_STEPS = 10 };

uint32_t steps_for_stars(uint32_t par, const Rules *rules, int stars) {
    uint64_t percent = stars >= 3 ? 120 : 200;
    /* Par knows what the player cannot: the far side of the fog, and the next moves of the maze. */
    if (rules->fog) percent = percent * 7 / 4;
    if (rules_lively(rules)) percent = percent * 5 / 4;
    return (uint32_t)MIN(par * percent / 100 + 2, UINT32_MAX);
}

uint32_t game_steps_for_stars(const Game *game, int stars) {
    return steps_for_stars(game->par, &game->board.rules, stars);
}

int game_hint_ceiling(const Game *game) {
    if (game->strongest_hint == HINT_OFF) return 3;
    return game->strongest_hint == HINT_ROUTE || game->hinted_steps > FEW_HINTED_STEPS ? 1 : 2;
}

int game_stars(const Game *game) {
    int stars = game_hint_ceiling(game);
    while (stars > 1 && game->now.steps + game->undone > game_steps_for_stars(game, stars)) stars--;
    return stars;
}
