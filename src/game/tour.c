/* Only the keys, gems and doors matter to the order of a tour, so a table over those stops and the
 * sets of items held gives the steps left from each, however large the maze. */
#include "board.h"

#include <stdlib.h>

struct Tour {
    Distances distances;
    int count;
    Cell stops[MAX_STOPS];       /* the items, then the doors */
    uint32_t (*left)[MAX_STOPS]; /* by the items held and the stop */
};

static Cell nearest_goal(const Board *board) {
    const Maze *maze = &board->maze;
    const uint32_t *steps = board->tour->distances.steps;
    Cell nearest = maze->goals[0];
    for (size_t i = 1; i < maze->goal_count; i++)
        if (steps[maze->goals[i]] < steps[nearest]) nearest = maze->goals[i];
    return nearest;
}

bool tour_outlook(const Board *board, Cell from, const Observer *observer, Outlook *outlook,
                  Error *error) {
    Tour *tour = board->tour;
    if (!distances_survey(&tour->distances, &board->maze, from, board->doors,
                          (size_t)board->rules.keys, observer, error))
        return false;
    *outlook = (Outlook){.to_goal = tour->distances.steps[nearest_goal(board)]};
    for (int i = 0; i < tour->count; i++)
        outlook->to_stop[i] = tour->distances.steps[tour->stops[i]];
    return true;
}

/* `*next` is the stop to make for, or -1 for the goal. */
static uint32_t choose_stop(const Board *board, const Outlook *outlook, unsigned held, int *next) {
    const int items = board_item_count(board);
    uint64_t best = board_gems_left(board, held) ? UNREACHED : outlook->to_goal;
    *next = -1;
    for (int i = 0; i < board->tour->count; i++) {
        const bool useful =
            i < items ? !(held >> i & 1) : held >> (i - items) & 1 && outlook->to_stop[i];
        if (!useful) continue;
        const uint64_t steps =
            (uint64_t)outlook->to_stop[i] + board->tour->left[i < items ? held | 1U << i : held][i];
        if (steps < best) *next = i;
        best = MIN(best, steps);
    }
    return (uint32_t)best;
}

uint32_t tour_steps_left(const Board *board, const Outlook *outlook, unsigned held) {
    int next;
    return choose_stop(board, outlook, held, &next);
}

bool tour_init(Board *board, const Observer *observer, Error *error) {
    Tour *tour = board->tour = allocate(1, sizeof *tour, error);
    const int items = board_item_count(board);
    if (!tour || !distances_init(&tour->distances, &board->maze, error) ||
        !(tour->left = allocate((size_t)1 << items, sizeof *tour->left, error)))
        return false;
    tour->count = items + board->rules.keys;
    Outlook outlooks[MAX_STOPS];
    for (int i = 0; i < tour->count; i++)
        tour->stops[i] = i < items ? board->items[i] : board->doors[i - items];
    for (int i = 0; i < tour->count; i++)
        if (!tour_outlook(board, tour->stops[i], observer, &outlooks[i], error)) return false;
    for (unsigned held = 1U << items; held--;) {
        for (int i = 0; i < tour->count; i++) tour->left[held][i] = UNREACHED;
        /* Passing a door gains no item, so each round lets a way lead through one more. */
        for (int round = 0; round <= board->rules.keys; round++)
            for (int i = 0; i < tour->count; i++)
                tour->left[held][i] = tour_steps_left(board, &outlooks[i], held);
    }
    return true;
}

bool plan_tour(const Board *board, Position from, const Observer *observer, Route *route,
               Error *error) {
    for (Cell cell = from.player;;) {
        Outlook outlook;
        int next;
        if (!tour_outlook(board, cell, observer, &outlook, error)) return false;
        if (choose_stop(board, &outlook, from.held, &next) == UNREACHED) return true;
        cell = next < 0 ? nearest_goal(board) : board->tour->stops[next];
        if (!distances_route(&board->tour->distances, &board->maze, cell, route, error))
            return false;
        if (next < board_item_count(board)) return true;
    }
}

void tour_free(Tour *tour) {
    if (!tour) return;
    distances_free(&tour->distances);
    free(tour->left);
    free(tour);
}
