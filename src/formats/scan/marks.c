#include "marks.h"

#include "placement.h"
#include "wall_image.h"

static bool is_green(const Patch *patch) {
    return hue_distance(patch->hue, 122) <= 48;
}

static bool is_red(const Patch *patch) {
    return hue_distance(patch->hue, 355) <= 28;
}

/* NULL unless exactly one is so. */
static const Patch *only_one(const Patches *patches, bool (*test)(const Patch *)) {
    const Patch *found = NULL;
    for (const Patch *patch = patches->list; patch < patches->list + patches->count; patch++) {
        if (test(patch) && found) return NULL;
        if (test(patch)) found = patch;
    }
    return found;
}

static void set_mark(Marks *marks, int end, Point at) {
    marks->has[end] = true;
    marks->at[end] = at;
}

static bool is_by_a_gap(const Setting *setting, Point at) {
    for (uint32_t i = 0; setting->gap_count <= 2 && i < setting->gap_count; i++)
        if (point_distance(at, setting->gaps[i]) < 1.5 * setting->room) return true;
    return false;
}

/* Two gaps outrank a lone patch, which then says only which way round they go. */
static void take_lone_patch(const Setting *setting, const Patch *patch, Marks *marks) {
    const int end = is_green(patch) ? START : GOAL;
    const int near =
        point_distance(patch->at, setting->gaps[1]) < point_distance(patch->at, setting->gaps[0]);
    const bool by_a_gap = is_by_a_gap(setting, patch->at);
    if (setting->gap_count != 2) set_mark(marks, end, patch->at);
    if (setting->gap_count == 1 && !by_a_gap) set_mark(marks, !end, setting->gaps[0]);
    if (setting->gap_count == 2 && by_a_gap) {
        set_mark(marks, end, setting->gaps[near]);
        set_mark(marks, !end, setting->gaps[!near]);
    }
    if (!marks->has[START] || !marks->has[GOAL]) marks->doubt = DOUBT_PATCHES;
}

/* Nothing here can read them, so the one by a gap starts, or else the first. */
static bool take_signs(const Setting *setting, Marks *marks, Error *error) {
    enum { MOST_SIGNS = 4 };
    Patches signs = {0};
    if (!symbols_find(setting, &signs, error)) return false;
    if (signs.count && signs.count <= MOST_SIGNS) marks->doubt = DOUBT_SYMBOLS;
    if (signs.count != 2) return true;
    const bool swapped = is_by_a_gap(setting, signs.list[1].at);
    set_mark(marks, START, signs.list[swapped].at);
    set_mark(marks, GOAL, signs.list[!swapped].at);
    return true;
}

static void take_patches(const Setting *setting, const Patches *patches, Marks *marks) {
    const Patch *green = only_one(patches, is_green), *red = only_one(patches, is_red),
                *list = patches->list;
    const Patch *start = green ? green : red, *goal = green ? red : NULL;
    const bool plain = patches->count == 2 && start;
    if (patches->count == 2 &&
        (start || setting->gap_count != 2 || hue_distance(list[0].hue, list[1].hue) > SAME_HUE)) {
        start = start ? start : list;
        goal = &list[start == list];
    }
    if (start && goal) {
        set_mark(marks, START, start->at);
        set_mark(marks, GOAL, goal->at);
    }
    /* Whatever they mean, two gaps give the same ends. */
    const bool at_gaps = setting->gap_count == 2 &&
                         is_by_a_gap(setting, (goal ? start : list)->at) &&
                         is_by_a_gap(setting, (goal ? goal : list + 1)->at);
    if (!plain && !at_gaps) marks->doubt = DOUBT_PATCHES;
}

bool marks_find(const Setting *setting, Marks *marks, Error *error) {
    Patches patches = {0};
    *marks = (Marks){0};
    if (!patches_find(setting, &patches, error)) return false;
    if (patches.count == 1) take_lone_patch(setting, patches.list, marks);
    if (patches.count > 1) take_patches(setting, &patches, marks);
    return patches.count || setting->gap_count == 2 || take_signs(setting, marks, error);
}

static PatchLocation land_on_grid(const void *context, Point *at) {
    const ScanResult *finding = context;
    const Maze *maze = &finding->maze;
    const Cell cell = placement_cell(&finding->placement, maze, *at);
    if (!maze_is_solid(maze, cell)) {
        *at = placement_point(&finding->placement, maze, cell);
        return INSIDE;
    }
    const Point from = *at;
    double least = 3.5 * finding->placement.corridor;
    PatchLocation whereabouts = ELSEWHERE;
    for (uint32_t i = 0; i < MIN(finding->gaps.count, 2); i++) {
        const Point gap = placement_point(&finding->placement, maze, finding->gaps.first[i]);
        if (point_distance(gap, from) > least) continue;
        least = point_distance(*at = gap, from);
        whereabouts = BY_A_GAP;
    }
    return whereabouts;
}

bool marks_apply(const RgbImage *photo, const Plane *plane, ScanResult *finding, Error *error) {
    Maze *maze = &finding->maze;
    const Placement *placement = &finding->placement;
    Setting setting = {photo,        plane,   placement->corridor,
                       land_on_grid, finding, .gap_count = finding->gaps.count};
    Marks marks;
    for (uint32_t i = 0; i < MIN(setting.gap_count, 2); i++)
        setting.gaps[i] = placement_point(placement, maze, finding->gaps.first[i]);
    if (!marks_find(&setting, &marks, error)) return false;
    finding->doubt = marks.doubt;
    Cell ends[2];
    for (int end = START; end <= GOAL; end++) {
        ends[end] = marks.has[end] ? placement_cell(placement, maze, marks.at[end]) : NO_CELL;
        if (marks.has[end] && maze_is_solid(maze, ends[end]))
            return no_maze(error, "its walls lie on no grid");
    }
    maze->start = ends[START];
    return !marks.has[GOAL] || maze_add_goal(maze, ends[GOAL], error);
}
