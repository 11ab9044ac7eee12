/* Reads mazes from text, JSON and pictures, and parses the INI files of levels and settings. The
 * content alone decides the format, never the file's name.
 *
 * A picture has three readers, which are tried in this order:
 *  1. The metadata that mazeplay stores in its own pictures, in whichever of the eight
 *     orientations matches the pixels (metadata_picture.c).
 *  2. The exact reader, for pixel-perfect drawings (exact_picture.c). It needs only one bit for
 *     each pixel, so it also handles pictures that are too large to scan.
 *  3. The scanner of formats/scan.h, for everything else.
 * reader_choice.c decides when the exact reader's maze is good enough, and which result wins if
 * both it and the scanner find a maze.
 *
 * JSON is validated and read in place, with no library, because a parse tree of a large maze's rows
 * would double the memory needed. */
#ifndef MAZEPLAY_FORMATS_IMPORT_H
#define MAZEPLAY_FORMATS_IMPORT_H

#include <mazeplay/engine/maze/pieces.h>
#include <mazeplay/formats/image.h>

enum { MAX_FILE_BYTES = 512 << 20 };

/* Reads a whole file, or standard input for "-". Fails as soon as it exceeds `limit` bytes. */
bool read_file(const char *path, size_t limit, Text *content, Error *error);

/* The name to use in messages: the path, or "standard input" for "-". */
const char *file_label(const char *path);

/* Loads a picture as the outline of a shaped maze. The caller frees the mask, also after a
 * failure. */
bool mask_load(const char *path, Bitmap *mask, Error *error);

/* Finds the start and the goal that an import would give this maze if its drawing had no marks.
 * Returns false if such a drawing would be refused as unclear. */
bool default_ends(const Maze *maze, Cell *start, Cell *goal);

/* Defined in import/source_picture.h. */
typedef struct SourcePicture SourcePicture;
/* Accepts NULL. */
void source_picture_free(SourcePicture *source);

/* A one-line warning about something that the import had to guess. Empty if there is none. */
typedef struct {
    char text[256];
} Notice;

/* Reads the drawing under [board] in a level file, with its floors and pieces. Nothing is guessed,
 * and an error names the line and the column. The caller frees the maze and the pieces, also after
 * a failure. */
bool level_board_read(const char *utf8, const Legend *legend, Maze *maze, Pieces *pieces,
                      Error *error);

/* Whether a line is one whole JSON object with the rows of a maze. */
bool is_json_maze_line(const char *line);

/* One "key = value" line, with section and key in lower case. `value` has its inline comment
 * removed; `whole_value` is everything after the "=", for free text. */
typedef struct {
    const char *section, *key, *value, *whole_value;
    int line;
} IniLine;
typedef bool IniHandler(void *context, const IniLine *line, Error *error);

/* Decodes the bytes with text_decode, and calls `handler` for each "key = value". An error starts
 * with the line's number. */
bool ini_read(const char *bytes, size_t length, IniHandler *handler, void *context, Error *error);
/* Sets one value in an INI text, or with NULL removes it, and leaves every other line as it is. */
void ini_update(Text *ini, const char *section, const char *key, const char *value);

/* Gives a text file as UTF-8 with "\n" line ends. A byte-order mark selects UTF-16 or UTF-32.
 * Without one, bytes that are not UTF-8 are left as they are: they do no harm in a title or a
 * comment, and a reader refuses them where they matter. The caller frees `utf8`, also after a
 * failure. */
bool text_decode(const char *bytes, size_t length, Text *utf8, Error *error);

#endif
