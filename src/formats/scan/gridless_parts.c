/* Divides the floor of a maze with no grid into its connected parts, and finds its openings. */
#include "gridless.h"

#include <stdlib.h>

enum { OPENING = FAINT };

/* How much of a part is in the middle of a corridor, and how much is in the open. */
typedef struct {
    uint32_t corridor, open;
} PartAreas;

static double width_of(const Gridless *gridless, const Blob *part) {
    return 2.0 * part->area / part->perimeter + 2.0 * gridless->margin / DISTANCE_UNIT;
}

/* Walls that are drawn in outline are hollow: long, and narrower than the corridors. */
static bool is_inside_a_wall(const Gridless *gridless, const Blob *part) {
    return part->perimeter > 20 * gridless->corridor &&
           width_of(gridless, part) < 0.7 * width_of(gridless, gridless->main);
}

/* A part that is mostly open, such as the middle of a ring, has no corridors. */
static bool measure_shares(Gridless *gridless, Error *error) {
    const Blobs *parts = &gridless->parts;
    const int narrow = (int)(DISTANCE_UNIT * gridless->corridor * 0.25),
              wide = (int)(DISTANCE_UNIT * gridless->corridor * 1.2);
    PartAreas *areas = allocate(parts->count, sizeof *areas, error);
    double all = 1;
    free(gridless->shares);
    gridless->shares = areas ? allocate(parts->count, sizeof(double), error) : NULL;
    for (size_t i = 0; areas && i < parts->run_count; i++) {
        const uint8_t *row = plane_row(&gridless->clearance, parts->runs[i].y);
        PartAreas *own = &areas[parts->owners[i]];
        for (int x = parts->runs[i].from; x < parts->runs[i].to; x++) {
            own->corridor += row[x] >= narrow && row[x] <= wide;
            own->open += row[x] > wide;
        }
    }
    gridless->main = parts->list;
    for (size_t i = 0; gridless->shares && i < parts->count; i++) {
        gridless->shares[i] = areas[i].open > areas[i].corridor ? 0 : areas[i].corridor;
        if (gridless->shares[i] > gridless_share(gridless, gridless->main))
            gridless->main = &parts->list[i];
    }
    for (size_t i = 0; gridless->shares && i < parts->count; i++) {
        if (is_inside_a_wall(gridless, &parts->list[i])) gridless->shares[i] = 0;
        all += gridless->shares[i];
    }
    for (size_t i = 0; gridless->shares && i < parts->count; i++) gridless->shares[i] /= all;
    free(areas);
    return gridless->shares;
}

/* `areas` has WALL, OUTSIDE and PAPER. */
static bool find_openings(Gridless *gridless, Plane *areas, Error *error) {
    gridless->has_dead_opening = false;
    const double large = gridless_share(gridless, gridless->main) / 6;
    for (size_t i = 0; i < gridless->parts.run_count; i++) {
        const PixelRun *run = &gridless->parts.runs[i];
        uint8_t *row = plane_row(areas, run->y);
        const uint32_t part = gridless->parts.owners[i];
        for (int x = run->from; x < run->to; x++) {
            if (!borders_outside(areas, x, run->y)) continue;
            if (gridless->shares[part] >= large) row[x] = OPENING;
            else if (gridless->shares[part] > 0 &&
                     gridless->parts.list[part].area > gridless->corridor * gridless->corridor / 4)
                gridless->has_dead_opening = true;
        }
    }
    const double narrowest = gridless->corridor / 3 - 2.0 * gridless->margin / DISTANCE_UNIT;
    Places gaps;
    if (!gridless_list_places(gridless, areas, OPENING, narrowest, INFINITY, &gaps, error))
        return false;
    gridless->openings = gridless->cracks = (Places){0};
    for (uint32_t i = 0; i < gaps.count; i++) {
        const Point at = gaps.list[MIN(i, MAX_LISTED_GAPS - 1)];
        const Place square = floor_square(&gridless->floor_map, at);
        const bool narrow =
            i < MAX_LISTED_GAPS && plane_get(&gridless->clearance, square.x, square.y) <
                                       DISTANCE_UNIT * (0.2 * gridless->corridor + 0.4);
        places_add(narrow ? &gridless->cracks : &gridless->openings, at);
    }
    return true;
}

bool gridless_list_places(const Gridless *gridless, const Plane *plane, uint8_t value,
                          double shortest, double longest, Places *places, Error *error) {
    Blobs blobs;
    const bool ok = blobs_find(plane, value, value, BY_CORNERS, &blobs, error);
    places->count = 0;
    for (size_t i = 0; ok && i < blobs.count; i++) {
        if (box_longer(blobs.list[i].box) < shortest || box_longer(blobs.list[i].box) > longest)
            continue;
        const Point middle = blob_centre_pixel(&blobs, &blobs.list[i]);
        const Point at = floor_point(&gridless->floor_map, (int)middle.x, (int)middle.y);
        /* An arrow that is drawn through an opening splits it in two. */
        if (places_nearest(places, at, 0.9 * gridless->corridor * gridless->floor_map.scale) < 0)
            places_add(places, at);
    }
    blobs_free(&blobs);
    return ok;
}

bool gridless_split_floor(Gridless *gridless, double margin, Error *error) {
    const uint8_t *clearance = gridless->clearance.pixels, *outside = gridless->outside.pixels;
    Plane *map = &gridless->floor_map.clearance;
    if (!map->pixels &&
        !plane_init(map, gridless->clearance.width, gridless->clearance.height, error))
        return false;
    uint8_t *squares = map->pixels;
    const size_t area = plane_area(map);
    const int limit = gridless->margin = (int)(DISTANCE_UNIT * margin * gridless->corridor);
    for (size_t i = 0; i < area; i++) squares[i] = clearance[i] <= limit ? WALL : outside[i];
    blobs_free(&gridless->parts);
    const bool ok = blobs_find(map, PAPER, PAPER, BY_SIDES, &gridless->parts, error) &&
                    (gridless->parts.count || no_maze(error, NO_OUTER_WALL)) &&
                    measure_shares(gridless, error) && find_openings(gridless, map, error);
    for (size_t i = 0; i < area; i++)
        squares[i] = squares[i] == WALL || squares[i] == OUTSIDE ? 0 : clearance[i];
    return ok;
}

const Blob *gridless_part_at(const Gridless *gridless, Point at) {
    const Place square = floor_square(&gridless->floor_map, at);
    return blobs_at(&gridless->parts, square.x, square.y);
}

bool count_islands(const Plane *plane, double min, size_t *count, Error *error) {
    Blobs blobs;
    const bool ok = blobs_find(plane, 0, 0, BY_CORNERS, &blobs, error);
    *count = 0;
    for (size_t i = 1; ok && i < blobs.count; i++) *count += box_longer(blobs.list[i].box) >= min;
    blobs_free(&blobs);
    return ok;
}
