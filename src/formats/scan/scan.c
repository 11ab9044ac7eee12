/* Tries thresholds and wall colours until one gives a well-formed maze.
 *
 * A threshold that is too low adds walls, which is noticed because it disconnects the maze. One
 * that is too high loses walls, which would go unnoticed. So the lowest is tried first. */
#include "gridless.h"
#include "ink.h"
#include "marks.h"

/* Fits tiles of about `tile` pixels, or thin walls if `tile` is 0. */
static bool fit_dot_grid(const WallImage *image, double tile, ScanResult *result, Error *error) {
    DotGrid grid = {0};
    const bool ok =
        (tile > 0 ? fit_tiles(image, tile, &grid, error) : fit_walls(image, &grid, error)) &&
        dot_grid_to_maze(&grid, result, error);
    dot_grid_free(&grid);
    if (!ok) scan_result_free(result);
    result->placement.corridor = tile > 0 ? tile : image->corridor;
    return ok;
}

/* Tries tiles and thin walls, the likelier first. Thin lines are not tried as tiles, since that
 * would fit any drawing. The wall's width is tried as a tile size, because a route drawn in black
 * narrows the corridors but not the walls. */
static bool fit_straight(const WallImage *image, ScanResult *result, Error *error) {
    enum { MIN_TILE = 6 };
    const double narrower = fmin(image->wall, image->corridor);
    if (looks_tiled(image))
        return fit_dot_grid(image, narrower, result, error) ||
               (error->kind == ERROR_UNSUITABLE && fit_dot_grid(image, 0, result, error));
    return fit_dot_grid(image, 0, result, error) ||
           (error->kind == ERROR_UNSUITABLE && image->wall > narrower &&
            fit_dot_grid(image, image->wall, result, error)) ||
           (error->kind == ERROR_UNSUITABLE && narrower >= MIN_TILE &&
            image->corridor < 3.5 * narrower && fit_dot_grid(image, narrower, result, error));
}

static bool fit_grid(const RgbImage *photo, WallImage *image, ScanResult *result, Error *error) {
    Slant slant;
    /* Keep the measured widths: straightening frays the edges, so the walls would seem thinner. */
    WallImage straight = *image;
    straight.plane = (Plane){0};
    const bool ok = slant_find(image, &slant, &straight.plane, error) &&
                    (!straight.plane.pixels || isolate_maze(&straight, error)) &&
                    fit_straight(straight.plane.pixels ? &straight : image, result, error);
    plane_free(&straight.plane);
    image->has_lone_line |= straight.has_lone_line;
    result->placement.slant = slant;
    return ok && marks_apply(photo, &image->plane, result, error);
}

/* A quick test of the widths. Only thin walls can be faint, so a low threshold is accepted only for
 * them; it would make other walls seem thicker than they are. */
static bool could_be_a_maze(const WallImage *image, float threshold, Error *error) {
    return ((threshold >= DEFAULT_THRESHOLD || 2 * image->wall < image->corridor) &&
            image->corridor_ratio < 12 && image->faint_share < 0.3 &&
            6 * box_longer(image->box) > MIN(image->plane.width, image->plane.height)) ||
           no_maze(error, UNLIKE_A_MAZE);
}

typedef struct {
    const RgbImage *photo;
    const Ends *ends;
    ScanResult *best;
    bool well_formed_only;
    Error refusal; /* the first reason why an attempt with no grid found no maze */
} Scanner;

/* Makes one attempt. Returns false only for an error that another attempt would not fix. It sets
 * `*again` if it is worth retrying without lone lines, and leaves them out if `*again` is already
 * set. */
static bool try_threshold(Scanner *scanner, const Inks *inks, float threshold, bool on_grid,
                          bool *again, Error *error) {
    WallImage image = {.drops_lone_lines = *again || !on_grid};
    ScanResult result = {0};
    const bool found =
        inks_classify(inks, threshold, &image.plane, error) && isolate_maze(&image, error) &&
        measure_widths(&image, error) && could_be_a_maze(&image, threshold, error) &&
        (on_grid ? fit_grid(scanner->photo, &image, &result, error)
                 : fit_no_grid(scanner->photo, &image, scanner->ends, &result, error));
    plane_free(&image.plane);
    *again = image.has_lone_line && !(found && result.well_formed);
    if (found && !*again &&
        (result.well_formed || (!scanner->best->maze.cells && !scanner->well_formed_only))) {
        scan_result_free(scanner->best);
        *scanner->best = result;
        scanner->best->has_other_maze = image.has_other_maze;
    } else scan_result_free(&result);
    if (!found && !on_grid && threshold >= DEFAULT_THRESHOLD && !*scanner->refusal.text)
        scanner->refusal = *error;
    return found || error->kind == ERROR_UNSUITABLE;
}

static bool try_thresholds(Scanner *scanner, const Inks *inks, bool on_grid, Error *error) {
    bool again = false;
    for (int i = 0; i < inks->threshold_count && !scanner->best->well_formed; i += !again)
        if (!try_threshold(scanner, inks, inks->thresholds[i], on_grid, &again, error))
            return false;
    return true;
}

bool scan_photo(const RgbImage *photo, const Ends *ends, ScanResult *result, Error *error) {
    static const struct {
        bool inverted, second_choice;
    } attempts[] = {{false, false}, {false, true}, {true, false}};
    const bool light = walls_look_light(photo);
    Scanner scanner = {photo, ends, result, .refusal.text = ""};
    *result = (ScanResult){0};
    for (size_t i = 0; i < COUNT(attempts) && !result->well_formed; i++) {
        Inks inks;
        /* With light and dark swapped, only a well-formed maze on a grid counts. */
        scanner.well_formed_only = attempts[i].inverted;
        if (!inks_measure(&inks, photo, light != attempts[i].inverted, attempts[i].second_choice,
                          error) ||
            !try_thresholds(&scanner, &inks, true, error) ||
            (!attempts[i].inverted && !result->maze.cells &&
             !try_thresholds(&scanner, &inks, false, error)))
            return false;
    }
    if (result->maze.cells) return true;
    *error = scanner.refusal;
    return *error->text ? false : no_maze(error, "the picture has no walls");
}

bool scan_marks(const RgbImage *photo, bool light_walls, ScanResult *result, Error *error) {
    Inks inks;
    Plane plane = {0};
    const bool ok =
        inks_measure(&inks, photo, light_walls, false, error) &&
        (!inks.threshold_count ||
         (inks_classify(&inks, inks.thresholds[0], &plane, error) &&
          (marks_apply(photo, &plane, result, error) || error->kind == ERROR_UNSUITABLE)));
    plane_free(&plane);
    return ok;
}
