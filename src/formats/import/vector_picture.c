/* Reads an SVG or a PDF as any other picture is read, but refuses one that its pixels would get
 * wrong: a game, a book or several floors, as mazeplay's own captions tell, or too fine a maze. */
#include "importer.h"

#include <mazeplay/engine/rules/draft.h>

#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

/* A long word that does not parse is the first line of a code that the page has broken, and may be
 * that of a game. A short one, such as "Board:", is no code at all. */
static bool check_code(const char *code, bool *is_code, Error *error) {
    enum { BROKEN_LINE = 60 };
    Draft draft;
    Error ignored;
    const bool parsed = draft_parse(code, &draft, &ignored);
    const bool is_game =
        parsed ? rules_any(&draft.rules) || draft.pieces.count : strlen(code) >= BROKEN_LINE;
    draft_free(&draft);
    *is_code = parsed;
    return !is_game ||
           fail(error,
                "an SVG or a PDF of a game cannot be read back; JSON can, and its code is %.300s",
                code);
}

/* Only the first code counts, since a PDF has it whole as its subject, and then again in lines. */
static bool check_first_code(char *words, Error *error) {
    bool found = false;
    char *rest;
    for (char *word = strtok_r(words, SPACES, &rest); word && !found;
         word = strtok_r(NULL, SPACES, &rest))
        if (looks_like_code(word) && !check_code(word, &found, error)) return false;
    return true;
}

static bool check_captions(Captions *captions, Error *error) {
    char *words = captions->words.bytes;
    if (captions->is_our_book)
        return fail(error, "a book that mazeplay made cannot be read back; give the code that "
                           "stands under a maze");
    if (!words) return true;
    if (strstr(words, FLOOR_LABEL "1") && strstr(words, FLOOR_LABEL "2"))
        return fail(error, SEVERAL_FLOORS);
    return check_first_code(words, error);
}

/* With fewer pixels from one cell to the next, walls get lost or run together. */
static bool has_tiny_cells(const Importer *importer) {
    enum { MIN_PITCH = 4 };
    const Placement *placement = &importer->picture->placement;
    const int last = importer->maze->width - 1;
    return !has_no_grid(placement) &&
           placement->centres[0][last] - placement->centres[0][0] < MIN_PITCH * last;
}

/* A drawing is mostly flat colour. But where its lines are only a pixel or two apart, they blur
 * into a speckled grey in which no cells can be found. */
static bool is_speckled(const RgbImage *image) {
    enum { MIN_STEP = 16 };
    const size_t count = (size_t)image->width * (size_t)image->height;
    size_t steps = 0;
    for (size_t i = 1; i < count; i++)
        steps += abs(image->pixels[i].green - image->pixels[i - 1].green) >= MIN_STEP;
    return 4 * steps > count;
}

bool read_vector_picture(Importer *importer, const ImageFile *file) {
    Error *error = importer->error;
    Captions captions;
    const bool readable =
        image_read_captions(file, &captions, error) && check_captions(&captions, error);
    text_free(&captions.words);
    if (!readable) return false;
    const bool ok = read_picture(importer, file);
    const bool too_fine = ok ? has_tiny_cells(importer)
                             : error->kind == ERROR_UNCLEAR &&
                                   importer->unclear.kind == UNCLEAR_NO_MAZE &&
                                   is_speckled(&importer->picture->file.rgb);
    return too_fine ? fail(error,
                           "the maze is too fine to be read from an SVG or a PDF; save it as a PNG "
                           "with more than %d million pixels",
                           MAX_VECTOR_PIXELS / 1000000)
                    : ok;
}
