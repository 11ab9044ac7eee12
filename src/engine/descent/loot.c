/* Places oil and gold. Each piece aims for a random distance from the best route, so that some are
 * worth the oil that the detour costs and some are not. */
#include "internal.h"

#include <mazeplay/engine/rules/plan.h>

#include <stdlib.h>

/* Every piece needs a rule. These name fog, because that rule takes no part in a move. */
const PieceKind OIL_PIECE = {"oil", "!", "!", SHAPE_OIL, 0, RULE_FOG};
const PieceKind GOLD_PIECE = {"gold", "$", "¤", SHAPE_GOLD, 0, RULE_FOG};

enum {
    MIN_DISTANCE = 3,
    MAX_DISTANCE = 11,
    MAX_DETOUR = 26,
    TRIES_PER_PIECE = 6,
    MAX_POSITIONS = 40000
};
enum { UNUSABLE = UINT8_MAX };

typedef struct {
    Board *board;
    Random random;
    uint8_t *distance; /* per cell: 1 + the steps to the route, 0 if unreachable, or UNUSABLE */
    Cell *queue;
    Error *error;
} LootPlacer;

static bool measure_distances(LootPlacer *placer) {
    const Board *board = placer->board;
    const Maze *maze = &board->maze;
    Route path = {0};
    size_t count = 0;
    const bool ok = board_expand_route(board, &board->best.route, &path, placer->error);
    Cell cell = maze->start;
    for (size_t i = 0; ok && i <= path.length; i++) {
        if (!placer->distance[cell]) placer->queue[count++] = cell;
        placer->distance[cell] = 1;
        if (i < path.length) cell = path_next(maze, &board->pieces, cell, path.moves[i]);
    }
    for (size_t i = 0; i < count; i++) {
        cell = placer->queue[i];
        for (unsigned direction = 0; direction < DIRECTIONS && !maze_is_goal(maze, cell);
             direction++) {
            const Cell next = cell + maze->step[direction];
            if (!maze_is_open(maze, cell, direction) || placer->distance[next]) continue;
            placer->distance[next] = (uint8_t)MIN(placer->distance[cell] + 1, UNUSABLE);
            placer->queue[count++] = next;
        }
    }
    route_free(&path);
    return ok;
}

static int count_loot_near(const Board *board, Cell cell) {
    const Place place = maze_place(&board->maze, cell);
    int count = 0;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        count += is_loot(piece) &&
                 place_is_within(&board->maze, place, maze_place(&board->maze, piece->cell), 5);
    }
    return count;
}

/* The free cell that best fits a distance of `wanted` steps from the route. Dead ends are
 * preferred, and cells near other loot avoided. NO_CELL if none is left. */
static Cell best_cell(LootPlacer *placer, int wanted) {
    const Board *board = placer->board;
    Cell best = NO_CELL;
    int min_penalty = INT32_MAX;
    for (Cell cell = 0; cell < board->maze.size; cell++) {
        const int distance = placer->distance[cell];
        if (distance < 2 || distance == UNUSABLE || pieces_at(&board->pieces, cell) ||
            has_stairs(&board->maze, cell))
            continue;
        const int penalty = 4 * abs(distance - 1 - wanted) + 12 * count_loot_near(board, cell) +
                            (maze_exit_count(&board->maze, cell) > 1 ? 8 : 0) +
                            (int)random_below(&placer->random, 8);
        if (penalty >= min_penalty) continue;
        min_penalty = penalty;
        best = cell;
    }
    return best;
}

/* Moves the goal's mark to `other`. A second call moves it back. */
static void swap_goal(Maze *maze, Cell other) {
    maze->cells[maze->goals[0]] ^= CELL_GOAL;
    maze->cells[other] ^= CELL_GOAL;
}

/* In a puzzle a cell may be unreachable, or leave no way to the goal. This solves from the start to
 * the cell, and from there to the goal. */
static bool can_be_fetched(LootPlacer *placer, Cell cell, bool *fetchable) {
    Board *board = placer->board;
    Position at = board_start(board);
    Solution to_loot = {0}, to_goal = {0};
    swap_goal(&board->maze, cell);
    bool ok = board_search_limited(board, at, MAX_POSITIONS, NULL, &to_loot, placer->error);
    swap_goal(&board->maze, cell);
    for (size_t i = 0; i < to_loot.route.length; i++)
        board_move(board, &at, to_loot.route.moves[i]);
    if (ok && at.player == cell && at.outcome == PLAYING)
        ok = board_search_limited(board, at, MAX_POSITIONS, NULL, &to_goal, placer->error);
    *fetchable =
        to_goal.verdict == SOLVED && at.steps + to_goal.route.length <= board->par + MAX_DETOUR;
    route_free(&to_loot.route);
    route_free(&to_goal.route);
    return ok;
}

static bool place_piece(LootPlacer *placer, const PieceKind *kind) {
    Board *board = placer->board;
    const int wanted =
        MIN_DISTANCE + (int)random_below(&placer->random, MAX_DISTANCE - MIN_DISTANCE + 1);
    for (int tries = 0; tries < TRIES_PER_PIECE; tries++) {
        /* Each retry aims nearer to the route, where a trap is less likely. */
        const Cell cell = best_cell(placer, wanted - tries);
        bool fetchable = true;
        if (cell == NO_CELL) break;
        if (board->puzzle && !can_be_fetched(placer, cell, &fetchable)) return false;
        if (fetchable)
            return pieces_add(&board->pieces, &board->maze, (Piece){kind, 0, cell}, placer->error);
        placer->distance[cell] = UNUSABLE;
    }
    return true;
}

bool loot_place(Game *game, uint64_t seed, int flasks, int gold, Error *error) {
    const uint32_t size = game->board.maze.size;
    LootPlacer placer = {&game->board, random_seeded(seed), allocate(size, 1, error),
                         allocate(size, sizeof(Cell), error), error};
    bool ok = placer.distance && placer.queue && measure_distances(&placer);
    for (int i = 0; ok && i < MAX(flasks, gold); i++)
        ok = (i >= flasks || place_piece(&placer, &OIL_PIECE)) &&
             (i >= gold || place_piece(&placer, &GOLD_PIECE));
    free(placer.distance);
    free(placer.queue);
    return ok;
}
