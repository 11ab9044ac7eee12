#include "bots.h"

static void press(Game *game, char code, uint32_t after_ms) {
    MUST(game_act(game, (Action){game->time + after_ms, code}, &error));
}

uint32_t perfect_bot(Game *game) {
    const Route *best = &game->board.best.route;
    for (size_t i = 0; i < best->length; i++)
        press(game, DIRECTION_LETTERS[best->moves[i]], KEY_MS);
    return KEY_MS * (uint32_t)best->length;
}

typedef struct {
    Game *game;
    uint8_t *trusted; /* per cell: whether it believes the walls that it saw there */
} PlainBot;

static bool seems_open(const PlainBot *bot, Cell cell, unsigned way) {
    const Game *game = bot->game;
    const Maze *maze = &game->board.maze;
    const uint8_t *cells = game->remembered ? game->remembered : maze->cells;
    const Cell next = maze_next(maze, cell, way);
    if (bot->trusted[cell] || (way >= UP && game_knows(game, cell)))
        return cells[cell] & side_bit(way);
    return way < maze_side_count(maze) && next != cell &&
           maze_contains(maze, maze_place(maze, next)) &&
           (!bot->trusted[next] || cells[next] & side_bit(opposite(way)));
}

static bool is_item_or_exit(const PlainBot *bot, Cell cell) {
    const Game *game = bot->game;
    const Board *board = &game->board;
    return (maze_is_goal(&board->maze, cell) && board_exit_is_open(board, &game->now)) ||
           (game_knows(game, cell) &&
            piece_is(board_piece_at(board, &game->now, cell), PIECE_COLLECTIBLE));
}

static bool is_unseen(const PlainBot *bot, Cell cell) {
    return !game_knows(bot->game, cell);
}

/* The first step towards the nearest such cell; WAIT if there is none. */
static Direction head_for(const PlainBot *bot, bool (*is_target)(const PlainBot *, Cell)) {
    const Game *game = bot->game;
    const Maze *maze = &game->board.maze;
    Cell *queue = allocate(maze->size, sizeof *queue, &error);
    uint8_t *first = allocate(maze->size, 1, &error);
    MUST(queue && first);
    Direction found = WAIT;
    first[queue[0] = game->now.player] = WAIT + 1;
    for (size_t head = 0, count = 1; head < count && found == WAIT; head++)
        for (unsigned way = 0; way < DIRECTIONS && found == WAIT; way++) {
            const Cell next = maze_next(maze, queue[head], way);
            if (!seems_open(bot, queue[head], way) || first[next] ||
                (game_knows(game, next) && board_blocks(&game->board, &game->now, next)))
                continue;
            first[queue[count++] = next] = head ? first[queue[head]] : (uint8_t)(way + 1);
            if (is_target(bot, next)) found = (Direction)(first[next] - 1);
        }
    free(queue);
    free(first);
    return found;
}

static Direction choose_step(PlainBot *bot) {
    for (Cell cell = 0; cell < bot->game->board.maze.size; cell++)
        bot->trusted[cell] |= game_sees(bot->game, cell);
    const Direction way = head_for(bot, is_item_or_exit);
    return way == WAIT ? head_for(bot, is_unseen) : way;
}

/* Undoes some steps, and makes a few others at random. Returns the keys that it took. */
static uint32_t back_off(Game *game, uint64_t random_bits) {
    uint32_t keys = 0;
    for (; keys < 2 + random_bits % 8 && game->now.steps; keys++) press(game, ACTION_UNDO, KEY_MS);
    for (int left = 3; left-- && game->now.outcome == PLAYING; keys++)
        press(game, DIRECTION_LETTERS[(random_bits >> (8 + 2 * left)) % FLAT_DIRECTIONS], KEY_MS);
    return keys;
}

static uint32_t play_plainly(Game *game, bool backs_off) {
    PlainBot bot = {game, allocate(game->board.maze.size, 1, &error)};
    uint32_t keys = 0;
    MUST(bot.trusted);
    for (; game->now.outcome == PLAYING && keys < 10 * game->board.par + 100; keys++) {
        Direction way = choose_step(&bot);
        /* The walls that it remembers leave no way, so they may have shifted. */
        if (way == WAIT) {
            memset(bot.trusted, 0, game->board.maze.size);
            way = choose_step(&bot);
        }
        if (way == WAIT && !game->board.dynamic) break;
        press(game, DIRECTION_LETTERS[way], KEY_MS);
        while (backs_off && game->now.outcome == CAUGHT) keys += back_off(game, scramble(keys));
    }
    free(bot.trusted);
    return KEY_MS * keys;
}

uint32_t plain_bot(Game *game) {
    return play_plainly(game, false);
}

enum {
    EXPAND_MS = 40,
    NODES_PER_ROUND = 50,
    MAX_ROUNDS = 80,
    MAX_NODES = (WAIT + 1) * NODES_PER_ROUND * MAX_ROUNDS + 1,
    MAX_TARGETS = 16
};

typedef struct {
    Position position;
    uint32_t parent, estimate; /* lower is better; UINT32_MAX once the node is expanded */
    Direction move;
} SearchNode;

typedef struct {
    Game *game;
    SearchNode nodes[MAX_NODES];
    uint32_t count;
    struct {
        const Piece *item; /* NULL for the goal, which is the first */
        Cell cell;
        Distances distances;
    } targets[MAX_TARGETS];
    size_t target_count;
} CarefulBot;

