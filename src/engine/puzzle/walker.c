/* The walker that boards are graded against. puzzle.h describes it. */
#include "builder.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Board *board;
    Position now;
    bool cautious;             /* avoids the hunter's cell, and breaks ties the other way */
    Cell last_lever_or_portal; /* it does not head for this one again */
    uint32_t *distances;       /* per cell, to the nearest thing that it heads for */
    Cell *queue;
    bool stale; /* `distances` must be measured again */
    uint32_t cells_measured;
} PuzzleWalker;

static bool is_blocked(const PuzzleWalker *walker, Cell cell) {
    return (walker->cautious && cell == walker->now.hunter) ||
           board_blocks(walker->board, &walker->now, cell);
}

/* Queues the pieces that have the trait, and with keys and gems the open goals. */
static uint32_t queue_targets(const PuzzleWalker *walker, PieceTrait trait) {
    const Board *board = walker->board;
    uint32_t count = 0;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        if (piece_is(piece, trait) && piece->cell != walker->last_lever_or_portal &&
            board_locate(board, &walker->now, piece) != NO_CELL)
            walker->queue[count++] = piece->cell;
    }
    if (trait == PIECE_COLLECTIBLE && board_exit_is_open(board, &walker->now))
        for (size_t i = 0; i < board->maze.goal_count; i++)
            walker->queue[count++] = board->maze.goals[i];
    return count;
}

static void measure_distances(PuzzleWalker *walker, PieceTrait trait) {
    const Maze *maze = &walker->board->maze;
    uint32_t *const steps = walker->distances, count = queue_targets(walker, trait);
    memset(steps, 0xff, maze->size * sizeof *steps);
    for (uint32_t i = 0; i < count; i++) steps[walker->queue[i]] = 0;
    for (uint32_t head = 0; head < count; head++) {
        const Cell cell = walker->queue[head];
        for (unsigned way = 0, exits = maze->cells[cell] & CELL_EXITS; exits; way++, exits >>= 1) {
            const Cell next = maze_next(maze, cell, way);
            if (exits & 1 && steps[next] == UNREACHED && !is_blocked(walker, next))
                steps[walker->queue[count++] = next] = steps[cell] + 1;
        }
    }
    walker->cells_measured += count;
}

/* The directions that bring the walker nearer to a target, a bit for each. */
static unsigned closer_directions(PuzzleWalker *walker) {
    const Maze *maze = &walker->board->maze;
    const Cell here = walker->now.player;
    if (walker->stale) {
        measure_distances(walker, PIECE_COLLECTIBLE);
        if (walker->distances[here] == UNREACHED) measure_distances(walker, PIECE_ADDS_EXIT);
    }
    walker->stale = false;
    unsigned ways = 0;
    for (unsigned way = 0; way < DIRECTIONS; way++)
        if (maze_is_open(maze, here, way) &&
            walker->distances[maze_next(maze, here, way)] < walker->distances[here])
            ways |= side_bit(way);
    return ways;
}

static bool advance(PuzzleWalker *walker, unsigned way, Events *events, Error *error) {
    Board *board = walker->board;
    const Cell hunter = walker->now.hunter;
    *events = board_move(board, &walker->now, way);
    if (piece_is(pieces_at(&board->pieces, walker->now.player), PIECE_ADDS_EXIT))
        walker->last_lever_or_portal = walker->now.player;
    walker->stale = *events & (EV_KEY | EV_GEM | EV_JUMPED | EV_FLIPPED | EV_FELL) ||
                    (walker->cautious && walker->now.hunter != hunter) ||
                    board->rules.strength[RULE_SHIFT];
    return board_set_turn(board, walker->now.steps, error);
}

static void walker_reset(PuzzleWalker *walker, bool cautious) {
    board_rewind(walker->board, 0);
    walker->now = board_start(walker->board);
    walker->cautious = cautious;
    walker->last_lever_or_portal = NO_CELL;
    walker->stale = true;
}

