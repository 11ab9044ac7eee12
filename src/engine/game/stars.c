/* The stars that a run earns, and whether its pace is humanly possible. */
#include <mazeplay/engine/game.h>

#include <string.h>

/* Hints cost one star for up to this many steps. More than that, or showing the route, costs
 * two. */
enum { FEW_HINTED_STEPS = 10 };

uint32_t game_steps_for_stars(const Game *game, int stars) {
    return steps_for_stars(game->board.par, &game->board.rules, stars);
}

int game_max_stars(const Game *game) {
    if (game->strongest_hint == HINT_OFF) return MAX_STARS;
    return game->strongest_hint == HINT_ROUTE || game->hinted_steps > FEW_HINTED_STEPS ? 1 : 2;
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
    while (stars > 1 && game->now.steps + game->undone > game_steps_for_stars(game, stars)) stars--;
    return stars;
}

int64_t journal_count_keys(const Journal *journal) {
    int64_t keys = 0;
    for (size_t i = 0; i < journal->count; i++)
        keys += strchr(DIRECTION_LETTERS, journal->actions[i].code) != NULL;
    return keys;
}

/* A key that is held down repeats every 33 ms, and a run with turns in it is far slower. The clock
 * starts with the first key. */
bool is_superhuman_pace(int64_t keys, int64_t time) {
    enum { QUICKEST_KEY_MS = 30 };
    return keys - 1 > time / QUICKEST_KEY_MS;
}
