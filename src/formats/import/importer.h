/* What the readers share. */
#ifndef FORMATS_IMPORT_IMPORTER_H
#define FORMATS_IMPORT_IMPORTER_H

#include <mazeplay/formats/import.h>
#include <mazeplay/formats/import/source_picture.h>

typedef struct Sighting Sighting;

/* A maze on its way in. A reader makes the grid, and passes on the marks and gaps that it finds. */
typedef struct {
    Maze *maze;
    Ends ends;
    const Legend *legend;
    ImportInfo *info;
    Error *error;
    Gaps gaps;
    const char *doubt;     /* why the ends are a guess, though something might mark them */
    char gap_text[160];    /* where `doubt` points, if it is about the gaps */
    const char *warning;   /* anything else that the user should know */
    bool in_pixels;        /* `ends` were taken as pixels, and have been applied */
    bool has_outside;      /* whatever the ends cannot reach is no part of it */
    Sighting *symbol_uses; /* in a text, one for each symbol */
    uint8_t goal_letter;   /* the last that was met, in lower case */
} Importer;

/* `line` and `column` count from 1. */
bool importer_set_start(Importer *reading, Cell cell, uint32_t line, size_t column);

/* Gives the maze what it still lacks of a start and a goal: from `ends`, else from the gaps, else
 * the first and the last open cell. It refuses those two where the file shows that the ends are not
 * there. */
bool importer_complete_ends(Importer *reading);

/* Takes the code of a caption. From then on letters are pieces. */
bool importer_set_code(Importer *reading, const char *code, size_t length);
bool importer_add_piece(Importer *reading, int letter, Cell cell);

/* Looks round the outer wall. `is_gap` says whether it is open on that side of a border cell. */
typedef bool GapTest(const void *context, int x, int y, Direction side);
Gaps gaps_find(const Maze *maze, GapTest *is_gap, const void *context);
Gaps tiles_gaps(const Maze *maze);
/* Joins the tiles and finds those. */
Gaps tiles_finish(Maze *maze);
/* Makes it a shaped maze, of the cells that can be reached from its ends and pieces. */
bool importer_remove_outside(Importer *reading);
/* Closed on three sides and torn open at the bottom. */
bool looks_truncated(const Gaps *gaps, const Maze *maze);
#define NO_BOTTOM_WALL "the maze is cut short: it has no bottom wall"

/* Fills in the text, unless it is a picture. The caller frees the text. */
bool content_decode(const char *bytes, size_t length, ImageFile *picture, Text *text, Error *error);

bool read_text(Importer *reading, const char *bytes, size_t length);
/* The object that a text starts with, or has in a code fence; NULL if there is none. */
const char *find_json(const char *text);
bool read_json(Importer *reading, const char *text, const char *json);

bool read_picture(Importer *reading, const ImageFile *file);

#endif
