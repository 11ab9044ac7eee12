#include "reading.h"

#include "route_check.h"

#define TOO_FAINT "some of its walls are too faint"
#define CUT_OFF "much of its floor is cut off, as if by shadows or by paths that cross"

static bool find_ends_on_grid(const Reading *reading, Point ends[2]) {
    const ScanResult *result = &reading->result;
    const Maze *maze = &result->maze;
    if (!is_on_grid(reading) || *result->doubt || maze->start == NO_CELL || !maze->goal_count)
        return false;
    ends[0] = placement_point(&result->placement, maze, maze->start);
    ends[1] = placement_point(&result->placement, maze, maze->goals[0]);
    return true;
}

bool readings_differ_in_ends(const Reading *a, const Reading *b) {
    Point ends_a[2], ends_b[2];
    return find_ends_on_grid(a, ends_a) && find_ends_on_grid(b, ends_b) &&
           fmax(point_distance(ends_a[0], ends_b[0]), point_distance(ends_a[1], ends_b[1])) >
               a->result.placement.corridor / 2;
}

bool reading_refuse(Reading *reading, const Error *error) {
    if (error->kind == ERROR_UNSUITABLE)
        unclear_set(&reading->result.unclear, UNCLEAR_NO_MAZE, "%s", error->text);
    else if (error->kind != ERROR_UNCLEAR) return false;
    reading->grade = error->kind == ERROR_UNCLEAR ? UNRELIABLE : NOT_A_MAZE;
    return true;
}

static void distrust(Reading *reading, const char *cause) {
    reading->grade = UNRELIABLE;
    unclear_set(&reading->result.unclear, UNCLEAR_WALLS, "no maze could be read reliably: %s",
                cause);
}

void reading_no_maze(Reading *reading) {
    reading->grade = NOT_A_MAZE;
    unclear_set(&reading->result.unclear, UNCLEAR_NO_MAZE, NO_MAZE UNLIKE_A_MAZE);
}

void reading_too_faint(Reading *reading) {
    distrust(reading, TOO_FAINT);
}

/* What falls into many small parts is more likely to be pebbles or twigs than a maze. */
void reading_cut_off(Reading *reading) {
    if (reading->share >= 0.3 || reading->result.has_marks) distrust(reading, CUT_OFF);
    else reading_no_maze(reading);
}

void reading_grade_without_ends(const ScanInput *input, Reading *reading) {
    reading->grade = ENDS_UNCLEAR;
    if (reading->share < (MIN_SHARE + GOOD_SHARE) / 2) reading_cut_off(reading);
    else unclear_set_ends(&reading->result.unclear, input->given, reading->result.doubt);
}

/* Returns NULL if the route can be trusted. Marks may be anywhere, even close together by the outer
 * wall. Between openings such a route more likely runs through dents in the outline. */
static const char *find_fault(const WallImage *image, const Reading *reading,
                              const RouteFaults *faults, uint32_t max_loops) {
    const ScanResult *result = &reading->result;
    if (faults->crosses_wall) return "its route would cross a wall";
    /* Where a part of the maze is lost, its edge may pass for two openings. */
    if (reading->share < (result->ends_inside ? MIN_SHARE : GOOD_SHARE)) return CUT_OFF;
    if (reading->loops > max_loops || image->weak_share > (reading->loops ? 0.04 : 0.25) ||
        (faults->ends_by_pale_line && !result->ends_inside))
        return TOO_FAINT;
    if (faults->crosses_line) return "its route crosses a line that may be a wall";
    if (faults->is_short)
        return result->ends_inside ? NULL : "its two openings may be only dents in the outline";
    const bool by_the_rim = faults->follows_outline && (reading->loops || !result->ends_inside);
    return may_lack_walls(result, reading->loops) && (faults->is_exposed || by_the_rim)
               ? "its route may go round the outside"
               : NULL;
}

/* The two parts have to be all the floor. With no grid, a tiny one is more likely a misread end. So
 * is either of two marks that do not show which is the start. */
void reading_grade_without_route(Reading *reading, double goal_share) {
    if (reading->share + goal_share > 0.97 && !reading->result.guessed_order &&
        (is_on_grid(reading) || fmin(reading->share, goal_share) > 0.02))
        reading->grade = ENDS_APART;
    else reading_cut_off(reading);
}

bool reading_grade_with_route(const ScanInput *input, const WallImage *image, uint32_t max_loops,
                              const Distances *from_start, Reading *reading, Error *error) {
    const Maze *maze = &reading->result.maze;
    Route route = {0};
    RouteFaults faults;
    reading->has_route = true;
    const bool ok = distances_route(from_start, maze, maze->goals[0], &route, error) &&
                    route_check(&input->reduction.photo, image, &reading->result, &route,
                                reading->loops, &faults, error);
    route_free(&route);
    if (!ok) return false;
    const char *fault = find_fault(image, reading, &faults, max_loops);
    reading->crosses_wall = faults.crosses_wall;
    reading->grade = reading->share < GOOD_SHARE ? PARTLY_READ : WHOLLY_READ;
    if (fault) distrust(reading, fault);
    return true;
}
