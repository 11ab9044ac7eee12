/* The stars that a run earns: hints set the most that it can get, and the limits on steps in
 * rules/star_limits.c may lower that. */
#include <mazeplay/engine/game.h>

#include <string.h>

/* Hints cost one star for up to this many steps. More than that, or showing the route, costs
 * two. */
enum { FEW_HINTED_STEPS = 10 };

bool game_undo_is_free(const Game *game) {
    return game->board.puzzle && !game->board.foggy;
}

uint32_t game_counted_steps(const Game *game) {
    return game->now.steps + (game_undo_is_free(game) ? 0 : game->undone);
}

uint32_t game_steps_for_stars(const Game *game, int stars) {
    return steps_for_stars(game->board.par, &game->board.rules, stars);
}

static int stars_left(HintMode strongest, uint32_t hinted_steps) {
    if (strongest == HINT_OFF) return MAX_STARS;
    return strongest == HINT_ROUTE || hinted_steps > FEW_HINTED_STEPS ? 1 : 2;
}

int game_max_stars(const Game *game) {
    return stars_left(game->strongest_hint, game->hinted_steps);
}

bool game_was_hinted_before(const Game *game) {
    return game->hint == HINT_OFF && game->strongest_hint != HINT_OFF && !game->hinted_steps;
}

int game_hint_cost(const Game *game, HintMode mode) {
    if (mode == HINT_OFF || game->board.par == NO_PAR) return 0;
    const HintMode strongest =
        game_was_hinted_before(game) ? HINT_ROUTE : MAX(game->strongest_hint, mode);
    return game_max_stars(game) - stars_left(strongest, game->hinted_steps + 1);
}

bool game_carry_hints(Game *game, int max_stars, Error *error) {
    /* A game that is won from the start takes no action. */
    if (max_stars >= game_max_stars(game) || !game->board.par) return true;
    const HintMode seen = max_stars == 1 ? HINT_ROUTE : HINT_STEP;
    const Action marks[] = {{0, HINT_LETTERS[seen]}, {0, HINT_LETTERS[HINT_OFF]}};
    Journal *journal = &game->journal;
    Action *actions = reserve(journal->actions, &journal->capacity, journal->count + COUNT(marks),
                              sizeof *actions, error);
    if (!actions) return false;
    memmove(actions + COUNT(marks), actions, journal->count * sizeof *actions);
    journal->actions = memcpy(actions, marks, sizeof marks);
    journal->count += COUNT(marks);
    game->strongest_hint = MAX(game->strongest_hint, seen);
    return true;
}

int game_stars(const Game *game) {
    int stars = game->board.par == NO_PAR ? 1 : game_max_stars(game);
    while (stars > 1 && game_counted_steps(game) > game_steps_for_stars(game, stars)) stars--;
    return stars;
}
