/* Goes through the readers of a picture: its own note, the exact one, and the scanner. */
#include "picture.h"

#include <stdlib.h>
#include <string.h>

/* A larger picture is held in colour only if its bitmap does not do. */
enum { SMALL_PHOTO_PIXELS = 1 << 24 };

/* A reader's result and what else came of it. */
typedef struct {
    Finding finding;
    bool found;
    Error refusal;
} Attempt;

typedef struct {
    Reading *reading;
    PictureFile *file;
    Tones tones;
    bool light_walls;
    Attempt exact, scanned;
} Study;

/* True for a picture that is too large, which then has no photo, and `error` says so. */
static bool develop_if_at_most(PictureFile *file, int pixels, Error *error) {
    return picture_develop(file, pixels, error) || error->kind == ERROR_OVER_BUDGET;
}

/* With `*noted` the maze has been read already. */
static bool read_bitmap(Study *study, Placement *placement, bool *noted) {
    PictureFile *file = study->file;
    Error *error = study->reading->error;
    Attempt *exact = &study->exact;
    Bitmap bitmap = {0};
    const bool ok =
        (file->format == PICTURE_PBM || develop_if_at_most(file, SMALL_PHOTO_PIXELS, error)) &&
        picture_walls(file, &bitmap, &study->tones, error) &&
        read_noted_picture(study->reading, &bitmap, file, placement, noted);
    exact->found = ok && !*noted &&
                   find_exact_maze(&bitmap, &exact->finding, &study->light_walls, &exact->refusal);
    bitmap_free(&bitmap);
    return ok && (!exact->found || judge_exact(&exact->finding, study->light_walls, error));
}

static bool mark_exact(Study *study) {
    return !study->exact.found || !study->tones.coloured ||
           scan_marks(&study->file->photo, study->light_walls, &study->exact.finding,
                      study->reading->error);
}

/* False only for trouble other than that it finds no maze. */
static bool scan(Study *study) {
    Reading *reading = study->reading;
    Attempt *attempt = &study->scanned;
    Finding *finding = &attempt->finding;
    attempt->found = scan_photo(&study->file->photo, &reading->ends, finding, &attempt->refusal) &&
                     (finding->maze.shaped || !gaps_look_cut(&finding->gaps, &finding->maze) ||
                      fail_as(ERROR_NO_ROOM, &attempt->refusal, CUT_SHORT));
    if (!attempt->found) *reading->error = attempt->refusal;
    return attempt->found || attempt->refusal.kind == ERROR_NO_ROOM;
}

/* NULL if there is no maze, or other trouble. */
static Finding *choose_by_photo(Study *study) {
    const Tones tones = study->tones;
    Finding *exact = study->exact.found ? &study->exact.finding : NULL,
            *scanned = &study->scanned.finding;
    /* Marks in a crisp drawing have a say in whether it is scanned. */
    if (tones.crisp && !mark_exact(study)) return NULL;
    if (exact && !needs_scanning(exact, tones)) return exact;
    if (!scan(study)) return NULL;
    if (exact && !tones.crisp && !is_plausible(exact)) exact = NULL;
    if (study->scanned.found && (!exact || is_better(scanned, exact, tones))) return scanned;
    if (exact) return tones.crisp || mark_exact(study) ? exact : NULL;
    if (tones.crisp && strcmp(study->exact.refusal.text, CUT_SHORT) == 0)
        *study->reading->error = study->exact.refusal;
    return NULL;
}

static Finding *choose(Study *study) {
    Error *error = study->reading->error;
    Finding *exact = study->exact.found ? &study->exact.finding : NULL;
    if (exact && !study->tones.coloured && !needs_scanning(exact, study->tones)) return exact;
    if (!develop_if_at_most(study->file, MAX_PHOTO_PIXELS, error)) return NULL;
    if (study->file->photo.pixels) return choose_by_photo(study);
    if (!exact && *study->exact.refusal.text)
        error_prefix(error, "%s, and it is too large to scan", study->exact.refusal.text);
    return exact;
}

static void adopt(Reading *reading, Finding *finding, Original *original) {
    static const char *const doubts[] = {
        [DOUBT_PATCHES] = "its coloured patches are not plainly one start and one goal",
        [DOUBT_SIGNS] = "it has signs in its corridors, but no two coloured marks",
        [DOUBT_CENTRE] = "it has one opening and no mark"};
    *reading->maze = finding->maze;
    reading->gaps = finding->gaps;
    reading->doubt = doubts[finding->doubt];
    reading->in_pixels = has_no_grid(&finding->placement);
    reading->has_outside = finding->maze.shaped && !reading->in_pixels;
    if (finding->crowded)
        reading->remark = "the picture seems to hold more than one maze, and one was read";
    original->placement = finding->placement;
    *finding = (Finding){0};
}

static bool read_pixels(Reading *reading, Original *original) {
    const PictureFormat format = original->file.format;
    Study study = {reading, .file = &original->file};
    bool noted = false;
    const bool ok = format == PICTURE_JPEG || read_bitmap(&study, &original->placement, &noted);
    Finding *chosen = ok && !noted ? choose(&study) : NULL;
    original->is_exact = (format == PICTURE_PNG || format == PICTURE_PBM) &&
                         (noted || (chosen && study.exact.found &&
                                    is_same_grid(&chosen->maze, &study.exact.finding.maze)));
    if (chosen) adopt(reading, chosen, original);
    finding_free(&study.exact.finding);
    finding_free(&study.scanned.finding);
    return ok && (noted || chosen);
}

/* The bytes are the caller's, and are needed again only if the photo was not made. */
static bool keep_bytes(Original *original, Error *error) {
    PictureFile *file = &original->file;
    if (!file->photo.pixels) text_append(&original->bytes, file->bytes, file->length);
    file->bytes = original->bytes.bytes;
    file->length = original->bytes.length;
    return text_ok(&original->bytes, error);
}

bool read_picture(Reading *reading, const PictureFile *file) {
    Original *original = reading->extras->original = allocate(1, sizeof *original, reading->error);
    if (!original) return false;
    original->file = *file;
    return read_pixels(reading, original) && keep_bytes(original, reading->error);
}

void original_free(Original *original) {
    if (!original) return;
    picture_close(&original->file);
    text_free(&original->bytes);
    placement_free(&original->placement);
    free(original);
}
