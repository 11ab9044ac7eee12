/* The general search: breadth first over board_move. Of the rules it knows only their periods and
 * what pruning.c tells it. The composing of puzzles depends on its routes and its counts, so its
 * order is frozen. */
#include "planners.h"
#include "pruning.h"

#include <stdlib.h>

enum { MAX_POSITIONS = 1 << 20, POSITIONS_PER_REPORT = 4096, FIRST_SLOTS = 1024 };
_Static_assert(sizeof(Position) == 5 * sizeof(uint32_t), "slot_for knows every field");

typedef struct {
    Position position;
    unsigned parent : 29, move : 3;
} PositionNode;

typedef struct {
    uint32_t period; /* 0 if no two turns are alike */
    Pruning pruning;
    PositionNode *nodes; /* in the order of their steps */
    size_t count, capacity;
    uint32_t *slots; /* a hash set of 1 + the index of each node, at most half full */
    size_t slot_count;
} PositionSearch;

/* The turn within the period, the items held and the state of the gates, as one number. */
static uint64_t state_bits(const PositionSearch *search, const Position *position) {
    const uint32_t turn = search->period == 1 ? 0
                          : search->period    ? position->steps % search->period
                                              : position->steps;
    return (uint64_t)turn << 32 | (uint32_t)position->held << 1 | position->flipped;
}

/* Finds the slot of a stored position that is at least as good, or else an empty slot. A position
 * is as good if it is the same except for having fewer of the holes that cannot help. */
static uint32_t *slot_for(const PositionSearch *search, const Position *wanted) {
    const uint64_t rest = state_bits(search, wanted),
                   places = (uint64_t)wanted->hunter << 32 | wanted->player,
                   holes = wanted->fallen & search->pruning.slide_holes;
    for (uint64_t hash = scramble(places + (rest + (holes << 20)) * UINT64_C(0x9e3779b97f4a7c15));;
         hash++) {
        uint32_t *slot = &search->slots[hash & (search->slot_count - 1)];
        if (!*slot) return slot;
        const Position *found = &search->nodes[*slot - 1].position;
        if (found->player == wanted->player && found->hunter == wanted->hunter &&
            state_bits(search, found) == rest && !(found->fallen & ~wanted->fallen) &&
            (found->fallen & search->pruning.slide_holes) == holes)
            return slot;
    }
}

/* Makes room for every position that can follow from one. */
static bool reserve_successors(PositionSearch *search, Error *error) {
    const size_t needed = search->count + WAIT + 1;
    if (needed > search->capacity) {
        PositionNode *nodes =
            reserve(search->nodes, &search->capacity, needed, sizeof *nodes, error);
        if (!nodes) return false;
        search->nodes = nodes;
    }
    if (2 * needed < search->slot_count) return true;
    free(search->slots);
    search->slot_count = MAX(FIRST_SLOTS, 2 * search->slot_count);
    if (!(search->slots = allocate(search->slot_count, sizeof(uint32_t), error))) return false;
    for (uint32_t i = 0; i < search->count; i++)
        *slot_for(search, &search->nodes[i].position) = i + 1;
    return true;
}

static void add_if_promising(const Board *board, PositionSearch *search, const PositionNode *node,
                             Events events) {
    uint32_t *slot = slot_for(search, &node->position);
    if (*slot || (events & EV_FELL && is_cut_off(&search->pruning, board, &node->position))) return;
    search->nodes[search->count++] = *node;
    *slot = (uint32_t)search->count;
}

static bool trace_route(const PositionSearch *search, const PositionNode *last, Solution *solution,
                        Error *error) {
    solution->verdict = SOLVED;
    solution->goal = last->position.player;
    for (const PositionNode *node = last; node != search->nodes;
         node = &search->nodes[node->parent])
        if (!route_add(&solution->route, node->move, error)) return false;
    route_reverse(&solution->route);
    return true;
}

static bool expand(Board *board, PositionSearch *search, uint32_t index, Solution *solution,
                   Error *error) {
    const Position from = search->nodes[index].position;
    if (!reserve_successors(search, error) ||
        (!search->period && !board_set_turn(board, from.steps, error)))
        return false;
    unsigned moves =
        ((search->pruning.exits ? search->pruning.exits : board->maze.cells)[from.player] &
         CELL_EXITS) |
        (board->dynamic ? side_bit(WAIT) : 0U);
    for (unsigned move = NORTH; moves; move++, moves >>= 1) {
        if (!(moves & 1)) continue;
        PositionNode next = {from, index % (1U << 29), move % 8};
        const Events events = board_move(board, &next.position, move);
        if (events & EV_BLOCKED) continue;
        if (next.position.outcome == WON) return trace_route(search, &next, solution, error);
        if (next.position.outcome == PLAYING) add_if_promising(board, search, &next, events);
    }
    return true;
}

static uint32_t effort_of(const PositionSearch *search) {
    return (uint32_t)search->count + search->pruning.effort / CELLS_PER_POSITION;
}

static bool check_limits(const PositionSearch *search, uint32_t index, const Observer *observer,
                         Error *error) {
    const size_t bytes =
        search->count * sizeof(PositionNode) + search->slot_count * sizeof(uint32_t);
    return check_search_memory(observer, bytes, "searching this board", error) &&
           report_progress(observer, index, MAX_POSITIONS, error);
}

bool board_search_limited(Board *board, Position from, uint32_t max_positions,
                          const Observer *observer, Solution *solution, Error *error) {
    PositionSearch search = {.period = 1};
    for (const Rule *const *rule = board->active; *rule; rule++)
        if ((*rule)->period) search.period *= (*rule)->period(board);
    bool ok = reserve_successors(&search, error) &&
              pruning_init(&search.pruning, board, from.player, error);
    if (ok) add_if_promising(board, &search, &(PositionNode){.position = from}, 0);
    if (from.outcome == WON) solution->verdict = SOLVED;
    for (uint32_t index = 0; ok && index < search.count && solution->verdict == NO_ROUTE; index++) {
        if (effort_of(&search) > max_positions) solution->verdict = GAVE_UP;
        else
            ok = (index % POSITIONS_PER_REPORT || check_limits(&search, index, observer, error)) &&
                 expand(board, &search, index, solution, error);
    }
    solution->visited = effort_of(&search);
    board_rewind(board, from.steps);
    pruning_free(&search.pruning);
    free(search.nodes);
    free(search.slots);
    return ok;
}

bool board_search(Board *board, Position from, const Observer *observer, Solution *solution,
                  Error *error) {
    return board_search_limited(board, from, MAX_POSITIONS, observer, solution, error);
}
