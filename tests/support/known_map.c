#include "known_map.h"

static void add_piece(KnownMap *map, const Game *game, const Piece *piece) {
    const Cell cell = game_locate(game, piece);
    if (cell == NO_CELL) return;
    if (piece_is(piece, PIECE_HUNTER)) {
        map->hunter = cell;
        return;
    }
    map->pieces[cell] = piece->kind;
    map->blocked[cell] = board_blocks(&game->board, &game->now, cell);
    if (piece_is(piece, PIECE_TWINNED))
        map->twins[cell] = game_locate(game, pieces_twin(&game->board.pieces, piece));
}

void known_map_build(KnownMap *map, const Game *game) {
    const Board *board = &game->board;
    REQUIRE(board->maze.size <= KNOWN_MAP_CELLS, "a depth is larger than a KnownMap");
    *map = (KnownMap){.maze = &board->maze,
                      .player = game->now.player,
                      .exit_is_open = board_exit_is_open(board, &game->now),
                      .steps = game->now.steps,
                      .hunter_period = (uint32_t)board->rules.strength[RULE_MINOTAUR] + 1};
    for (Cell cell = 0; cell < board->maze.size; cell++) {
        map->known[cell] = game_knows(game, cell);
        map->notes[cell] = game->notes[cell] & (NOTE_VISITED | NOTE_CHALKED | NOTE_IN_SIGHT);
        if (map->known[cell])
            map->cells[cell] = (board->foggy ? game->remembered : board->maze.cells)[cell];
    }
    for (size_t i = 0; i < board->pieces.count; i++) add_piece(map, game, &board->pieces.list[i]);
}

static bool is_inside(const KnownMap *map, Cell cell) {
    const Maze *maze = map->maze;
    if (!maze->tiles) return !maze_is_solid(maze, cell);
    const Place at = maze_place(maze, cell);
    return at.x > 0 && at.y > 0 && at.x + 1 < maze->width && at.y + 1 < maze->height;
}

/* A side that has not been seen is taken to be open. */
static bool may_be_open(const KnownMap *map, Cell cell, Direction way) {
    const Cell next = cell + map->maze->step[way];
    if (way >= UP || map->known[cell]) return map->cells[cell] & side_bit(way);
    return map->known[next] ? map->cells[next] & side_bit(opposite(way)) : is_inside(map, next);
}

Cell known_map_move(const KnownMap *map, Cell from, Direction way) {
    do {
        if (!may_be_open(map, from, way)) return NO_CELL;
        from += map->maze->step[way];
    } while (map->pieces[from] && map->pieces[from]->traits & PIECE_GOES_STRAIGHT);
    return map->blocked[from] ? NO_CELL : map->twins[from] ? map->twins[from] : from;
}

static bool stops_search(const KnownMap *map, Cell cell, int unknown_cost) {
    const PieceKind *piece = map->pieces[cell];
    return (!unknown_cost && !map->known[cell]) ||
           (piece && piece->traits & PIECE_TWINNED && !map->twins[cell]) ||
           (map->exit_is_open && cell == map->maze->goals[0]);
}

void known_map_paths(const KnownMap *map, Cell from, int unknown_cost, KnownPaths *paths) {
    Cell queue[KNOWN_MAP_CELLS] = {from};
    bool queued[KNOWN_MAP_CELLS] = {false};
    for (Cell cell = 0; cell < map->maze->size; cell++) paths->cost[cell] = FAR;
    paths->cost[from] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const Cell cell = queue[head % KNOWN_MAP_CELLS];
        queued[cell] = false;
        for (Direction way = NORTH;
             way < WAIT && (cell == from || !stops_search(map, cell, unknown_cost)); way++) {
            const Cell next = known_map_move(map, cell, way);
            const int cost = paths->cost[cell] + (map->known[next] ? 1 : MAX(unknown_cost, 1));
            if (next == NO_CELL || cost >= paths->cost[next] || map->notes[next] & NOTE_CHALKED)
                continue;
            paths->cost[next] = cost;
            paths->previous[next] = cell;
            paths->first_move[next] = cell == from ? (uint8_t)way : paths->first_move[cell];
            if (!queued[next]) queue[tail++ % KNOWN_MAP_CELLS] = next;
            queued[next] = true;
        }
    }
}

