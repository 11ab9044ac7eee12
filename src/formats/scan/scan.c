/* Reads a reduced copy of a photo, and finer ones if its corridors are narrow. */
#include "clues.h"
#include "scanner.h"

#include <stdlib.h>

/* The first copy has at most FIRST_SIDE pixels a side. A finer one follows if a corridor has fewer
 * than AMPLE_CORRIDOR. */
enum { FIRST_SIDE = 1400, AMPLE_CORRIDOR = 9 };
/* All copies together may take WORK_PER_PIXEL, and a small picture as much as one of MIN_PIXELS. */
enum { FIRST_COPY_WORK = 260000000, WORK_PER_PIXEL = 28, MIN_PIXELS = 12000000 };

static bool try_copy(Scanner *scanner, const RgbImage *photo, int64_t work, Error *error) {
    Reduction *reduction = &scanner->input.reduction;
    const bool whole = reduction->scale == 1 && box_span(reduction->box, 0) == photo->width &&
                       box_span(reduction->box, 1) == photo->height;
    reduction->photo = *photo;
    scanner->corridor = 0;
    scanner->work_done = 0;
    scanner->work_limit = work;
    const bool ok = (whole || photo_reduce(photo, reduction->box, reduction->scale,
                                           &reduction->photo, error)) &&
                    try_guesses(scanner, error);
    if (!whole) free(reduction->photo.pixels);
    return ok;
}

/* A grid that nearly fits may do so fully with more pixels. */
static bool needs_finer_copy(const Scanner *scanner) {
    const Reading *best = &scanner->best;
    if (scanner->input.reduction.scale == 1) return false;
    if (scanner->found.grid && !(is_on_grid(best) && best->result.well_formed))
        return scanner->corridor < 2 * AMPLE_CORRIDOR;
    return best->grade < WHOLLY_READ && scanner->corridor < AMPLE_CORRIDOR;
}

static bool try_copies(Scanner *scanner, const RgbImage *photo, Error *error) {
    int *scale = &scanner->input.reduction.scale;
    int64_t work = WORK_PER_PIXEL * MAX(MIN_PIXELS, (int64_t)photo->width * photo->height);
    *scale = (box_longer(scanner->input.reduction.box) - 1) / FIRST_SIDE + 1;
    bool ok = try_copy(scanner, photo, *scale > 1 ? FIRST_COPY_WORK : work, error);
    while (ok && needs_finer_copy(scanner)) {
        Reading coarse = scanner->best;
        scanner->best = (Reading){0};
        work -= scanner->work_done;
        *scale =
            clamp((int)(*scale * scanner->corridor / (MIN_REDUCED_CORRIDOR + 1)), 1, *scale - 1);
        ok = try_copy(scanner, photo, work, error);
        const bool is_worse = scanner->best.grade < coarse.grade ||
                              (scanner->best.grade == NOT_A_MAZE && has_refusal(&coarse));
        scan_result_free(is_worse ? &scanner->best.result : &coarse.result);
        if (is_worse) scanner->best = coarse;
    }
    return ok;
}

static bool find_box(const RgbImage *photo, const Ends *ends, PixelBox *box, Error *error) {
    const Place *crop = ends->crop;
    *box = (PixelBox){{0, 0}, {photo->width, photo->height}};
    if (!ends->has_crop) return true;
    *box =
        (PixelBox){{MAX(crop[0].x, 0), MAX(crop[0].y, 0)},
                   {MIN(crop[1].x, photo->width - 1) + 1, MIN(crop[1].y, photo->height - 1) + 1}};
    return (box_span(*box, 0) > 0 && box_span(*box, 1) > 0) ||
           fail(error, "--crop is outside this picture of %dx%d pixels", photo->width,
                photo->height);
}

static bool check_in_picture(const RgbImage *photo, const char *what, Place pixel, Error *error) {
    return (!pixel.z && pixel.x < photo->width && pixel.y < photo->height) ||
           fail(error, "the %s %d,%d is outside this picture of %dx%d pixels", what, pixel.x,
                pixel.y, photo->width, photo->height);
}

/* Moves the best reading into `result`, or fails with its refusal. */
static bool conclude(Scanner *scanner, ScanResult *result, Error *error) {
    Reading *best = &scanner->best;
    if (best->grade == ENDS_APART && scanner->found.route) reading_cut_off(best);
    if (best->grade > ENDS_UNCLEAR || (best->grade == ENDS_UNCLEAR && is_on_grid(best))) {
        *result = best->result;
        best->result = (ScanResult){0};
        return true;
    }
    if (has_refusal(best)) result->unclear = best->result.unclear;
    else unclear_set(&result->unclear, UNCLEAR_NO_MAZE, NO_MAZE NO_WALLS);
    return fail_unclear(&result->unclear, error);
}

bool scan_photo(const RgbImage *photo, const Ends *ends, ScanResult *result, Error *error) {
    Scanner scanner = {.input.given = ends};
    *result = (ScanResult){0};
    const bool ok = (!ends->has_start || check_in_picture(photo, "start", ends->start, error)) &&
                    (!ends->has_goal || check_in_picture(photo, "goal", ends->goal, error)) &&
                    find_box(photo, ends, &scanner.input.reduction.box, error) &&
                    try_copies(&scanner, photo, error) && conclude(&scanner, result, error);
    scan_result_free(&scanner.best.result);
    return ok;
}

bool scan_ends(const RgbImage *photo, bool light_walls, const Ends *ends, ScanResult *result,
               Error *error) {
    const Reduction whole = {photo ? *photo : (RgbImage){0}, .scale = 1};
    Light light = {0};
    Strokes strokes = {0};
    Ink ink = {0};
    WallImage image = {.ink = &ink};
    bool ok = !photo || (light_measure(&light, photo, light_walls, SOFT_LIGHT, error) &&
                         strokes_find(&light, &strokes, error) &&
                         ink_measure(&ink, &light, &strokes, LIKELIEST_COLOUR, error));
    image.threshold = ink_usual_threshold(&ink);
    ok = ok && (!ink.threshold_count || ink_classify(&ink, image.threshold, &image.plane, error)) &&
         grid_find_ends(&whole, image.plane.pixels ? &image : NULL, ends, result, error);
    /* Colours that are too many to be told apart are no marks. */
    if (!ok && error->kind == ERROR_UNSUITABLE)
        ok = grid_find_ends(&whole, NULL, ends, result, error);
    wall_image_free(&image);
    plane_free(&ink.darkness);
    free(strokes.list);
    light_free(&light);
    return ok;
}
