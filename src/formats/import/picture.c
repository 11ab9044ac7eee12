/* Runs the three readers of a picture, which formats/import.h describes, and picks the result. */
#include "picture.h"

#include <stdlib.h>

/* A picture with more pixels is decoded to RGB only if its bitmap is not enough. */
enum { EAGER_RGB_PIXELS = 1 << 24 };

typedef struct {
    Importer *importer;
    ImageFile *file;
    ColourStats colours;
    bool light_walls;
    ScanResult exact, scanned;
    bool has_exact, has_exact_ends;
    bool exact_is_cut_short;
    Error exact_failure; /* why there is no exact maze, or else why it has no ends */
} PictureReader;

/* A picture with more than `pixels` is not a failure: `file->rgb` stays empty, and `error` says
 * why. */
static bool load_rgb_if_small(ImageFile *file, int pixels, Error *error) {
    return image_load_rgb(file, pixels, error) || error->kind == ERROR_OVER_BUDGET;
}

static bool read_exactly(PictureReader *reader, const Bitmap *bitmap) {
    ScanResult *exact = &reader->exact;
    if (!find_exact_maze(bitmap, exact, &reader->light_walls, &reader->exact_failure)) return false;
    reader->exact_is_cut_short = looks_truncated(&exact->gaps, &exact->maze);
    return !reader->exact_is_cut_short || fail(&reader->exact_failure, NO_BOTTOM_WALL);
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
    reader->has_exact = ok && !*by_metadata && read_exactly(reader, &bitmap);
    bitmap_free(&bitmap);
    return ok &&
           (!reader->has_exact || check_exact_maze(&reader->exact, reader->light_walls, error));
}

/* A failure counts only if the exact reader's maze is then chosen. */
static void find_exact_ends(PictureReader *reader) {
    const RgbImage *photo = &reader->file->rgb;
    reader->has_exact_ends =
        scan_ends(reader->colours.coloured && photo->pixels ? photo : NULL, reader->light_walls,
                  &reader->importer->ends, &reader->exact, &reader->exact_failure);
}

static ScanResult *take_exact(PictureReader *reader) {
    if (reader->has_exact_ends) return &reader->exact;
    *reader->importer->error = reader->exact_failure;
    reader->importer->unclear = reader->exact.unclear;
    return NULL;
}

static bool scan(Importer *importer, const RgbImage *photo, ScanResult *result) {
    if (!scan_photo(photo, &importer->ends, result, importer->error)) {
        importer->unclear = result->unclear;
        return false;
    }
    if (result->maze.shaped || result->ends_inside ||
        !looks_truncated(&result->gaps, &result->maze))
        return true;
    unclear_set(&importer->unclear, UNCLEAR_CUT_SHORT, NO_BOTTOM_WALL);
    return fail_unclear(&importer->unclear, importer->error);
}

/* Returns NULL, with the error set, if neither reader has a usable maze. */
static ScanResult *choose_with_rgb(PictureReader *reader) {
    Error *error = reader->importer->error;
    const ColourStats colours = reader->colours;
    const ScanResult *exact = reader->has_exact ? &reader->exact : NULL;
    if (exact && !colours.crisp && !is_plausible(exact)) exact = NULL;
    if (exact) find_exact_ends(reader);
    if (exact && !needs_scanning(exact, colours)) return take_exact(reader);
    const bool found = scan(reader->importer, &reader->file->rgb, &reader->scanned);
    if (!found && error->kind != ERROR_UNCLEAR) return NULL;
    if (found && (!exact || scan_is_better(&reader->scanned, exact, colours)))
        return &reader->scanned;
    bool stands = found;
    const bool as_no_maze = reader->importer->unclear.kind == UNCLEAR_NO_MAZE;
    if (exact && !found && !check_exact_alone(exact, colours, as_no_maze, &stands, error))
        return NULL;
    if (stands) return take_exact(reader);
    if (colours.crisp && reader->exact_is_cut_short) *error = reader->exact_failure;
    return NULL;
}

