#include "known_map.h"

static void add_piece(KnownMap *chart, const Game *game, const Piece *piece) {
    const Cell cell = game_locate(game, piece);
    if (cell == NO_CELL) return;
    if (piece_is(piece, PIECE_HUNTER)) {
        chart->hunter = cell;
        return;
    }
    chart->pieces[cell] = piece->kind;
    chart->blocked[cell] = board_blocks(&game->board, &game->now, cell);
    if (piece_is(piece, PIECE_TWINNED))
        chart->twins[cell] = game_locate(game, pieces_twin(&game->board.pieces, piece));
}

void known_map_build(KnownMap *chart, const Game *game) {
    const Board *board = &game->board;
    REQUIRE(board->maze.size <= KNOWN_MAP_CELLS, "a depth is larger than a chart");
    *chart = (KnownMap){.maze = &board->maze,
                        .player = game->now.player,
                        .exit_is_open = board_exit_is_open(board, &game->now),
                        .steps = game->now.steps,
                        .hunter_period = (uint32_t)board->rules.strength[RULE_MINOTAUR] + 1};
    for (Cell cell = 0; cell < board->maze.size; cell++) {
        chart->known[cell] = game_knows(game, cell);
        chart->notes[cell] = game->notes[cell] & (NOTE_VISITED | NOTE_CHALKED | NOTE_IN_SIGHT);
        if (chart->known[cell])
            chart->cells[cell] = (board->foggy ? game->remembered : board->maze.cells)[cell];
    }
    for (size_t i = 0; i < board->pieces.count; i++) add_piece(chart, game, &board->pieces.list[i]);
}

static bool is_inside(const KnownMap *chart, Cell cell) {
    const Maze *maze = chart->maze;
    if (!maze->tiles) return !maze_is_solid(maze, cell);
    const Place at = maze_place(maze, cell);
    return at.x > 0 && at.y > 0 && at.x + 1 < maze->width && at.y + 1 < maze->height;
}

static bool may_be_open(const KnownMap *chart, Cell cell, Direction way) {
    const Cell next = cell + chart->maze->step[way];
    if (way >= UP || chart->known[cell]) return chart->cells[cell] & side_bit(way);
    return chart->known[next] ? chart->cells[next] & side_bit(opposite(way))
                              : is_inside(chart, next);
}

Cell known_map_move(const KnownMap *chart, Cell from, Direction way) {
    do {
        if (!may_be_open(chart, from, way)) return NO_CELL;
        from += chart->maze->step[way];
    } while (chart->pieces[from] && chart->pieces[from]->traits & PIECE_GOES_STRAIGHT);
    return chart->blocked[from] ? NO_CELL : chart->twins[from] ? chart->twins[from] : from;
}

static bool stops_search(const KnownMap *chart, Cell cell, int guess) {
    const PieceKind *piece = chart->pieces[cell];
    return (!guess && !chart->known[cell]) ||
           (piece && piece->traits & PIECE_TWINNED && !chart->twins[cell]) ||
           (chart->exit_is_open && cell == chart->maze->goals[0]);
}

void known_map_paths(const KnownMap *chart, Cell from, int guess, KnownPaths *ways) {
    Cell queue[KNOWN_MAP_CELLS] = {from};
    bool queued[KNOWN_MAP_CELLS] = {false};
    for (Cell cell = 0; cell < chart->maze->size; cell++) ways->cost[cell] = FAR;
    ways->cost[from] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const Cell cell = queue[head % KNOWN_MAP_CELLS];
        queued[cell] = false;
        for (Direction way = NORTH;
             way < WAIT && (cell == from || !stops_search(chart, cell, guess)); way++) {
            const Cell next = known_map_move(chart, cell, way);
            const int cost = ways->cost[cell] + (chart->known[next] ? 1 : MAX(guess, 1));
            if (next == NO_CELL || cost >= ways->cost[next] || chart->notes[next] & NOTE_CHALKED)
                continue;
            ways->cost[next] = cost;
            ways->previous[next] = cell;
            ways->first_move[next] = cell == from ? (uint8_t)way : ways->first_move[cell];
            if (!queued[next]) queue[tail++ % KNOWN_MAP_CELLS] = next;
            queued[next] = true;
        }
    }
}

