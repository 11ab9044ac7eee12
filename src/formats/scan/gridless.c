/* Whether a drawing with no grid is a maze at all, and where it starts and ends. */
#include "gridless.h"
#include "marks.h"

#include <stdlib.h>

static double room_in_pixels(const Gridless *site) {
    return site->corridor * site->floor_map.scale;
}

static bool is_in_a_corridor(const Gridless *site, int x, int y) {
    const Blob *part = blobs_at(&site->parts, x, y);
    return part && part->area >= site->corridor * site->corridor / 4;
}

/* Moves a point to the nearest floor within half a corridor's width. */
static bool step_onto_floor(const Gridless *site, Point *at) {
    const Place from = floor_square(&site->floor_map, *at);
    const int most = (int)ceil(site->corridor / 2);
    int least = most * most + 1;
    if (is_in_a_corridor(site, from.x, from.y)) return true;
    for (int y = -most; y <= most; y++) {
        for (int x = -most; x <= most; x++) {
            if (x * x + y * y >= least ||
                !plane_get(&site->floor_map.clearance, from.x + x, from.y + y) ||
                !is_in_a_corridor(site, from.x + x, from.y + y))
                continue;
            least = x * x + y * y;
            *at = floor_point(&site->floor_map, from.x + x, from.y + y);
        }
    }
    return least <= most * most;
}

/* A dent in the outline is floor too, but a mark in it points at a gap. */
static PatchLocation land(const void *context, Point *at) {
    const Gridless *site = context;
    const Point from = *at;
    const int near = site->opening_count > 1 && point_distance(from, site->openings[1]) <
                                                    point_distance(from, site->openings[0]);
    const bool by_a_gap = site->opening_count &&
                          point_distance(from, site->openings[near]) < 3.5 * room_in_pixels(site);
    if (step_onto_floor(site, at) &&
        (!by_a_gap || gridless_part_at(site, *at)->area > 6 * site->corridor * site->corridor))
        return INSIDE;
    *at = by_a_gap ? site->openings[near] : from;
    return by_a_gap ? BY_A_GAP : ELSEWHERE;
}

/* A maze's floor is one long corridor of much the same width, with little else beside it. */
static bool is_winding(const Gridless *site) {
    const Blob *largest = blobs_largest(&site->parts);
    const double wide = STEP * site->corridor * 1.2;
    double all = 0, open = 0;
    for (size_t i = 0; i < site->parts.run_count; i++) {
        const PixelRun *streak = &site->parts.runs[i];
        const uint8_t *row = plane_row(&site->floor_map.clearance, streak->y);
        all += streak->to - streak->from;
        for (int x = streak->from;
             x < streak->to && &site->parts.list[site->parts.owners[i]] == largest; x++)
            open += row[x] > wide;
    }
    return largest->area > 24 * site->corridor * site->corridor && largest->area > 0.4 * all &&
           open < 0.15 * largest->area;
}

/* Lines that run on, and not dabs and blotches. */
static bool has_long_walls(const WallImage *tracing, bool *found, Error *error) {
    Blobs blots;
    double all = 0, long_ones = 0;
    const bool ok = blobs_find(&tracing->plane, WALL, WALL, BY_CORNERS, &blots, error);
    for (size_t i = 0; ok && i < blots.count; i++) {
        all += blots.list[i].area;
        if (box_longer(blots.list[i].box) > 3 * (tracing->corridor + tracing->wall))
            long_ones += blots.list[i].area;
    }
    *found = long_ones > 0.6 * all;
    blobs_free(&blots);
    return ok;
}

static bool take_given(const Gridless *site, const Plane *plane, const char *what, Place place,
                       Point *at, Error *error) {
    *at = (Point){place.x + 0.5, place.y + 0.5};
    if (place.z || place.x >= plane->width || place.y >= plane->height)
        return fail(error, "the %s %d,%d is outside this picture of %dx%d pixels", what, place.x,
                    place.y, plane->width, plane->height);
    if (plane_get(plane, place.x, place.y) == WALL)
        return fail(error, "the %s %d,%d is inside a wall", what, place.x, place.y);
    return land(site, at) ||
           fail(error, "the %s %d,%d is outside the maze; with no grid, places are pixels", what,
                place.x, place.y);
}

