/* The planner for the minotaur: an A* search over the player's cell and the minotaur's. Its
 * estimate is the steps that would be left with no minotaur. The dealer accepts the first starting
 * cell that this search wins against, so the order in which it opens nodes is frozen. */
#include "minotaur_table.h"
#include "planners.h"

#include <stdlib.h>

enum { INDEX_BITS = 21, ROUNDS_PER_REPORT = 4096 };

/* A node takes twelve bytes, so that a server can afford every daily maze. Its steps are not
 * stored, since they follow from its estimate. With the solid border a maze has at most nine times
 * MAX_DYNAMIC_CELLS cells, which fits 16 bits. */
typedef struct {
    uint16_t player, minotaur;
    unsigned parent : INDEX_BITS, held : MAX_DYNAMIC_ITEMS, move : 3, won : 1;
    uint32_t next_open; /* the next node with the same estimate; 0 ends the list */
} MinotaurNode;
_Static_assert(9 * MAX_DYNAMIC_CELLS <= UINT16_MAX, "a cell must fit a node");
_Static_assert((uint64_t)MAX_DYNAMIC_CELLS *MAX_DYNAMIC_CELLS *MINOTAUR_SPEEDS
                       << MAX_DYNAMIC_ITEMS <
                   UINT32_MAX,
               "a position must fit a key");

typedef struct {
    const Board *board;
    const StopDistances *distances;
    uint32_t steps_before, max_nodes;
    MinotaurNode *nodes; /* the first is unused */
    size_t count, capacity;
    uint32_t *open_lists; /* by estimate of the whole route: the newest open node */
    size_t list_count, list_capacity;
    uint32_t *closed; /* a hash set, at most half full */
    size_t closed_count, closed_size;
    Error *error;
} MinotaurSearch;

static uint32_t *slot_for(uint32_t *set, size_t size, uint32_t key) {
    size_t i = (size_t)(scramble(key) & (size - 1));
    while (set[i] && set[i] != key) i = (i + 1) & (size - 1);
    return &set[i];
}

/* A key is never 0, which marks an empty slot. */
static uint32_t key_of(const Board *board, const Position *position) {
    const MinotaurTable *table = minotaur_table_of(board);
    const uint32_t phase = position->steps % minotaur_period(board),
                   pair = table->numbers[position->player] * table->count +
                          table->numbers[position->hunter];
    return 1 + (pair << MAX_DYNAMIC_ITEMS | position->held) * MINOTAUR_SPEEDS + phase;
}

static bool grow_closed_set(MinotaurSearch *search) {
    if (2 * search->closed_count < search->closed_size) return true;
    const size_t size = MAX(1024, 2 * search->closed_size);
    uint32_t *set = allocate(size, sizeof *set, search->error);
    if (!set) return false;
    for (size_t i = 0; i < search->closed_size; i++)
        *slot_for(set, size, search->closed[i]) = search->closed[i];
    free(search->closed);
    search->closed = set;
    search->closed_size = size;
    return true;
}

static uint32_t steps_left(const MinotaurSearch *search, Cell player, unsigned held) {
    const Board *board = search->board;
    return item_table_steps_left(
        board, &search->distances[minotaur_table_of(board)->numbers[player]], held);
}

static bool open_node(MinotaurSearch *search, const Position *at, uint32_t parent, unsigned move) {
    const uint32_t left = steps_left(search, at->player, at->held);
    if (at->outcome == CAUGHT || left == UNREACHED) return true;
    const size_t estimate = at->steps - search->steps_before + left;
    MinotaurNode *nodes =
        reserve(search->nodes, &search->capacity, search->count + 1, sizeof *nodes, search->error);
    if (nodes) search->nodes = nodes;
    uint32_t *open_lists = reserve(search->open_lists, &search->list_capacity, estimate + 1,
                                   sizeof *open_lists, search->error);
    if (open_lists) search->open_lists = open_lists;
    if (!nodes || !open_lists) return false;
    while (search->list_count <= estimate) open_lists[search->list_count++] = 0;
    nodes[search->count] = (MinotaurNode){.player = (uint16_t)at->player,
                                          .minotaur = (uint16_t)at->hunter,
                                          .parent = parent % (1U << INDEX_BITS),
                                          .held = at->held % (1U << MAX_DYNAMIC_ITEMS),
                                          .move = move % 8,
                                          .won = at->outcome == WON,
                                          .next_open = open_lists[estimate]};
    open_lists[estimate] = (uint32_t)search->count++;
    return true;
}

static bool expand(MinotaurSearch *search, uint32_t index, uint32_t estimate) {
    const MinotaurNode node = search->nodes[index];
    const Position position = {.player = node.player,
                               .hunter = node.minotaur,
                               .steps = search->steps_before + estimate -
                                        steps_left(search, node.player, node.held),
                               .held = (uint16_t)node.held};
    if (!grow_closed_set(search)) return false;
    const uint32_t key = key_of(search->board, &position);
    uint32_t *slot = slot_for(search->closed, search->closed_size, key);
    if (*slot) return true;
    *slot = key;
    search->closed_count++;
    for (unsigned move = WAIT + 1; move--;) {
        Position next = position;
        if (!(board_move(search->board, &next, move) & EV_BLOCKED) &&
            !open_node(search, &next, index, move))
            return false;
    }
    return true;
}

static bool check_limits(const MinotaurSearch *search, uint32_t rounds, const Observer *observer) {
    const size_t bytes = minotaur_table_of(search->board)->bytes +
                         search->count * sizeof *search->nodes +
                         search->closed_size * sizeof *search->closed;
    return check_search_memory(observer, bytes, "outwitting this minotaur", search->error) &&
           report_progress(observer, rounds, search->max_nodes, search->error);
}

bool plan_minotaur(Board *board, Position from, uint32_t max_nodes, const Observer *observer,
                   Solution *solution, Error *error) {
    MinotaurSearch search = {.board = board,
                             .distances = item_table_distances(board, observer, error),
                             .steps_before = from.steps,
                             .max_nodes = MIN(max_nodes, (1U << INDEX_BITS) - WAIT - 1),
                             .count = 1,
                             .error = error};
    bool ok = search.distances && open_node(&search, &from, 0, WAIT);
    for (uint32_t estimate = 0, rounds = 0;
         ok && estimate < search.list_count && solution->verdict == NO_ROUTE;) {
        uint32_t index = search.open_lists[estimate];
        if (search.count >= search.max_nodes) solution->verdict = GAVE_UP;
        else if (!index) estimate++;
        else if (!search.nodes[index].won) {
            search.open_lists[estimate] = search.nodes[index].next_open;
            ok = (rounds % ROUNDS_PER_REPORT || check_limits(&search, rounds, observer)) &&
                 expand(&search, index, estimate);
            rounds++;
        } else {
            solution->verdict = SOLVED;
            solution->goal = search.nodes[index].player;
            for (; ok && search.nodes[index].parent; index = search.nodes[index].parent)
                ok = route_add(&solution->route, search.nodes[index].move, error);
            route_reverse(&solution->route);
        }
    }
    solution->visited = (uint32_t)search.closed_count;
    free(search.nodes);
    free(search.open_lists);
    free(search.closed);
    return ok;
}
