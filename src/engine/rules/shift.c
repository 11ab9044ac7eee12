/* Shifting walls, by the origin shift algorithm. Every cell points along its passage towards the
 * origin. In one shift the origin points at a neighbour, which drops its own pointer and becomes
 * the origin. The maze is then perfect again. */
#include "dealer.h"
#include "planners.h"

#include <stdlib.h>

/* A deal is accepted if it can be won within this many turns for each cell. */
enum { DEALING_TURNS_PER_CELL = 40, MAX_SHIFT = 20 };

typedef struct {
    uint8_t *toward; /* per cell: the direction of its pointer */
    Cell origin;
    uint32_t turn;
    Route log; /* for each move of the origin: its direction, then the pointer that was dropped */
} Shift;

static bool check_maze(const Rules *rules, MazeProfile profile, Error *error) {
    if (rules->strength[RULE_MINOTAUR])
        return fail(error,
                    "shifting walls allow no loops, and the minotaur needs them; choose one");
    return (profile.tree ||
            fail(error, "shifting walls need a perfect maze: no tiles, braid or rooms")) &&
           check_dynamic_limits(rules, profile, "shifting walls need", error);
}

static bool prepare(Board *board, const Observer *observer, Error *error) {
    (void)observer;
    const Maze *maze = &board->maze;
    Shift *shift = board->state[RULE_SHIFT] = allocate(1, sizeof *shift, error);
    Distances distances = {0};
    const bool ok = shift && (shift->toward = allocate(maze->size, 1, error)) &&
                    distances_init(&distances, maze, error);
    if (ok) {
        shift->origin = maze_cell(maze, maze->width / 2, maze->height / 2, 0);
        /* The middle of a shape may be a hole. */
        while (maze_is_solid(maze, shift->origin)) shift->origin = (shift->origin + 1) % maze->size;
        distances_measure(&distances, maze, shift->origin, NULL, 0);
        for (uint32_t i = 1; i < distances.reached; i++)
            shift->toward[distances.order[i]] =
                (uint8_t)opposite(distances.entry[distances.order[i]]);
    }
    distances_free(&distances);
    return ok;
}

static void release(void *state) {
    Shift *shift = state;
    free(shift->toward);
    route_free(&shift->log);
    free(shift);
}

static bool deal(Dealer *dealer) {
    Board *board = dealer->board;
    const Position start = board_start(board);
    Solution proof = {0};
    board->seed = random_next(&dealer->random);
    const bool ok =
        prepare(board, dealer->observer, dealer->error) &&
        (start.outcome != PLAYING || plan_shifting(board, start, DEALING_TURNS_PER_CELL,
                                                   dealer->observer, &proof, dealer->error)) &&
        (proof.verdict == SOLVED ||
         fail_as(ERROR_UNSUITABLE, dealer->error,
                 "no way was found to win this maze with shifting walls; try another"));
    if (ok) dealer_set_best(dealer, &proof);
    route_free(&proof.route);
    return ok;
}

Cell board_next_shift(const Board *board) {
    const Shift *shift = board->state[RULE_SHIFT];
    return shift ? shift->origin : NO_CELL;
}

/* Stairs are neither built nor taken away; the origin only climbs those that are there. */
static bool origin_can_move(const Board *board, Direction way) {
    const Shift *shift = board->state[RULE_SHIFT];
    const Cell next = shift->origin + board->maze.step[way];
    if (way >= UP) return maze_is_open(&board->maze, shift->origin, way);
    return !maze_is_solid(&board->maze, next) && shift->toward[next] < UP;
}

static bool move_origin(Board *board, Random *random, Error *error) {
    Shift *shift = board->state[RULE_SHIFT];
    Direction choices[DIRECTIONS] = {WAIT};
    uint32_t count = 0;
    for (Direction way = NORTH; way < WAIT; way++)
        if (origin_can_move(board, way)) choices[count++] = way;
    const Direction way = choices[random_below(random, count)];
    const Cell next = shift->origin + board->maze.step[way];
    if (!route_add(&shift->log, way, error) || !route_add(&shift->log, shift->toward[next], error))
        return false;
    if (way == WAIT) return true;
    maze_build_wall(&board->maze, next, shift->toward[next]);
    maze_carve(&board->maze, shift->origin, way);
    shift->toward[shift->origin] = (uint8_t)way;
    shift->origin = next;
    return true;
}

static void rewind_to(Board *board, uint32_t turn) {
    Shift *shift = board->state[RULE_SHIFT];
    shift->turn = turn;
    while (shift->log.length > (size_t)2 * turn * (size_t)board->rules.strength[RULE_SHIFT] + 1) {
        const Direction dropped = shift->log.moves[--shift->log.length];
        const Direction way = shift->log.moves[--shift->log.length];
        if (way == WAIT) continue;
        maze_build_wall(&board->maze, shift->origin, opposite(way));
        maze_carve(&board->maze, shift->origin, dropped);
        shift->toward[shift->origin] = (uint8_t)dropped;
        shift->origin -= board->maze.step[way];
    }
}

static bool set_turn(Board *board, uint32_t turn, Error *error) {
    Shift *shift = board->state[RULE_SHIFT];
    if (turn < shift->turn) rewind_to(board, turn);
    for (; shift->turn < turn; shift->turn++) {
        Random random = random_seeded(board->seed + shift->turn);
        for (int i = 0; i < board->rules.strength[RULE_SHIFT]; i++)
            if (!move_origin(board, &random, error)) return false;
    }
    return true;
}

static uint32_t period(const Board *board) {
    (void)board;
    return 0;
}

const Rule SHIFT_RULE = {
    .name = "shift",
    .label = "Shifting walls",
    .help = "How many walls move each time that you do.",
    .legend = "✦\twhere the walls shift next",
    .default_strength = 4,
    .min = 1,
    .max = MAX_SHIFT,
    .menu_step = 2,
    .menu_steps = MAX_SHIFT / 2,
    .traits = RULE_AFFECTS_ROUTE | RULE_DYNAMIC | RULE_NEEDS_SQUARES,
    .extra_steps_percent = 25,
    .extra_steps_reason = "among shifting walls",
    .check_maze = check_maze,
    .deal = deal,
    .prepare = prepare,
    .release = release,
    .set_turn = set_turn,
    .period = period,
};
