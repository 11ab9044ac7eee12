/* The torch: its oil, how far it lights, and the loot that it shows. */
#include "internal.h"

/* The torch's levels. `light` is how many steps the player sees along passages. `glint` is the
 * squared distance within which loot shows through walls. */
static const struct {
    int min_oil, light, glint;
} LEVELS[MAX_TORCH_LEVEL + 1] = {{0, 1, 10},   {12, 2, 13},  {50, 3, 20},
                                 {100, 4, 26}, {160, 6, 36}, {INT32_MAX, 8, 50}};

/* From 0 to MAX_TORCH_LEVEL. */
static int torch_level(const Descent *descent) {
    int level = 0;
    while (!descent->hood_steps && level < MAX_TORCH_LEVEL &&
           descent->oil >= LEVELS[level + 1].min_oil)
        level++;
    return clamp(level + gift_power(descent, GIFT_LENS) - descent_grade(descent)->darkness -
                     descent_depth_plan(descent)->region->darkness,
                 0, MAX_TORCH_LEVEL);
}

int torch_fill(Descent *descent, int oil) {
    oil = clamp(MAX_OIL - descent->oil, 0, oil);
    descent->oil += oil;
    return oil;
}

void torch_burn(Descent *descent, bool on_new_ground) {
    if (descent->hood_steps) {
        if (!--descent->hood_steps) ADD_MESSAGE(descent, "The hood comes off.");
        return;
    }
    const int free_step_period = gift_power(descent, GIFT_SLIPPERS);
    if (!on_new_ground && free_step_period && ++descent->slipper_steps % free_step_period == 0)
        return;
    const int before = torch_level(descent);
    descent->oil--;
    if (torch_level(descent) < before && descent->game->board.foggy)
        descent->events |= TORCH_DIMMED;
}

void loot_take(Descent *descent, Cell cell) {
    DepthStats *stats = current_stats(descent);
    const bool oil = pieces_at(&descent->game->board.pieces, cell)->kind == &OIL_PIECE;
    const int gained = torch_fill(descent, oil ? descent_grade(descent)->flask_oil
                                               : gift_power(descent, GIFT_ALEMBIC));
    game_replace_piece(descent->game, cell, NULL);
    stats->loot_left--;
    stats->gold += !oil;
    descent->gold += !oil;
    descent->events |= oil ? GOT_OIL : GOT_GOLD;
    if (oil && !gained) ADD_MESSAGE(descent, "A flask, but the torch is full.");
    else if (oil) ADD_MESSAGE(descent, "A flask: %d more oil.", gained);
    else if (gained) ADD_MESSAGE(descent, "Gold, and %d more oil.", gained);
    else ADD_MESSAGE(descent, "Gold: you have %d.", descent->gold);
}

void update_light_and_loot(Descent *descent) {
    Game *game = descent->game;
    const Maze *maze = &game->board.maze;
    const Pieces *pieces = &game->board.pieces;
    const Place here = maze_place(maze, game->now.player);
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        if (is_loot(piece) && piece->cell != NO_CELL && game->now.outcome != CAUGHT &&
            place_is_within(maze, here, maze_place(maze, piece->cell),
                            gift_power(descent, GIFT_MAGPIE)))
            loot_take(descent, piece->cell);
    }
    const int level = torch_level(descent);
    game_set_light(game, LEVELS[level].light);
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        if (is_loot(piece) && piece->cell != NO_CELL &&
            (gift_power(descent, GIFT_LODESTONE) ||
             place_is_within(maze, here, maze_place(maze, piece->cell), LEVELS[level].glint)))
            game->notes[piece->cell] |= NOTE_PIECE_SHOWN;
    }
    mark_dead_ends(descent);
}
