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

/* A view out of a cell through one of its sides. It is what the openings so far have left of the
 * bearings from the eye: those from `left` to `right`. */
typedef struct {
    Cell from;
    Direction side;
    double left, right;
    int cells; /* how many it has passed */
} SightLine;

static void narrow_to(SightLine *view, Point eye, Edge opening) {
    const double middle = (view->left + view->right) / 2;
    view->left = fmax(view->left, middle + turn_between(middle, point_bearing(eye, opening.from)));
    view->right = fmin(view->right, middle + turn_between(middle, point_bearing(eye, opening.to)));
}

static void look_through(const Game *game, Direction side, SightVisitor *visit, void *context) {
    const Maze *maze = &game->board.maze;
    const Point eye = maze_centre(maze, game->now.player);
    const double ahead = maze_bearing(maze, game->now.player, side);
    SightLine stack[MAX_SIGHT_CELLS * DIRECTIONS];
    stack[0] = (SightLine){game->now.player, side, ahead - FULL_TURN / 4, ahead + FULL_TURN / 4, 0};
    for (size_t count = 1; count;) {
        SightLine view = stack[--count];
        const Cell cell = sight_step(game, view.from, view.side);
        if (cell == NO_CELL || view.cells == MAX_SIGHT_CELLS) continue;
        narrow_to(&view, eye, maze_edge(maze, view.from, view.side));
        if (view.right - view.left < MIN_VIEW || !visit(game, cell, context)) continue;
        for (Direction onward = NORTH; onward < WAIT; onward++)
            if (onward != opposite(view.side))
                stack[count++] = (SightLine){cell, onward, view.left, view.right, view.cells + 1};
    }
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
        } else if (maze_is_open(maze, player, side)) look_through(game, side, visit, context);
    }
}
