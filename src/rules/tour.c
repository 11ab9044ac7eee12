/* Only the keys, gems and doors matter to the order of a tour, so a table over those stops and the
 * sets of items held gives the steps left from each, however large the maze. */
#include "planners.h"

#include <stdlib.h>

struct Tour {
    Distances distances;
    int count;
    Cell stops[MAX_STOPS];       /* the items, then the doors */
    uint32_t (*left)[MAX_STOPS]; /* by the items held and the stop */
    Outlook *outlooks;
};

static Cell nearest_goal(const Board *board) {
    const Maze *maze = &board->maze;
    const uint32_t *steps = board->tour->distances.steps;
    Cell nearest = maze->goals[0];
    for (size_t i = 1; i < maze->goal_count; i++)
        if (steps[maze->goals[i]] < steps[nearest]) nearest = maze->goals[i];
    return nearest;
}

static bool tour_outlook(const Board *board, Cell from, const Observer *observer, Outlook *outlook,
                         Error *error) {
    Tour *tour = board->tour;
    if (!distances_survey(&tour->distances, &board->maze, from,
                          tour->stops + item_count(&board->rules),
                          (size_t)board->rules.of[RULE_KEYS], observer, error))
        return false;
    *outlook = (Outlook){.to_goal = tour->distances.steps[nearest_goal(board)]};
    for (int i = 0; i < tour->count; i++)
        outlook->to_stop[i] = tour->distances.steps[tour->stops[i]];
    return true;
}

/* `*next` is the stop to make for, or -1 for the goal. */
static uint32_t choose_stop(const Board *board, const Outlook *outlook, unsigned held, int *next) {
    const int items = item_count(&board->rules);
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

static Cell stop_at(const Board *board, int index) {
    const int keys = board->rules.of[RULE_KEYS], items = item_count(&board->rules);
    return (index < keys    ? pieces_find(&board->pieces, &KEY_PIECE, index)
            : index < items ? pieces_find(&board->pieces, &GEM_PIECE, index - keys)
                            : pieces_find(&board->pieces, &DOOR_PIECE, index - items))
        ->cell;
}

static bool fill_table(Board *board, const Observer *observer, Error *error) {
    Tour *tour = board->tour = allocate(1, sizeof *tour, error);
    const int items = item_count(&board->rules);
    if (!tour || !distances_init(&tour->distances, &board->maze, error) ||
        !(tour->left = allocate((size_t)1 << items, sizeof *tour->left, error)))
        return false;
    tour->count = items + board->rules.of[RULE_KEYS];
    Outlook outlooks[MAX_STOPS];
    for (int i = 0; i < tour->count; i++) tour->stops[i] = stop_at(board, i);
    for (int i = 0; i < tour->count; i++)
        if (!tour_outlook(board, tour->stops[i], observer, &outlooks[i], error)) return false;
    for (unsigned held = 1U << items; held--;) {
        for (int i = 0; i < tour->count; i++) tour->left[held][i] = UNREACHED;
        /* Passing a door gains no item, so each round lets a way lead through one more. */
        for (int round = 0; round <= board->rules.of[RULE_KEYS]; round++)
            for (int i = 0; i < tour->count; i++)
                tour->left[held][i] = tour_steps_left(board, &outlooks[i], held);
    }
    return true;
}

/* Makes the table, unless the board has it. */
static bool tour_prepare(Board *board, const Observer *observer, Error *error) {
    if (board->tour || fill_table(board, observer, error)) return true;
    tour_free(board->tour);
    board->tour = NULL;
    return false;
}

const Outlook *tour_outlooks(Board *board, const Observer *observer, Error *error) {
    const Maze *maze = &board->maze;
    if (!tour_prepare(board, observer, error)) return NULL;
    if (board->tour->outlooks) return board->tour->outlooks;
    Outlook *outlooks = allocate(maze_cell_count(maze), sizeof *outlooks, error);
    bool ok = outlooks;
    for (Cell cell = 0, number = 0; ok && cell < maze->size; cell++)
        ok = maze_is_solid(maze, cell) ||
             (report_progress(observer, number, maze_cell_count(maze), error) &&
              tour_outlook(board, cell, NULL, &outlooks[number++], error));
    if (ok) board->tour->outlooks = outlooks;
    else free(outlooks);
    return board->tour->outlooks;
}

bool plan_tour(Board *board, Position from, const Observer *observer, Solution *solution,
               Error *error) {
    if (!tour_prepare(board, observer, error)) return false;
    for (Cell cell = from.player;;) {
        Outlook outlook;
        int next;
        if (!tour_outlook(board, cell, observer, &outlook, error)) return false;
        solution->visited = MAX(solution->visited, board->tour->distances.reached);
        if (choose_stop(board, &outlook, from.held, &next) == UNREACHED) return true;
        cell = next < 0 ? nearest_goal(board) : board->tour->stops[next];
        if (!distances_route(&board->tour->distances, &board->maze, cell, &solution->route, error))
            return false;
        solution->verdict = SOLVED;
        if (next < item_count(&board->rules)) return true;
    }
}

void tour_free(Tour *tour) {
    if (!tour) return;
    distances_free(&tour->distances);
    free(tour->left);
    free(tour->outlooks);
    free(tour);
}
