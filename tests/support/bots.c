#include "bots.h"

static void take(Game *game, char code, uint32_t after_ms) {
    MUST(game_act(game, (Action){game->time + after_ms, code}, &error));
}

uint32_t perfect_bot(Game *game) {
    const Route *best = &game->board.best.route;
    for (size_t i = 0; i < best->length; i++) take(game, DIRECTION_LETTERS[best->moves[i]], KEY_MS);
    return KEY_MS * (uint32_t)best->length;
}

typedef struct {
    Game *game;
    uint8_t *trusted; /* per cell: whether it goes by the walls that it has seen there */
} Wanderer;

static bool seems_open(const Wanderer *wanderer, Cell cell, unsigned way) {
    const Game *game = wanderer->game;
    const Maze *maze = &game->board.maze;
    const uint8_t *cells = game->remembered ? game->remembered : maze->cells;
    const Cell next = cell + maze->step[way];
    if (wanderer->trusted[cell] || (way >= UP && game_knows(game, cell)))
        return cells[cell] & side_bit(way);
    return way < UP && maze_contains(maze, maze_place(maze, next)) &&
           (!wanderer->trusted[next] || cells[next] & side_bit(opposite(way)));
}

static bool is_wanted(const Wanderer *wanderer, Cell cell) {
    const Game *game = wanderer->game;
    const Board *board = &game->board;
    return (maze_is_goal(&board->maze, cell) && board_exit_is_open(board, &game->now)) ||
           (game_knows(game, cell) &&
            piece_is(board_piece_at(board, &game->now, cell), PIECE_COLLECTIBLE));
}

static bool is_unseen(const Wanderer *wanderer, Cell cell) {
    return !game_knows(wanderer->game, cell);
}

/* The first step towards the nearest such cell; WAIT if there is none. */
static Direction head_for(const Wanderer *wanderer, bool (*is_target)(const Wanderer *, Cell)) {
    const Game *game = wanderer->game;
    const Maze *maze = &game->board.maze;
    Cell *queue = allocate(maze->size, sizeof *queue, &error);
    uint8_t *first = allocate(maze->size, 1, &error);
    MUST(queue && first);
    Direction found = WAIT;
    first[queue[0] = game->now.player] = WAIT + 1;
    for (size_t head = 0, count = 1; head < count && found == WAIT; head++)
        for (unsigned way = 0; way < DIRECTIONS && found == WAIT; way++) {
            const Cell next = queue[head] + maze->step[way];
            if (!seems_open(wanderer, queue[head], way) || first[next] ||
                (game_knows(game, next) && board_blocks(&game->board, &game->now, next)))
                continue;
            first[queue[count++] = next] = head ? first[queue[head]] : (uint8_t)(way + 1);
            if (is_target(wanderer, next)) found = (Direction)(first[next] - 1);
        }
    free(queue);
    free(first);
    return found;
}

static Direction choose_step(Wanderer *wanderer) {
    for (Cell cell = 0; cell < wanderer->game->board.maze.size; cell++)
        wanderer->trusted[cell] |= game_sees(wanderer->game, cell);
    const Direction way = head_for(wanderer, is_wanted);
    return way == WAIT ? head_for(wanderer, is_unseen) : way;
}

/* Undoes some steps, and makes a few others at random. Returns the keys that it took. */
static uint32_t back_off(Game *game, uint64_t luck) {
    uint32_t keys = 0;
    for (; keys < 2 + luck % 8 && game->now.steps; keys++) take(game, ACTION_UNDO, KEY_MS);
    for (int left = 3; left-- && game->now.outcome == PLAYING; keys++)
        take(game, DIRECTION_LETTERS[(luck >> (8 + 2 * left)) % FLAT_DIRECTIONS], KEY_MS);
    return keys;
}

static uint32_t wander(Game *game, bool backs_off) {
    Wanderer wanderer = {game, allocate(game->board.maze.size, 1, &error)};
    uint32_t keys = 0;
    MUST(wanderer.trusted);
    for (; game->now.outcome == PLAYING && keys < 10 * game->board.par + 100; keys++) {
        Direction way = choose_step(&wanderer);
        /* What it remembers leaves no way, so the walls may have shifted. */
        if (way == WAIT) {
            memset(wanderer.trusted, 0, game->board.maze.size);
            way = choose_step(&wanderer);
        }
        if (way == WAIT && !game->board.dynamic) break;
        take(game, DIRECTION_LETTERS[way], KEY_MS);
        while (backs_off && game->now.outcome == CAUGHT) keys += back_off(game, scramble(keys));
    }
    free(wanderer.trusted);
    return KEY_MS * keys;
}

uint32_t plain_bot(Game *game) {
    return wander(game, false);
}

enum {
    THOUGHT_MS = 40,
    ATTENTION = 50,
    PATIENCE = 80,
    MOST_IDEAS = (WAIT + 1) * ATTENTION * PATIENCE + 1,
    MOST_SIGHTS = 16
};

typedef struct {
    Position position;
    uint32_t parent, promise; /* the lower, the better; UINT32_MAX once it has been followed up */
    Direction move;
} Idea;

