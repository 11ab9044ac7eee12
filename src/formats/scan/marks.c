/* Decides which patches, symbols and gaps are the start and the goal. */
#include "marks.h"

#include "wall_image.h"

static bool is_green(const ColourPatch *patch) {
    return hue_distance(patch->hue, 122) <= 48;
}

static bool is_red(const ColourPatch *patch) {
    return hue_distance(patch->hue, 355) <= 28;
}

/* Returns the patch that passes the test, or NULL unless exactly one does. */
static const ColourPatch *only_one(const PatchList *patches, bool (*test)(const ColourPatch *)) {
    const ColourPatch *found = NULL;
    for (const ColourPatch *patch = patches->list; patch < patches->list + patches->count;
         patch++) {
        if (test(patch) && found) return NULL;
        if (test(patch)) found = patch;
    }
    return found;
}

static void set_mark(Marks *marks, int end, Point at) {
    marks->has[end] = true;
    marks->at[end] = at;
}

static bool is_by_a_gap(const MarkSearch *search, Point at) {
    for (uint32_t i = 0; search->gap_count <= 2 && i < search->gap_count; i++)
        if (point_distance(at, search->gaps[i]) < 1.5 * search->corridor) return true;
    return false;
}

/* If there are two gaps they are the ends, and a single patch says only which is which. */
static void use_single_patch(const MarkSearch *search, const ColourPatch *patch, Marks *marks) {
    const int end = is_green(patch) ? START : GOAL;
    const int near =
        point_distance(patch->at, search->gaps[1]) < point_distance(patch->at, search->gaps[0]);
    const bool by_a_gap = is_by_a_gap(search, patch->at);
    if (search->gap_count != 2) set_mark(marks, end, patch->at);
    if (search->gap_count == 1 && !by_a_gap) set_mark(marks, !end, search->gaps[0]);
    if (search->gap_count == 2 && by_a_gap) {
        set_mark(marks, end, search->gaps[near]);
        set_mark(marks, !end, search->gaps[!near]);
    }
    if (!marks->has[START] || !marks->has[GOAL]) marks->doubt = DOUBT_PATCHES;
}

/* Letters are not recognised, so the symbol by a gap is the start, or else the first one is. */
static bool use_symbols(const MarkSearch *search, Marks *marks, Error *error) {
    enum { MAX_SYMBOLS = 4 };
    PatchList symbols = {0};
    if (!symbols_find(search, &symbols, error)) return false;
    if (symbols.count && symbols.count <= MAX_SYMBOLS) marks->doubt = DOUBT_SYMBOLS;
    if (symbols.count != 2) return true;
    const bool swapped = is_by_a_gap(search, symbols.list[1].at);
    set_mark(marks, START, symbols.list[swapped].at);
    set_mark(marks, GOAL, symbols.list[!swapped].at);
    return true;
}

static void use_patches(const MarkSearch *search, const PatchList *patches, Marks *marks) {
    const ColourPatch *green = only_one(patches, is_green), *red = only_one(patches, is_red),
                      *list = patches->list;
    const ColourPatch *start = green ? green : red, *goal = green ? red : NULL;
    const bool clear = patches->count == 2 && start;
    if (patches->count == 2 &&
        (start || search->gap_count != 2 || hue_distance(list[0].hue, list[1].hue) > SAME_HUE)) {
        start = start ? start : list;
        goal = &list[start == list];
    }
    if (start && goal) {
        set_mark(marks, START, start->at);
        set_mark(marks, GOAL, goal->at);
    }
    /* Patches at both gaps give the same route whichever is the start, so there is no doubt. */
    const bool at_gaps = search->gap_count == 2 && is_by_a_gap(search, (goal ? start : list)->at) &&
                         is_by_a_gap(search, (goal ? goal : list + 1)->at);
    if (!clear && !at_gaps) marks->doubt = DOUBT_PATCHES;
}

bool marks_find(const MarkSearch *search, Marks *marks, Error *error) {
    PatchList patches = {0};
    *marks = (Marks){0};
    if (!patches_find(search, &patches, error)) return false;
    if (patches.count == 1) use_single_patch(search, patches.list, marks);
    if (patches.count > 1) use_patches(search, &patches, marks);
    return patches.count || search->gap_count == 2 || use_symbols(search, marks, error);
}

static PatchLocation snap_to_grid(const void *context, Point *at) {
    const ScanResult *result = context;
    const Maze *maze = &result->maze;
    const Cell cell = placement_cell(&result->placement, maze, *at);
    if (!maze_is_solid(maze, cell)) {
        *at = placement_point(&result->placement, maze, cell);
        return INSIDE;
    }
    const Point from = *at;
    double nearest = 3.5 * result->placement.corridor;
    PatchLocation location = ELSEWHERE;
    for (uint32_t i = 0; i < MIN(result->gaps.count, 2); i++) {
        const Point gap = placement_point(&result->placement, maze, result->gaps.first[i]);
        if (point_distance(gap, from) > nearest) continue;
        nearest = point_distance(*at = gap, from);
        location = BY_A_GAP;
    }
    return location;
}

bool marks_apply(const RgbImage *photo, const Plane *plane, ScanResult *result, Error *error) {
    Maze *maze = &result->maze;
    const Placement *placement = &result->placement;
    MarkSearch search = {photo,        plane,  placement->corridor,
                         snap_to_grid, result, .gap_count = result->gaps.count};
    Marks marks;
    for (uint32_t i = 0; i < MIN(search.gap_count, 2); i++)
        search.gaps[i] = placement_point(placement, maze, result->gaps.first[i]);
    if (!marks_find(&search, &marks, error)) return false;
    result->doubt = marks.doubt;
    Cell ends[2];
    for (int end = START; end <= GOAL; end++) {
        ends[end] = marks.has[end] ? placement_cell(placement, maze, marks.at[end]) : NO_CELL;
        if (marks.has[end] && maze_is_solid(maze, ends[end])) return no_maze(error, NO_GRID);
    }
    maze->start = ends[START];
    return !marks.has[GOAL] || maze_add_goal(maze, ends[GOAL], error);
}
