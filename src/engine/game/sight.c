/* Finds the cells that the player has a line of sight to.
 *
 * Among squares that is along the four corridors. On the other grids a straight corridor is rare,
 * so there it is every cell of which a part can be seen from the middle of the player's. */
#include "internal.h"

#include <mazeplay/engine/maze/grid.h>

enum { MAX_SIGHT_CELLS = 24 };
/* A narrower glimpse does not count. This also bounds how often a view can be split. */
#define MIN_VIEW (FULL_TURN / 120)

Cell sight_step(const Game *game, Cell cell, Direction direction) {
    const Board *board = &game->board;
    const bool clear =
        maze_is_open(&board->maze, cell, direction) && !board_blocks(board, &game->now, cell);
    return clear ? maze_next(&board->maze, cell, direction) : NO_CELL;
}

typedef struct {
    const Game *game;
    Point eye;
    SightVisitor *visit;
    void *context;
} Sight;

/* What can still be seen through the openings so far: the bearings from `left` to `right`. */
typedef struct {
    double left, right;
} Bearings;

static Bearings narrow_to(const Sight *sight, Bearings view, Edge opening) {
    const double middle = (view.left + view.right) / 2,
                 left = middle + turn_between(middle, point_bearing(sight->eye, opening.from)),
                 right = middle + turn_between(middle, point_bearing(sight->eye, opening.to));
    return (Bearings){fmax(view.left, left), fmin(view.right, right)};
}

static void look_through(const Sight *sight, Cell from, Direction side, Bearings view, int cells) {
    const Maze *maze = &sight->game->board.maze;
    const Cell cell = sight_step(sight->game, from, side);
    if (cell == NO_CELL || cells > MAX_SIGHT_CELLS) return;
    view = narrow_to(sight, view, maze_edge(maze, from, side));
    if (view.right - view.left < MIN_VIEW || !sight->visit(sight->game, cell, sight->context))
        return;
    for (Direction onward = NORTH; onward < WAIT; onward++)
        if (onward != opposite(side)) look_through(sight, cell, onward, view, cells + 1);
}

void visit_cells_in_line(const Game *game, SightVisitor *visit, void *context) {
    const Maze *maze = &game->board.maze;
    const Cell player = game->now.player;
    if (!visit(game, player, context)) return;
    for (Direction side = NORTH; side < maze_side_count(maze); side++) {
        if (maze_is_square(maze)) {
            Cell cell = sight_step(game, player, side);
            while (cell != NO_CELL && visit(game, cell, context))
                cell = sight_step(game, cell, side);
        } else if (maze_is_open(maze, player, side)) {
            const double ahead = maze_bearing(maze, player, side);
            look_through(&(Sight){game, maze_centre(maze, player), visit, context}, player, side,
                         (Bearings){ahead - FULL_TURN / 4, ahead + FULL_TURN / 4}, 1);
        }
    }
}
