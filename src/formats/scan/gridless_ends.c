/* Finds the start and the goal of a maze with no grid. */
#include "gridless.h"

/* A small part of the floor is a dent in the outline, or the inside of a letter. */
static bool is_in_a_corridor(const void *context, Point *at) {
    const Gridless *gridless = context;
    const Blob *part = gridless_part_at(gridless, *at);
    return part && part->area > 4 * gridless->corridor * gridless->corridor;
}

/* This is measured by area, since a scribbled wall is many thin lines. */
static double mean_wall_thickness(const Gridless *gridless) {
    size_t area = 0;
    for (size_t i = 0; i < plane_area(&gridless->clearance); i++)
        area += !gridless->clearance.pixels[i];
    return 2.0 * (double)area / gridless->main->perimeter;
}

/* People who draw thick walls often outline the whole maze first, and leave that line across the
 * openings. So this lists the stretches of floor that a quarter of a wall would not part from the
 * outside. */
static bool find_thin_places(const Gridless *gridless, double wall, Places *places, Error *error) {
    const int limit = (int)(DISTANCE_UNIT * (wall / 4 + 2.1)) + 2 * gridless->margin;
    Plane distances = {0}, thin = {0};
    const bool ok = plane_copy(&gridless->outside, &distances, error) &&
                    plane_init(&thin, distances.width, distances.height, error);
    for (size_t i = 0; ok && i < plane_area(&distances); i++)
        distances.pixels[i] =
            distances.pixels[i] == OUTSIDE && gridless->clearance.pixels[i] > gridless->margin
                ? 0
                : MAX_DISTANCE;
    if (ok) plane_distance_transform(&distances);
    for (size_t i = 0; ok && i < gridless->parts.run_count; i++) {
        const PixelRun *run = &gridless->parts.runs[i];
        for (int x = run->from; x < run->to; x++)
            if (&gridless->parts.list[gridless->parts.owners[i]] == gridless->main &&
                plane_get(&distances, x, run->y) <= limit)
                plane_row(&thin, run->y)[x] = WALL;
    }
    const bool listed = ok && gridless_list_places(gridless, &thin, WALL, gridless->corridor / 2,
                                                   4 * gridless->corridor, places, error);
    plane_free(&distances);
    plane_free(&thin);
    return listed;
}

/* Finds the widest place of the main part, if it is clearly wider than a junction and lies in the
 * middle. The goal of a round maze is there. */
static void find_room(const Gridless *gridless, Places *rooms) {
    const Point middle = box_centre(gridless->main->box);
    Place widest[2] = {{0}, {0}}; /* in the middle and elsewhere; z is the clearance */
    for (size_t i = 0; i < gridless->parts.run_count; i++) {
        const PixelRun *run = &gridless->parts.runs[i];
        if (&gridless->parts.list[gridless->parts.owners[i]] != gridless->main) continue;
        for (int x = run->from; x < run->to; x++) {
            const int clearance = plane_get(&gridless->clearance, x, run->y);
            const double away = point_distance(middle, (Point){x, run->y});
            const bool central = away < box_longer(gridless->main->box) / 8.0;
            /* The edge of a large room is not another wide place. */
            if (!central && away < box_longer(gridless->main->box) / 4.0) continue;
            if (clearance > widest[!central].z) widest[!central] = (Place){x, run->y, clearance};
        }
    }
    if (widest[0].z > 0.8 * DISTANCE_UNIT * gridless->corridor && widest[0].z > 1.15 * widest[1].z)
        places_add(rooms, floor_point(&gridless->floor_map, widest[0].x, widest[0].y));
}

bool gridless_find_ends(const Reduction *reduction, const WallImage *image,
                        const Gridless *gridless, const Ends *given, ScanResult *result,
                        Error *error) {
    /* In a smaller picture a hairline is not much thinner than a wall. */
    enum { MIN_CORRIDOR = 14 };
    EndSearch search = {reduction,
                        image,
                        image->corridor,
                        is_in_a_corridor,
                        gridless,
                        .openings = gridless->openings,
                        .cracks = gridless->cracks};
    Clue ends[2];
    if (search.openings.count < 2) {
        /* The true way out may have been blocked. */
        if (!gridless->has_dead_opening) find_room(gridless, &search.rooms);
        const double wall = mean_wall_thickness(gridless);
        if (image->corridor >= MIN_CORRIDOR && image->wall >= 0.3 * image->corridor &&
            wall >= 0.4 * gridless->corridor &&
            !find_thin_places(gridless, wall, &search.thin_places, error))
            return false;
    }
    if (!ends_choose(&search, given, ends, result, error)) return false;
    for (int end = START; end <= GOAL && !*result->doubt; end++) {
        result->placement.ends[end] = ends[end].at;
        result->end_was_moved |= ends[end].kind == CLUE_PATCH && !ends[end].outside &&
                                 point_distance(ends[end].at, ends[end].centre) > 0;
    }
    return true;
}
