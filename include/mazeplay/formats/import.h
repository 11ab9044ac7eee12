/* Files to mazes, and the INI dialect of levels and settings. */
#ifndef MAZEPLAY_FORMATS_IMPORT_H
#define MAZEPLAY_FORMATS_IMPORT_H

#include <mazeplay/engine/maze/pieces.h>
#include <mazeplay/formats/image.h>

enum { MAX_FILE_BYTES = 512 << 20 };

/* Reads a whole file, or standard input for "-". It stops as soon as it is past `limit`. */
bool read_file(const char *path, size_t limit, Text *content, Error *error);

/* What an error calls it. */
const char *file_label(const char *path);

/* The shape in a picture's file. The caller frees the mask, also after a failure. */
bool mask_load(const char *path, Bitmap *mask, Error *error);

/* The ends that this maze gets when it is read from a drawing that shows none. False if such a
 * drawing is refused. */
bool default_ends(const Maze *maze, Cell *start, Cell *goal);

/* In read/original.h. */
typedef struct SourcePicture SourcePicture;
/* Takes NULL too. */
void source_picture_free(SourcePicture *original);

/* One line about a guess that the user should know of, or empty. */
typedef struct {
    char text[256];
} Notice;

/* What a file says of a game besides its maze. */
typedef struct {
    bool has_pieces; /* it shows the pieces, even if there are none */
    Pieces pieces;
    char *rules, *seed, *code; /* as the file spells them; NULL where it does not */
    SourcePicture *picture;    /* NULL for text */
    Notice notice;
} ImportInfo;

/* Reads a maze of any kind, by its content alone. `ends` may be NULL. The caller frees the maze and
 * the extras, also after a failure. */
bool board_import(const char *bytes, size_t length, const Ends *ends, const Legend *legend,
                  Maze *maze, ImportInfo *info, Error *error);
void import_info_free(ImportInfo *info);

/* A board as a level file draws it, floors and pieces too. Nothing is guessed, and an error names
 * the line and the column. The caller frees the maze and the pieces, also after a failure. */
bool level_board_read(const char *utf8, const Legend *legend, Maze *maze, Pieces *pieces,
                      Error *error);

/* Whether a line is one whole JSON object with the rows of a maze. */
bool is_json_maze_line(const char *line);

/* Called for each "key = value", with section and key in lower case. `value` has no inline
 * comment; `whole_value` is all of the line after the "=". */
typedef struct {
    const char *section, *key, *value, *whole_value;
    int line;
} IniLine;
typedef bool IniHandler(void *context, const IniLine *line, Error *error);

/* An error starts with the line. A byte-order mark, UTF-16, CRLF and spaces change nothing. */
bool ini_read(const char *bytes, size_t length, IniHandler *entry, void *context, Error *error);
/* Sets one value in an INI text, and leaves every other line as it is. */
void ini_update(Text *ini, const char *section, const char *key, const char *value);

/* Any text file as UTF-8 with "\n" line ends, from UTF-8, -16 or -32, code page 437 or Latin-1. */
bool text_decode(const char *bytes, size_t length, Text *utf8, Error *error);

#endif
