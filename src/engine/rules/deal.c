/* Runs a deal: finds the route and each cell's remoteness, and then calls each rule's dealer. */
#include "dealer.h"

#include <stdlib.h>

static bool allocate_route(Dealer *dealer, uint32_t length) {
    dealer->route_length = length;
    dealer->route = allocate(length + 1, sizeof(Cell), dealer->error);
    dealer->remoteness =
        allocate_huge_pages(dealer->board->maze.size * sizeof(uint32_t), dealer->error);
    return dealer->route && dealer->remoteness;
}

static bool find_route(Dealer *dealer) {
    const Maze *maze = &dealer->board->maze;
    const Distances *distances = &dealer->distances;
    if (!distances_init(&dealer->distances, maze, dealer->error) ||
        !dealer_bfs(dealer, (BfsQuery){.from = maze->start}))
        return false;
    uint32_t nearest = 0;
    while (nearest < distances->reached && !maze_is_goal(maze, distances->order[nearest]))
        nearest++;
    if (nearest == distances->reached)
        return fail(dealer->error, "these rules need a maze with a route from the start to a goal");
    Cell cell = distances->order[nearest];
    if (!allocate_route(dealer, distances->steps[cell])) return false;
    for (uint32_t i = dealer->route_length; i;
         i--, cell = maze_previous(maze, cell, distances->entry[cell])) {
        dealer->route[i] = cell;
        dealer->remoteness[cell] = 1;
    }
    dealer->remoteness[dealer->route[0] = cell] = 1;
    for (uint32_t i = 1; i < distances->reached; i++) {
        if (!dealer_check_progress(dealer, i)) return false;
        cell = distances->order[i];
        if (!dealer->remoteness[cell])
            dealer->remoteness[cell] =
                dealer->remoteness[maze_previous(maze, cell, distances->entry[cell])] + 1;
    }
    return true;
}

/* The route is the goal's ancestors. In preorder a side branch comes after the route cell that it
 * forks from, with only deeper cells between, so one pass finds the depth of each cell's fork. */
static bool find_route_in_tree(Dealer *dealer) {
    const Tree *tree = board_tree(dealer->board, dealer->observer, dealer->error);
    const uint32_t goal = tree ? tree->preorder[*dealer->board->maze.goals] : 0;
    if (!tree || !allocate_route(dealer, tree->depths[goal])) return false;
    for (uint32_t number = 0, fork = 0; number < tree->count; number++) {
        const uint32_t depth = tree->depths[number];
        if (!dealer_check_progress(dealer, number)) return false;
        if (goal - number < tree->sizes[number]) dealer->route[fork = depth] = tree->cells[number];
        else fork = MIN(fork, depth - 1);
        dealer->remoteness[number] = depth - fork + 1;
    }
    return true;
}

int deal_pass_count(const Rules *rules) {
    enum { MINOTAUR_PASSES = 25 };
    const int stops = 2 * rules->strength[RULE_KEYS] + rules->strength[RULE_GEMS];
    if (rules_have(rules, RULE_PUZZLE)) return 2;
    return 1 + 3 * stops + (rules->strength[RULE_MINOTAUR] ? MINOTAUR_PASSES : 0);
}

bool board_deal(Board *board, const Observer *observer, Error *error) {
    Dealer dealer = {.board = board,
                     .random = random_seeded(maze_checksum(&board->maze)),
                     .observer = observer,
                     .error = error};
    bool ok = board->perfect ? find_route_in_tree(&dealer) : find_route(&dealer);
    for (const Rule *const *rule = board->active; ok && !board->puzzle && *rule; rule++)
        ok = !(*rule)->deal || (*rule)->deal(&dealer);
    distances_free(&dealer.distances);
    bfs_ranks_free(&dealer.bfs_ranks);
    free(dealer.route);
    free(dealer.remoteness);
    return ok;
}
