/* One command, many moves: running to the next choice, and walking to a click. */
#include "attempt.h"

#include <mazeplay/base/bits.h>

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
 * bring any of `shunned`. The trek goes on if it was taken and nothing deserves a stop. */
static bool stride(Game *game, Trek *trek, Direction way, Events shunned, Error *error) {
    const bool first = !trek->taken++;
    Position next = game->now;
    const Events events =
        board_move(&game->board, &next, way) | (gives_way(&game->board, next.player) ? EV_FELL : 0);
    trek->goes_on = false;
    if (!first && events & (EV_BLOCKED | EV_CAUGHT | EV_CHARGED | shunned)) {
        game->events |= events & EV_LOCKED;
        return true;
    }
    trek->goes_on = !(events & (EV_BLOCKED | EV_CHARGED | EV_FLIPPED | shunned)) &&
                    next.outcome == PLAYING && !gives_way(&game->board, next.player);
    for (unsigned d = 0; d < DIRECTIONS; d++)
        if (maze_is_open(&game->board.maze, next.player, d) &&
            next.player + game->board.maze.step[d] == next.hunter)
            trek->goes_on = false;
    const char *letters = first || trek->singly ? DIRECTION_LETTERS : ONWARD_LETTERS;
    return game_act(game, (Action){game->time, letters[way]}, error);
}

static bool run_on(Game *game, Trek *trek, Error *error) {
    const Maze *maze = &game->board.maze;
    const unsigned held = game->now.held;
    /* Each of these is a choice, which a run leaves to the player. */
    if (!stride(game, trek, trek->way, EV_SLID | EV_JUMPED | EV_FLIPPED | EV_FELL, error))
        return false;
    const Cell cell = game->now.player;
    const unsigned onward =
        maze->cells[cell] & CELL_EXITS & ~(unsigned)side_bit(opposite(trek->way));
    const bool corridor = onward && onward <= CELL_SIDES && !(onward & (onward - 1));
    if (game->now.held != held || !corridor || cell == trek->origin ||
        game->notes[cell] & NOTE_FLAG || trek->taken == maze->size)
        trek->goes_on = false;
    trek->way = corridor ? (Direction)lowest_bit(onward) : NORTH;
    return true;
}

Trek trek_along(const Game *game, Direction way) {
    return (Trek){.way = way, .origin = game->now.player, .goes_on = true};
}

bool trek_step(Game *game, Trek *trek, Error *error) {
    if (!trek->route.length) return run_on(game, trek, error);
    const bool ok = stride(game, trek, trek->route.moves[trek->taken], 0, error);
    trek->goes_on = trek->goes_on && trek->taken < trek->route.length;
    return ok;
}

void trek_free(Trek *trek) {
    route_free(&trek->route);
    *trek = (Trek){0};
}

static bool go_all_the_way(Game *game, Trek *trek, Error *error) {
    while (trek->goes_on)
        if (!trek_step(game, trek, error)) return false;
    return true;
}

bool game_run(Game *game, Direction way, Error *error) {
    Trek trek = trek_along(game, way);
    return go_all_the_way(game, &trek, error);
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
    /* A torch shows so little at once that all it has shown counts. */
    const unsigned trusted = NOTE_VISITED | NOTE_IN_SIGHT | (game->light ? NOTE_SEEN : 0);
    for (uint32_t i = 0; i < walk->count; i++)
        for (Direction way = NORTH; way < WAIT; way++) {
            Events events;
            const Cell from = walk->stops[i].cell, to = game_landing(game, from, way, &events);
            const bool known = game->notes[to] & trusted || walk->marks[to] & MARK_IN_LINE;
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

bool trek_to(const Game *game, Cell target, Trek *trek, Error *error) {
    *trek = (Trek){0};
    Walk walk = {.marks = allocate(game->board.maze.size, 1, error)};
    size_t last = 0;
    for (Direction d = NORTH; walk.marks && d < UP; d++)
        for (Cell cell = game->now.player; cell != NO_CELL && game_knows(game, cell);
             cell = sight_step(game, cell, d))
            walk.marks[cell] = MARK_IN_LINE;
    bool ok = walk.marks && add_stop(&walk, (struct Stop){.cell = game->now.player}, error) &&
              (target == game->now.player || find_way(game, target, &walk, &last, error));
    for (; ok && last; last = walk.stops[last].parent)
        ok = route_add(&trek->route, walk.stops[last].way, error);
    route_reverse(&trek->route);
    trek->goes_on = ok && trek->route.length;
    free(walk.stops);
    free(walk.marks);
    return ok;
}

bool game_walk_to(Game *game, Cell target, Error *error) {
    Trek trek;
    const bool ok = trek_to(game, target, &trek, error) && go_all_the_way(game, &trek, error);
    trek_free(&trek);
    return ok;
}
