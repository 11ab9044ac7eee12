/* Chooses among the readers of a picture: its own note, the exact one, and the scanner. What the
 * exact one reads from a clean drawing stands, so that such a file keeps its answer for good. */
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

/* True for a picture that is too large, which then has no photo. */
static bool develop_if_at_most(PictureFile *file, int pixels, Error *error) {
    return picture_develop(file, pixels, error) || error->kind == ERROR_OVER_BUDGET;
}

/* Any drawing can be read as tiles of a pixel or so, and then has corridors many tiles wide. */
static bool is_only_pixels(const Finding *finding) {
    enum { LARGEST_TILE = 6, FEWEST_TILES = 64 };
    const Maze *maze = &finding->maze;
    uint64_t floor = 0, open = 0;
    if (!maze->tiles || finding->placement.room > LARGEST_TILE ||
        MAX(maze->width, maze->height) < FEWEST_TILES)
        return false;
    for (Cell cell = 0; cell < maze->size; cell++) {
        floor += !maze_is_solid(maze, cell);
        open += (maze->cells[cell] & CELL_SIDES) == CELL_SIDES;
    }
    return 5 * open > 2 * floor;
}

/* It has a way through, and no more gaps than that needs. A large one is not worth the search. */
static bool judge_exact(Finding *finding, Error *error) {
    enum { LARGEST_SEARCHED = 1 << 20 };
    const Maze *maze = &finding->maze;
    const bool by_gaps = finding->gaps.count == 2;
    const Cell from = by_gaps ? finding->gaps.first[0] : maze_first_open(maze),
               to = by_gaps ? finding->gaps.first[1] : maze_last_open(maze);
    Distances distances;
    finding->sound = finding->gaps.count <= 2;
    if (!finding->sound || maze->size > LARGEST_SEARCHED || from == NO_CELL) return true;
    const bool ok = distances_init(&distances, maze, error);
    if (ok) distances_measure(&distances, maze, from, NULL, 0);
    finding->sound = ok && distances.steps[to] != UNREACHED;
    distances_free(&distances);
    return ok;
}

static bool is_same_grid(const Maze *a, const Maze *b) {
    return a->tiles == b->tiles && a->width == b->width && a->height == b->height &&
           a->shaped == b->shaped;
}

/* Walls on an uneven grid can pass for tiles that were scaled by a fraction. */
static bool is_shaky(const Finding *exact) {
    return !exact->sound ||
           (exact->maze.tiles && exact->placement.room > floor(exact->placement.room));
}

static bool is_better(const Finding *scanned, const Finding *exact, Tones tones) {
    if (is_only_pixels(exact) || is_same_grid(&scanned->maze, &exact->maze))
        return scanned->sound || exact->maze.tiles || !tones.crisp;
    if (has_no_grid(&scanned->placement)) return scanned->sound && exact->gaps.count > 2;
    return scanned->sound &&
           (is_shaky(exact) || !tones.crisp || (scanned->gaps.count == 2 && exact->gaps.count < 2));
}

/* A mark may hide the middle of a thin wall, where the exact reader looks. And a small maze that
 * lacks its gaps may have been cropped along a corridor that runs straight through. */
static bool needs_scanning(const Finding *exact, Tones tones) {
    enum { SMALL = 30 };
    const Maze *maze = &exact->maze;
    return !tones.crisp || is_shaky(exact) || is_only_pixels(exact) ||
           (!maze->tiles && (maze->start != NO_CELL || maze->goal_count)) ||
           (exact->gaps.count < 2 && MIN(maze->width, maze->height) < SMALL &&
            maze->size < 1U << 16);
}

/* Of what the scanner takes for no maze, in a picture that is not crisp. */
static bool is_plausible(const Finding *exact) {
    const Maze *maze = &exact->maze;
    return exact->gaps.count <= 2 && exact->placement.room >= 2 &&
           maze_cell_count(maze) >= (maze->tiles ? 15U : 4U);
}

static bool adopt(Reading *reading, Finding *finding, Original *original) {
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
    return true;
}

static bool scan(Reading *reading, const Photo *photo, Attempt *attempt) {
    Finding *finding = &attempt->finding;
    attempt->found = scan_photo(photo, &reading->ends, finding, &attempt->refusal) &&
                     (finding->maze.shaped || !gaps_look_cut(&finding->gaps, &finding->maze) ||
                      fail_as(ERROR_NO_ROOM, &attempt->refusal, CUT_SHORT));
    if (!attempt->found) *reading->error = attempt->refusal;
    return attempt->found || attempt->refusal.kind == ERROR_NO_ROOM;
}

static bool choose(Reading *reading, Attempt *exact, Tones tones, bool light_walls,
                   Original *original) {
    PictureFile *file = &original->file;
    Attempt scanned = {0};
    Finding *own = &exact->finding;
    if (exact->found && !tones.coloured && !needs_scanning(own, tones))
        return adopt(reading, own, original);
    if (!picture_develop(file, MAX_PHOTO_PIXELS, reading->error)) {
        if (reading->error->kind != ERROR_OVER_BUDGET) return false;
        return exact->found            ? adopt(reading, own, original)
               : !*exact->refusal.text ? false
                                       : fail_at(reading->error, "%s, and", exact->refusal.text);
    }
    bool ok = !exact->found || !tones.coloured || !tones.crisp ||
              scan_marks(&file->photo, light_walls, own, reading->error);
    if (ok && (!exact->found || needs_scanning(own, tones)))
        ok = scan(reading, &file->photo, &scanned);
    if (ok && scanned.found && (!exact->found || is_better(&scanned.finding, own, tones))) {
        original->is_exact &= is_same_grid(&scanned.finding.maze, &own->maze);
        ok = adopt(reading, &scanned.finding, original);
    } else if (ok && exact->found && (tones.crisp || is_plausible(own)))
        ok = (tones.crisp || !tones.coloured ||
              scan_marks(&file->photo, light_walls, own, reading->error)) &&
             adopt(reading, own, original);
    else if (ok) {
        if (strcmp(exact->refusal.text, CUT_SHORT) == 0 && tones.crisp)
            *reading->error = exact->refusal;
        ok = false;
    }
    finding_free(&scanned.finding);
    return ok;
}

static bool read_pixels(Reading *reading, Original *original) {
    PictureFile *file = &original->file;
    const bool lossless = file->format != PICTURE_JPEG,
               released = file->format == PICTURE_PNG || file->format == PICTURE_PBM;
    Bitmap bitmap = {0};
    Tones tones = {0};
    Attempt exact = {0};
    bool noted = false, light_walls = false;
    bool ok = !lossless ||
              ((file->format == PICTURE_PBM ||
                develop_if_at_most(file, SMALL_PHOTO_PIXELS, reading->error)) &&
               picture_walls(file, &bitmap, &tones, reading->error) &&
               read_noted_picture(reading, &bitmap, &file->photo, &original->placement, &noted));
    if (ok && lossless && !noted)
        exact.found = find_exact_maze(&bitmap, &exact.finding, &light_walls, &exact.refusal);
    bitmap_free(&bitmap);
    original->is_exact = released && (noted || exact.found);
    ok = ok && (!exact.found || judge_exact(&exact.finding, reading->error)) &&
         (noted || choose(reading, &exact, tones, light_walls, original));
    finding_free(&exact.finding);
    return ok;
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
