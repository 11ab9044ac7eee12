/* Oil and gold: where they lie. Each is meant to be a given way off the best route, so that some
 * are worth the oil that fetching them takes, and some are not. */
#include "internal.h"

#include <mazeplay/engine/rules/plan.h>

#include <stdlib.h>

/* They belong to fog, for that rule has no part in a move. */
const PieceKind OIL_PIECE = {"oil", "!", "!", SHAPE_OIL, 0, RULE_FOG};
const PieceKind GOLD_PIECE = {"gold", "$", "$", SHAPE_GOLD, 0, RULE_FOG};

enum { NEAREST = 3, FARTHEST = 11, LONGEST_DETOUR = 26, TRIES_FOR_EACH = 6, POSITIONS = 40000 };
enum { UNFIT = UINT8_MAX };

typedef struct {
    Board *board;
    Random random;
    uint8_t *remoteness; /* per cell: 1 on the route, 0 if not reached, or UNFIT */
    Cell *queue;
    Error *error;
} Scatter;

static bool measure_remoteness(Scatter *scatter) {
    const Board *board = scatter->board;
    const Maze *maze = &board->maze;
    Route path = {0};
    size_t count = 0;
    const bool ok = board_expand_route(board, &board->best.route, &path, scatter->error);
    Cell cell = maze->start;
    for (size_t i = 0; ok && i <= path.length; i++) {
        if (!scatter->remoteness[cell]) scatter->queue[count++] = cell;
        scatter->remoteness[cell] = 1;
        if (i < path.length) cell = path_next(maze, &board->pieces, cell, path.moves[i]);
    }
    for (size_t i = 0; i < count; i++) {
        cell = scatter->queue[i];
        for (unsigned way = 0; way < DIRECTIONS && !maze_is_goal(maze, cell); way++) {
            const Cell next = cell + maze->step[way];
            if (!maze_is_open(maze, cell, way) || scatter->remoteness[next]) continue;
            scatter->remoteness[next] = (uint8_t)MIN(scatter->remoteness[cell] + 1, UNFIT);
            scatter->queue[count++] = next;
        }
    }
    route_free(&path);
    return ok;
}

static int crowding(const Board *board, Cell cell) {
    const Place place = maze_place(&board->maze, cell);
    int crowd = 0;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        crowd += is_loot(piece) &&
                 place_is_within(&board->maze, place, maze_place(&board->maze, piece->cell), 5);
    }
    return crowd;
}

/* NO_CELL if none is left. */
static Cell likeliest_cell(Scatter *scatter, int wanted) {
    const Board *board = scatter->board;
    Cell best = NO_CELL;
    int least = INT32_MAX;
    for (Cell cell = 0; cell < board->maze.size; cell++) {
        const int remoteness = scatter->remoteness[cell];
        if (remoteness < 2 || remoteness == UNFIT || pieces_at(&board->pieces, cell) ||
            (board->maze.cells[cell] & CELL_EXITS) > CELL_SIDES)
            continue;
        const int flaws = 4 * abs(remoteness - 1 - wanted) + 12 * crowding(board, cell) +
                          (maze_exit_count(&board->maze, cell) > 1 ? 8 : 0) +
                          (int)random_below(&scatter->random, 8);
        if (flaws >= least) continue;
        least = flaws;
        best = cell;
    }
    return best;
}

static void swap_goal(Maze *maze, Cell other) {
    maze->cells[maze->goals[0]] ^= CELL_GOAL;
    maze->cells[other] ^= CELL_GOAL;
}

/* In a puzzle a cell may be out of reach, or a trap. */
static bool can_be_fetched(Scatter *scatter, Cell cell, bool *can) {
    Board *board = scatter->board;
    Position at = board_start(board);
    Solution there = {0}, on = {0};
    swap_goal(&board->maze, cell);
    bool ok = board_search_limited(board, at, POSITIONS, NULL, &there, scatter->error);
    swap_goal(&board->maze, cell);
    for (size_t i = 0; i < there.route.length; i++) board_move(board, &at, there.route.moves[i]);
    if (ok && at.player == cell && at.outcome == PLAYING)
        ok = board_search_limited(board, at, POSITIONS, NULL, &on, scatter->error);
    *can = on.verdict == SOLVED && at.steps + on.route.length <= board->par + LONGEST_DETOUR;
    route_free(&there.route);
    route_free(&on.route);
    return ok;
}

static bool place(Scatter *scatter, const PieceKind *kind) {
    Board *board = scatter->board;
    const int wanted = NEAREST + (int)random_below(&scatter->random, FARTHEST - NEAREST + 1);
    for (int tries = 0; tries < TRIES_FOR_EACH; tries++) {
        /* Nearer ones are likelier to be no trap. */
        const Cell cell = likeliest_cell(scatter, wanted - tries);
        bool can = true;
        if (cell == NO_CELL) break;
        if (board->puzzle && !can_be_fetched(scatter, cell, &can)) return false;
        if (can)
            return pieces_add(&board->pieces, &board->maze, (Piece){kind, 0, cell}, scatter->error);
        scatter->remoteness[cell] = UNFIT;
    }
    return true;
}

bool loot_scatter(Game *game, uint64_t seed, int flasks, int gold, Error *error) {
    const uint32_t size = game->board.maze.size;
    Scatter scatter = {&game->board, random_seeded(seed), allocate(size, 1, error),
                       allocate(size, sizeof(Cell), error), error};
    bool ok = scatter.remoteness && scatter.queue && measure_remoteness(&scatter);
    for (int i = 0; ok && i < MAX(flasks, gold); i++)
        ok = (i >= flasks || place(&scatter, &OIL_PIECE)) &&
             (i >= gold || place(&scatter, &GOLD_PIECE));
    free(scatter.remoteness);
    free(scatter.queue);
    return ok;
}
