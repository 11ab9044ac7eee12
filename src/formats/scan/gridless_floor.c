/* Tells the inside of a maze with no grid from its outside. The outside is everything beyond the
 * convex hull of the walls, and everything that a large disc can cover when it rolls in from
 * there. */
#include "gridless.h"

#include <stdlib.h>
#include <string.h>

/* Radii, in corridor widths. A smaller disc follows the outline more closely, but can roll into a
 * wide opening. */
static const double NO_DISC = 0, SMALL_DISC = 1.25, LARGE_DISC = 2.5;

/* Scales the image down to squares, and measures their distances from the walls. A square is wall
 * if any of its pixels is. */
static bool measure_clearance(const WallImage *image, Gridless *gridless, Error *error) {
    const PixelBox box = image->box;
    const int scale = floor_scale(image->corridor);
    Plane *map = &gridless->clearance;
    gridless->corridor = image->corridor / scale;
    const int border = (int)(LARGE_DISC * gridless->corridor) + 3;
    gridless->floor_map =
        (FloorMap){.scale = scale, box.from[0] - border * scale, box.from[1] - border * scale};
    if (!plane_init(map, box_span(box, 0) / scale + 1 + 2 * border,
                    box_span(box, 1) / scale + 1 + 2 * border, error))
        return false;
    memset(map->pixels, MAX_DISTANCE, plane_area(map));
    for (int y = 0; y < box_span(box, 1); y++) {
        const uint8_t *from = plane_row(&image->plane, box.from[1] + y) + box.from[0];
        uint8_t *to = plane_row(map, border + y / scale) + border;
        for (int x = 0; x < box_span(box, 0); x++)
            if (from[x] == WALL) to[x / scale] = 0;
    }
    plane_distance_transform(map);
    return true;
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

/* Fills in `outside` for one size of disc. `*concave` is set if the disc covers more than a tenth
 * of the hull. */
static bool find_outside(Gridless *gridless, const Hull *hull, double radius, bool *concave,
                         Error *error) {
    const FloorMap *floor_map = &gridless->floor_map;
    const int reach = (int)(DISTANCE_UNIT * radius * gridless->corridor);
    Plane *outside = &gridless->outside;
    size_t within = 0, covered = 0;
    if (!reach) memset(outside->pixels, MAX_DISTANCE, plane_area(outside));
    else if (!roll_disc(&gridless->clearance, reach, outside, error)) return false;
    for (int y = 0; y < outside->height; y++) {
        const int pixel_row = (int)floor(floor_point(floor_map, 0, y).y);
        const bool meets = pixel_row >= 0 && pixel_row < hull->height;
        const int from = meets ? (hull->from[pixel_row] - floor_map->left) / floor_map->scale : 0,
                  to = meets ? (hull->to[pixel_row] - floor_map->left) / floor_map->scale : 0;
        uint8_t *row = plane_row(outside, y);
        for (int x = 0; x < outside->width; x++) {
            const bool in_hull = x >= from && x < to, rolled = row[x] < reach + DISTANCE_UNIT;
            within += in_hull;
            covered += in_hull && rolled;
            row[x] = in_hull && !rolled ? PAPER : OUTSIDE;
        }
    }
    *concave = 10 * covered > within;
    return gridless_split_floor(gridless, USUAL_MARGIN, error);
}

/* Whether there is no opening, or two into the same part. A disc that has rolled into one opening
 * makes it look like two, often of different parts. */
static bool openings_are_clear(const Gridless *gridless) {
    const Places *openings = &gridless->openings;
    return !openings->count ||
           (openings->count == 2 && gridless_part_at(gridless, openings->list[0]) ==
                                        gridless_part_at(gridless, openings->list[1]));
}

/* Tries the large disc. If the result is doubtful it tries the small one on a concave outline, or
 * the hull alone on a convex one, which may have wide openings. */
static bool try_discs(Gridless *gridless, const Hull *hull, Error *error) {
    bool concave;
    if (!find_outside(gridless, hull, LARGE_DISC, &concave, error)) return false;
    const uint32_t openings = gridless->openings.count;
    if (!concave && (openings == 1 || openings_are_clear(gridless))) return true;
    if (!find_outside(gridless, hull, concave ? SMALL_DISC : NO_DISC, &concave, error))
        return false;
    return openings_are_clear(gridless) ||
           (gridless->openings.count && gridless->openings.count <= openings) ||
           find_outside(gridless, hull, LARGE_DISC, &concave, error);
}

bool gridless_find_floor(const WallImage *image, Gridless *gridless, Error *error) {
    const Plane *size = &gridless->clearance;
    *gridless = (Gridless){0};
    return measure_clearance(image, gridless, error) &&
           plane_init(&gridless->outside, size->width, size->height, error) &&
           try_discs(gridless, &image->hull, error);
}

void gridless_free(Gridless *gridless) {
    plane_free(&gridless->floor_map.clearance);
    plane_free(&gridless->clearance);
    plane_free(&gridless->outside);
    blobs_free(&gridless->parts);
    free(gridless->shares);
}
