/* One command, many moves: running to the next choice, and walking to a click. */
#include "internal.h"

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
    return piece && RULES[piece->kind->rule]->on_leave;
}

/* Takes a step unless it is blocked, or is one more than the player asked for and would be fatal or
 * bring any of `shunned`. The trek goes on if it was taken and nothing deserves a stop. */
static bool stride(Game *game, AutoWalk *walk, Direction way, Events shunned, Error *error) {
    const bool first = !walk->taken++;
    Position next = game->now;
    const Events events =
        board_move(&game->board, &next, way) | (gives_way(&game->board, next.player) ? EV_FELL : 0);
    walk->active = false;
    if (!first && events & (EV_BLOCKED | EV_CAUGHT | EV_CHARGED | shunned)) {
        game->events |= events & EV_LOCKED;
        return true;
    }
    walk->active = !(events & (EV_BLOCKED | EV_CHARGED | EV_FLIPPED | shunned)) &&
                   next.outcome == PLAYING && !gives_way(&game->board, next.player);
    for (unsigned d = 0; d < DIRECTIONS; d++)
        if (maze_is_open(&game->board.maze, next.player, d) &&
            next.player + game->board.maze.step[d] == next.hunter)
            walk->active = false;
    const char *letters = first || walk->undo_by_step ? DIRECTION_LETTERS : CHAINED_LETTERS;
    return game_act(game, (Action){game->time, letters[way]}, error);
}

static bool run_on(Game *game, AutoWalk *walk, Error *error) {
    const Maze *maze = &game->board.maze;
    const unsigned held = game->now.held;
    /* Each of these is a choice, which a run leaves to the player. */
    if (!stride(game, walk, walk->direction, EV_SLID | EV_JUMPED | EV_FLIPPED | EV_FELL, error))
        return false;
    const Cell cell = game->now.player;
    const unsigned onward =
        maze->cells[cell] & CELL_EXITS & ~(unsigned)side_bit(opposite(walk->direction));
    const bool corridor = onward && onward <= CELL_SIDES && !(onward & (onward - 1));
    if (game->now.held != held || !corridor || cell == walk->origin ||
        game->notes[cell] & NOTE_FLAG || walk->taken == maze->size)
        walk->active = false;
    walk->direction = corridor ? (Direction)lowest_bit(onward) : NORTH;
    return true;
}

AutoWalk auto_walk_along(const Game *game, Direction way) {
    return (AutoWalk){.direction = way, .origin = game->now.player, .active = true};
}

bool auto_walk_step(Game *game, AutoWalk *walk, Error *error) {
    if (!walk->route.length) return run_on(game, walk, error);
    const bool ok = stride(game, walk, walk->route.moves[walk->taken], 0, error);
    walk->active = walk->active && walk->taken < walk->route.length;
    return ok;
}

void auto_walk_free(AutoWalk *walk) {
    route_free(&walk->route);
    *walk = (AutoWalk){0};
}

static bool go_all_the_way(Game *game, AutoWalk *walk, Error *error) {
    while (walk->active)
        if (!auto_walk_step(game, walk, error)) return false;
    return true;
}

bool game_run(Game *game, Direction way, Error *error) {
    AutoWalk walk = auto_walk_along(game, way);
    return go_all_the_way(game, &walk, error);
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
    for (uint32_t cells = board_move_length(board, from, way, to); cells--;)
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

bool auto_walk_to(const Game *game, Cell target, AutoWalk *walk, Error *error) {
    *walk = (AutoWalk){0};
    Walk search = {.marks = allocate(game->board.maze.size, 1, error)};
    size_t last = 0;
    for (Direction d = NORTH; search.marks && d < UP; d++)
        for (Cell cell = game->now.player; cell != NO_CELL && game_knows(game, cell);
             cell = sight_step(game, cell, d))
            search.marks[cell] = MARK_IN_LINE;
    bool ok = search.marks && add_stop(&search, (struct Stop){.cell = game->now.player}, error) &&
              (target == game->now.player || find_way(game, target, &search, &last, error));
    for (; ok && last; last = search.stops[last].parent)
        ok = route_add(&walk->route, search.stops[last].way, error);
    route_reverse(&walk->route);
    walk->active = ok && walk->route.length;
    free(search.stops);
    free(search.marks);
    return ok;
}

bool game_walk_to(Game *game, Cell target, Error *error) {
    AutoWalk walk;
    const bool ok = auto_walk_to(game, target, &walk, error) && go_all_the_way(game, &walk, error);
    auto_walk_free(&walk);
    return ok;
}
