/* Looks for a seed whose doors cannot be walked round. */
#include "internal.h"

#include <mazeplay/base/bits.h>
#include <mazeplay/engine/rules/doors.h>

/* In a maze with very many loops no seed will do. So the search goes on only while it comes nearer:
 * it gets TRIES_PER_DOOR seeds to begin with, and as many again for each door of its best deal. */
enum { TRIES_PER_DOOR = 64, CELLS_FOR_ALL_TRIES = 600000 };

bool needs_every_door(Board *board) {
    DoorNeeds doors;
    Error ignored;
    return board_find_door_needs(board, NULL, &doors, &ignored) &&
           bit_count(doors.needed) == board->rules.strength[RULE_KEYS];
}

/* Keys are dealt first, so leaving out the other rules moves no door, and saves their time. */
static bool count_needed_doors(const Recipe *recipe, int keys, const Observer *observer, int *count,
                               Error *error) {
    Draft draft = draft_of(recipe, &(Rules){.strength[RULE_KEYS] = keys});
    Board board;
    DoorNeeds doors = {0};
    const bool ok = board_make(&board, &draft, observer, error) &&
                    board_find_door_needs(&board, observer, &doors, error);
    *count = bit_count(doors.needed);
    board_free(&board);
    draft_free(&draft);
    return ok || error->kind == ERROR_UNSUITABLE;
}

bool pick_seed_for_doors(Draft *draft, const EffortRange *effort, const Observer *observer,
                         bool *found, Error *error) {
    const int keys = draft->rules.strength[RULE_KEYS];
    const int64_t max_tries = CELLS_FOR_ALL_TRIES / recipe_cell_count(&draft->recipe);
    Recipe recipe = draft->recipe;
    int most = recipe_has_loops(&recipe) ? 0 : keys;
    for (int tries = 0; most < keys && tries < MIN(max_tries, (int64_t)TRIES_PER_DOOR * (most + 1));
         tries++, recipe.seed++) {
        int count;
        if ((effort && !effort_range_pick_seed(*effort, &recipe, observer, error)) ||
            !count_needed_doors(&recipe, keys, observer, &count, error))
            return false;
        if (count > most) draft->recipe.seed = recipe.seed;
        most = MAX(most, count);
    }
    *found = most == keys;
    return true;
}
