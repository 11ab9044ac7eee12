/* Goes through the readers of a picture: its own note, the exact one, and the scanner. */
#include "picture.h"

#include <stdlib.h>
#include <string.h>

/* A larger picture is held in colour only if its bitmap does not do. */
enum { SMALL_PHOTO_PIXELS = 1 << 24 };

/* A reader's result and what else came of it. */
typedef struct {
    ScanResult finding;
    bool found;
    Error refusal;
} Attempt;

typedef struct {
    Importer *reading;
    ImageFile *file;
    ColourStats tones;
    bool light_walls;
    Attempt exact, scanned;
} Study;

/* True for a picture that is too large, which then has no photo, and `error` says so. */
static bool develop_if_at_most(ImageFile *file, int pixels, Error *error) {
    return image_load_rgb(file, pixels, error) || error->kind == ERROR_OVER_BUDGET;
}

/* With `*noted` the maze has been read already. */
static bool read_bitmap(Study *study, Placement *placement, bool *noted) {
    ImageFile *file = study->file;
    Error *error = study->reading->error;
    Attempt *exact = &study->exact;
    Bitmap bitmap = {0};
    const bool ok =
        (file->format == IMAGE_PBM || develop_if_at_most(file, SMALL_PHOTO_PIXELS, error)) &&
        image_wall_bitmap(file, &bitmap, &study->tones, error) &&
        read_picture_by_metadata(study->reading, &bitmap, file, placement, noted);
    exact->found = ok && !*noted &&
                   find_exact_maze(&bitmap, &exact->finding, &study->light_walls, &exact->refusal);
    bitmap_free(&bitmap);
    return ok && (!exact->found || check_exact_maze(&exact->finding, study->light_walls, error));
}

static bool mark_exact(Study *study) {
    return !study->exact.found || !study->tones.coloured ||
           scan_marks(&study->file->rgb, study->light_walls, &study->exact.finding,
                      study->reading->error);
}

/* False only for trouble other than that it finds no maze. */
static bool scan(Study *study) {
    Importer *reading = study->reading;
    Attempt *attempt = &study->scanned;
    ScanResult *finding = &attempt->finding;
    attempt->found = scan_photo(&study->file->rgb, &reading->ends, finding, &attempt->refusal) &&
                     (finding->maze.shaped || !looks_truncated(&finding->gaps, &finding->maze) ||
                      fail_as(ERROR_NOT_FOUND, &attempt->refusal, NO_BOTTOM_WALL));
    if (!attempt->found) *reading->error = attempt->refusal;
    return attempt->found || attempt->refusal.kind == ERROR_NOT_FOUND;
}

/* NULL if there is no maze, or other trouble. */
static ScanResult *choose_by_photo(Study *study) {
    const ColourStats tones = study->tones;
    ScanResult *exact = study->exact.found ? &study->exact.finding : NULL,
               *scanned = &study->scanned.finding;
    /* Marks in a crisp drawing have a say in whether it is scanned. */
    if (tones.crisp && !mark_exact(study)) return NULL;
    if (exact && !needs_scanning(exact, tones)) return exact;
    if (!scan(study)) return NULL;
    if (exact && !tones.crisp && !is_plausible(exact)) exact = NULL;
    if (study->scanned.found && (!exact || scan_is_better(scanned, exact, tones))) return scanned;
    if (exact) return tones.crisp || mark_exact(study) ? exact : NULL;
    if (tones.crisp && strcmp(study->exact.refusal.text, NO_BOTTOM_WALL) == 0)
        *study->reading->error = study->exact.refusal;
    return NULL;
}

static ScanResult *choose(Study *study) {
    Error *error = study->reading->error;
    ScanResult *exact = study->exact.found ? &study->exact.finding : NULL;
    if (exact && !study->tones.coloured && !needs_scanning(exact, study->tones)) return exact;
    if (!develop_if_at_most(study->file, MAX_RGB_PIXELS, error)) return NULL;
    if (study->file->rgb.pixels) return choose_by_photo(study);
    if (!exact && *study->exact.refusal.text)
        error_prefix(error, "%s, and it is too large to scan", study->exact.refusal.text);
    return exact;
}

static void adopt(Importer *reading, ScanResult *finding, SourcePicture *original) {
    static const char *const doubts[] = {
        [DOUBT_PATCHES] = "its coloured patches are not plainly one start and one goal",
        [DOUBT_SYMBOLS] = "it has signs in its corridors, but no two coloured marks",
        [DOUBT_CENTRE] = "it has one opening and no mark"};
    *reading->maze = finding->maze;
    reading->gaps = finding->gaps;
    reading->doubt = doubts[finding->doubt];
    reading->in_pixels = has_no_grid(&finding->placement);
    reading->has_outside = finding->maze.shaped && !reading->in_pixels;
    if (finding->has_other_maze)
        reading->warning = "the picture seems to hold more than one maze, and one was read";
    original->placement = finding->placement;
    *finding = (ScanResult){0};
}

static bool read_pixels(Importer *reading, SourcePicture *original) {
    const ImageFormat format = original->file.format;
    Study study = {reading, .file = &original->file};
    bool noted = false;
    const bool ok = format == IMAGE_JPEG || read_bitmap(&study, &original->placement, &noted);
    ScanResult *chosen = ok && !noted ? choose(&study) : NULL;
    original->is_exact = (format == IMAGE_PNG || format == IMAGE_PBM) &&
                         (noted || (chosen && study.exact.found &&
                                    is_same_grid(&chosen->maze, &study.exact.finding.maze)));
    if (chosen) adopt(reading, chosen, original);
    scan_result_free(&study.exact.finding);
    scan_result_free(&study.scanned.finding);
    return ok && (noted || chosen);
}

/* The bytes are the caller's, and are needed again only if the photo was not made. */
static bool keep_bytes(SourcePicture *original, Error *error) {
    ImageFile *file = &original->file;
    if (!file->rgb.pixels) text_append(&original->bytes, file->bytes, file->length);
    file->bytes = original->bytes.bytes;
    file->length = original->bytes.length;
    return text_ok(&original->bytes, error);
}

bool read_picture(Importer *reading, const ImageFile *file) {
    SourcePicture *original = reading->info->picture =
        allocate(1, sizeof *original, reading->error);
    if (!original) return false;
    original->file = *file;
    return read_pixels(reading, original) && keep_bytes(original, reading->error);
}

void source_picture_free(SourcePicture *original) {
    if (!original) return;
    image_close(&original->file);
    text_free(&original->bytes);
    placement_free(&original->placement);
    free(original);
}
