/* Reads one ink at each of its thresholds, and keeps the best reading.
 *
 * A threshold that is too low adds walls, which is noticed because it cuts off floor. One that is
 * too high loses walls, which is harder to notice. So unless the usual one will do, the lowest is
 * tried first. */
#include "gridless.h"
#include "scanner.h"

/* Which readings count. A whole grid is connected, and has a route that passes every check. One
 * that is ONLY_COMPARED with the best never counts. */
typedef enum { ANY_READING, PERFECT_OR_WHOLE_GRID, PERFECT, ONLY_COMPARED } Demand;

typedef struct {
    Scanner *scanner;
    Guess guess;
    const Ink *ink;
    Demand demand;
    /* From the readings at lower thresholds. Those with no grid and those on one count their loops
     * in different ways, and have the indexes 0 and 1. */
    uint32_t max_loops[2];
    uint32_t usual_loops;   /* on a grid, at the usual threshold */
    bool has_false_opening; /* at the usual threshold: a gap in a pale wall */
    /* The rest is about the present threshold. */
    int index;
    bool has_route; /* has_sound_route holds for a reading */
    bool is_closed; /* a reading is a connected maze with too few ends */
} Attempts;

static bool is_below_usual(const Attempts *attempts) {
    return attempts->index < attempts->ink->usual;
}

static bool has_thin_walls(const WallImage *image) {
    return 2 * image->wall < image->corridor;
}

static bool is_whole_grid(const Reading *reading) {
    return reading->grade == WHOLLY_READ && is_on_grid(reading) && reading->result.well_formed;
}

static bool is_perfect(const Reading *reading) {
    return reading->grade == WHOLLY_READ && reading->result.well_formed && reading->share >= 0.98 &&
           !reading->loops;
}

/* Whether the walls are read well, so that a fault of the route is in the picture. Another reading
 * that had no such fault would only have overlooked it. */
static bool has_sound_route(const Reading *reading) {
    return reading->has_route && !reading->crosses_wall && reading->share >= GOOD_SHARE;
}

/* Of two equal readings the earlier stays, since it has lost fewer walls. */
static bool is_better(const Reading *reading, const Reading *best) {
    if (best->grade == NOT_A_MAZE && !has_refusal(best)) return true;
    /* A reading with no ends says less about the picture than the fault of a sound route. */
    if (best->grade == UNRELIABLE && reading->grade == ENDS_UNCLEAR && has_sound_route(best))
        return false;
    if (reading->grade != best->grade) return reading->grade > best->grade;
    if (is_on_grid(reading) != is_on_grid(best)) return is_on_grid(reading);
    return reading->loops <= best->loops &&
           ((is_perfect(reading) && best->loops) ||
            reading->result.well_formed > best->result.well_formed ||
            reading->share > best->share + 0.02);
}

static double share_of_picture(const WallImage *image) {
    return (double)box_span(image->box, 0) * box_span(image->box, 1) /
           (double)plane_area(&image->plane);
}

/* Whether the walls are only a part of a maze that an earlier attempt found, or take in the table
 * around it. */
static bool differs_in_size(const WallImage *image, const Findings *found) {
    if (found->maze_area <= 0) return false;
    const double ratio = share_of_picture(image) / found->maze_area;
    return ratio < 0.75 || (ratio > 1.3 && box_touches_edge(image->box, &image->plane));
}

/* Among many attempts some pass by chance. So the less likely an attempt is, the more it has to
 * explain. */
static void lower_grade(const Attempts *attempts, const WallImage *image, Reading *reading) {
    const Guess guess = attempts->guess;
    const bool is_likely = !guess.swapped && guess.colour == LIKELIEST_COLOUR &&
                           guess.lighting != EVEN_LIGHT && !image->generous &&
                           attempts->index <= attempts->ink->usual;
    /* A low threshold makes walls of shadows and creases. */
    if ((reading->grade == ENDS_APART && is_below_usual(attempts)) ||
        (reading->grade == PARTLY_READ && !is_likely))
        reading_cut_off(reading);
    /* Loops that become fewer as the threshold falls are faint walls, and some are still missing.
     */
    if (is_below_usual(attempts) && is_on_grid(reading) && reading->grade >= PARTLY_READ &&
        reading->loops && reading->loops < attempts->usual_loops)
        reading_too_faint(reading);
    if (attempts->has_false_opening && !is_below_usual(attempts) && reading->grade > UNRELIABLE)
        reading_too_faint(reading);
    /* What an unlikely attempt takes for another maze is more often the rest of the same one. */
    if (reading->grade > ENDS_UNCLEAR && (differs_in_size(image, &attempts->scanner->found) ||
                                          (image->has_other_maze && !is_likely)))
        reading_cut_off(reading);
    /* The walls of any maze, taken as corridors, are a maze too. */
    if (guess.swapped && (3 * image->wall > image->corridor || reading->loops) &&
        !(is_on_grid(reading) && reading->result.well_formed))
        reading_no_maze(reading);
}

