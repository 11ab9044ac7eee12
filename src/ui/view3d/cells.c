/* What is in the cells around the eye. Only those that a ray enters are looked at. */
#include "renderer.h"

#include <math.h>

static void note_piece(const Game *game, Cell cell, Square *square) {
    const Piece *piece = pieces_at(&game->board.pieces, cell);
    square->shape = NO_SHAPE;
    if (!piece || piece_is(piece, PIECE_HUNTER)) return;
    const Piece now = board_piece_now(&game->board, &game->now, piece);
    if (now.cell != cell) return;
    square->shape = (uint8_t)now.kind->shape;
    square->id = (uint8_t)now.id;
}

const Square *survey(Sight *sight, int x, int y) {
    Square *square = &sight->squares[y + RANGE + 1][x + RANGE + 1];
    if (square->surveyed) return square;
    const Game *game = sight->game;
    const Maze *maze = &game->board.maze;
    const Cell cell = sight_cell(sight, x, y);
    const bool shines = board_exit_is_open(&game->board, &game->now);
    square->surveyed = true;
    square->glows = shines && maze_is_goal(maze, cell);
    square->descends = maze_is_open(maze, cell, DOWN);
    note_piece(game, cell, square);
    for (unsigned side = NORTH; side < UP; side++) {
        const Cell next = cell + maze->step[side];
        if (!maze_is_open(maze, cell, side)) continue;
        if (game_has_visited(game, cell) && game_has_visited(game, next))
            square->thread |= side_bit(side);
        if (square->glows || !shines || !maze_is_goal(maze, next)) continue;
        square->glows = true;
        square->glow_x = (int8_t)FLAT_STEPS[side].x;
        square->glow_y = (int8_t)FLAT_STEPS[side].y;
    }
    return square;
}

bool sight_locate(const Sight *sight, Cell cell, Vector *at) {
    const Place place = maze_place(&sight->game->board.maze, cell);
    *at = (Vector){(float)(place.x - sight->place.x), (float)(place.y - sight->place.y)};
    return cell != NO_CELL && place.z == sight->place.z;
}

static void note_arrow(void *context, Cell cell, Direction came, Direction onward) {
    Sight *sight = context;
    Vector at;
    if (!sight_locate(sight, cell, &at) || fabsf(at.x) > RANGE || fabsf(at.y) > RANGE) return;
    Square *square = &sight->squares[(int)at.y + RANGE + 1][(int)at.x + RANGE + 1];
    const Direction way = onward < UP ? onward : came;
    if (!square->arrow && way < UP) square->arrow = (uint8_t)(way + 1);
}

void survey_hint(Sight *sight) {
    enum { MOVES_IN_RANGE = 8 * RANGE };
    if (sight->inside->plan)
        hint_trace(sight->game, sight->inside->plan, MOVES_IN_RANGE, note_arrow, sight);
}