enum { MAX_STATES = 4000 };

typedef struct {
    struct Chase {
        Cell player, hunter;
        int turns, estimate;
        uint8_t first;
    } open[MAX_STATES + DIRECTIONS];
    int count;
    uint8_t closed[KNOWN_MAP_CELLS][KNOWN_MAP_CELLS / 2]; /* a bit for each turn of its pace */
    bool traced[KNOWN_MAP_CELLS];
    uint16_t pursuit[KNOWN_MAP_CELLS]
                    [KNOWN_MAP_CELLS]; /* by the player's cell and its own: its next */
} EvadeSearch;

static Cell hunter_step(const KnownMap *chart, EvadeSearch *dodge, Cell player, Cell hunter) {
    uint16_t *next = dodge->pursuit[player];
    Cell queue[KNOWN_MAP_CELLS] = {player};
    if (!dodge->traced[player]) memset(next, 0, sizeof *dodge->pursuit);
    next[player] = (uint16_t)player;
    for (size_t head = 0, tail = !dodge->traced[player]; head < tail; head++)
        for (Direction way = NORTH; way < UP; way++) {
            const Cell beside = queue[head] + chart->maze->step[way];
            if (!may_be_open(chart, queue[head], way) || next[beside]) continue;
            next[queue[tail++] = beside] = (uint16_t)queue[head];
        }
    dodge->traced[player] = true;
    return next[hunter] ? next[hunter] : hunter;
}

static struct Chase pop_best(EvadeSearch *dodge) {
    struct Chase *best = dodge->open;
    for (struct Chase *chase = dodge->open; chase < dodge->open + dodge->count; chase++)
        if (chase->estimate <= best->estimate) best = chase;
    const struct Chase taken = *best;
    *best = dodge->open[--dodge->count];
    return taken;
}

static void expand(const KnownMap *chart, EvadeSearch *dodge, struct Chase from,
                   const KnownPaths *to_go) {
    const uint32_t turn = (chart->steps + (uint32_t)from.turns) % chart->hunter_period;
    for (Direction way = NORTH; way <= WAIT && dodge->count < MAX_STATES; way++) {
        struct Chase next = {way == WAIT ? from.player : known_map_move(chart, from.player, way),
                             from.hunter, from.turns + 1, 0,
                             from.turns ? from.first : (uint8_t)way};
        if (next.player == NO_CELL || next.player == from.hunter) continue;
        const bool out = chart->exit_is_open && next.player == chart->maze->goals[0];
        if (turn && !out) next.hunter = hunter_step(chart, dodge, next.player, from.hunter);
        uint8_t *closed = &dodge->closed[next.player][next.hunter / 2];
        const uint8_t bit = (uint8_t)(1U << (turn + 4 * (next.hunter % 2)));
        if (next.hunter == next.player || *closed & bit) continue;
        *closed |= bit;
        next.estimate = next.turns + to_go->cost[next.player];
        dodge->open[dodge->count++] = next;
    }
}

bool known_map_evade(const KnownMap *chart, Cell target, int guess, Direction *way) {
    static EvadeSearch dodge;
    KnownPaths to_go;
    known_map_paths(chart, target, guess, &to_go);
    memset(dodge.closed, 0, chart->maze->size * sizeof *dodge.closed);
    memset(dodge.traced, 0, sizeof dodge.traced);
    dodge.open[0] = (struct Chase){chart->player, chart->hunter, 0, 0, WAIT};
    dodge.count = 1;
    *way = WAIT;
    for (int tries = 0, longest = 0; dodge.count && tries < MAX_STATES; tries++) {
        const struct Chase chase = pop_best(&dodge);
        if (chase.turns > longest || chase.player == target) *way = chase.first;
        longest = MAX(longest, chase.turns);
        if (chase.turns && chase.player == target) return true;
        expand(chart, &dodge, chase, &to_go);
    }
    return false;
}