typedef struct {
    Game *game;
    Idea ideas[MOST_IDEAS];
    uint32_t count;
    struct {
        const Piece *prize; /* NULL for the goal, which is the first */
        Cell cell;
        Distances distances;
    } sights[MOST_SIGHTS];
    size_t sight_count;
} Mind;

/* By the walls; where they leave no way, as the crow flies and then some. */
static uint32_t how_far(const Mind *mind, Cell cell, size_t sight) {
    const Maze *maze = &mind->game->board.maze;
    const uint32_t steps = mind->sights[sight].distances.steps[cell];
    return steps != UNREACHED
               ? steps
               : 30 + (uint32_t)place_distance(maze_place(maze, cell),
                                               maze_place(maze, mind->sights[sight].cell));
}

/* The nearest thing each time, and then the goal. */
static uint32_t guess_steps_left(const Mind *mind, const Position *position) {
    uint32_t steps = 0, taken = 0;
    for (Cell cell = position->player;;) {
        size_t next = 0;
        for (size_t i = 1; i < mind->sight_count; i++)
            if (!(taken >> i & 1) &&
                board_locate(&mind->game->board, position, mind->sights[i].prize) != NO_CELL &&
                (!next || how_far(mind, cell, i) < how_far(mind, cell, next)))
                next = i;
        steps += how_far(mind, cell, next);
        if (!next) return steps;
        taken |= 1U << next;
        cell = mind->sights[next].cell;
    }
}

static void look_at(Mind *mind, const Piece *prize, Cell cell) {
    const Maze *maze = &mind->game->board.maze;
    mind->sights[mind->sight_count].prize = prize;
    mind->sights[mind->sight_count].cell = cell;
    MUST(distances_init(&mind->sights[mind->sight_count].distances, maze, &error));
    distances_measure(&mind->sights[mind->sight_count++].distances, maze, cell, NULL, 0);
}

static bool has_thought_of(const Mind *mind, Position position) {
    for (uint32_t i = mind->count; i--;) {
        Position other = mind->ideas[i].position;
        if (other.player != position.player) continue;
        /* The minotaur rests on some turns, so with it the turn matters. */
        const uint32_t period = (uint32_t)mind->game->board.rules.strength[RULE_MINOTAUR] + 1;
        other.steps = other.steps % period + position.steps - position.steps % period;
        if (memcmp(&other, &position, sizeof other) == 0) return true;
    }
    return false;
}

static uint32_t best_idea(const Mind *mind) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < mind->count; i++)
        if (mind->ideas[i].promise <= mind->ideas[best].promise) best = i;
    return best;
}

static void follow_up(Mind *mind, uint32_t index) {
    mind->ideas[index].promise = UINT32_MAX;
    for (Direction move = NORTH; move <= WAIT; move++) {
        Position next = mind->ideas[index].position;
        if (board_move(&mind->game->board, &next, move) & (EV_BLOCKED | EV_CAUGHT) ||
            has_thought_of(mind, next))
            continue;
        const uint32_t promise =
            next.outcome == WON ? 0 : next.steps + 2 * guess_steps_left(mind, &next);
        mind->ideas[mind->count++] = (Idea){next, index, promise, move};
    }
}

/* Returns the keys that it took. */
static uint32_t walk_over(Mind *mind, uint32_t from, uint32_t to, uint32_t pause_ms) {
    const Idea *ideas = mind->ideas;
    Route ahead = {0};
    uint32_t keys = 0;
    game_set_time(mind->game, mind->game->time + pause_ms);
    for (; from != to; keys++)
        if (ideas[from].position.steps > ideas[to].position.steps) {
            take(mind->game, ACTION_UNDO, KEY_MS);
            from = ideas[from].parent;
        } else {
            MUST(route_add(&ahead, ideas[to].move, &error));
            to = ideas[to].parent;
        }
    while (ahead.length) take(mind->game, DIRECTION_LETTERS[ahead.moves[--ahead.length]], KEY_MS);
    route_free(&ahead);
    return keys;
}

uint32_t careful_bot(Game *game) {
    const Board *board = &game->board;
    if (board->foggy || board->rules.strength[RULE_SHIFT]) return wander(game, true);
    Mind *mind = allocate(1, sizeof *mind, &error);
    MUST(mind);
    mind->game = game;
    mind->ideas[mind->count++] = (Idea){.position = game->now, .promise = 1};
    look_at(mind, NULL, board->maze.goals[0]);
    for (size_t i = 0; i < board->pieces.count; i++)
        if (piece_is(&board->pieces.list[i], PIECE_COLLECTIBLE))
            look_at(mind, &board->pieces.list[i], board->pieces.list[i].cell);
    uint32_t time = 0;
    for (uint32_t round = 0, here = 0; round < PATIENCE && game->now.outcome == PLAYING; round++) {
        uint32_t best = best_idea(mind), thoughts = 0;
        for (; thoughts < ATTENTION && mind->ideas[best].promise &&
               mind->ideas[best].promise != UINT32_MAX;
             thoughts++) {
            follow_up(mind, best);
            best = best_idea(mind);
        }
        time += thoughts * THOUGHT_MS + KEY_MS * walk_over(mind, here, best, thoughts * THOUGHT_MS);
        here = best;
    }
    while (mind->sight_count) distances_free(&mind->sights[--mind->sight_count].distances);
    free(mind);
    return time;
}