/* The steps along the passages, or if there is no such way, the straight distance plus a
 * penalty. */
static uint32_t distance_to(const CarefulBot *bot, Cell cell, size_t target) {
    const Maze *maze = &bot->game->board.maze;
    const uint32_t steps = bot->targets[target].distances.steps[cell];
    return steps != UNREACHED
               ? steps
               : 30 + (uint32_t)maze_least_steps(maze, cell, bot->targets[target].cell);
}

/* Estimates by going to the nearest item each time, and then to the goal. */
static uint32_t guess_steps_left(const CarefulBot *bot, const Position *position) {
    uint32_t steps = 0, taken = 0;
    for (Cell cell = position->player;;) {
        size_t next = 0;
        for (size_t i = 1; i < bot->target_count; i++)
            if (!(taken >> i & 1) &&
                board_locate(&bot->game->board, position, bot->targets[i].item) != NO_CELL &&
                (!next || distance_to(bot, cell, i) < distance_to(bot, cell, next)))
                next = i;
        steps += distance_to(bot, cell, next);
        if (!next) return steps;
        taken |= 1U << next;
        cell = bot->targets[next].cell;
    }
}

static void add_target(CarefulBot *bot, const Piece *item, Cell cell) {
    const Maze *maze = &bot->game->board.maze;
    bot->targets[bot->target_count].item = item;
    bot->targets[bot->target_count].cell = cell;
    MUST(distances_init(&bot->targets[bot->target_count].distances, maze, &error));
    distances_measure(&bot->targets[bot->target_count++].distances, maze, cell, NULL, 0);
}

static bool has_node(const CarefulBot *bot, Position position) {
    for (uint32_t i = bot->count; i--;) {
        Position other = bot->nodes[i].position;
        if (other.player != position.player) continue;
        /* The minotaur rests on some turns, so with it the turn matters. */
        const uint32_t period = (uint32_t)bot->game->board.rules.strength[RULE_MINOTAUR] + 1;
        other.steps = other.steps % period + position.steps - position.steps % period;
        if (memcmp(&other, &position, sizeof other) == 0) return true;
    }
    return false;
}

static uint32_t best_node(const CarefulBot *bot) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < bot->count; i++)
        if (bot->nodes[i].estimate <= bot->nodes[best].estimate) best = i;
    return best;
}

static void expand(CarefulBot *bot, uint32_t index) {
    bot->nodes[index].estimate = UINT32_MAX;
    for (Direction move = NORTH; move <= WAIT; move++) {
        Position next = bot->nodes[index].position;
        if (board_move(&bot->game->board, &next, move) & (EV_BLOCKED | EV_CAUGHT) ||
            has_node(bot, next))
            continue;
        const uint32_t estimate =
            next.outcome == WON ? 0 : next.steps + 2 * guess_steps_left(bot, &next);
        bot->nodes[bot->count++] = (SearchNode){next, index, estimate, move};
    }
}

/* Moves the game from one node to another, by undoing and then walking. Returns the keys that it
 * took. */
static uint32_t walk_between(CarefulBot *bot, uint32_t from, uint32_t to, uint32_t pause_ms) {
    const SearchNode *nodes = bot->nodes;
    Route ahead = {0};
    uint32_t keys = 0;
    game_set_time(bot->game, bot->game->time + pause_ms);
    for (; from != to; keys++)
        if (nodes[from].position.steps > nodes[to].position.steps) {
            press(bot->game, ACTION_UNDO, KEY_MS);
            from = nodes[from].parent;
        } else {
            MUST(route_add(&ahead, nodes[to].move, &error));
            to = nodes[to].parent;
        }
    while (ahead.length) press(bot->game, DIRECTION_LETTERS[ahead.moves[--ahead.length]], KEY_MS);
    route_free(&ahead);
    return keys;
}

uint32_t careful_bot(Game *game) {
    const Board *board = &game->board;
    if (board->foggy || board->rules.strength[RULE_SHIFT]) return play_plainly(game, true);
    CarefulBot *bot = allocate(1, sizeof *bot, &error);
    MUST(bot);
    bot->game = game;
    bot->nodes[bot->count++] = (SearchNode){.position = game->now, .estimate = 1};
    add_target(bot, NULL, board->maze.goals[0]);
    for (size_t i = 0; i < board->pieces.count; i++)
        if (piece_is(&board->pieces.list[i], PIECE_COLLECTIBLE))
            add_target(bot, &board->pieces.list[i], board->pieces.list[i].cell);
    uint32_t time = 0;
    for (uint32_t round = 0, here = 0; round < MAX_ROUNDS && game->now.outcome == PLAYING;
         round++) {
        uint32_t best = best_node(bot), expanded = 0;
        for (; expanded < NODES_PER_ROUND && bot->nodes[best].estimate &&
               bot->nodes[best].estimate != UINT32_MAX;
             expanded++) {
            expand(bot, best);
            best = best_node(bot);
        }
        time += expanded * EXPAND_MS + KEY_MS * walk_between(bot, here, best, expanded * EXPAND_MS);
        here = best;
    }
    while (bot->target_count) distances_free(&bot->targets[--bot->target_count].distances);
    free(bot);
    return time;
}
