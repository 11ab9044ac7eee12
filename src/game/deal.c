/* Places doors, keys, gems and the minotaur. Like a generator, it can never change its choices:
 * saved games and replays hold only the maze and the rules. */
#include "board.h"

#include <stdlib.h>

enum { DOOR_TRIES = 16, LAIR_TRIES = 24, LEAST_HEAD_START = 4 };

typedef struct {
    Board *board;
    Random random;
    Distances distances;
    Cell *route; /* the cells of a shortest one, from the start */
    uint32_t length;
    uint32_t *remoteness; /* per cell: how far it is out of the way */
    const Observer *observer;
    Error *error;
} Dealer;

static bool survey(Dealer *dealer, Cell from, const Cell *barriers, size_t barrier_count) {
    return distances_survey(&dealer->distances, &dealer->board->maze, from, barriers, barrier_count,
                            dealer->observer, dealer->error);
}

/* For a loop over what the last survey reached, which counts as the end of its sweep. */
static bool goes_on(const Dealer *dealer, uint32_t count) {
    return !progress_due(count) || report_progress(dealer->observer, 1, 1, dealer->error);
}

static bool is_free(const Board *board, Cell cell) {
    for (size_t i = 0; i < COUNT(board->items); i++)
        if (board->items[i] == cell || board->doors[i % MAX_KEYS] == cell) return false;
    return cell != board->maze.start && !maze_is_goal(&board->maze, cell);
}

static bool find_route(Dealer *dealer) {
    const Maze *maze = &dealer->board->maze;
    const Distances *distances = &dealer->distances;
    if (!survey(dealer, maze->start, NULL, 0)) return false;
    uint32_t nearest = 0;
    while (nearest < distances->reached && !maze_is_goal(maze, distances->order[nearest]))
        nearest++;
    if (nearest == distances->reached)
        return fail(dealer->error, "rules need a maze that has a route");
    Cell cell = distances->order[nearest];
    dealer->length = distances->steps[cell];
    dealer->route = allocate(dealer->length + 1, sizeof(Cell), dealer->error);
    dealer->remoteness = allocate(maze->size, sizeof(uint32_t), dealer->error);
    if (!dealer->route || !dealer->remoteness) return false;
    for (uint32_t i = dealer->length; i; i--, cell -= maze->step[distances->ways[cell]]) {
        dealer->route[i] = cell;
        dealer->remoteness[cell] = 1;
    }
    dealer->remoteness[dealer->route[0] = cell] = 1;
    for (uint32_t i = 1; i < distances->reached; i++) {
        if (!goes_on(dealer, i)) return false;
        cell = distances->order[i];
        if (!dealer->remoteness[cell])
            dealer->remoteness[cell] =
                dealer->remoteness[cell - maze->step[distances->ways[cell]]] + 1;
    }
    return true;
}

/* The best free cell that the last measure reached: remote, a dead end, and lucky. Cells that are
 * `beyond` steps or more from the start count extra. */
static bool choose_cell(Dealer *dealer, Cell *chosen, uint32_t beyond, const char *what) {
    const Board *board = dealer->board;
    uint64_t best = 0;
    Cell winner = NO_CELL;
    for (uint32_t i = 0; i < dealer->distances.reached; i++) {
        if (!goes_on(dealer, i)) return false;
        const Cell cell = dealer->distances.order[i];
        const uint64_t score = (uint64_t)MIN(dealer->remoteness[cell], dealer->length / 3 + 2) *
                               (maze_exit_count(&board->maze, cell) == 1 ? 3U : 1U) *
                               (dealer->distances.steps[cell] >= beyond ? 3U : 1U) *
                               (64 + random_below(&dealer->random, 64));
        if (score <= best || !is_free(board, cell)) continue;
        best = score;
        winner = cell;
    }
    *chosen = winner;
    return winner != NO_CELL ||
           fail_as(ERROR_NO_ROOM, dealer->error, "the maze is too small for that many %s", what);
}

/* Where there are loops, a door is moved on to a cell that cannot be walked round, if one is near.
 */
static bool place_door(Dealer *dealer, uint32_t from, uint32_t to, Cell *door) {
    const Board *board = dealer->board;
    for (uint32_t i = 0; !board->perfect && i < MIN(to - from, DOOR_TRIES); i++) {
        *door = dealer->route[from + i * MAX(1, (to - from) / DOOR_TRIES)];
        if (!survey(dealer, board->maze.start, door, 1)) return false;
        if (dealer->distances.steps[dealer->route[dealer->length]] == UNREACHED) return true;
    }
    *door = dealer->route[from];
    return true;
}