/* Where nothing moves but the walker, a repeated state means that it will go round for ever. */
static bool is_circling(const PuzzleWalker *walker, const PuzzleWalker *earlier) {
    const Position *now = &walker->now, *then = &earlier->now;
    return !walker->board->dynamic && now->player == then->player && now->held == then->held &&
           now->flipped == then->flipped && now->fallen == then->fallen &&
           walker->last_lever_or_portal == earlier->last_lever_or_portal;
}

static bool walk(PuzzleWalker *walker, bool cautious, uint32_t max_steps, WalkerStats *stats,
                 Error *error) {
    Events events = 0;
    if (stats->visits) memset(stats->visits, 0, walker->board->maze.size);
    walker_reset(walker, cautious);
    PuzzleWalker earlier = *walker;
    while (walker->now.outcome == PLAYING && walker->now.steps < max_steps &&
           !(events & EV_BLOCKED)) {
        const unsigned ways = closer_directions(walker);
        if (!ways) break;
        unsigned way = cautious ? DOWN : NORTH;
        while (!(ways & side_bit(way))) way = cautious ? way - 1 : way + 1;
        if (!advance(walker, way, &events, error)) return false;
        if (stats->visits) stats->visits[walker->now.player]++;
        if (is_circling(walker, &earlier)) break;
        /* Brent's cycle detection: the state to compare with is renewed at doubling intervals. */
        if (walker->now.steps > 2 * earlier.now.steps) earlier = *walker;
    }
    if (walker->now.outcome == WON) stats->winning_steps = walker->now.steps;
    return true;
}

static void count_uses(const PuzzleWalker *walker, Events events, WalkerStats *stats) {
    const Piece *under = pieces_at(&walker->board->pieces, walker->now.player);
    for (size_t id = 0; events != EV_MOVED && id < RULE_COUNT; id++)
        stats->uses[id] += (events & MUTATORS[id].used_event) != 0;
    if (piece_is(under, PIECE_BARRIER) && events & EV_MOVED &&
        !MUTATORS[under->kind->rule].used_event)
        stats->uses[under->kind->rule]++;
}

static bool walker_init(PuzzleWalker *walker, Board *board, Error *error) {
    *walker = (PuzzleWalker){.board = board,
                             .distances = allocate(board->maze.size, sizeof(uint32_t), error),
                             .queue = allocate(board->maze.size, sizeof(Cell), error)};
    return walker->distances && walker->queue;
}

static void walker_finish(PuzzleWalker *walker, WalkerStats *stats) {
    stats->cells_measured += walker->cells_measured;
    board_rewind(walker->board, 0);
    free(walker->distances);
    free(walker->queue);
}

bool walker_compare_route(Board *board, const Route *route, WalkerStats *stats, Error *error) {
    PuzzleWalker walker;
    *stats = (WalkerStats){.winning_steps = NO_PAR, .visits = stats->visits};
    bool ok = walker_init(&walker, board, error), was_off = false;
    walker_reset(&walker, false);
    for (size_t i = 0; ok && i < route->length; i++) {
        const bool is_off = !(closer_directions(&walker) & side_bit(route->moves[i]));
        Events events;
        stats->detours += is_off && !was_off;
        was_off = is_off;
        ok = advance(&walker, route->moves[i], &events, error);
        count_uses(&walker, events, stats);
    }
    walker_finish(&walker, stats);
    return ok;
}

bool walker_play(Board *board, uint32_t max_steps, WalkerStats *stats, Error *error) {
    PuzzleWalker walker;
    const bool ok =
        walker_init(&walker, board, error) && walk(&walker, false, max_steps, stats, error) &&
        (stats->winning_steps != NO_PAR || walk(&walker, true, max_steps, stats, error));
    walker_finish(&walker, stats);
    return ok;
}

bool board_grade(Board *board, int *grade, Error *error) {
    WalkerStats stats = {0};
    if (!walker_compare_route(board, &board->best.route, &stats, error) ||
        !walker_play(board, steps_for_stars(board->par, &board->rules, 3), &stats, error))
        return false;
    /* Grade 0 means that the walker won with three stars. */
    *grade = stats.winning_steps == NO_PAR ? 1 : 0;
    while (*grade && *grade < MAX_PUZZLE_GRADE && stats.detours >= detours_for_grade(*grade + 1))
        ++*grade;
    return true;
}