enum { MAX_STATES = 4000 };

/* An A* search over the positions of the player and the minotaur. */
typedef struct {
    struct EvadeState {
        Cell player, hunter;
        int turns, estimate;
        uint8_t first_move;
    } open[MAX_STATES + DIRECTIONS];
    int count;
    /* By the player's cell and the minotaur's, four bits: one for each turn of its period. */
    uint8_t closed[KNOWN_MAP_CELLS][KNOWN_MAP_CELLS / 2];
    /* By the player's cell and the minotaur's, the minotaur's next cell. Filled in on demand. */
    bool has_hunter_next[KNOWN_MAP_CELLS];
    uint16_t hunter_next[KNOWN_MAP_CELLS][KNOWN_MAP_CELLS];
} EvadeSearch;

static Cell hunter_step(const KnownMap *map, EvadeSearch *search, Cell player, Cell hunter) {
    uint16_t *next = search->hunter_next[player];
    Cell queue[KNOWN_MAP_CELLS] = {player};
    if (!search->has_hunter_next[player]) memset(next, 0, sizeof *search->hunter_next);
    next[player] = (uint16_t)player;
    for (size_t head = 0, tail = !search->has_hunter_next[player]; head < tail; head++)
        for (Direction way = NORTH; way < UP; way++) {
            const Cell neighbour = queue[head] + map->maze->step[way];
            if (!may_be_open(map, queue[head], way) || next[neighbour]) continue;
            next[queue[tail++] = neighbour] = (uint16_t)queue[head];
        }
    search->has_hunter_next[player] = true;
    return next[hunter] ? next[hunter] : hunter;
}

static struct EvadeState pop_best(EvadeSearch *search) {
    struct EvadeState *best = search->open;
    for (struct EvadeState *state = search->open; state < search->open + search->count; state++)
        if (state->estimate <= best->estimate) best = state;
    const struct EvadeState taken = *best;
    *best = search->open[--search->count];
    return taken;
}

static void expand(const KnownMap *map, EvadeSearch *search, struct EvadeState from,
                   const KnownPaths *to_target) {
    const uint32_t turn = (map->steps + (uint32_t)from.turns) % map->hunter_period;
    for (Direction way = NORTH; way <= WAIT && search->count < MAX_STATES; way++) {
        struct EvadeState next = {way == WAIT ? from.player : known_map_move(map, from.player, way),
                                  from.hunter, from.turns + 1, 0,
                                  from.turns ? from.first_move : (uint8_t)way};
        if (next.player == NO_CELL || next.player == from.hunter) continue;
        const bool escapes = map->exit_is_open && next.player == map->maze->goals[0];
        if (turn && !escapes) next.hunter = hunter_step(map, search, next.player, from.hunter);
        uint8_t *closed = &search->closed[next.player][next.hunter / 2];
        const uint8_t bit = (uint8_t)(1U << (turn + 4 * (next.hunter % 2)));
        if (next.hunter == next.player || *closed & bit) continue;
        *closed |= bit;
        next.estimate = next.turns + to_target->cost[next.player];
        search->open[search->count++] = next;
    }
}

bool known_map_evade(const KnownMap *map, Cell target, int unknown_cost, Direction *way) {
    static EvadeSearch search;
    KnownPaths to_target;
    known_map_paths(map, target, unknown_cost, &to_target);
    memset(search.closed, 0, map->maze->size * sizeof *search.closed);
    memset(search.has_hunter_next, 0, sizeof search.has_hunter_next);
    search.open[0] = (struct EvadeState){map->player, map->hunter, 0, 0, WAIT};
    search.count = 1;
    *way = WAIT;
    for (int tries = 0, longest = 0; search.count && tries < MAX_STATES; tries++) {
        const struct EvadeState state = pop_best(&search);
        if (state.turns > longest || state.player == target) *way = state.first_move;
        longest = MAX(longest, state.turns);
        if (state.turns && state.player == target) return true;
        expand(map, &search, state, &to_target);
    }
    return false;
}
