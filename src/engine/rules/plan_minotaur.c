/* The way past the minotaur: an A* search over both their places, guided by the tour that would be
 * best without it. The dealer takes the first lair that this search wins against, so the order in
 * which it opens nodes is part of every deal and can never change. */
#include "minotaur_table.h"
#include "planners.h"

#include <stdlib.h>

enum { INDEX_BITS = 21, ROUNDS_PER_REPORT = 4096 };

/* Twelve bytes, so that a server can afford every daily maze. The steps follow from the estimate.
 * With its rings of solid cells a maze has at most nine times as many, which 16 bits can count. */
typedef struct {
    uint16_t player, minotaur;
    unsigned parent : INDEX_BITS, held : MAX_DYNAMIC_ITEMS, move : 3, won : 1;
    uint32_t below; /* the next node with the same estimate; 0 ends the list */
} Node;
_Static_assert(9 * MAX_DYNAMIC_CELLS <= UINT16_MAX, "a cell must fit a Node");
_Static_assert((uint64_t)MAX_DYNAMIC_CELLS *MAX_DYNAMIC_CELLS *MINOTAUR_SPEEDS
                       << MAX_DYNAMIC_ITEMS <
                   UINT32_MAX,
               "a position must fit a key");

typedef struct {
    const Board *board;
    const StopDistances *outlooks;
    uint32_t steps_before, most_nodes;
    Node *nodes; /* the first is unused */
    size_t count, capacity;
    uint32_t *tops; /* the newest node for each estimate of the whole route */
    size_t top_count, top_capacity;
    uint32_t *closed; /* a hash set, at most half full */
    size_t closed_count, closed_size;
    Error *error;
} Hunt;

static uint32_t *slot_for(uint32_t *set, size_t size, uint32_t key) {
    size_t i = (size_t)(scramble(key) & (size - 1));
    while (set[i] && set[i] != key) i = (i + 1) & (size - 1);
    return &set[i];
}

/* Never 0, which is an empty slot. */
static uint32_t key_of(const Board *board, const Position *position) {
    const uint32_t phase = position->steps % minotaur_period(board),
                   pair = minotaur_pair_index(minotaur_table_of(board), position->player,
                                              position->hunter);
    return 1 + (pair << MAX_DYNAMIC_ITEMS | position->held) * MINOTAUR_SPEEDS + phase;
}

static bool make_room_to_close(Hunt *hunt) {
    if (2 * hunt->closed_count < hunt->closed_size) return true;
    const size_t size = MAX(1024, 2 * hunt->closed_size);
    uint32_t *set = allocate(size, sizeof *set, hunt->error);
    if (!set) return false;
    for (size_t i = 0; i < hunt->closed_size; i++)
        *slot_for(set, size, hunt->closed[i]) = hunt->closed[i];
    free(hunt->closed);
    hunt->closed = set;
    hunt->closed_size = size;
    return true;
}

static uint32_t steps_left(const Hunt *hunt, Cell player, unsigned held) {
    const Board *board = hunt->board;
    return item_table_steps_left(board, &hunt->outlooks[minotaur_table_of(board)->numbers[player]],
                                 held);
}

static bool open_node(Hunt *hunt, const Position *at, uint32_t parent, unsigned move) {
    const uint32_t left = steps_left(hunt, at->player, at->held);
    if (at->outcome == CAUGHT || left == UNREACHED) return true;
    const size_t estimate = at->steps - hunt->steps_before + left;
    Node *nodes =
        reserve(hunt->nodes, &hunt->capacity, hunt->count + 1, sizeof *nodes, hunt->error);
    if (nodes) hunt->nodes = nodes;
    uint32_t *tops =
        reserve(hunt->tops, &hunt->top_capacity, estimate + 1, sizeof *tops, hunt->error);
    if (tops) hunt->tops = tops;
    if (!nodes || !tops) return false;
    while (hunt->top_count <= estimate) tops[hunt->top_count++] = 0;
    nodes[hunt->count] = (Node){.player = (uint16_t)at->player,
                                .minotaur = (uint16_t)at->hunter,
                                .parent = parent % (1U << INDEX_BITS),
                                .held = at->held % (1U << MAX_DYNAMIC_ITEMS),
                                .move = move % 8,
                                .won = at->outcome == WON,
                                .below = tops[estimate]};
    tops[estimate] = (uint32_t)hunt->count++;
    return true;
}

static bool expand(Hunt *hunt, uint32_t index, uint32_t estimate) {
    const Node node = hunt->nodes[index];
    const Position position = {.player = node.player,
                               .hunter = node.minotaur,
                               .steps = hunt->steps_before + estimate -
                                        steps_left(hunt, node.player, node.held),
                               .held = (uint16_t)node.held};
    if (!make_room_to_close(hunt)) return false;
    const uint32_t key = key_of(hunt->board, &position);
    uint32_t *slot = slot_for(hunt->closed, hunt->closed_size, key);
    if (*slot) return true;
    *slot = key;
    hunt->closed_count++;
    for (unsigned move = WAIT + 1; move--;) {
        Position next = position;
        if (!(board_move(hunt->board, &next, move) & EV_BLOCKED) &&
            !open_node(hunt, &next, index, move))
            return false;
    }
    return true;
}

static bool may_go_on(const Hunt *hunt, uint32_t rounds, const Observer *observer) {
    const size_t bytes = minotaur_table_of(hunt->board)->bytes + hunt->count * sizeof *hunt->nodes +
                         hunt->closed_size * sizeof *hunt->closed;
    return check_search_memory(observer, bytes, "outwitting this minotaur", hunt->error) &&
           report_progress(observer, rounds, hunt->most_nodes, hunt->error);
}

bool plan_minotaur(Board *board, Position from, uint32_t most_nodes, const Observer *observer,
                   Solution *solution, Error *error) {
    Hunt hunt = {.board = board,
                 .outlooks = item_table_distances(board, observer, error),
                 .steps_before = from.steps,
                 .most_nodes = MIN(most_nodes, (1U << INDEX_BITS) - WAIT - 1),
                 .count = 1,
                 .error = error};
    bool ok = hunt.outlooks && open_node(&hunt, &from, 0, WAIT);
    for (uint32_t estimate = 0, rounds = 0;
         ok && estimate < hunt.top_count && solution->verdict == NO_ROUTE;) {
        uint32_t index = hunt.tops[estimate];
        if (hunt.count >= hunt.most_nodes) solution->verdict = GAVE_UP;
        else if (!index) estimate++;
        else if (!hunt.nodes[index].won) {
            hunt.tops[estimate] = hunt.nodes[index].below;
            ok = (rounds % ROUNDS_PER_REPORT || may_go_on(&hunt, rounds, observer)) &&
                 expand(&hunt, index, estimate);
            rounds++;
        } else {
            solution->verdict = SOLVED;
            solution->goal = hunt.nodes[index].player;
            for (; ok && hunt.nodes[index].parent; index = hunt.nodes[index].parent)
                ok = route_add(&solution->route, hunt.nodes[index].move, error);
            route_reverse(&solution->route);
        }
    }
    solution->visited = (uint32_t)hunt.closed_count;
    free(hunt.nodes);
    free(hunt.tops);
    free(hunt.closed);
    return ok;
}
