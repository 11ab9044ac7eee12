/* Decides whether a drawing with no grid is a maze at all, and finds its start and goal. */
#include "gridless.h"
#include "marks.h"

static double corridor_in_pixels(const Gridless *gridless) {
    return gridless->corridor * gridless->floor_map.scale;
}

static bool is_in_a_corridor(const Gridless *gridless, int x, int y) {
    const Blob *part = blobs_at(&gridless->parts, x, y);
    return part && part->area >= gridless->corridor * gridless->corridor / 4;
}

/* Moves a point to the nearest floor within half a corridor's width. */
static bool step_onto_floor(const Gridless *gridless, Point *at) {
    const Place from = floor_square(&gridless->floor_map, *at);
    const int radius = (int)ceil(gridless->corridor / 2);
    int nearest = radius * radius + 1;
    if (is_in_a_corridor(gridless, from.x, from.y)) return true;
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            if (x * x + y * y >= nearest ||
                !plane_get(&gridless->floor_map.clearance, from.x + x, from.y + y) ||
                !is_in_a_corridor(gridless, from.x + x, from.y + y))
                continue;
            nearest = x * x + y * y;
            *at = floor_point(&gridless->floor_map, from.x + x, from.y + y);
        }
    }
    return nearest <= radius * radius;
}

/* A SnapFunction. A dent in the outline counts as floor too, but a mark in one is taken to point at
 * the nearby opening. */
static PatchLocation snap(const void *context, Point *at) {
    const Gridless *gridless = context;
    const Point from = *at;
    const int near = gridless->opening_count > 1 && point_distance(from, gridless->openings[1]) <
                                                        point_distance(from, gridless->openings[0]);
    const bool by_a_gap =
        gridless->opening_count &&
        point_distance(from, gridless->openings[near]) < 3.5 * corridor_in_pixels(gridless);
    if (step_onto_floor(gridless, at) &&
        (!by_a_gap ||
         gridless_part_at(gridless, *at)->area > 6 * gridless->corridor * gridless->corridor))
        return INSIDE;
    *at = by_a_gap ? gridless->openings[near] : from;
    return by_a_gap ? BY_A_GAP : ELSEWHERE;
}

/* Whether the floor looks like a maze's: mostly one large connected part, with few open spaces. */
static bool is_winding(const Gridless *gridless) {
    const Blob *largest = blobs_largest(&gridless->parts);
    const double wide = DISTANCE_UNIT * gridless->corridor * 1.2;
    double all = 0, open = 0;
    for (size_t i = 0; i < gridless->parts.run_count; i++) {
        const PixelRun *run = &gridless->parts.runs[i];
        const uint8_t *row = plane_row(&gridless->floor_map.clearance, run->y);
        all += run->to - run->from;
        for (int x = run->from;
             x < run->to && &gridless->parts.list[gridless->parts.owners[i]] == largest; x++)
            open += row[x] > wide;
    }
    return largest->area > 24 * gridless->corridor * gridless->corridor &&
           largest->area > 0.4 * all && open < 0.15 * largest->area;
}

/* Fails unless the corridors and the walls each have a fairly even width, and most wall pixels
 * belong to long lines rather than to specks and blotches. */
static bool check_walls(const WallImage *image, Error *error) {
    enum { MIN_CORRIDOR = 3, MIN_MAZE_PIXELS = 64 };
    if (image->corridor < MIN_CORRIDOR || image->corridor_ratio >= 3 || image->wall_ratio >= 3 ||
        image->wall >= 4 * image->corridor || box_longer(image->box) < MIN_MAZE_PIXELS)
        return no_maze(error, UNLIKE_A_MAZE);
    Blobs blobs;
    double all = 0, long_ones = 0;
    const bool ok = blobs_find(&image->plane, WALL, WALL, BY_CORNERS, &blobs, error);
    for (size_t i = 0; ok && i < blobs.count; i++) {
        all += blobs.list[i].area;
        if (box_longer(blobs.list[i].box) > 3 * (image->corridor + image->wall))
            long_ones += blobs.list[i].area;
    }
    blobs_free(&blobs);
    return ok && (long_ones > 0.6 * all || no_maze(error, UNLIKE_A_MAZE));
}

