/* Tells the inside of a maze with no grid from its outside. The outside is everything beyond the
 * convex hull of the walls, and everything that a large disc can cover when it rolls in from
 * there. */
#include "gridless.h"

#include <stdlib.h>
#include <string.h>

/* The scale is chosen so that a corridor is from one to two times this many squares wide, unless it
 * has fewer pixels than that. */
enum { SQUARES_PER_CORRIDOR = 10, OPENING = FAINT };
/* Radii, in corridor widths. A smaller disc follows the outline more closely, but can roll into a
 * wide opening. */
static const double NO_DISC = 0, SMALL_DISC = 1.25, LARGE_DISC = 2.5;

/* Scales the image down to squares. A square is wall if any of its pixels is. */
static bool shrink(const WallImage *image, Gridless *gridless, Plane *map, Error *error) {
    const PixelBox box = image->box;
    const int scale = (int)fmax(1, image->corridor / SQUARES_PER_CORRIDOR);
    gridless->corridor = image->corridor / scale;
    const int border = (int)(LARGE_DISC * gridless->corridor) + 3;
    gridless->floor_map =
        (FloorMap){.scale = scale, box.from[0] - border * scale, box.from[1] - border * scale};
    if (!plane_init(map, box_span(box, 0) / scale + 1 + 2 * border,
                    box_span(box, 1) / scale + 1 + 2 * border, error))
        return false;
    for (int y = 0; y < box_span(box, 1); y++) {
        const uint8_t *from = plane_row(&image->plane, box.from[1] + y) + box.from[0];
        uint8_t *to = plane_row(map, border + y / scale) + border;
        for (int x = 0; x < box_span(box, 0); x++)
            if (from[x] == WALL) to[x / scale] = WALL;
    }
    return true;
}

/* Replaces the values with their lower convex hull. INT32_MAX means that a value is missing.
 * `corners` is scratch space. */