/* Notes what a reading shows about the picture, even if it is not the best. */
static void learn_from(Attempts *attempts, const WallImage *image, const Reading *reading) {
    Findings *found = &attempts->scanner->found;
    const bool is_connected = reading->grade >= ENDS_UNCLEAR && reading->result.well_formed,
               has_few_loops = reading->loops < 3, is_thin = has_thin_walls(image);
    if (reading->grade == NOT_A_MAZE) return;
    found->route |= reading->has_route;
    if (is_connected) {
        found->maze_with_few_loops |= has_few_loops && !attempts->guess.swapped;
        found->thin_walled_maze |= is_thin;
        found->complete_maze |= is_thin && has_few_loops && reading->result.gaps.count <= 2;
    }
    if (found->maze_area <= 0 && (is_connected || has_sound_route(reading)) && has_few_loops &&
        is_thin && reading->share >= 0.98 && !attempts->guess.swapped)
        found->maze_area = share_of_picture(image);
    uint32_t *max_loops = &attempts->max_loops[is_on_grid(reading)];
    if (reading->share > 0.5) *max_loops = MIN(*max_loops, 2 + reading->loops * 3 / 2);
    attempts->has_route |= has_sound_route(reading);
    attempts->is_closed |=
        is_connected && reading->grade == ENDS_UNCLEAR && reading->result.gaps.count < 2;
}

static bool meets_demand(const Reading *reading, Demand demand) {
    switch (demand) {
    case ANY_READING: return true;
    case PERFECT_OR_WHOLE_GRID: return is_perfect(reading) || is_whole_grid(reading);
    case PERFECT: return is_perfect(reading);
    case ONLY_COMPARED: break;
    }
    return false;
}

/* Keeps the reading or frees it. */
static void consider(Attempts *attempts, const WallImage *image, Reading *reading) {
    Scanner *scanner = attempts->scanner;
    ScanResult *result = &reading->result;
    const bool counts = meets_demand(reading, attempts->demand);
    lower_grade(attempts, image, reading);
    if (counts) learn_from(attempts, image, reading);
    if (result->maze.cells)
        placement_to_original(&scanner->input.reduction, &result->maze, &result->placement);
    if (attempts->demand == ONLY_COMPARED && readings_differ_in_ends(&scanner->best, reading))
        attempts->has_false_opening = true;
    if (!counts || !is_better(reading, &scanner->best)) {
        scan_result_free(result);
        return;
    }
    result->has_other_maze = image->has_other_maze;
    scan_result_free(&scanner->best.result);
    scanner->best = *reading;
}

/* A low threshold is only for thin, faint walls on a clean floor. It would make other walls seem
 * thicker than they are, and make walls of the fringes of coloured lines. */
static bool suits_the_attempt(const Attempts *attempts, const WallImage *image) {
    const Lighting lighting = attempts->guess.lighting;
    if (is_below_usual(attempts) && !(has_thin_walls(image) && image->wall_ratio < 3 &&
                                      image->faint_share < 0.1 && image->fringe_share < 0.2))
        return false;
    if (attempts->scanner->input.reduction.scale > 1 && image->corridor < MIN_REDUCED_CORRIDOR)
        return false;
    if (lighting == HARD_SHADOWS)
        return 2 * THIN_INK * image->wall < MAX(image->plane.width, image->plane.height);
    /* The copy without ruling has lost any thin walls too. */
    return lighting != EVEN_LIGHT || image->wall > 0.7 * image->corridor;
}

static bool could_be_a_maze(const WallImage *image) {
    return image->corridor_ratio < 12 && image->coloured_share < 0.45 &&
           6 * box_longer(image->box) > MIN(image->plane.width, image->plane.height) &&
           !has_coloured_walls_around(image);
}

static bool find_walls(Attempts *attempts, WallImage *image, Error *error) {
    Scanner *scanner = attempts->scanner;
    const bool ok = ink_classify(image->ink, image->threshold, &image->plane, error) &&
                    isolate_maze(image, error) && measure_widths(image, error);
    count_work(scanner, IMAGE_WORK);
    scanner->work_done += RUN_WORK * (int64_t)image->run_count;
    if (ok && scanner->corridor <= 0 && !is_below_usual(attempts)) {
        scanner->corridor = image->corridor;
        /* A finer copy will follow, and needs the time more. */
        if (scanner->input.reduction.scale > 1 && image->corridor < MIN_REDUCED_CORRIDOR)
            scanner->work_limit /= 3;
    }
    return ok && ((suits_the_attempt(attempts, image) && could_be_a_maze(image)) ||
                  no_maze(error, UNLIKE_A_MAZE));
}

