/* Follows the corridors that the player knows, and picks the next one to explore. */
#include <mazeplay/base/bits.h>
#include <mazeplay/engine/game/surroundings.h>

#include <stdlib.h>

/* A visited cell is explored, except for an exit that has opened since. */
static bool is_explored(const Game *game, Cell cell) {
    return game_has_visited(game, cell) &&
           !(maze_is_goal(&game->board.maze, cell) && board_exit_is_open(&game->board, &game->now));
}

static unsigned known_exits(const Game *game, Cell cell) {
    return (game->remembered ? game->remembered : game->board.maze.cells)[cell] & CELL_EXITS;
}

static const Piece *hunter_at(const Game *game, Cell cell) {
    return cell == game->now.hunter && game_sees(game, cell) ? board_hunter(&game->board) : NULL;
}

static const Piece *piece_to_report(const Game *game, Cell cell) {
    const Piece *piece = pieces_at(&game->board.pieces, cell);
    if (!piece || piece_is(piece, PIECE_HUNTER)) return NULL;
    const bool unpassed = piece_is(piece, PIECE_BARRIER) && !game_has_visited(game, cell);
    return unpassed || game_locate(game, piece) == cell ? piece : NULL;
}

/* Whether a step into that cell ends somewhere else. */
static bool moves_player_on(const Game *game, Cell cell) {
    return piece_is(pieces_at(&game->board.pieces, cell), PIECE_GOES_STRAIGHT | PIECE_TWINNED);
}

/* Where a step ends; NO_CELL if it is blocked, or slides or jumps to an unseen cell. */
static Cell step_from(const Game *game, Cell cell, unsigned way, Events *events) {
    const Cell next = maze_next(&game->board.maze, cell, way);
    *events = 0;
    if (!moves_player_on(game, next) || !game_knows(game, next)) return next;
    const Cell landing = game_landing(game, cell, way, events);
    return game_knows(game, landing) ? landing : NO_CELL;
}

/* Follows a corridor to its first point of interest. With `exploring` it asks only whether there is
 * anything to find: it passes hunters, flags and a shut exit, and any visited cell ends it as a
 * loop. */
static Corridor follow_corridor(const Game *game, Cell from, unsigned way, bool exploring) {
    const Board *board = &game->board;
    Cell cell = from;
    for (uint32_t steps = 1; steps < board->maze.size; steps++) {
        Events events;
        const Cell landing = step_from(game, cell, way, &events);
        if (landing == NO_CELL || events & (EV_SLID | EV_JUMPED))
            return (Corridor){ENDS_AT_PIECE, steps,
                              piece_to_report(game, maze_next(&board->maze, cell, way)), landing};
        cell = landing;
        if (!game_knows(game, cell)) return (Corridor){ENDS_UNSEEN, steps - 1, NULL, NO_CELL};
        if (game->notes[cell] & NOTE_CHALKED)
            return (Corridor){ENDS_AT_CHALK, steps, NULL, NO_CELL};
        const Piece *hunter = exploring ? NULL : hunter_at(game, cell),
                    *piece = hunter ? hunter : piece_to_report(game, cell);
        const unsigned onward = known_exits(game, cell) & ~(unsigned)side_bit(opposite(way));
        Corridor corridor = {ENDS_AT_PIECE, steps, piece, NO_CELL};
        if (piece) return corridor;
        if (maze_is_goal(&board->maze, cell) &&
            (!exploring || board_exit_is_open(board, &game->now)))
            corridor.end = ENDS_AT_GOAL;
        else if (exploring ? game_has_visited(game, cell) : cell == from)
            corridor.end = ENDS_IN_LOOP;
        else if (!exploring && game->notes[cell] & NOTE_FLAG) corridor.end = ENDS_AT_FLAG;
        else if (!onward) corridor.end = ENDS_AT_DEAD_END;
        else if (game->notes[cell] & NOTE_EMPTY_BRANCH && has_several_bits(onward))
            corridor.end = ENDS_AT_EMPTY_BRANCHES;
        else if (onward > maze_side_bits(&board->maze)) corridor.end = ENDS_AT_STAIRS;
        else if (has_several_bits(onward)) corridor.end = ENDS_AT_JUNCTION;
        if (corridor.end != ENDS_AT_PIECE) return corridor;
        way = (Direction)lowest_bit(onward);
    }
    /* Under fog, walls that have shifted can be remembered as a ring that does not exist. */
    return (Corridor){ENDS_UNSEEN, 0, NULL, NO_CELL};
}

