/* The torch: its oil, how far it lights, and what it finds. */
#include "delving.h"

/* Light goes so many steps along the passages. Things glint over the walls, within the square of a
 * reach. */
static const struct {
    int least_oil, light, glint;
} LEVELS[BRIGHTEST_TORCH + 1] = {{0, 1, 10},   {12, 2, 13},  {50, 3, 20},
                                 {100, 4, 26}, {160, 6, 36}, {INT32_MAX, 8, 50}};

/* From 0 to BRIGHTEST_TORCH. */
static int descent_brightness(const Descent *descent) {
    int level = 0;
    while (!descent->hooded && level < BRIGHTEST_TORCH &&
           descent->oil >= LEVELS[level + 1].least_oil)
        level++;
    return clamp(level + gift_power(descent, GIFT_LENS) - descent_grade(descent)->gloom -
                     descent_waypoint(descent)->region->gloom,
                 0, BRIGHTEST_TORCH);
}

int torch_fill(Descent *descent, int oil) {
    oil = clamp(MOST_OIL - descent->oil, 0, oil);
    descent->oil += oil;
    return oil;
}

void torch_burn(Descent *descent, bool on_new_ground) {
    if (descent->hooded) {
        if (!--descent->hooded) ANNOUNCE(descent, "The hood comes off.");
        return;
    }
    const int stride = gift_power(descent, GIFT_SLIPPERS);
    if (!on_new_ground && stride && ++descent->soft_steps % stride == 0) return;
    const int before = descent_brightness(descent);
    descent->oil--;
    if (descent_brightness(descent) < before && descent->game->board.foggy)
        descent->tidings |= DIMMED;
}

void loot_take(Descent *descent, Cell cell) {
    Tale *tale = present_tale(descent);
    const bool oil = pieces_at(&descent->game->board.pieces, cell)->kind == &OIL_PIECE;
    const int gained = torch_fill(descent, oil ? descent_grade(descent)->flask_oil
                                               : gift_power(descent, GIFT_ALEMBIC));
    game_transmute(descent->game, cell, NULL);
    tale->loot_left--;
    tale->gold += !oil;
    descent->purse += !oil;
    descent->tidings |= oil ? GOT_OIL : GOT_GOLD;
    if (oil && !gained) ANNOUNCE(descent, "A flask, but the torch is full.");
    else if (oil) ANNOUNCE(descent, "A flask: %d more oil.", gained);
    else if (gained) ANNOUNCE(descent, "Gold, and %d more oil.", gained);
    else ANNOUNCE(descent, "Gold: you have %d.", descent->purse);
}

void look_around(Descent *descent) {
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
    const int level = descent_brightness(descent);
    game_set_light(game, LEVELS[level].light);
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        if (is_loot(piece) && piece->cell != NO_CELL &&
            (gift_power(descent, GIFT_LODESTONE) ||
             place_is_within(maze, here, maze_place(maze, piece->cell), LEVELS[level].glint)))
            game->notes[piece->cell] |= NOTE_GLINT;
    }
    mark_dead_ends(descent);
}
