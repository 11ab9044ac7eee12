/* The general search. It knows nothing of any rule but the move, and how turns repeat. */
#include "planners.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_POSITIONS = 1 << 20, POSITIONS_PER_REPORT = 4096, FIRST_SLOTS = 1024 };
_Static_assert(sizeof(Position) == 4 * sizeof(uint32_t), "a position has no padding");

typedef struct {
    Position position;
    uint32_t parent;
    uint8_t move;
} Node;

typedef struct {
    uint32_t period; /* 0 if no two turns are alike */
    Node *nodes;     /* in the order of their steps */
    size_t count, capacity;
    uint32_t *slots; /* a hash set of 1 + the index of each node, at most half full */
    size_t slot_count;
} Frontier;

/* Two positions with the same future are the same. */
static Position essence(const Frontier *frontier, Position position) {
    if (frontier->period) position.steps %= frontier->period;
    return position;
}

static uint32_t *slot_for(const Frontier *frontier, Position position) {
    const Position wanted = essence(frontier, position);
    uint32_t words[sizeof wanted / sizeof(uint32_t)];
    uint64_t hash = 0;
    memcpy(words, &wanted, sizeof wanted);
    for (size_t i = 0; i < COUNT(words); i++) hash = scramble(hash + words[i]);
    for (;; hash++) {
        uint32_t *slot = &frontier->slots[hash & (frontier->slot_count - 1)];
        if (!*slot) return slot;
        const Position found = essence(frontier, frontier->nodes[*slot - 1].position);
        if (memcmp(&found, &wanted, sizeof wanted) == 0) return slot;
    }
}

static bool make_room(Frontier *frontier, Error *error) {
    Node *nodes =
        reserve(frontier->nodes, &frontier->capacity, frontier->count + 1, sizeof *nodes, error);
    if (!nodes) return false;
    frontier->nodes = nodes;
    if (2 * frontier->count < frontier->slot_count) return true;
    free(frontier->slots);
    frontier->slot_count = MAX(FIRST_SLOTS, 2 * frontier->slot_count);
    if (!(frontier->slots = allocate(frontier->slot_count, sizeof(uint32_t), error))) return false;
    for (uint32_t i = 0; i < frontier->count; i++) *slot_for(frontier, nodes[i].position) = i + 1;
    return true;
}

static bool add_if_new(Frontier *frontier, Node node, Error *error) {
    if (!make_room(frontier, error)) return false;
    uint32_t *slot = slot_for(frontier, node.position);
    if (*slot) return true;
    frontier->nodes[frontier->count++] = node;
    *slot = (uint32_t)frontier->count;
    return true;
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
    if (!board_set_turn(board, frontier->nodes[index].position.steps, error)) return false;
    for (Direction move = NORTH; move <= WAIT; move++) {
        Node next = {frontier->nodes[index].position, index, (uint8_t)move};
        if (board_move(board, &next.position, move) & EV_BLOCKED) continue;
        if (next.position.outcome == WON) return trace(frontier, &next, solution, error);
        if (next.position.outcome == PLAYING && !add_if_new(frontier, next, error)) return false;
    }
    return true;
}

static bool may_go_on(const Frontier *frontier, uint32_t index, const Observer *observer,
                      Error *error) {
    const size_t bytes = frontier->count * sizeof(Node) + frontier->slot_count * sizeof(uint32_t);
    return search_fits(observer, bytes, "searching this board", error) &&
           report_progress(observer, index, MOST_POSITIONS, error);
}

bool board_search(Board *board, Position from, const Observer *observer, Solution *solution,
                  Error *error) {
    Frontier frontier = {.period = 1};
    for (const Rule *const *rule = board->active; *rule; rule++)
        if ((*rule)->period) frontier.period *= (*rule)->period(board);
    bool ok = add_if_new(&frontier, (Node){.position = from}, error);
    if (from.outcome == WON) solution->verdict = SOLVED;
    for (uint32_t index = 0; ok && index < frontier.count && solution->verdict == NO_ROUTE;
         index++) {
        if (frontier.count > MOST_POSITIONS) solution->verdict = GAVE_UP;
        else
            ok = (index % POSITIONS_PER_REPORT || may_go_on(&frontier, index, observer, error)) &&
                 expand(board, &frontier, index, solution, error);
    }
    solution->visited = (uint32_t)frontier.count;
    board_back_to(board, from.steps);
    free(frontier.nodes);
    free(frontier.slots);
    return ok;
}
