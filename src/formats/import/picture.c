/* Runs the three readers of a picture, which formats/import.h describes, and picks the result. */
#include "picture.h"

#include <stdlib.h>
#include <string.h>

/* A picture with more pixels is decoded to RGB only if its bitmap is not enough. */
enum { EAGER_RGB_PIXELS = 1 << 24 };

typedef struct {
    Importer *importer;
    ImageFile *file;
    ColourStats colours;
    bool light_walls;
    ScanResult exact, scanned;
    bool has_exact;
    Error exact_failure;
} PictureReader;

/* A picture with more than `pixels` is not a failure: `file->rgb` stays empty, and `error` says
 * why. */
static bool load_rgb_if_small(ImageFile *file, int pixels, Error *error) {
    return image_load_rgb(file, pixels, error) || error->kind == ERROR_OVER_BUDGET;
}

/* Runs the two readers that work on the bitmap. Sets `*by_metadata` if the metadata gave the
 * maze. */
static bool read_bitmap(PictureReader *reader, SourcePicture *source, bool *by_metadata) {
    ImageFile *file = reader->file;
    Error *error = reader->importer->error;
    Bitmap bitmap = {0};
    const bool ok =
        (file->format == IMAGE_PBM || load_rgb_if_small(file, EAGER_RGB_PIXELS, error)) &&
        image_wall_bitmap(file, &bitmap, &reader->colours, error) &&
        read_picture_by_metadata(reader->importer, &bitmap, file, &source->placement, by_metadata);
    source->redraw = *by_metadata || (int64_t)bitmap.width * bitmap.height > MAX_RGB_PIXELS;
    reader->has_exact =
        ok && !*by_metadata &&
        find_exact_maze(&bitmap, &reader->exact, &reader->light_walls, &reader->exact_failure);
    bitmap_free(&bitmap);
    return ok &&
           (!reader->has_exact || check_exact_maze(&reader->exact, reader->light_walls, error));
}

/* Takes the start and the goal of the exact reader's maze from coloured patches. */
static bool find_exact_marks(PictureReader *reader) {
    return !reader->has_exact || !reader->colours.coloured ||
           scan_marks(&reader->file->rgb, reader->light_walls, &reader->exact,
                      reader->importer->error);
}

static bool scan(const RgbImage *photo, const Ends *ends, ScanResult *result, Error *error) {
    return scan_photo(photo, ends, result, error) &&
           (result->maze.shaped || !looks_truncated(&result->gaps, &result->maze) ||
            fail_as(ERROR_UNSUITABLE, error, NO_BOTTOM_WALL));
}

/* Returns NULL, with the error set, if neither reader has a usable maze. */
static ScanResult *choose_with_rgb(PictureReader *reader) {
    Error *error = reader->importer->error;
    const ColourStats colours = reader->colours;
    ScanResult *exact = reader->has_exact ? &reader->exact : NULL, *scanned = &reader->scanned;
    /* The marks are found first, because needs_scanning looks at them. */
    if (colours.crisp && !find_exact_marks(reader)) return NULL;
    if (exact && !needs_scanning(exact, colours)) return exact;
    const bool found = scan(&reader->file->rgb, &reader->importer->ends, scanned, error);
    if (!found && error->kind != ERROR_UNSUITABLE) return NULL;
    if (exact && !colours.crisp && !is_plausible(exact)) exact = NULL;
    if (found && (!exact || scan_is_better(scanned, exact, colours))) return scanned;
    if (exact) return colours.crisp || find_exact_marks(reader) ? exact : NULL;
    if (colours.crisp && strcmp(reader->exact_failure.text, NO_BOTTOM_WALL) == 0)
        *error = reader->exact_failure;
    return NULL;
}

/* Decodes the picture to RGB only if the exact reader's maze may need marks or a second opinion. */
static ScanResult *choose_result(PictureReader *reader) {
    Error *error = reader->importer->error;
    ScanResult *exact = reader->has_exact ? &reader->exact : NULL;
    if (exact && !reader->colours.coloured && !needs_scanning(exact, reader->colours)) return exact;
    if (!load_rgb_if_small(reader->file, MAX_RGB_PIXELS, error)) return NULL;
    if (reader->file->rgb.pixels) return choose_with_rgb(reader);
    if (!exact && *reader->exact_failure.text)
        error_prefix(error, "%s, and it is too large to scan", reader->exact_failure.text);
    return exact;
}

/* Moves the result into the importer. */
static void accept_result(Importer *importer, ScanResult *result, SourcePicture *source) {
    static const char *const doubts[] = {
        [DOUBT_PATCHES] = "its coloured patches are not plainly one start and one goal",
        [DOUBT_SYMBOLS] = "it has signs in its corridors, but no two coloured marks",
        [DOUBT_CENTRE] = "it has one opening and no mark"};
    *importer->maze = result->maze;
    importer->gaps = result->gaps;
    importer->doubt = doubts[result->doubt];
    importer->in_pixels = has_no_grid(&result->placement);
    importer->has_outside = result->maze.shaped && !importer->in_pixels;
    if (result->has_other_maze)
        importer->warning = "the picture seems to hold more than one maze, and one was read";
    source->placement = result->placement;
    *result = (ScanResult){0};
}

static bool read_pixels(Importer *importer, SourcePicture *source) {
    PictureReader reader = {importer, .file = &source->file};
    bool by_metadata = false;
    const bool ok = source->file.format == IMAGE_JPEG || read_bitmap(&reader, source, &by_metadata);
    ScanResult *chosen = ok && !by_metadata ? choose_result(&reader) : NULL;
    if (chosen) accept_result(importer, chosen, source);
    scan_result_free(&reader.exact);
    scan_result_free(&reader.scanned);
    return ok && (by_metadata || chosen);
}

/* The file's bytes belong to the caller. They are copied if an overlay may have to decode them
 * later. */
static bool keep_bytes(SourcePicture *source, Error *error) {
    ImageFile *file = &source->file;
    if (!file->rgb.pixels) text_append(&source->bytes, file->bytes, file->length);
    file->bytes = source->bytes.bytes;
    file->length = source->bytes.length;
    return text_ok(&source->bytes, error);
}

bool read_picture(Importer *importer, const ImageFile *file) {
    SourcePicture *source = importer->picture = allocate(1, sizeof *source, importer->error);
    if (!source) return false;
    source->file = *file;
    return read_pixels(importer, source) && keep_bytes(source, importer->error);
}

void source_picture_free(SourcePicture *source) {
    if (!source) return;
    image_close(&source->file);
    text_free(&source->bytes);
    placement_free(&source->placement);
    free(source);
}
