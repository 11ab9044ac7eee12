#include "internal.h"

#include <mazeplay/engine/game/overrides.h>

static void forget_plan(Game *game) {
    game->plan_known = game->quick_search_done = false;
}

void game_set_light(Game *game, int light) {
    fog_update(game, false);
    game->light = light;
    fog_update(game, true);
}

void game_reveal(Game *game, Cell centre, int squared) {
    const Maze *maze = &game->board.maze;
    const Place middle = maze_place(maze, centre);
    for (int y = 0; game->board.foggy && y < maze->height; y++)
        for (int x = 0; x < maze->width; x++)
            if (place_is_within(maze, middle, (Place){x, y, middle.z}, squared))
                fog_remember(game, maze_cell(maze, x, y, middle.z));
}

void game_copy_knowledge(Game *game, const Game *earlier) {
    const Maze *maze = &game->board.maze;
    for (Cell cell = 0; game->board.foggy && cell < maze->size; cell++) {
        game->notes[cell] |= earlier->notes[cell] & NOTE_PIECE_SHOWN;
        if (earlier->notes[cell] & NOTE_SEEN) fog_remember(game, cell);
    }
}

void game_set_position(Game *game, Position position) {
    fog_update(game, false);
    game->now = position;
    game->notes[position.player] |= NOTE_VISITED;
    game->displaced = true;
    forget_plan(game);
    fog_update(game, true);
}

void game_lure(Game *game, Cell cell, uint32_t turns) {
    game->board.lure = cell;
    game->board.lure_until = game->now.steps + turns;
    forget_plan(game);
}

bool game_open_wall(Game *game, Direction side, Error *error) {
    Maze *maze = &game->board.maze;
    const Cell beyond = game->now.player + maze->step[side];
    if (maze->tiles) maze_open_tile(maze, beyond);
    else maze_carve(maze, game->now.player, side);
    const bool ok = board_rebuild(&game->board, error);
    if (!ok && maze->tiles) maze_fill_tile(maze, beyond);
    else if (!ok) maze_build_wall(maze, game->now.player, side);
    forget_plan(game);
    fog_update(game, true);
    return ok;
}

void game_replace_piece(Game *game, Cell cell, const PieceKind *kind) {
    Pieces *pieces = &game->board.pieces;
    if (kind) pieces->list[pieces->by_cell[cell] - 1].kind = kind;
    else pieces_detach(pieces, cell);
    forget_plan(game);
}
