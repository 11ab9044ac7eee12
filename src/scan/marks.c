#include "marks.h"

#include "ink.h"
#include "placement.h"

#include <math.h>

enum { MOST_PATCHES = 8, MOST_TRIED = 400, WEAKEST_COLOUR = 60, SAME_HUE = 25 };

/* Blots of one colour that lie close together: a word, a disc and its arrow, or two halves that a
 * wall parts. The largest one that is inside says where it is. */
typedef struct {
    Point at;
    Whereabouts whereabouts;
    uint32_t area;
    float hue;
} Patch;

typedef struct {
    Patch list[MOST_PATCHES];
    int count;
} Patches;

static float hue_distance(float a, float b) {
    return fminf(fabsf(a - b), 360 - fabsf(a - b));
}

static bool is_green(const Patch *patch) {
    return hue_distance(patch->hue, 122) <= 48;
}

static bool is_red(const Patch *patch) {
    return hue_distance(patch->hue, 355) <= 28;
}

/* Neither a speck, nor a route, nor a tinted floor. */
static bool is_patch_shaped(const Setting *setting, const Blot *blot) {
    const double width = box_span(blot->box, 0), height = box_span(blot->box, 1),
                 longer = fmax(width, height),
                 page = MAX(setting->plane->width, setting->plane->height);
    return 36.0 * blot->area >= setting->room * setting->room &&
           longer <= 5 * fmin(width, height) && 4.0 * blot->area >= width * height &&
           longer <= fmax(page / 8, fmin(page / 3, 5 * setting->room));
}

static Colour mean_colour(const Setting *setting, const Blot *blot) {
    const Box box = blot->box;
    const int skip = box_longer(box) / 32 + 1;
    Colour sum = {0};
    float count = 0;
    for (int y = box.from[1]; y < box.to[1]; y += skip) {
        for (int x = box.from[0]; x < box.to[0]; x += skip) {
            const int turn = (plane_get(setting->plane, x, y) - blot->value + HUES + 1) % HUES;
            const Tint tint =
                setting->photo->pixels[(size_t)y * (size_t)setting->photo->width + (size_t)x];
            if (plane_get(setting->plane, x, y) < FIRST_HUE || turn > 2) continue;
            sum = (Colour){sum.red + (float)tint.red, sum.green + (float)tint.green,
                           sum.blue + (float)tint.blue};
            count++;
        }
    }
    count = fmaxf(count, 1);
    return (Colour){sum.red / count, sum.green / count, sum.blue / count};
}

static void add_patch(Patches *patches, Patch patch, double room) {
    for (Patch *other = patches->list; other < patches->list + patches->count; other++) {
        if (hue_distance(other->hue, patch.hue) > SAME_HUE ||
            point_distance(other->at, patch.at) > 2.5 * room + sqrt(MAX(patch.area, other->area)))
            continue;
        if (patch.whereabouts > other->whereabouts ||
            (patch.whereabouts == other->whereabouts && patch.area > other->area))
            *other = patch;
        return;
    }
    if (patches->count < MOST_PATCHES) patches->list[patches->count++] = patch;
}

