/* One command, many moves: running to the next choice, and walking to a click. */
#include "attempt.h"

#include <stdlib.h>

Cell game_landing(const Game *game, Cell from, Direction direction, Events *events) {
    Position at = game->now;
    at.player = from;
    at.hunter = NO_CELL;
    at.outcome = PLAYING;
    *events = board_move(&game->board, &at, direction);
    return *events & EV_BLOCKED ? NO_CELL : at.player;
}

static bool gives_way(const Board *board, Cell cell) {
    const Piece *piece = pieces_at(&board->pieces, cell);
    return piece && RULES[piece->kind->rule]->leave;
}

/* Takes a step unless it is blocked, or is one more than the player asked for and would be fatal or
 * bring any of `shunned`. `*goes_on` says whether it was taken and nothing deserves a stop. */
static bool stride(Game *game, Direction way, bool first, Events shunned, bool *goes_on,
                   Error *error) {
    Position next = game->now;
    const Events events =
        board_move(&game->board, &next, way) | (gives_way(&game->board, next.player) ? EV_FELL : 0);
    *goes_on = false;
    if (!first && events & (EV_BLOCKED | EV_CAUGHT | EV_CHARGED | shunned)) {
        game->events |= events & EV_LOCKED;
        return true;
    }
    *goes_on = !(events & (EV_BLOCKED | EV_CHARGED | EV_FLIPPED | shunned)) &&
               next.outcome == PLAYING && !gives_way(&game->board, next.player);
    for (unsigned d = 0; d < DIRECTIONS; d++)
        if (maze_is_open(&game->board.maze, next.player, d) &&
            next.player + game->board.maze.step[d] == next.hunter)
            *goes_on = false;
    return game_act(game, (Action){game->time, (first ? DIRECTION_LETTERS : ONWARD_LETTERS)[way]},
                    error);
}

bool game_run(Game *game, Direction way, Error *error) {
    const Maze *maze = &game->board.maze;
    const Cell origin = game->now.player;
    for (uint32_t count = 0; count < maze->size; count++) {
        bool goes_on;
        const unsigned held = game->now.held;
        /* Each of these is a choice, which a run leaves to the player. */
        if (!stride(game, way, count == 0, EV_SLID | EV_JUMPED | EV_FLIPPED | EV_FELL, &goes_on,
                    error))
            return false;
        const Cell cell = game->now.player;
        const unsigned onward = maze->cells[cell] & CELL_EXITS & ~(unsigned)side_bit(opposite(way));
        const bool corridor = onward && onward <= CELL_SIDES && !(onward & (onward - 1));
        if (!goes_on || game->now.held != held || !corridor || cell == origin ||
            game->notes[cell] & NOTE_FLAG)
            break;
        for (way = NORTH; onward != side_bit(way);) way++;
    }
    return true;
}

/* Breadth first over the cells that the player has been to or sees. */
typedef struct {
    struct Stop {
        Cell cell;
        uint32_t parent;
        Direction way;
    } * stops;
    size_t count, capacity;
    uint8_t *marks; /* per cell */
} Walk;

enum { MARK_IN_LINE = 1, MARK_REACHED = 2 };

static bool add_stop(Walk *walk, struct Stop stop, Error *error) {
    struct Stop *stops =
        reserve(walk->stops, &walk->capacity, walk->count + 1, sizeof *stops, error);
    if (!stops) return false;
    walk->stops = stops;
    stops[walk->count++] = stop;
    walk->marks[stop.cell] |= MARK_REACHED;
    return true;
}

/* A click on ice or on a portal asks for the move that enters it. */
static bool enters(const Board *board, Cell from, Direction way, Cell to, Cell target) {
    for (uint32_t cells = board_reach(board, from, way, to); cells--;)
        if ((from += board->maze.step[way]) == target) return true;
    return false;
}

/* `*last` is the stop that is the target, or else the first that passes it; 0 for neither. */
static bool find_way(const Game *game, Cell target, Walk *walk, size_t *last, Error *error) {
    for (uint32_t i = 0; i < walk->count; i++)
        for (Direction way = NORTH; way < WAIT; way++) {
            Events events;
            const Cell from = walk->stops[i].cell, to = game_landing(game, from, way, &events);
            const bool known =
                game->notes[to] & (NOTE_VISITED | NOTE_IN_SIGHT) || walk->marks[to] & MARK_IN_LINE;
            /* A door in sight is walked up to, and then says that it is locked. */
            if (events & EV_LOCKED && from + game->board.maze.step[way] == target &&
                walk->marks[target]) {
                *last = walk->count;
                return add_stop(walk, (struct Stop){target, i, way}, error);
            }
            if (to == NO_CELL) continue;
            const bool passes = !*last && (known || walk->marks[target] & MARK_IN_LINE) &&
                                enters(&game->board, from, way, to, target);
            if (!passes && (!known || walk->marks[to] & MARK_REACHED)) continue;
            if (!add_stop(walk, (struct Stop){to, i, way}, error)) return false;
            if (passes || to == target) *last = walk->count - 1;
            if (to == target || (passes && events & EV_JUMPED)) return true;
        }
    return true;
}

static bool plan_walk(const Game *game, Cell target, Route *route, Error *error) {
    Walk walk = {.marks = allocate(game->board.maze.size, 1, error)};
    size_t last = 0;
    for (Direction d = NORTH; walk.marks && d < UP; d++)
        for (Cell cell = game->now.player; cell != NO_CELL; cell = sight_step(game, cell, d))
            walk.marks[cell] = MARK_IN_LINE;
    bool ok = walk.marks && add_stop(&walk, (struct Stop){.cell = game->now.player}, error) &&
              (target == game->now.player || find_way(game, target, &walk, &last, error));
    for (; ok && last; last = walk.stops[last].parent)
        ok = route_add(route, walk.stops[last].way, error);
    route_reverse(route);
    free(walk.stops);
    free(walk.marks);
    return ok;
}

bool game_walk_to(Game *game, Cell target, Error *error) {
    Route route = {0};
    bool ok = plan_walk(game, target, &route, error), goes_on = true;
    for (size_t i = 0; ok && goes_on && i < route.length; i++)
        ok = stride(game, route.moves[i], i == 0, 0, &goes_on, error);
    route_free(&route);
    return ok;
}
