/* A maze to text, JSON and pictures. */
#ifndef MAZEPLAY_FORMATS_EXPORT_H
#define MAZEPLAY_FORMATS_EXPORT_H

#include <mazeplay/base/json.h>
#include <mazeplay/engine/maze/pieces.h>

#include <stdio.h>

/* What a game adds to a figure of its maze. */
typedef struct {
    const char *rules;
    const uint32_t *par;  /* NULL if no route is known */
    bool par_unknown;     /* there may be one, but the search gave up */
    const uint64_t *seed; /* NULL if the rules need none */
    const Pieces *pieces;
} GameInfo;

typedef struct {
    const char *name;
    double width, height; /* in points */
} PaperSize;

enum { PAPER_COUNT = 2 };
extern const PaperSize PAPER_SIZES[PAPER_COUNT];

typedef struct {
    const Maze *maze;
    const char *code;         /* NULL to leave it out */
    const Route *route;       /* from the start; NULL to leave it out */
    const Observer *observer; /* told of progress; may be NULL */
    const GameInfo *game;     /* NULL for a bare maze */
    /* For JSON alone: each cell as a player knows it, CELL_UNKNOWN if not at all. May be NULL. */
    const uint8_t *known;
    const Route *path;      /* the route cell by cell, if a move of it can be more than that */
    const PaperSize *paper; /* for PDF alone; NULL for the first */
} MazeDocument;
enum { CELL_UNKNOWN = 0xff };

typedef struct Drawing Drawing;

typedef struct {
    const char *name;
    const char *extension;
    bool (*write)(FILE *out, const Drawing *drawing, Error *error);
    bool is_image; /* one to a file, and not for a terminal */
    bool one_line; /* needs no blank line between mazes, and has no room to draw a route */
    const char *description;
} ExportFormat;

typedef enum {
    FORMAT_ASCII,
    FORMAT_UNICODE,
    FORMAT_BLOCKS,
    FORMAT_JSON,
    FORMAT_CHECKSUM,
    FORMAT_SVG,
    FORMAT_PNG,
    FORMAT_PBM,
    FORMAT_CODE,
    FORMAT_CSV,
    FORMAT_PDF,
    FORMAT_COUNT
} FormatId;
extern const ExportFormat FORMATS[FORMAT_COUNT];

/* By these a file with a route is matched to the one without: how each path of an SVG's route
 * begins, and the keyword of a PDF, which a hash of its maze follows. */
#define SVG_ROUTE_COLOUR "#3d8bfd"
#define SVG_ROUTE_START "<path fill=\"none\" stroke=\"" SVG_ROUTE_COLOUR "\""
#define PDF_MAZE_KEYWORD "maze-"

/* A failed write shows in ferror(out), for the owner of the stream to report. */
bool maze_write(FILE *out, const ExportFormat *format, const MazeDocument *figure, Error *error);

/* The drawing for a level file, which level_board_read reads. */
bool typed_board_write(FILE *out, const Maze *maze, const Pieces *pieces, Error *error);

/* [x,y], or [x,y,floor] in a maze with floors. */
void json_put_place(JsonWriter *json, const char *key, const Maze *maze, Cell cell);
/* Each of these adds members to the open object. They are: the maze's kind and size; a game's
 * code, rules and par, or nothing for a bare maze; "moves"; and all that the JSON format has. */
void json_put_shape(JsonWriter *json, const Maze *maze);
void json_put_game_name(JsonWriter *json, const MazeDocument *figure);
void json_put_moves(JsonWriter *json, const Route *route);
bool json_put_maze(JsonWriter *json, const MazeDocument *figure, Error *error);

/* The box-drawing character that reaches out to these sides. */
const char *box_glyph(unsigned sides);

#endif