enum { VALUE_NONE, VALUE_UNEXPLORED, VALUE_WANTED };

static int corridor_value(const Game *game, Corridor corridor) {
    switch (corridor.end) {
    case ENDS_AT_DEAD_END:
    case ENDS_AT_EMPTY_BRANCHES:
    case ENDS_AT_CHALK:
    case ENDS_IN_LOOP: return VALUE_NONE;
    case ENDS_AT_GOAL: return VALUE_WANTED;
    case ENDS_AT_PIECE:
        if (board_blocks(&game->board, &game->now, corridor.piece->cell) ||
            (corridor.landing != NO_CELL && game_has_visited(game, corridor.landing)))
            return VALUE_NONE;
        return RULES[corridor.piece->kind->rule]->traits & RULE_PUZZLE ? VALUE_UNEXPLORED
                                                                       : VALUE_WANTED;
    default: return VALUE_UNEXPLORED;
    }
}

typedef struct {
    Cell cell;
    uint32_t steps;
    Direction first;
} QueuedCell;

static void consider_corridor(const Game *game, QueuedCell at, unsigned way,
                              Surroundings *surroundings) {
    const Corridor corridor = follow_corridor(game, at.cell, way, true);
    const Direction first = at.steps ? at.first : (Direction)way;
    const int value = corridor_value(game, corridor);
    surroundings->exits[first].promising |= value != VALUE_NONE;
    if (value > (surroundings->target.from == NO_CELL
                     ? VALUE_NONE
                     : corridor_value(game, surroundings->target.corridor)))
        surroundings->target = (NextTarget){at.cell, at.steps, first, corridor};
}

typedef struct {
    QueuedCell *cells;
    size_t count, capacity;
    uint8_t *queued; /* per cell */
} CellQueue;

static bool enqueue(CellQueue *queue, QueuedCell at, Error *error) {
    QueuedCell *cells =
        reserve(queue->cells, &queue->capacity, queue->count + 1, sizeof *cells, error);
    if (!cells) return false;
    queue->cells = cells;
    cells[queue->count++] = at;
    queue->queued[at.cell] = true;
    return true;
}

/* Searches the visited cells breadth first, and considers each corridor that leads off them. */
static bool find_target(const Game *game, Surroundings *surroundings, Error *error) {
    CellQueue queue = {.queued = allocate(game->board.maze.size, 1, error)};
    bool ok = queue.queued && enqueue(&queue, (QueuedCell){.cell = game->now.player}, error);
    for (size_t i = 0; ok && i < queue.count; i++)
        for (Direction way = NORTH; ok && way < WAIT; way++) {
            const QueuedCell at = queue.cells[i];
            Events events;
            if (!(known_exits(game, at.cell) & side_bit(way))) continue;
            const Cell next = step_from(game, at.cell, way, &events);
            if (queue.queued[next] || events & EV_BLOCKED ||
                (game_knows(game, next) && board_blocks(&game->board, &game->now, next)))
                continue;
            if (!is_explored(game, next)) consider_corridor(game, at, way, surroundings);
            else ok = enqueue(&queue, (QueuedCell){next, at.steps + 1, i ? at.first : way}, error);
        }
    free(queue.cells);
    free(queue.queued);
    return ok;
}

bool game_surroundings(const Game *game, Surroundings *surroundings, Error *error) {
    const Cell here = game->now.player;
    *surroundings = (Surroundings){0};
    for (unsigned way = 0; way < DIRECTIONS; way++) {
        Events events;
        if (maze_is_open(&game->board.maze, here, way))
            surroundings->exits[way] =
                (ExitInfo){.open = true,
                           .tried = is_explored(game, step_from(game, here, way, &events)),
                           .corridor = follow_corridor(game, here, way, false)};
    }
    return find_target(game, surroundings, error);
}
