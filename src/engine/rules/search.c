/* The general search. It knows nothing of any rule but the move, and how turns repeat. Puzzles are
 * composed by its routes and its counts, so the order in which it goes can never change. */
#include "planners.h"
#include "pruning.h"

#include <stdlib.h>

enum { MOST_POSITIONS = 1 << 20, POSITIONS_PER_REPORT = 4096, FIRST_SLOTS = 1024 };
_Static_assert(sizeof(Position) == 5 * sizeof(uint32_t), "slot_for knows every field");

typedef struct {
    Position position;
    unsigned parent : 29, move : 3;
} Node;

typedef struct {
    uint32_t period; /* 0 if no two turns are alike */
    Pruning pruning;
    Node *nodes; /* in the order of their steps */
    size_t count, capacity;
    uint32_t *slots; /* a hash set of 1 + the index of each node, at most half full */
    size_t slot_count;
} Frontier;

/* What, besides the two places, decides the future of a position. */
static uint64_t circumstances(const Frontier *frontier, const Position *position) {
    const uint32_t turn = frontier->period == 1 ? 0
                          : frontier->period    ? position->steps % frontier->period
                                                : position->steps;
    return (uint64_t)turn << 32 | (uint32_t)position->held << 1 | position->flipped;
}

/* The slot of a position that is at least as good, or else an empty one. */
static uint32_t *slot_for(const Frontier *frontier, const Position *wanted) {
    const uint64_t rest = circumstances(frontier, wanted),
                   places = (uint64_t)wanted->hunter << 32 | wanted->player,
                   holes = wanted->fallen & frontier->pruning.slide_holes;
    for (uint64_t hash = scramble(places + (rest + (holes << 20)) * UINT64_C(0x9e3779b97f4a7c15));;
         hash++) {
        uint32_t *slot = &frontier->slots[hash & (frontier->slot_count - 1)];
        if (!*slot) return slot;
        const Position *found = &frontier->nodes[*slot - 1].position;
        if (found->player == wanted->player && found->hunter == wanted->hunter &&
            circumstances(frontier, found) == rest && !(found->fallen & ~wanted->fallen) &&
            (found->fallen & frontier->pruning.slide_holes) == holes)
            return slot;
    }
}

/* For all that one position can lead to. */
static bool make_room(Frontier *frontier, Error *error) {
    const size_t needed = frontier->count + WAIT + 1;
    if (needed > frontier->capacity) {
        Node *nodes = reserve(frontier->nodes, &frontier->capacity, needed, sizeof *nodes, error);
        if (!nodes) return false;
        frontier->nodes = nodes;
    }
    if (2 * needed < frontier->slot_count) return true;
    free(frontier->slots);
    frontier->slot_count = MAX(FIRST_SLOTS, 2 * frontier->slot_count);
    if (!(frontier->slots = allocate(frontier->slot_count, sizeof(uint32_t), error))) return false;
    for (uint32_t i = 0; i < frontier->count; i++)
        *slot_for(frontier, &frontier->nodes[i].position) = i + 1;
    return true;
}

static void add_if_promising(const Board *board, Frontier *frontier, const Node *node,
                             Events events) {
    uint32_t *slot = slot_for(frontier, &node->position);
    if (*slot || (events & EV_FELL && is_cut_off(&frontier->pruning, board, &node->position)))
        return;
    frontier->nodes[frontier->count++] = *node;
    *slot = (uint32_t)frontier->count;
}

static bool trace(const Frontier *frontier, const Node *last, Solution *solution, Error *error) {
    solution->verdict = SOLVED;
    solution->goal = last->position.player;
    for (const Node *node = last; node != frontier->nodes; node = &frontier->nodes[node->parent])
        if (!route_add(&solution->route, node->move, error)) return false;
    route_reverse(&solution->route);
    return true;
}

static bool expand(Board *board, Frontier *frontier, uint32_t index, Solution *solution,
                   Error *error) {
    const Position from = frontier->nodes[index].position;
    if (!make_room(frontier, error) ||
        (!frontier->period && !board_set_turn(board, from.steps, error)))
        return false;
    unsigned moves =
        ((frontier->pruning.exits ? frontier->pruning.exits : board->maze.cells)[from.player] &
         CELL_EXITS) |
        (board->dynamic ? side_bit(WAIT) : 0U);
    for (unsigned move = NORTH; moves; move++, moves >>= 1) {
        if (!(moves & 1)) continue;
        Node next = {from, index % (1U << 29), move % 8};
        const Events events = board_move(board, &next.position, move);
        if (events & EV_BLOCKED) continue;
        if (next.position.outcome == WON) return trace(frontier, &next, solution, error);
        if (next.position.outcome == PLAYING) add_if_promising(board, frontier, &next, events);
    }
    return true;
}

static uint32_t effort_of(const Frontier *frontier) {
    return (uint32_t)frontier->count + frontier->pruning.effort / CELLS_PER_POSITION;
}

static bool may_go_on(const Frontier *frontier, uint32_t index, const Observer *observer,
                      Error *error) {
    const size_t bytes = frontier->count * sizeof(Node) + frontier->slot_count * sizeof(uint32_t);
    return check_search_memory(observer, bytes, "searching this board", error) &&
           report_progress(observer, index, MOST_POSITIONS, error);
}

bool board_search_limited(Board *board, Position from, uint32_t most_positions,
                          const Observer *observer, Solution *solution, Error *error) {
    Frontier frontier = {.period = 1};
    for (const Rule *const *rule = board->active; *rule; rule++)
        if ((*rule)->period) frontier.period *= (*rule)->period(board);
    bool ok =
        make_room(&frontier, error) && pruning_init(&frontier.pruning, board, from.player, error);
    if (ok) add_if_promising(board, &frontier, &(Node){.position = from}, 0);
    if (from.outcome == WON) solution->verdict = SOLVED;
    for (uint32_t index = 0; ok && index < frontier.count && solution->verdict == NO_ROUTE;
         index++) {
        if (effort_of(&frontier) > most_positions) solution->verdict = GAVE_UP;
        else
            ok = (index % POSITIONS_PER_REPORT || may_go_on(&frontier, index, observer, error)) &&
                 expand(board, &frontier, index, solution, error);
    }
    solution->visited = effort_of(&frontier);
    board_rewind(board, from.steps);
    pruning_free(&frontier.pruning);
    free(frontier.nodes);
    free(frontier.slots);
    return ok;
}

bool board_search(Board *board, Position from, const Observer *observer, Solution *solution,
                  Error *error) {
    return board_search_limited(board, from, MOST_POSITIONS, observer, solution, error);
}