/* Decodes the picture to RGB only if the exact reader's maze may need marks or a second opinion. */
static ScanResult *choose_result(PictureReader *reader) {
    Error *error = reader->importer->error;
    if (!reader->has_exact || reader->colours.coloured ||
        needs_scanning(&reader->exact, reader->colours)) {
        if (!load_rgb_if_small(reader->file, MAX_RGB_PIXELS, error)) return NULL;
        if (reader->file->rgb.pixels) return choose_with_rgb(reader);
    }
    if (reader->has_exact) {
        find_exact_ends(reader);
        return take_exact(reader);
    }
    if (*reader->exact_failure.text)
        error_prefix(error, "%s, and it is too large to scan", reader->exact_failure.text);
    return NULL;
}

/* Moves the result into the importer. A crisp drawing with no mark hides nothing, so it may take
 * its ends from its corners, as a text does. A photograph may hide any sign. */
static bool accept_result(const PictureReader *reader, ScanResult *result, SourcePicture *source) {
    Importer *importer = reader->importer;
    const Ends given = importer->ends;
    const bool is_blank = reader->colours.crisp && !result->has_marks;
    *importer->maze = result->maze;
    importer->gaps = result->gaps;
    importer->ends = (Ends){.may_guess = given.may_guess};
    importer->in_pixels = has_no_grid(&result->placement);
    importer->has_outside = result->maze.shaped && !importer->in_pixels;
    if (result->has_other_maze)
        importer->warning = "the picture seems to hold more than one maze, and one was read";
    if (result->guessed_order) importer->doubt = "its marks do not show which is the start";
    if (*result->doubt && !is_blank)
        importer->doubt = PRINT(importer->gap_text, "%s", result->doubt);
    source->placement = result->placement;
    result->maze = (Maze){0};
    result->placement = (Placement){0};
    if (!*result->doubt || ((is_blank || given.may_guess) && importer_complete_ends(importer)))
        return true;
    unclear_set_ends(&importer->unclear, &given, result->doubt);
    return fail_unclear(&importer->unclear, importer->error);
}

static bool pixel_to_cell(const Importer *importer, const Placement *placement, const char *what,
                          Place *place) {
    const Cell cell = placement_cell(placement, importer->maze, pixel_centre(*place));
    if (cell == NO_CELL)
        return fail(importer->error, "the %s %d,%dpx is outside the maze", what, place->x,
                    place->y);
    *place = maze_place(importer->maze, cell);
    return true;
}

/* A picture that mazeplay wrote has its own ends, which the given ones replace as in any other
 * file. */
static bool given_ends_to_cells(Importer *importer, const Placement *placement) {
    Ends *ends = &importer->ends;
    return !ends->in_pixels ||
           ((!ends->has_start || pixel_to_cell(importer, placement, "start", &ends->start)) &&
            (!ends->has_goal || pixel_to_cell(importer, placement, "goal", &ends->goal)));
}

static bool read_pixels(Importer *importer, SourcePicture *source) {
    PictureReader reader = {importer, .file = &source->file};
    bool by_metadata = false;
    bool ok = source->file.format == IMAGE_JPEG || importer->ends.has_crop ||
              read_bitmap(&reader, source, &by_metadata);
    if (ok && by_metadata) return given_ends_to_cells(importer, &source->placement);
    ScanResult *chosen = ok ? choose_result(&reader) : NULL;
    const bool may_be_a_game =
        source->file.rgb.pixels && !source->file.metadata && !importer->ends.has_crop;
    ok = (!may_be_a_game || check_no_lost_pieces(&source->file.rgb, importer->error)) && chosen &&
         accept_result(&reader, chosen, source) &&
         (importer->ends.may_guess || check_no_faint_walls(importer));
    scan_result_free(&reader.exact);
    scan_result_free(&reader.scanned);
    return ok;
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
