/* Tells the inside of a maze with no grid from its outside, which is all that lies beyond a string
 * drawn tight round the walls, and all that a large disc can cover from there. */
#include "gridless.h"

#include <stdlib.h>
#include <string.h>

/* A corridor is at least this many squares wide, where it has the pixels, and under twice that. */
enum { SQUARES_IN_A_ROOM = 10, MOUTH = FAINT };
/* Radii, in corridors. A smaller disc follows an outline more closely, but sinks into a wide gap.
 */
static const double NO_DISC = 0, SMALL_DISC = 1.25, LARGE_DISC = 2.5;

/* A square is wall if any of its pixels is. */
static bool shrink(const WallImage *tracing, Gridless *site, Plane *map, Error *error) {
    const Box box = tracing->box;
    const int scale = (int)fmax(1, tracing->corridor / SQUARES_IN_A_ROOM);
    site->corridor = tracing->corridor / scale;
    const int rim = (int)(LARGE_DISC * site->corridor) + 3;
    site->floor_map =
        (FloorMap){.scale = scale, box.from[0] - rim * scale, box.from[1] - rim * scale};
    if (!plane_init(map, box_span(box, 0) / scale + 1 + 2 * rim,
                    box_span(box, 1) / scale + 1 + 2 * rim, error))
        return false;
    for (int y = 0; y < box_span(box, 1); y++) {
        const uint8_t *from = plane_row(&tracing->plane, box.from[1] + y) + box.from[0];
        uint8_t *to = plane_row(map, rim + y / scale) + rim;
        for (int x = 0; x < box_span(box, 0); x++)
            if (from[x] == WALL) to[x / scale] = WALL;
    }
    return true;
}

/* Lowers the values to the convex line under them. INT32_MAX is no value. */
static void draw_tight(int *values, int count, int *corners) {
    int top = 0;
    for (int i = 0; i < count; i++) {
        if (values[i] == INT32_MAX) continue;
        while (top >= 2 && ((int64_t)values[corners[top - 1]] - values[corners[top - 2]]) *
                                   (i - corners[top - 2]) >=
                               ((int64_t)values[i] - values[corners[top - 2]]) *
                                   (corners[top - 1] - corners[top - 2]))
            top--;
        corners[top++] = i;
    }
    for (int c = 0; c + 1 < top; c++) {
        const int from = corners[c], length = corners[c + 1] - from;
        for (int i = 1; i < length; i++)
            values[from + i] =
                values[from] +
                (int)lround((double)(values[from + length] - values[from]) * i / length);
    }
}

/* The string goes round the long walls only, so that an arrow or a word beside a gap is outside. */
static bool cut_to_string(const Gridless *site, Plane *map, Error *error) {
    const size_t rows = (size_t)map->height;
    int *left = allocate(3 * rows, sizeof *left, error);
    Blobs blots = {0};
    const bool ok = left && blobs_find(map, WALL, WALL, BY_CORNERS, &blots, error);
    if (ok) {
        int *right = left + rows; /* negated */
        for (size_t y = 0; y < 2 * rows; y++) left[y] = INT32_MAX;
        for (size_t i = 0; i < blots.run_count; i++) {
            const PixelRun *streak = &blots.runs[i];
            if (box_longer(blots.list[blots.owners[i]].box) < 2 * site->corridor) continue;
            left[streak->y] = MIN(left[streak->y], streak->from);
            right[streak->y] = MIN(right[streak->y], -streak->to);
        }
        draw_tight(left, map->height, right + rows);
        draw_tight(right, map->height, right + rows);
        for (int y = 0; y < map->height; y++) {
            const int from = MIN(left[y], map->width), to = MAX(-right[y], 0);
            memset(plane_row(map, y), OUTSIDE, (size_t)from);
            memset(plane_row(map, y) + to, OUTSIDE, (size_t)(map->width - to));
        }
    }
    blobs_free(&blots);
    free(left);
    return ok;
}

/* Leaves in `work` how far each square is from a place where the disc's centre can be. */
static bool roll_disc(const Plane *clearance, int radius, Plane *work, Error *error) {
    Blobs blots;
    for (size_t i = 0; i < plane_area(work); i++)
        work->pixels[i] = clearance->pixels[i] >= radius ? 0 : FAR;
    const bool ok = blobs_find(work, 0, 0, BY_SIDES, &blots, error);
    for (size_t i = 1; ok && i < blots.count; i++) blots.list[i].value = FAR;
    if (ok) blobs_paint(&blots, work);
    plane_distance_transform(work);
    blobs_free(&blots);
    return ok;
}

static bool is_large(const Blob *part, const Blob *largest) {
    return 6 * (uint64_t)part->area >= largest->area;
}

