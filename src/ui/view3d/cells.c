/* Reads the cells around the eye from the game. Only those that a ray enters are read. */
#include "renderer.h"

#include <math.h>

static void load_piece(const Game *game, Cell cell, CellInfo *info) {
    const Piece *piece = pieces_at(&game->board.pieces, cell);
    info->shape = NO_SHAPE;
    if (!piece || piece_is(piece, PIECE_HUNTER)) return;
    const Piece now = board_piece_now(&game->board, &game->now, piece);
    if (now.cell != cell) return;
    info->shape = (uint8_t)now.kind->shape;
    info->id = (uint8_t)now.id;
}

static uint8_t posts_around(const Maze *maze, Cell cell) {
    unsigned posts = 0;
    for (unsigned corner = 0; corner < 4; corner++) {
        const Direction across = corner & 1 ? EAST : WEST, down = corner & 2 ? SOUTH : NORTH;
        const bool open = maze_is_open(maze, cell, across) && maze_is_open(maze, cell, down) &&
                          maze_is_open(maze, cell + maze->step[across], down) &&
                          maze_is_open(maze, cell + maze->step[down], across);
        posts |= (unsigned)!open << corner;
    }
    return (uint8_t)posts;
}

const CellInfo *load_cell(Renderer *r, int x, int y) {
    CellInfo *info = &r->cells[y + VIEW_RANGE + 1][x + VIEW_RANGE + 1];
    if (info->loaded) return info;
    const Game *game = r->game;
    const Maze *maze = &game->board.maze;
    const Cell cell = cell_from_eye(r, x, y);
    const bool exit_open = board_exit_is_open(&game->board, &game->now);
    info->loaded = true;
    info->glows = exit_open && maze_is_goal(maze, cell);
    info->stairs_up = maze_is_open(maze, cell, UP);
    info->stairs_down = maze_is_open(maze, cell, DOWN);
    info->posts = posts_around(maze, cell);
    load_piece(game, cell, info);
    for (unsigned side = NORTH; side < UP; side++) {
        const Cell next = cell + maze->step[side];
        if (!maze_is_open(maze, cell, side)) {
            info->walls |= side_bit(side);
            continue;
        }
        if (game_has_visited(game, cell) && game_has_visited(game, next))
            info->trail |= side_bit(side);
        if (info->glows || !exit_open || !maze_is_goal(maze, next)) continue;
        info->glows = true;
        info->glow_x = (int8_t)FLAT_STEPS[side].x;
        info->glow_y = (int8_t)FLAT_STEPS[side].y;
    }
    return info;
}

bool offset_from_eye(const Renderer *r, Cell cell, Vec2 *at) {
    const Place place = maze_place(&r->game->board.maze, cell);
    *at = (Vec2){(float)(place.x - r->place.x), (float)(place.y - r->place.y)};
    return cell != NO_CELL && place.z == r->place.z;
}

static void set_arrow(void *context, Cell cell, Direction came, Direction onward) {
    Renderer *r = context;
    Vec2 at;
    if (!offset_from_eye(r, cell, &at) || fabsf(at.x) > VIEW_RANGE || fabsf(at.y) > VIEW_RANGE)
        return;
    CellInfo *info = &r->cells[(int)at.y + VIEW_RANGE + 1][(int)at.x + VIEW_RANGE + 1];
    const Direction direction = onward < UP ? onward : came;
    if (!info->arrow && direction < UP) info->arrow = (uint8_t)(direction + 1);
}

void load_hint_arrows(Renderer *r) {
    enum { MOVES_IN_RANGE = 8 * VIEW_RANGE };
    if (r->view->plan) visit_hint_cells(r->game, r->view->plan, MOVES_IN_RANGE, set_arrow, r);
}