static bool use_given_end(const Gridless *gridless, const Plane *plane, const char *what,
                          Place place, Point *at, Error *error) {
    *at = (Point){place.x + 0.5, place.y + 0.5};
    if (place.z || place.x >= plane->width || place.y >= plane->height)
        return fail(error, "the %s %d,%d is outside this picture of %dx%d pixels", what, place.x,
                    place.y, plane->width, plane->height);
    if (plane_get(plane, place.x, place.y) == WALL)
        return fail(error, "the %s %d,%d is inside a wall", what, place.x, place.y);
    return snap(gridless, at) ||
           fail(error, "the %s %d,%d is outside the maze; with no grid, places are pixels", what,
                place.x, place.y);
}

/* Returns the centre of the part of the floor that the only opening leads into. */
static Point centre_of(const Gridless *gridless) {
    const Point middle =
        blob_centre_pixel(&gridless->parts, gridless_part_at(gridless, gridless->openings[0]));
    return floor_point(&gridless->floor_map, (int)middle.x, (int)middle.y);
}

/* Takes from the openings whichever ends the marks and the user have not given. */
static bool use_openings(const Gridless *gridless, Marks *marks, Error *error) {
    if (marks->has[START] && marks->has[GOAL]) return true;
    if (!gridless->opening_count || gridless->opening_count > 2)
        return fail_as(ERROR_UNSUITABLE, error,
                       "no maze with a start and a goal: the picture has %u openings and no two "
                       "coloured marks; give --start and --goal in pixels",
                       (unsigned)gridless->opening_count);
    if (!marks->has[START] && !marks->has[GOAL]) {
        marks->at[START] = gridless->openings[0];
        marks->at[GOAL] =
            gridless->opening_count == 2 ? gridless->openings[1] : centre_of(gridless);
        if (gridless->opening_count == 1) marks->doubt = DOUBT_CENTRE;
        return true;
    }
    const int end = marks->has[START] ? GOAL : START,
              usual = end == GOAL && gridless->opening_count == 2;
    const bool taken =
        gridless->opening_count == 2 && point_distance(marks->at[!end], gridless->openings[usual]) <
                                            2 * corridor_in_pixels(gridless);
    marks->at[end] = gridless->openings[usual != taken];
    return true;
}

static bool find_ends(const RgbImage *photo, const WallImage *image, const Gridless *gridless,
                      const Ends *ends, ScanResult *result, Error *error) {
    const MarkSearch search = {photo,
                               &image->plane,
                               image->corridor,
                               snap,
                               gridless,
                               gridless->opening_count,
                               {gridless->openings[0], gridless->openings[1]}};
    Marks marks;
    if (!marks_find(&search, &marks, error) ||
        (ends->has_start &&
         !use_given_end(gridless, &image->plane, "start", ends->start, &marks.at[START], error)) ||
        (ends->has_goal &&
         !use_given_end(gridless, &image->plane, "goal", ends->goal, &marks.at[GOAL], error)))
        return false;
    marks.has[START] |= ends->has_start;
    marks.has[GOAL] |= ends->has_goal;
    if (!use_openings(gridless, &marks, error)) return false;
    result->doubt = marks.doubt;
    result->placement.ends[START] = marks.at[START];
    result->placement.ends[GOAL] = marks.at[GOAL];
    return true;
}

bool fit_no_grid(const RgbImage *photo, const WallImage *image, const Ends *ends,
                 ScanResult *result, Error *error) {
    enum { MAX_OPENINGS = 6 };
    Gridless gridless = {0};
    const bool ok = check_walls(image, error) && gridless_find_floor(image, &gridless, error) &&
                    (is_winding(&gridless) || no_maze(error, UNLIKE_A_MAZE)) &&
                    (gridless.opening_count <= MAX_OPENINGS ||
                     no_maze(error, "the picture has no outer wall")) &&
                    find_ends(photo, image, &gridless, ends, result, error) &&
                    gridless_to_tiles(&gridless, result, error) &&
                    (result->well_formed || !result->doubt || no_maze(error, UNLIKE_A_MAZE));
    result->placement.corridor = image->corridor;
    result->placement.floor_map = gridless.floor_map;
    blobs_free(&gridless.parts);
    return ok;
}