/* Of the part that the one mouth leads into. */
static Point centre_of(const Gridless *site) {
    const Point heart = blob_centre_pixel(&site->parts, gridless_part_at(site, site->openings[0]));
    return floor_point(&site->floor_map, (int)heart.x, (int)heart.y);
}

/* What marks and options leave open comes from the mouths. */
static bool use_mouths(const Gridless *site, Marks *marks, Error *error) {
    if (marks->has[START] && marks->has[GOAL]) return true;
    if (!site->opening_count || site->opening_count > 2)
        return fail_as(ERROR_NOT_FOUND, error,
                       "no maze with a start and a goal: the picture has %u openings and no two "
                       "coloured marks; give --start and --goal in pixels",
                       (unsigned)site->opening_count);
    if (!marks->has[START] && !marks->has[GOAL]) {
        marks->at[START] = site->openings[0];
        marks->at[GOAL] = site->opening_count == 2 ? site->openings[1] : centre_of(site);
        if (site->opening_count == 1) marks->doubt = DOUBT_CENTRE;
        return true;
    }
    const int end = marks->has[START] ? GOAL : START,
              usual = end == GOAL && site->opening_count == 2;
    const bool taken =
        site->opening_count == 2 &&
        point_distance(marks->at[!end], site->openings[usual]) < 2 * room_in_pixels(site);
    marks->at[end] = site->openings[usual != taken];
    return true;
}

static bool find_ends(const RgbImage *photo, const WallImage *tracing, const Gridless *site,
                      const Ends *ends, ScanResult *finding, Error *error) {
    const Setting setting = {photo,
                             &tracing->plane,
                             tracing->corridor,
                             land,
                             site,
                             site->opening_count,
                             {site->openings[0], site->openings[1]}};
    Marks marks;
    if (!marks_find(&setting, &marks, error) ||
        (ends->has_start &&
         !take_given(site, &tracing->plane, "start", ends->start, &marks.at[START], error)) ||
        (ends->has_goal &&
         !take_given(site, &tracing->plane, "goal", ends->goal, &marks.at[GOAL], error)))
        return false;
    marks.has[START] |= ends->has_start;
    marks.has[GOAL] |= ends->has_goal;
    if (!use_mouths(site, &marks, error)) return false;
    finding->doubt = marks.doubt;
    finding->placement.ends[START] = marks.at[START];
    finding->placement.ends[GOAL] = marks.at[GOAL];
    return true;
}

bool fit_no_grid(const RgbImage *photo, const WallImage *tracing, const Ends *ends,
                 ScanResult *finding, Error *error) {
    enum { NARROWEST_ROOM = 3, SMALLEST_MAZE = 64, MOST_MOUTHS = 6 };
    Gridless site = {0};
    bool lines = tracing->corridor >= NARROWEST_ROOM && tracing->corridor_ratio < 3 &&
                 tracing->wall_ratio < 3 && tracing->wall < 4 * tracing->corridor &&
                 box_longer(tracing->box) >= SMALLEST_MAZE;
    const bool ok =
        (!lines || has_long_walls(tracing, &lines, error)) &&
        (lines || no_maze(error, UNLIKE_A_MAZE)) && gridless_find_floor(tracing, &site, error) &&
        (is_winding(&site) || no_maze(error, UNLIKE_A_MAZE)) &&
        (site.opening_count <= MOST_MOUTHS || no_maze(error, "the picture has no outer wall")) &&
        find_ends(photo, tracing, &site, ends, finding, error) &&
        gridless_to_tiles(&site, finding, error) &&
        (finding->well_formed || !finding->doubt || no_maze(error, UNLIKE_A_MAZE));
    finding->placement.corridor = tracing->corridor;
    finding->placement.floor_map = site.floor_map;
    site.floor_map = (FloorMap){0};
    gridless_free(&site);
    return ok;
}
