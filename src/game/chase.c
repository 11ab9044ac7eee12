/* The minotaur: it takes a shortest way to the player, and no door stops it. The way to win is an
 * A* search over both their places, guided by the tour that would be best without it. */
#include "board.h"

#include <stdlib.h>

/* A search that grows past this is taken to have found no way. */
enum { MOST_NODES = 1 << 20, ROUNDS_PER_REPORT = 4096 };

struct Chase {
    uint8_t *ways;     /* by the player's cell and the minotaur's */
    Outlook *outlooks; /* per cell */
};

bool chase_init(Board *board, const Observer *observer, Error *error) {
    const Maze *maze = &board->maze;
    Chase *chase = board->chase = allocate(1, sizeof *chase, error);
    Distances distances = {0};
    bool ok = chase && distances_init(&distances, maze, error) &&
              (chase->ways = allocate(maze->size, maze->size, error)) &&
              (chase->outlooks = allocate(maze->size, sizeof(Outlook), error));
    for (Cell player = 0; ok && player < maze->size; player++) {
        if (maze_is_solid(maze, player)) continue;
        ok = report_progress(observer, player, maze->size, error) &&
             tour_outlook(board, player, NULL, &chase->outlooks[player], error);
        distances_measure(&distances, maze, player, NULL, 0);
        for (uint32_t i = 1; i < distances.reached; i++)
            chase->ways[(size_t)player * maze->size + distances.order[i]] =
                distances.ways[distances.order[i]];
    }
    distances_free(&distances);
    return ok;
}

Cell chase_step(const Board *board, Cell minotaur, Cell player) {
    return minotaur -
           board->maze.step[board->chase->ways[(size_t)player * board->maze.size + minotaur]];
}

void chase_free(Chase *chase) {
    if (!chase) return;
    free(chase->ways);
    free(chase->outlooks);
    free(chase);
}

typedef struct {
    Position position;
    uint32_t parent;
    uint32_t below; /* the next node with the same estimate; 0 ends the list */
    uint8_t move;
} Node;

typedef struct {
    const Board *board;
    Node *nodes; /* the first is unused */
    size_t count, capacity;
    uint32_t *tops; /* the newest node for each estimate of the whole route */
    size_t top_count, top_capacity;
    uint64_t *closed; /* a hash set, at most half full */
    size_t closed_count, closed_size;
    Error *error;
} Hunt;

static uint64_t *slot_for(uint64_t *set, size_t size, uint64_t key) {
    size_t i = (size_t)(scramble(key) & (size - 1));
    while (set[i] && set[i] != key) i = (i + 1) & (size - 1);
    return &set[i];
}

static uint64_t key_of(const Hunt *hunt, const Position *position) {
    const uint32_t phase = position->steps % (uint32_t)(hunt->board->rules.minotaur + 1);
    return (uint64_t)position->player << 40 | (uint64_t)position->minotaur << 20 |
           (uint64_t)position->held << 4 | phase;
}

static bool make_room_to_close(Hunt *hunt) {
    if (2 * hunt->closed_count < hunt->closed_size) return true;
    const size_t size = MAX(1024, 2 * hunt->closed_size);
    uint64_t *set = allocate(size, sizeof *set, hunt->error);
    if (!set) return false;
    for (size_t i = 0; i < hunt->closed_size; i++)
        *slot_for(set, size, hunt->closed[i]) = hunt->closed[i];
    free(hunt->closed);
    hunt->closed = set;
    hunt->closed_size = size;
    return true;
}

static bool open_node(Hunt *hunt, Node node, uint32_t steps_before) {
    const Position *at = &node.position;
    const uint32_t left =
        tour_steps_left(hunt->board, &hunt->board->chase->outlooks[at->player], at->held);
    if (at->outcome == CAUGHT || left == UNREACHED) return true;
    const size_t estimate = at->steps - steps_before + left;
    Node *nodes =
        reserve(hunt->nodes, &hunt->capacity, hunt->count + 1, sizeof *nodes, hunt->error);
    if (nodes) hunt->nodes = nodes;
    uint32_t *tops =
        reserve(hunt->tops, &hunt->top_capacity, estimate + 1, sizeof *tops, hunt->error);
    if (tops) hunt->tops = tops;
    if (!nodes || !tops) return false;
    while (hunt->top_count <= estimate) tops[hunt->top_count++] = 0;
    node.below = tops[estimate];
    nodes[hunt->count] = node;
    tops[estimate] = (uint32_t)hunt->count++;
    return true;
}

static bool expand(Hunt *hunt, uint32_t index, uint32_t steps_before) {
    const Position position = hunt->nodes[index].position;
    if (!make_room_to_close(hunt)) return false;
    uint64_t *slot = slot_for(hunt->closed, hunt->closed_size, key_of(hunt, &position));
    if (*slot) return true;
    *slot = key_of(hunt, &position);
    hunt->closed_count++;
    for (uint8_t move = WAIT + 1; move--;) {
        Node next = {position, index, 0, move};
        if (board_move(hunt->board, &next.position, move) && !open_node(hunt, next, steps_before))
            return false;
    }
    return true;
}

bool plan_chase(const Board *board, Position from, const Observer *observer, Route *route,
                Error *error) {
    Hunt hunt = {.board = board, .count = 1, .error = error};
    uint32_t rounds = 0;
    bool ok = open_node(&hunt, (Node){.position = from}, from.steps);
    for (size_t estimate = 0; ok && estimate < hunt.top_count && hunt.count < MOST_NODES;) {
        uint32_t index = hunt.tops[estimate];
        if (!index) estimate++;
        else if (hunt.nodes[index].position.outcome != WON) {
            hunt.tops[estimate] = hunt.nodes[index].below;
            ok = expand(&hunt, index, from.steps) &&
                 (rounds++ % ROUNDS_PER_REPORT ||
                  report_progress(observer, rounds - 1, MOST_NODES, error));
        } else {
            for (; ok && hunt.nodes[index].parent; index = hunt.nodes[index].parent)
                ok = route_add(route, hunt.nodes[index].move, error);
            route_reverse(route);
            break;
        }
    }
    free(hunt.nodes);
    free(hunt.tops);
    free(hunt.closed);
    return ok;
}