/* Each key lies where the doors from its own on are not in the way, so every deal can be won. */
static bool deal_keys(Dealer *dealer) {
    Board *board = dealer->board;
    const uint32_t keys = (uint32_t)board->rules.keys;
    if (keys && dealer->length < 2 * keys + 2)
        return fail_as(ERROR_NO_ROOM, dealer->error, "the maze is too small for that many keys");
    const uint32_t stretch = dealer->length / (keys + 1);
    for (uint32_t i = 0; i < keys; i++)
        if (!place_door(dealer, (i + 1) * stretch, (i + 2) * stretch - 1, &board->doors[i]))
            return false;
    for (uint32_t i = 0; i < keys; i++)
        if (!survey(dealer, board->maze.start, board->doors + i, keys - i) ||
            !choose_cell(dealer, &board->items[i], i * stretch, "keys"))
            return false;
    return true;
}

/* Each gem is far from the route and from the gems before it. */
static bool deal_gems(Dealer *dealer) {
    Board *board = dealer->board;
    for (int i = board->rules.keys; i < board_item_count(board); i++) {
        const Cell last = i ? board->items[i - 1] : board->maze.start;
        if (!survey(dealer, last, NULL, 0)) return false;
        for (uint32_t n = 0; n < dealer->distances.reached; n++) {
            if (!goes_on(dealer, n)) return false;
            const Cell cell = dealer->distances.order[n];
            dealer->remoteness[cell] =
                MIN(dealer->remoteness[cell], dealer->distances.steps[cell] / 2 + 1);
        }
        if (!choose_cell(dealer, &board->items[i], 0, "gems")) return false;
    }
    return true;
}

static bool can_be_won(Dealer *dealer, bool *winnable) {
    Route route = {0};
    const bool ok = board_plan(dealer->board, board_start(dealer->board), dealer->observer, &route,
                               dealer->error);
    *winnable = route.length > 0;
    route_free(&route);
    return ok;
}

/* The first tries put it in the player's way, and the later ones anywhere. */
static bool deal_minotaur(Dealer *dealer) {
    Board *board = dealer->board;
    if (!chase_init(board, dealer->observer, dealer->error) ||
        !survey(dealer, board->maze.start, NULL, 0))
        return false;
    for (int i = 0; i < LAIR_TRIES; i++) {
        board->lair =
            i < LAIR_TRIES / 4
                ? dealer->route[dealer->length -
                                random_below(&dealer->random, dealer->length / 2 + 1)]
                : dealer->distances.order[random_below(&dealer->random, dealer->distances.reached)];
        bool winnable = false;
        if (is_free(board, board->lair) &&
            dealer->distances.steps[board->lair] >= LEAST_HEAD_START &&
            !can_be_won(dealer, &winnable))
            return false;
        if (winnable) return true;
    }
    return fail_as(
        ERROR_NO_ROOM, dealer->error,
        "the minotaur cannot be outwitted in this maze; try a larger one, or more braid");
}

static bool deal_shift(Dealer *dealer) {
    bool winnable;
    return shift_init(dealer->board, &dealer->random, dealer->error) &&
           can_be_won(dealer, &winnable) &&
           (winnable ||
            fail_as(ERROR_NO_ROOM, dealer->error, "this maze leaves no room for shifting walls"));
}

int deal_sweeps(const Rules *rules) {
    const int stops = 2 * rules->keys + rules->gems;
    return 1 + 3 * stops + (rules->minotaur ? LAIR_TRIES : 0);
}

bool board_deal(Board *board, const Observer *observer, Error *error) {
    const Rules *rules = &board->rules;
    if (!board_item_count(board) && !rules_lively(rules)) return true;
    Dealer dealer = {.board = board,
                     .random = random_seeded(maze_checksum(&board->maze)),
                     .observer = observer,
                     .error = error};
    const bool ok = distances_init(&dealer.distances, &board->maze, error) && find_route(&dealer) &&
                    deal_keys(&dealer) && deal_gems(&dealer) &&
                    (rules->shift ? deal_shift(&dealer) : tour_init(board, observer, error)) &&
                    (!rules->minotaur || deal_minotaur(&dealer));
    distances_free(&dealer.distances);
    free(dealer.route);
    free(dealer.remoteness);
    return ok;
}