static bool find_mouths(Gridless *site, Plane *work, Error *error) {
    const Blob *largest = blobs_largest(&site->parts);
    Blobs blots;
    for (size_t i = 0; i < site->parts.run_count; i++) {
        const PixelRun *streak = &site->parts.runs[i];
        uint8_t *row = plane_row(work, streak->y);
        if (!is_large(&site->parts.list[site->parts.owners[i]], largest)) continue;
        for (int x = streak->from; x < streak->to; x++)
            if (borders_outside(work, x, streak->y)) row[x] = MOUTH;
    }
    const bool ok = blobs_find(work, MOUTH, MOUTH, BY_CORNERS, &blots, error);
    site->opening_count = 0;
    for (size_t i = 0; ok && i < blots.count; i++) {
        if (box_longer(blots.list[i].box) < site->corridor / 6) continue;
        const Point heart = blob_centre_pixel(&blots, &blots.list[i]);
        const Point at = floor_point(&site->floor_map, (int)heart.x, (int)heart.y);
        bool known = false;
        for (uint32_t m = 0; m < MIN(site->opening_count, 2); m++)
            known |= point_distance(at, site->openings[m]) <
                     0.8 * site->corridor * site->floor_map.scale;
        if (!known && site->opening_count++ < 2) site->openings[site->opening_count - 1] = at;
    }
    blobs_free(&blots);
    return ok;
}

/* The floor keeps a little away from the walls, which closes the cracks between strokes. */
static bool part_ground(Gridless *site, const Plane *map, double radius, Plane *work,
                        Error *error) {
    const Plane *clearance = &site->floor_map.clearance;
    const int reach = (int)(STEP * radius * site->corridor),
              margin = (int)(STEP * site->corridor / 11);
    if (!reach) memset(work->pixels, FAR, plane_area(work));
    else if (!roll_disc(clearance, reach, work, error)) return false;
    for (size_t i = 0; i < plane_area(work); i++)
        work->pixels[i] = clearance->pixels[i] <= margin                                ? WALL
                          : map->pixels[i] == OUTSIDE || work->pixels[i] < reach + STEP ? OUTSIDE
                                                                                        : PAPER;
    blobs_free(&site->parts);
    return blobs_find(work, PAPER, PAPER, BY_SIDES, &site->parts, error) &&
           (site->parts.count || no_maze(error, "the picture has no outer wall")) &&
           find_mouths(site, work, error);
}

/* A disc that has sunk into one gap makes two mouths of it, which it may even part. */
static bool mouths_are_plain(const Gridless *site) {
    return !site->opening_count ||
           (site->opening_count == 2 &&
            gridless_part_at(site, site->openings[0]) == gridless_part_at(site, site->openings[1]));
}

/* Whether the disc has covered much that lies inside the string. */
static bool has_bays(const Plane *map, const Plane *work) {
    size_t within = 0, covered = 0;
    for (size_t i = 0; i < plane_area(map); i++) {
        within += map->pixels[i] != OUTSIDE;
        covered += map->pixels[i] != OUTSIDE && work->pixels[i] == OUTSIDE;
    }
    return 10 * covered > within;
}

/* The string alone is the last word on a convex outline with wide gaps. */
static bool try_discs(Gridless *site, const Plane *map, Plane *work, Error *error) {
    if (!part_ground(site, map, LARGE_DISC, work, error)) return false;
    const bool bays = has_bays(map, work);
    const uint32_t mouths = site->opening_count;
    if (!bays && (mouths == 1 || mouths_are_plain(site))) return true;
    if (!part_ground(site, map, bays ? SMALL_DISC : NO_DISC, work, error)) return false;
    return mouths_are_plain(site) || (site->opening_count && site->opening_count <= mouths) ||
           part_ground(site, map, LARGE_DISC, work, error);
}

bool gridless_find_floor(const WallImage *tracing, Gridless *site, Error *error) {
    Plane map = {0}, work = {0}, *clearance = &site->floor_map.clearance;
    *site = (Gridless){0};
    bool ok = shrink(tracing, site, &map, error) && cut_to_string(site, &map, error) &&
              plane_init(clearance, map.width, map.height, error) &&
              plane_init(&work, map.width, map.height, error);
    for (size_t i = 0; ok && i < plane_area(&map); i++)
        clearance->pixels[i] = map.pixels[i] == WALL ? 0 : FAR;
    if (ok) plane_distance_transform(clearance);
    ok = ok && try_discs(site, &map, &work, error);
    for (size_t i = 0; ok && i < plane_area(&map); i++)
        if (work.pixels[i] == WALL || work.pixels[i] == OUTSIDE) clearance->pixels[i] = 0;
    plane_free(&map);
    plane_free(&work);
    return ok;
}

void gridless_free(Gridless *site) {
    plane_free(&site->floor_map.clearance);
    blobs_free(&site->parts);
}

const Blob *gridless_part_at(const Gridless *site, Point at) {
    const Place square = floor_square(&site->floor_map, at);
    return blobs_at(&site->parts, square.x, square.y);
}