static void lower_hull(int *values, int count, int *corners) {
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

/* Marks everything beyond the convex hull as OUTSIDE. Only long walls count, so that an arrow or a
 * word beside an opening is outside. */
static bool clip_to_hull(const Gridless *gridless, Plane *map, Error *error) {
    const size_t rows = (size_t)map->height;
    int *left = allocate(3 * rows, sizeof *left, error);
    Blobs blobs = {0};
    const bool ok = left && blobs_find(map, WALL, WALL, BY_CORNERS, &blobs, error);
    if (ok) {
        int *right = left + rows; /* negated */
        for (size_t y = 0; y < 2 * rows; y++) left[y] = INT32_MAX;
        for (size_t i = 0; i < blobs.run_count; i++) {
            const PixelRun *run = &blobs.runs[i];
            if (box_longer(blobs.list[blobs.owners[i]].box) < 2 * gridless->corridor) continue;
            left[run->y] = MIN(left[run->y], run->from);
            right[run->y] = MIN(right[run->y], -run->to);
        }
        lower_hull(left, map->height, right + rows);
        lower_hull(right, map->height, right + rows);
        for (int y = 0; y < map->height; y++) {
            const int from = MIN(left[y], map->width), to = MAX(-right[y], 0);
            memset(plane_row(map, y), OUTSIDE, (size_t)from);
            memset(plane_row(map, y) + to, OUTSIDE, (size_t)(map->width - to));
        }
    }
    blobs_free(&blobs);
    free(left);
    return ok;
}

/* Fills `work` with each square's distance from the nearest place that the centre of a disc can
 * reach from outside. */
static bool roll_disc(const Plane *clearance, int radius, Plane *work, Error *error) {
    Blobs blobs;
    for (size_t i = 0; i < plane_area(work); i++)
        work->pixels[i] = clearance->pixels[i] >= radius ? 0 : MAX_DISTANCE;
    const bool ok = blobs_find(work, 0, 0, BY_SIDES, &blobs, error);
    for (size_t i = 1; ok && i < blobs.count; i++) blobs.list[i].value = MAX_DISTANCE;
    if (ok) blobs_paint(&blobs, work);
    plane_distance_transform(work);
    blobs_free(&blobs);
    return ok;
}

static bool is_large(const Blob *part, const Blob *largest) {
    return 6 * (uint64_t)part->area >= largest->area;
}

static bool find_openings(Gridless *gridless, Plane *work, Error *error) {
    const Blob *largest = blobs_largest(&gridless->parts);
    Blobs blobs;
    for (size_t i = 0; i < gridless->parts.run_count; i++) {
        const PixelRun *run = &gridless->parts.runs[i];
        uint8_t *row = plane_row(work, run->y);
        if (!is_large(&gridless->parts.list[gridless->parts.owners[i]], largest)) continue;
        for (int x = run->from; x < run->to; x++)
            if (borders_outside(work, x, run->y)) row[x] = OPENING;
    }
    const bool ok = blobs_find(work, OPENING, OPENING, BY_CORNERS, &blobs, error);
    gridless->opening_count = 0;
    for (size_t i = 0; ok && i < blobs.count; i++) {
        if (box_longer(blobs.list[i].box) < gridless->corridor / 6) continue;
        const Point middle = blob_centre_pixel(&blobs, &blobs.list[i]);
        const Point at = floor_point(&gridless->floor_map, (int)middle.x, (int)middle.y);
        bool known = false;
        for (uint32_t m = 0; m < MIN(gridless->opening_count, 2); m++)
            known |= point_distance(at, gridless->openings[m]) <
                     0.8 * gridless->corridor * gridless->floor_map.scale;
        if (!known && gridless->opening_count++ < 2)
            gridless->openings[gridless->opening_count - 1] = at;
    }
    blobs_free(&blobs);
    return ok;
}

/* Divides the map into wall, outside and floor for one size of disc, and finds the floor's parts
 * and openings. The floor keeps a small margin from the walls, which closes cracks between
 * strokes. */
static bool split_floor(Gridless *gridless, const Plane *map, double radius, Plane *work,
                        Error *error) {
    const Plane *clearance = &gridless->floor_map.clearance;
    const int reach = (int)(DISTANCE_UNIT * radius * gridless->corridor),
              margin = (int)(DISTANCE_UNIT * gridless->corridor / 11);
    if (!reach) memset(work->pixels, MAX_DISTANCE, plane_area(work));
    else if (!roll_disc(clearance, reach, work, error)) return false;
    for (size_t i = 0; i < plane_area(work); i++)
        work->pixels[i] = clearance->pixels[i] <= margin ? WALL
                          : map->pixels[i] == OUTSIDE || work->pixels[i] < reach + DISTANCE_UNIT
                              ? OUTSIDE
                              : PAPER;
    blobs_free(&gridless->parts);
    return blobs_find(work, PAPER, PAPER, BY_SIDES, &gridless->parts, error) &&
           (gridless->parts.count || no_maze(error, "the picture has no outer wall")) &&
           find_openings(gridless, work, error);
}

/* Whether there is no opening, or two into the same part. A disc that has rolled into one opening
 * makes it look like two, often of different parts. */
static bool openings_are_clear(const Gridless *gridless) {
    return !gridless->opening_count ||
           (gridless->opening_count == 2 && gridless_part_at(gridless, gridless->openings[0]) ==
                                                gridless_part_at(gridless, gridless->openings[1]));
}

/* Whether the disc has covered more than a tenth of the area inside the hull. */
static bool is_concave(const Plane *map, const Plane *work) {
    size_t within = 0, covered = 0;
    for (size_t i = 0; i < plane_area(map); i++) {
        within += map->pixels[i] != OUTSIDE;
        covered += map->pixels[i] != OUTSIDE && work->pixels[i] == OUTSIDE;
    }
    return 10 * covered > within;
}

/* Tries the large disc. If the result is doubtful it tries the small one on a concave outline, or
 * the hull alone on a convex one, which may have wide openings. */
static bool try_discs(Gridless *gridless, const Plane *map, Plane *work, Error *error) {
    if (!split_floor(gridless, map, LARGE_DISC, work, error)) return false;
    const bool concave = is_concave(map, work);
    const uint32_t openings = gridless->opening_count;
    if (!concave && (openings == 1 || openings_are_clear(gridless))) return true;
    if (!split_floor(gridless, map, concave ? SMALL_DISC : NO_DISC, work, error)) return false;
    return openings_are_clear(gridless) ||
           (gridless->opening_count && gridless->opening_count <= openings) ||
           split_floor(gridless, map, LARGE_DISC, work, error);
}

bool gridless_find_floor(const WallImage *image, Gridless *gridless, Error *error) {
    Plane map = {0}, work = {0}, *clearance = &gridless->floor_map.clearance;
    *gridless = (Gridless){0};
    bool ok = shrink(image, gridless, &map, error) && clip_to_hull(gridless, &map, error) &&
              plane_init(clearance, map.width, map.height, error) &&
              plane_init(&work, map.width, map.height, error);
    for (size_t i = 0; ok && i < plane_area(&map); i++)
        clearance->pixels[i] = map.pixels[i] == WALL ? 0 : MAX_DISTANCE;
    if (ok) plane_distance_transform(clearance);
    ok = ok && try_discs(gridless, &map, &work, error);
    for (size_t i = 0; ok && i < plane_area(&map); i++)
        if (work.pixels[i] == WALL || work.pixels[i] == OUTSIDE) clearance->pixels[i] = 0;
    plane_free(&map);
    plane_free(&work);
    return ok;
}

const Blob *gridless_part_at(const Gridless *gridless, Point at) {
    const Place square = floor_square(&gridless->floor_map, at);
    return blobs_at(&gridless->parts, square.x, square.y);
}
