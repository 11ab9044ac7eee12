/* Mazes to and from files, and the INI dialect of levels and settings. */
#ifndef MAZEPLAY_FORMAT_H
#define MAZEPLAY_FORMAT_H

#include <mazeplay/maze.h>

#include <stdio.h>

enum { MAX_FILE_BYTES = 512 << 20, MAX_PICTURE_SIDE = 1000000, MAX_PICTURE_PIXELS = 1 << 29 };

/* Reads a whole file, or standard input for "-". It stops as soon as it is past `limit`. */
bool read_file(const char *path, size_t limit, Text *content, Error *error);

/* A start and a goal that outrank what a maze says itself. */
typedef struct {
    bool has_start, has_goal;
    Place start, goal;
} Ends;

bool ends_apply(const Ends *ends, Maze *maze, Error *error);

/* Reads a maze of any kind, by its content alone. `ends` may be NULL. The caller frees the maze,
 * also after a failure. */
bool maze_read(const char *bytes, size_t length, const Ends *ends, Maze *maze, Error *error);

typedef struct {
    const Maze *maze;
    const char *code;         /* NULL for a drawn maze */
    const Route *route;       /* from the start; NULL to leave it out */
    const Observer *observer; /* told of progress; may be NULL */
} Figure;

typedef struct Drawing Drawing;

typedef struct {
    const char *name;
    const char *extension;
    bool (*write)(FILE *out, const Drawing *drawing, Error *error);
    bool picture;  /* one to a file, and not for a terminal */
    bool one_line; /* needs no blank line between mazes, and has no room to draw a route */
    const char *about;
} Format;

typedef enum {
    FORMAT_ASCII,
    FORMAT_UNICODE,
    FORMAT_BLOCKS,
    FORMAT_JSON,
    FORMAT_CHECKSUM,
    FORMAT_SVG,
    FORMAT_PNG,
    FORMAT_PBM,
    FORMAT_COUNT
} FormatId;
extern const Format FORMATS[FORMAT_COUNT];

/* A failed write shows in ferror(out), for the owner of the stream to report. */
bool maze_write(FILE *out, const Format *format, const Figure *figure, Error *error);

/* Pieces of JSON. json_shape gives the kind and size, with no braces. */
void json_string(FILE *out, const char *string);
void json_place(FILE *out, const Maze *maze, Cell cell);
void json_shape(FILE *out, const Maze *maze);
void json_moves(FILE *out, const Route *route);

/* The box-drawing character that reaches out to these sides. */
const char *box_glyph(unsigned sides);

/* Called for each "key = value", with section and key in lower case. `value` has no inline
 * comment; `whole_value` is all of the line after the "=". */
typedef struct {
    const char *section, *key, *value, *whole_value;
    int line;
} IniLine;
typedef bool IniEntry(void *context, const IniLine *line, Error *error);

/* An error starts with the line. A byte-order mark, UTF-16, CRLF and spaces change nothing. */
bool ini_read(const char *bytes, size_t length, IniEntry *entry, void *context, Error *error);
/* Sets one value in an INI text, and leaves every other line as it is. */
void ini_update(Text *ini, const char *section, const char *key, const char *value);

/* Any text file as UTF-8 with "\n" line ends, from UTF-8, -16 or -32, code page 437 or Latin-1. */
bool text_decode(const char *bytes, size_t length, Text *utf8, Error *error);

#endif
