/* Finds the start and the goal of a maze on a grid. */
#include "clues.h"

static bool is_in_a_cell(const void *context, Point *at) {
    const ScanResult *result = context;
    const Cell cell = placement_cell(&result->placement, &result->maze, *at);
    if (maze_is_solid(&result->maze, cell)) return false;
    *at = placement_point(&result->placement, &result->maze, cell);
    return true;
}

/* A pixel has no floor, so a place with one is a cell, and is refused as such. */
static bool are_cells(const Ends *given, const Maze *maze) {
    if (given->start.z || given->goal.z) return true;
    return !given->in_pixels && (!given->has_start || maze_contains(maze, given->start)) &&
           (!given->has_goal || maze_contains(maze, given->goal));
}

static Place pixel_of_cell(const Reduction *reduction, const ScanResult *result, Cell cell) {
    return pixel_of_point(
        point_to_original(reduction, placement_point(&result->placement, &result->maze, cell)));
}

/* The openings are listed in reading order, which `gaps` is not. */
static void list_openings(const ScanResult *result, Places *openings, Gaps *sorted) {
    *sorted = result->gaps;
    const uint32_t listed = MIN(sorted->count, MAX_LISTED_GAPS);
    for (uint32_t i = 0; i < listed; i++) {
        uint32_t rank = 0;
        for (uint32_t j = 0; j < listed; j++)
            rank += result->gaps.first[j] < result->gaps.first[i] ||
                    (result->gaps.first[j] == result->gaps.first[i] && j < i);
        sorted->first[rank] = result->gaps.first[i];
        sorted->last[rank] = result->gaps.last[i];
        openings->list[rank] =
            placement_point(&result->placement, &result->maze, result->gaps.first[i]);
    }
    openings->count = sorted->count;
}

/* As in a text, a route leaves a wide opening by its last cell. */
static Cell cell_of_end(const ScanResult *result, const Gaps *gaps, const Clue *clue, int end) {
    return end == GOAL && clue->kind == CLUE_OPENING && gaps->count == 2
               ? gaps->last[clue->opening]
               : placement_cell(&result->placement, &result->maze, clue->at);
}

bool grid_find_ends(const Reduction *reduction, const WallImage *image, const Ends *given,
                    ScanResult *result, Error *error) {
    Maze *maze = &result->maze;
    EndSearch search = {reduction, image, result->placement.corridor, is_in_a_cell,
                        .context = result};
    Ends pixels = *given;
    Gaps gaps;
    Clue ends[2];
    list_openings(result, &search.openings, &gaps);
    if (are_cells(given, maze)) {
        if (!ends_apply(given, maze, error)) return false;
        if (given->has_start) pixels.start = pixel_of_cell(reduction, result, maze->start);
        if (given->has_goal) pixels.goal = pixel_of_cell(reduction, result, maze->goals[0]);
    }
    if (!ends_choose(&search, &pixels, ends, result, error)) return false;
    const bool plain = !*result->doubt;
    const Cell start = plain || given->has_start ? cell_of_end(result, &gaps, &ends[START], START)
                                                 : NO_CELL,
               goal = plain || given->has_goal ? cell_of_end(result, &gaps, &ends[GOAL], GOAL)
                                               : NO_CELL;
    if (plain && (maze_is_solid(maze, start) || maze_is_solid(maze, goal)))
        return no_maze(error, "an opening leads to no cell");
    maze->start = start;
    maze_clear_goals(maze);
    return goal == NO_CELL || maze_add_goal(maze, goal, error);
}