static bool find_patches(const Setting *setting, Patches *patches, Error *error) {
    Blots blots;
    const bool ok = blots_find(setting->plane, FIRST_HUE, LAST_HUE, BY_CORNERS, &blots, error);
    for (size_t i = 0, tried = 0; ok && i < blots.count && tried < MOST_TRIED; i++) {
        const Blot *blot = &blots.list[i];
        if (!is_patch_shaped(setting, blot)) continue;
        const Colour colour = mean_colour(setting, blot);
        Patch patch = {blot_heart(&blots, blot), .area = blot->area, .hue = colour_hue(colour)};
        tried++;
        if (colour_strength(colour) >= WEAKEST_COLOUR &&
            (patch.whereabouts = setting->land(setting->context, &patch.at)))
            add_patch(patches, patch, setting->room);
    }
    blots_free(&blots);
    return ok;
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

static bool is_by_a_gap(const Setting *setting, const Patch *patch) {
    return setting->gap_count == 2 &&
           fmin(point_distance(patch->at, setting->gaps[0]),
                point_distance(patch->at, setting->gaps[1])) < 1.5 * setting->room;
}

/* Two gaps outrank a lone patch, which then says only which way round they go. */
static void take_lone_patch(const Setting *setting, const Patch *patch, Marks *marks) {
    const int end = is_green(patch) ? START : GOAL;
    const int near =
        point_distance(patch->at, setting->gaps[1]) < point_distance(patch->at, setting->gaps[0]);
    marks->unclear = setting->gap_count != 1 && !is_by_a_gap(setting, patch);
    if (setting->gap_count != 2) set_mark(marks, end, patch->at);
    if (setting->gap_count == 1) set_mark(marks, !end, setting->gaps[0]);
    if (!is_by_a_gap(setting, patch)) return;
    set_mark(marks, end, setting->gaps[near]);
    set_mark(marks, !end, setting->gaps[!near]);
}

bool marks_find(const Setting *setting, Marks *marks, Error *error) {
    Patches patches = {0};
    *marks = (Marks){0};
    if (!find_patches(setting, &patches, error)) return false;
    const Patch *green = only_one(&patches, is_green), *red = only_one(&patches, is_red),
                *start = green ? green : red, *list = patches.list;
    marks->unclear = patches.count > 2 || (patches.count == 2 && !start);
    if (patches.count == 1) take_lone_patch(setting, list, marks);
    else if (patches.count == 2 && (start || setting->gap_count != 2 ||
                                    hue_distance(list[0].hue, list[1].hue) > SAME_HUE)) {
        set_mark(marks, START, list[start == list + 1].at);
        set_mark(marks, GOAL, list[start != list + 1].at);
    } else if (green && red) {
        set_mark(marks, START, green->at);
        set_mark(marks, GOAL, red->at);
    } else if (patches.count == 2)
        marks->unclear = !is_by_a_gap(setting, list) || !is_by_a_gap(setting, list + 1);
    return true;
}

static Whereabouts land_on_grid(const void *context, Point *at) {
    const Finding *finding = context;
    const Maze *maze = &finding->maze;
    const Cell cell = placement_cell(&finding->placement, maze, *at);
    if (!maze_is_solid(maze, cell)) {
        *at = placement_point(&finding->placement, maze, cell);
        return INSIDE;
    }
    const Point from = *at;
    double least = 3.5 * finding->placement.room;
    Whereabouts whereabouts = ELSEWHERE;
    for (uint32_t i = 0; i < MIN(finding->gaps.count, 2); i++) {
        const Point gap = placement_point(&finding->placement, maze, finding->gaps.first[i]);
        if (point_distance(gap, from) > least) continue;
        least = point_distance(*at = gap, from);
        whereabouts = BY_A_GAP;
    }
    return whereabouts;
}

bool marks_apply(const Photo *photo, const Plane *plane, Finding *finding, Error *error) {
    Maze *maze = &finding->maze;
    const Placement *placement = &finding->placement;
    Setting setting = {photo,        plane,   placement->room,
                       land_on_grid, finding, .gap_count = finding->gaps.count};
    Marks marks;
    for (uint32_t i = 0; i < MIN(setting.gap_count, 2); i++)
        setting.gaps[i] = placement_point(placement, maze, finding->gaps.first[i]);
    if (!marks_find(&setting, &marks, error)) return false;
    if (marks.unclear) finding->doubt = DOUBT_PATCHES;
    if (marks.has[START]) maze->start = placement_cell(placement, maze, marks.at[START]);
    return !marks.has[GOAL] ||
           maze_add_goal(maze, placement_cell(placement, maze, marks.at[GOAL]), error);
}