/* A grid that has no route may fit badly. And only without one are a room in the middle and a
 * hairline across an opening seen. */
static bool needs_second_reading(const Reading *on_grid) {
    const bool has_too_many_ends = on_grid->grade == ENDS_UNCLEAR &&
                                   on_grid->result.gaps.count > 1 && on_grid->share >= 1 &&
                                   !on_grid->loops;
    return on_grid->grade < PARTLY_READ && !has_too_many_ends && !has_sound_route(on_grid);
}

static bool try_image(Attempts *attempts, WallImage *image, Error *error) {
    Scanner *scanner = attempts->scanner;
    Reading on_grid = {0}, gridless = {0};
    const bool found = find_walls(attempts, image, error);
    bool ok = found ? read_on_grid(&scanner->input, image, attempts->max_loops[1], &on_grid, error)
                    : reading_refuse(&on_grid, error);
    if (found) count_work(scanner, GRID_WORK);
    if (attempts->index == attempts->ink->usual && on_grid.share >= GOOD_SHARE)
        attempts->usual_loops = on_grid.loops;
    scanner->found.grid |= on_grid.grade > NOT_A_MAZE;
    if (ok && found && needs_second_reading(&on_grid) && scanner->best.grade < WHOLLY_READ &&
        could_be_gridless(image) && has_work_left(scanner)) {
        count_work(scanner, 2 + GRIDLESS_WORK / pow(floor_scale(image->corridor), 2));
        ok = read_gridless(&scanner->input, image, attempts->max_loops[0], &gridless, error);
        if (ok) consider(attempts, image, &gridless);
        else scan_result_free(&gridless.result);
    }
    consider(attempts, image, &on_grid);
    return ok;
}

static bool try_threshold(Attempts *attempts, Error *error) {
    const Ink *ink = attempts->ink;
    bool ok = true, again = true;
    attempts->has_route = attempts->is_closed = false;
    for (int generous = 0; ok && again && generous < 2 && has_work_left(attempts->scanner);
         generous++) {
        WallImage image = {.ink = ink, ink->thresholds[attempts->index], .generous = generous};
        ok = try_image(attempts, &image, error);
        again = image.had_choice && attempts->demand == ANY_READING && !attempts->is_closed &&
                !attempts->scanner->found.complete_maze && !attempts->has_route;
        wall_image_free(&image);
    }
    return ok;
}

/* Once a maze with no grid is read, the usual threshold may still find a grid in it. If the
 * walls are read and the ends are not, a higher threshold could only wear new openings in the outer
 * wall. */
static bool is_done(const Attempts *attempts) {
    const Reading *best = &attempts->scanner->best;
    if (is_whole_grid(best)) return true;
    return !is_below_usual(attempts) &&
           (attempts->is_closed || (best->grade == WHOLLY_READ && !is_on_grid(best)));
}

/* A gap in a pale outer wall passes for an opening, and so for an end. The next lower threshold
 * closes it, and finds another end. */
static bool check_openings(Attempts *attempts, Error *error) {
    Reading *best = &attempts->scanner->best;
    if (best->grade != WHOLLY_READ || !is_on_grid(best) || !best->result.gaps.count) return true;
    Attempts lower = *attempts;
    lower.demand = ONLY_COMPARED;
    lower.index--;
    if (!try_threshold(&lower, error)) return false;
    attempts->has_false_opening = lower.has_false_opening;
    if (attempts->has_false_opening) reading_too_faint(best);
    return true;
}

/* Most pictures are read at the usual threshold. If that gives loops, a lower one may yet show that
 * they are faint walls of a perfect maze. If the usual one will not do, it is read again in its
 * turn, since the lower ones may then have limited its loops. */
bool try_thresholds(Scanner *scanner, Guess guess, const Ink *ink, Error *error) {
    const Reading *best = &scanner->best;
    Attempts attempts = {
        scanner, guess, ink, PERFECT_OR_WHOLE_GRID, {UINT32_MAX, UINT32_MAX}, .index = ink->usual};
    bool ok = !ink->usual || (try_threshold(&attempts, error) && check_openings(&attempts, error));
    if (best->grade == WHOLLY_READ) {
        attempts.demand = PERFECT;
        while (ok && best->loops && attempts.index-- > 0) ok = try_threshold(&attempts, error);
        return ok;
    }
    attempts.demand = ANY_READING;
    for (attempts.index = 0; ok && attempts.index < ink->threshold_count; attempts.index++) {
        ok = try_threshold(&attempts, error);
        if (is_done(&attempts)) break;
    }
    return ok;
}
