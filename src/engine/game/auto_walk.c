/* Commands that make many moves: running to the next choice, and walking to a clicked cell. */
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

static bool is_crack(const Board *board, Cell cell) {
    const Piece *piece = pieces_at(&board->pieces, cell);
    return piece && piece->kind->rule == RULE_CRACKS;
}

/* Takes one step of the walk. The player asked for the first step, so that is always tried. A later
 * one is not taken if it is blocked, is fatal, moves the bull or causes any of `stop_events`. The
 * walk stays active unless the step gives a reason to stop. */
static bool try_step(Game *game, AutoWalk *walk, Direction way, Events stop_events, Error *error) {
    const bool first = !walk->taken++;
    Position next = game->now;
    const Events events =
        board_move(&game->board, &next, way) | (is_crack(&game->board, next.player) ? EV_FELL : 0);
    walk->active = false;
    if (!first && events & (EV_BLOCKED | EV_CAUGHT | EV_CHARGED | stop_events)) {
        game->events |= events & EV_LOCKED;
        return true;
    }
    walk->active = !(events & (EV_BLOCKED | EV_CHARGED | EV_FLIPPED | stop_events)) &&
                   next.outcome == PLAYING && !is_crack(&game->board, next.player);
    for (unsigned d = 0; d < DIRECTIONS; d++)
        if (maze_is_open(&game->board.maze, next.player, d) &&
            maze_next(&game->board.maze, next.player, d) == next.hunter)
            walk->active = false;
    const char *letters = first || walk->undo_by_step ? DIRECTION_LETTERS : CHAINED_LETTERS;
    return game_act(game, (Action){game->time, letters[way]}, error);
}

static bool run_step(Game *game, AutoWalk *walk, Error *error) {
    const Maze *maze = &game->board.maze;
    const unsigned held = game->now.held;
    /* A run stops before ice, portals, levers and cracks, which are the player's to choose. */
    if (!try_step(game, walk, walk->direction, EV_SLID | EV_JUMPED | EV_FLIPPED | EV_FELL, error))
        return false;
    const Cell cell = game->now.player;
    const unsigned onward =
        maze->cells[cell] & CELL_EXITS & ~(unsigned)side_bit(opposite(walk->direction));
    const bool corridor = onward && onward <= maze_side_bits(maze) && !has_several_bits(onward);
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
    if (!walk->route.length) return run_step(game, walk, error);
    const bool ok = try_step(game, walk, walk->route.moves[walk->taken], 0, error);
    walk->active = walk->active && walk->taken < walk->route.length;
    return ok;
}

void auto_walk_free(AutoWalk *walk) {
    route_free(&walk->route);
    *walk = (AutoWalk){0};
}

static bool walk_to_end(Game *game, AutoWalk *walk, Error *error) {
    while (walk->active)
        if (!auto_walk_step(game, walk, error)) return false;
    return true;
}

bool game_run(Game *game, Direction way, Error *error) {
    AutoWalk walk = auto_walk_along(game, way);
    return walk_to_end(game, &walk, error);
}

/* A breadth-first search over the cells that the player has visited or sees. */
typedef struct {
    struct PathNode {
        Cell cell;
        uint32_t parent;
        Direction way;
    } * nodes;
    size_t count, capacity;
    uint8_t *marks; /* per cell */
} PathSearch;

enum { IN_LINE_OF_SIGHT = 1, REACHED = 2 };

static bool add_node(PathSearch *search, struct PathNode node, Error *error) {
    struct PathNode *nodes =
        reserve(search->nodes, &search->capacity, search->count + 1, sizeof *nodes, error);
    if (!nodes) return false;
    search->nodes = nodes;
    nodes[search->count++] = node;
    search->marks[node.cell] |= REACHED;
    return true;
}

/* A click on ice or on a portal asks for the move that enters it. */
static bool enters(const Board *board, Cell from, Direction way, Cell to, Cell target) {
    for (uint32_t cells = board_move_length(board, from, way, to); cells--;)
        if ((from = maze_next(&board->maze, from, way)) == target) return true;
    return false;
}

/* `*last` is the node that ends on the target, or else the first that passes over it; 0 for
 * neither. */
static bool find_path(const Game *game, Cell target, PathSearch *search, size_t *last,
                      Error *error) {
    /* A torch shows so little at once that every cell it has ever shown counts as known. */
    const unsigned known_notes = NOTE_VISITED | NOTE_IN_SIGHT | (game->light ? NOTE_SEEN : 0);
    for (uint32_t i = 0; i < search->count; i++)
        for (Direction way = NORTH; way < WAIT; way++) {
            Events events;
            const Cell from = search->nodes[i].cell, to = game_landing(game, from, way, &events);
            const bool known =
                game->notes[to] & known_notes || search->marks[to] & IN_LINE_OF_SIGHT;
            /* The player walks into a locked door that is in sight, and so is told that it is
             * locked. */
            if (events & EV_LOCKED && maze_next(&game->board.maze, from, way) == target &&
                search->marks[target]) {
                *last = search->count;
                return add_node(search, (struct PathNode){target, i, way}, error);
            }
            if (to == NO_CELL) continue;
            const bool passes = !*last && (known || search->marks[target] & IN_LINE_OF_SIGHT) &&
                                enters(&game->board, from, way, to, target);
            if (!passes && (!known || search->marks[to] & REACHED)) continue;
            if (!add_node(search, (struct PathNode){to, i, way}, error)) return false;
            if (passes || to == target) *last = search->count - 1;
            if (to == target || (passes && events & EV_JUMPED)) return true;
        }
    return true;
}

static bool mark_in_line(const Game *game, Cell cell, void *context) {
    uint8_t *marks = context;
    if (game_knows(game, cell)) marks[cell] = IN_LINE_OF_SIGHT;
    return marks[cell];
}

bool auto_walk_to(const Game *game, Cell target, AutoWalk *walk, Error *error) {
    *walk = (AutoWalk){0};
    PathSearch search = {.marks = allocate(game->board.maze.size, 1, error)};
    size_t last = 0;
    if (search.marks) visit_cells_in_line(game, mark_in_line, search.marks);
    bool ok = search.marks &&
              add_node(&search, (struct PathNode){.cell = game->now.player}, error) &&
              (target == game->now.player || find_path(game, target, &search, &last, error));
    for (; ok && last; last = search.nodes[last].parent)
        ok = route_add(&walk->route, search.nodes[last].way, error);
    route_reverse(&walk->route);
    walk->active = ok && walk->route.length;
    free(search.nodes);
    free(search.marks);
    return ok;
}

bool game_walk_to(Game *game, Cell target, Error *error) {
    AutoWalk walk;
    const bool ok = auto_walk_to(game, target, &walk, error) && walk_to_end(game, &walk, error);
    auto_walk_free(&walk);
    return ok;
}
