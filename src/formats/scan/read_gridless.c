/* Reads a maze with no grid from its pixels, and measures how well it hangs together. */
#include "gridless.h"
#include "reading.h"

/* A wider margin closes larger cracks, and none keeps the narrowest passages open. */
static const double MARGINS[] = {USUAL_MARGIN, 0.17, 0};

/* Fails unless the main part of the floor is long, and is not just the space between many small
 * things such as letters. */
static bool measure_floor(const WallImage *image, const Gridless *gridless, Reading *reading,
                          Error *error) {
    const double cells = gridless->main->area / (gridless->corridor * gridless->corridor);
    size_t islands;
    if (!count_islands(&gridless->floor_map.clearance, gridless->corridor, &islands, error))
        return false;
    reading->share = gridless_share(gridless, gridless->main);
    reading->loops = (uint32_t)islands;
    /* For a corridor of N cells this is about 4N, and for an empty room 16. */
    const double winding = pow(gridless->main->perimeter, 2) / gridless->main->area;
    const bool fills_the_walls =
        3 * box_longer(gridless->main->box) * gridless->floor_map.scale > box_longer(image->box);
    return (fills_the_walls && cells > 10 && winding > 90 && cells > 5.0 * (double)islands) ||
           no_maze(error, UNLIKE_A_MAZE);
}

/* Only then is it sure that there is no route. A margin may close a narrow passage, and where paths
 * cross each other there are further parts between them. */
static bool are_all_the_floor(const Gridless *gridless, const Blob *from, const Blob *to) {
    double all = 0;
    for (size_t i = 0; i < gridless->parts.count; i++)
        if (gridless->parts.list[i].area > gridless->corridor * gridless->corridor)
            all += gridless->parts.list[i].area;
    return !gridless->margin && (double)from->area + to->area > 0.97 * all;
}

static bool grade_tiles(const ScanInput *input, const WallImage *image, uint32_t max_loops,
                        double goal_share, Reading *reading, Error *error) {
    const Maze *maze = &reading->result.maze;
    Distances distances;
    bool ok = distances_init(&distances, maze, error);
    if (ok) {
        distances_measure(&distances, maze, maze->start, NULL, 0);
        if (distances.steps[maze->goals[0]] == UNREACHED)
            reading_grade_without_route(reading, goal_share);
        else ok = reading_grade_with_route(input, image, max_loops, &distances, reading, error);
    }
    distances_free(&distances);
    return ok;
}

static bool read_with_margin(const ScanInput *input, const WallImage *image, Gridless *gridless,
                             uint32_t max_loops, Reading *reading, Error *error) {
    ScanResult *result = &reading->result;
    Placement *placement = &result->placement;
    if (!measure_floor(image, gridless, reading, error) ||
        !gridless_find_ends(&input->reduction, image, gridless, input->given, result, error))
        return false;
    if (gridless->openings.count > (*result->doubt ? 4 : MAX_LISTED_GAPS) &&
        !(input->given->has_start && input->given->has_goal))
        return no_maze(error, NO_OUTER_WALL);
    result->gaps.count = gridless->openings.count;
    result->well_formed = reading->share >= GOOD_SHARE;
    if (*result->doubt) {
        reading_grade_without_ends(input, reading);
        return true;
    }
    const Blob *from = gridless_part_at(gridless, placement->ends[START]),
               *to = gridless_part_at(gridless, placement->ends[GOAL]);
    const double goal_share = from == to ? 0 : gridless_share(gridless, to);
    reading->share = gridless_share(gridless, from);
    if (reading->share + goal_share < MIN_SHARE ||
        (from != to && (result->end_was_moved || !are_all_the_floor(gridless, from, to)))) {
        reading_cut_off(reading);
        return true;
    }
    placement->corridor = image->corridor;
    const bool tiled = gridless_to_tiles(gridless, result, error);
    /* The result takes the floor map, and another margin will make a new one. */
    placement->floor_map = gridless->floor_map;
    gridless->floor_map.clearance = (Plane){0};
    return tiled && grade_tiles(input, image, max_loops, goal_share, reading, error);
}

/* A crack makes a loop, so of two margins with the same grade the one with fewer loops is better.
 */
static bool try_margins(const ScanInput *input, const WallImage *image, Gridless *gridless,
                        uint32_t max_loops, Reading *best, Error *error) {
    const int usual = gridless->margin;
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT(MARGINS); i++) {
        Reading reading = {0};
        if (best->grade == WHOLLY_READ && (!best->loops || MARGINS[i] < USUAL_MARGIN)) break;
        /* Another margin must not make two openings out of four. */
        if (best->grade == ENDS_UNCLEAR && best->result.well_formed &&
            (best->result.gaps.count > 1 || MARGINS[i] > USUAL_MARGIN))
            continue;
        const bool split = !i || gridless_split_floor(gridless, MARGINS[i], error);
        if (i && split && gridless->margin == usual) continue;
        ok = (split && read_with_margin(input, image, gridless, max_loops, &reading, error)) ||
             reading_refuse(&reading, error);
        if (!i || reading.grade > best->grade ||
            (reading.grade == best->grade && reading.loops < best->loops &&
             reading.share > best->share - 0.01)) {
            scan_result_free(&best->result);
            *best = reading;
        } else scan_result_free(&reading.result);
    }
    return ok;
}

bool could_be_gridless(const WallImage *image) {
    enum { MIN_CORRIDOR = 3, MIN_MAZE_PIXELS = 64 };
    return image->corridor >= MIN_CORRIDOR &&
           image->corridor_ratio < fmin(5, image->corridor / 2 + 0.5) &&
           image->wall < 4 * image->corridor && box_longer(image->box) >= MIN_MAZE_PIXELS;
}

bool read_gridless(const ScanInput *input, const WallImage *image, uint32_t max_loops,
                   Reading *reading, Error *error) {
    Gridless gridless = {0};
    *reading = (Reading){0};
    const bool ok = gridless_find_floor(image, &gridless, error) &&
                    try_margins(input, image, &gridless, max_loops, reading, error);
    gridless_free(&gridless);
    return ok || reading_refuse(reading, error);
}
