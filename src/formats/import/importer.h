/* The state of one import, and the functions that the readers of all formats share. */
#ifndef FORMATS_IMPORT_IMPORTER_H
#define FORMATS_IMPORT_IMPORTER_H

#include <mazeplay/formats/import.h>
#include <mazeplay/formats/import/source_picture.h>

typedef struct SymbolUse SymbolUse;

/* A reader builds the grid in `maze`, and reports the marks and gaps that it finds. draft_read
 * then completes the start and the goal. */
typedef struct {
    Maze *maze;
    Pieces *pieces;
    Ends ends; /* as the user gave them */
    const Legend *legend;
    Error *error;
    Unclear unclear;           /* the cause of an ERROR_UNCLEAR */
    bool has_pieces;           /* the file fixes the pieces, even if there are none */
    char *rules, *seed, *code; /* unparsed; NULL if the file has none */
    SourcePicture *picture;    /* NULL for text */
    Gaps gaps;
    const char *doubt;      /* why the start and the goal are only a guess, or NULL */
    char gap_text[200];     /* holds the text of `doubt` if that is about the gaps */
    const char *warning;    /* any other warning for the user, or NULL */
    bool in_pixels;         /* the maze has no grid, so its places are told in pixels */
    bool has_outside;       /* cells that the ends cannot reach lie outside a shaped maze */
    SymbolUse *symbol_uses; /* indexed by symbol; only set while text is read */
    uint8_t goal_letter;    /* the last goal letter seen, in lower case */
} Importer;

/* Sets the start and the goal. The user's `ends` come first, then the file's marks, then the gaps
 * in the outer wall, then the first and the last open cell. It fails instead of using those last
 * two if the file suggests that the ends lie elsewhere. */
bool importer_complete_ends(Importer *importer);

/* Stores the game's code from a caption. A file with such a caption shows its pieces as letters. */
bool importer_set_code(Importer *importer, const char *code, size_t length);
bool importer_add_piece(Importer *importer, int letter, Cell cell);

/* gaps_find walks round the outer wall. `is_gap` says whether that side of a border cell is
 * open. */
typedef bool GapTest(const void *context, int x, int y, Direction side);
Gaps gaps_find(const Maze *maze, GapTest *is_gap, const void *context);
Gaps tiles_gaps(const Maze *maze);
/* Connects adjacent floor tiles, then returns every run of floor along the border. */
Gaps tiles_finish(Maze *maze);
bool count_regions(const Maze *maze, uint32_t *count, Error *error);
bool cells_are_joined(const Maze *maze, Cell from, Cell to, bool *joined, Error *error);
/* Makes the maze shaped: every cell that its ends and pieces cannot reach becomes solid. */
bool importer_remove_outside(Importer *importer);
/* Whether the maze is nearly closed on three sides but open at the bottom, as in a truncated
 * file. */
bool looks_truncated(const Gaps *gaps, const Maze *maze);
#define NO_BOTTOM_WALL "the maze is cut short: it has no bottom wall"

/* An 8-bit file does not say which encoding it has, so the user has to. */
#define NOT_UTF8                                                                                   \
    "this is not UTF-8; save the file as UTF-8, or convert it with iconv -t UTF-8 and "            \
    "-f CP437 if it is from DOS, or -f CP1252 if it is Latin-1 or from Windows"

bool read_text(Importer *importer, const char *utf8);
/* Returns the JSON object that the text starts with or has in a Markdown code fence, or NULL. */
const char *find_json(const char *text);
bool read_json(Importer *importer, const char *text, const char *json);

bool read_picture(Importer *importer, const ImageFile *file);
bool read_vector_picture(Importer *importer, const ImageFile *file);
#define SEVERAL_FLOORS "a picture of several floors cannot be read back; JSON can"

/* Fails if the text, which may be NULL, has the caption of a maze that is not square. No reader
 * could make that game of it. `what` names the file's kind in the error. */
bool check_no_graph_caption(const char *text, const char *what, Error *error);

#endif
