#include "builder.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Board *board;
    Position now;
    bool wary;       /* goes round the hunter, and settles a tie the other way */
    Cell tried;      /* the lever or portal that it stood on last */
    uint32_t *steps; /* per cell, to the nearest thing that it heads for */
    Cell *queue;
    bool stale;
    uint32_t cells_measured;
} Walker;

static bool is_in_the_way(const Walker *walker, Cell cell) {
    return (walker->wary && cell == walker->now.hunter) ||
           board_blocks(walker->board, &walker->now, cell);
}

static uint32_t mark_targets(const Walker *walker, PieceTrait trait) {
    const Board *board = walker->board;
    uint32_t count = 0;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        if (piece_is(piece, trait) && piece->cell != walker->tried &&
            board_locate(board, &walker->now, piece) != NO_CELL)
            walker->queue[count++] = piece->cell;
    }
    if (trait == PIECE_COLLECTIBLE && board_exit_is_open(board, &walker->now))
        for (size_t i = 0; i < board->maze.goal_count; i++)
            walker->queue[count++] = board->maze.goals[i];
    return count;
}

static void measure_from(Walker *walker, PieceTrait trait) {
    const Maze *maze = &walker->board->maze;
    uint32_t *const steps = walker->steps, count = mark_targets(walker, trait);
    memset(steps, 0xff, maze->size * sizeof *steps);
    for (uint32_t i = 0; i < count; i++) steps[walker->queue[i]] = 0;
    for (uint32_t head = 0; head < count; head++) {
        const Cell cell = walker->queue[head];
        for (unsigned way = 0, exits = maze->cells[cell] & CELL_EXITS; exits; way++, exits >>= 1) {
            const Cell next = cell + maze->step[way];
            if (exits & 1 && steps[next] == UNREACHED && !is_in_the_way(walker, next))
                steps[walker->queue[count++] = next] = steps[cell] + 1;
        }
    }
    walker->cells_measured += count;
}

/* The ways that bring it nearer, a bit for each. */
static unsigned tempting_ways(Walker *walker) {
    const Maze *maze = &walker->board->maze;
    const Cell here = walker->now.player;
    if (walker->stale) {
        measure_from(walker, PIECE_COLLECTIBLE);
        if (walker->steps[here] == UNREACHED) measure_from(walker, PIECE_ADDS_EXIT);
    }
    walker->stale = false;
    unsigned ways = 0;
    for (unsigned way = 0; way < DIRECTIONS; way++)
        if (maze_is_open(maze, here, way) &&
            walker->steps[here + maze->step[way]] < walker->steps[here])
            ways |= side_bit(way);
    return ways;
}

static bool advance(Walker *walker, unsigned way, Events *events, Error *error) {
    Board *board = walker->board;
    const Cell hunter = walker->now.hunter;
    *events = board_move(board, &walker->now, way);
    if (piece_is(pieces_at(&board->pieces, walker->now.player), PIECE_ADDS_EXIT))
        walker->tried = walker->now.player;
    walker->stale = *events & (EV_KEY | EV_GEM | EV_JUMPED | EV_FLIPPED | EV_FELL) ||
                    (walker->wary && walker->now.hunter != hunter) ||
                    board->rules.strength[RULE_SHIFT];
    return board_set_turn(board, walker->now.steps, error);
}

static void start_over(Walker *walker, bool wary) {
    board_rewind(walker->board, 0);
    walker->now = board_start(walker->board);
    walker->wary = wary;
    walker->tried = NO_CELL;
    walker->stale = true;
}

/* Where nothing else moves, a walker that is as it once was will go round for ever. */
static bool is_circling(const Walker *walker, const Walker *earlier) {
    const Position *now = &walker->now, *then = &earlier->now;
    return !walker->board->dynamic && now->player == then->player && now->held == then->held &&
           now->flipped == then->flipped && now->fallen == then->fallen &&
           walker->tried == earlier->tried;
}

static bool walk(Walker *walker, bool wary, uint32_t most_steps, WalkerStats *trial, Error *error) {
    Events events = 0;
    if (trial->visits) memset(trial->visits, 0, walker->board->maze.size);
    start_over(walker, wary);
    Walker earlier = *walker;
    while (walker->now.outcome == PLAYING && walker->now.steps < most_steps &&
           !(events & EV_BLOCKED)) {
        const unsigned ways = tempting_ways(walker);
        if (!ways) break;
        unsigned way = wary ? DOWN : NORTH;
        while (!(ways & side_bit(way))) way = wary ? way - 1 : way + 1;
        if (!advance(walker, way, &events, error)) return false;
        if (trial->visits) trial->visits[walker->now.player]++;
        if (is_circling(walker, &earlier)) break;
        if (walker->now.steps > 2 * earlier.now.steps) earlier = *walker;
    }
    if (walker->now.outcome == WON) trial->winning_steps = walker->now.steps;
    return true;
}

static void count_uses(const Walker *walker, Events events, WalkerStats *trial) {
    const Piece *under = pieces_at(&walker->board->pieces, walker->now.player);
    for (size_t id = 0; events != EV_MOVED && id < RULE_COUNT; id++)
        trial->uses[id] += (events & MUTATORS[id].used_event) != 0;
    if (piece_is(under, PIECE_BARRIER) && events & EV_MOVED &&
        !MUTATORS[under->kind->rule].used_event)
        trial->uses[under->kind->rule]++;
}

static bool follow(Walker *walker, const Route *route, WalkerStats *trial, Error *error) {
    bool astray = false;
    start_over(walker, false);
    for (size_t i = 0; i < route->length; i++) {
        const bool strays = !(tempting_ways(walker) & side_bit(route->moves[i]));
        Events events;
        trial->detours += strays && !astray;
        astray = strays;
        if (!advance(walker, route->moves[i], &events, error)) return false;
        count_uses(walker, events, trial);
    }
    return true;
}

static bool walker_init(Walker *walker, Board *board, Error *error) {
    *walker = (Walker){.board = board,
                       .steps = allocate(board->maze.size, sizeof(uint32_t), error),
                       .queue = allocate(board->maze.size, sizeof(Cell), error)};
    return walker->steps && walker->queue;
}

static void walker_finish(Walker *walker, WalkerStats *trial) {
    trial->cells_measured += walker->cells_measured;
    board_rewind(walker->board, 0);
    free(walker->steps);
    free(walker->queue);
}

bool walker_compare_route(Board *board, const Route *route, WalkerStats *trial, Error *error) {
    Walker walker;
    *trial = (WalkerStats){.winning_steps = NO_PAR, .visits = trial->visits};
    const bool ok = walker_init(&walker, board, error) && follow(&walker, route, trial, error);
    walker_finish(&walker, trial);
    return ok;
}

bool walker_play(Board *board, uint32_t most_steps, WalkerStats *trial, Error *error) {
    Walker walker;
    const bool ok =
        walker_init(&walker, board, error) && walk(&walker, false, most_steps, trial, error) &&
        (trial->winning_steps != NO_PAR || walk(&walker, true, most_steps, trial, error));
    walker_finish(&walker, trial);
    return ok;
}

bool board_grade(Board *board, int *grade, Error *error) {
    WalkerStats trial = {0};
    if (!walker_compare_route(board, &board->best.route, &trial, error) ||
        !walker_play(board, steps_for_stars(board->par, &board->rules, 3), &trial, error))
        return false;
    *grade = trial.winning_steps == NO_PAR;
    while (*grade && *grade < MAX_GRADE && trial.detours >= detours_for_grade(*grade + 1)) ++*grade;
    return true;
}
