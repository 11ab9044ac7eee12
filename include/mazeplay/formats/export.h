/* Writes a maze or a game as text, JSON, CSV, an image, a map or a solid. */
#ifndef MAZEPLAY_FORMATS_EXPORT_H
#define MAZEPLAY_FORMATS_EXPORT_H

#include <mazeplay/base/json.h>
#include <mazeplay/engine/rules/doors.h>
#include <mazeplay/formats/image.h>

#include <stdio.h>

/* What a game adds to the document of its maze. */
typedef struct {
    const char *rules;
    const uint32_t *par;  /* NULL if no route is known */
    bool par_unknown;     /* there may be one, but the search gave up */
    const uint64_t *seed; /* NULL if the rules need none */
    const Pieces *pieces;
    const DoorNeeds *doors; /* NULL to leave out whether each is needed */
} GameInfo;

typedef struct {
    const char *name;
    double width, height; /* in points */
    int margin, inner_margin;
} PaperSize;

static inline bool paper_is_bound(const PaperSize *paper) {
    return paper->inner_margin > paper->margin;
}

enum { PAPER_COUNT = 4 };
extern const PaperSize PAPER_SIZES[PAPER_COUNT];

/* How walls are drawn. Zero gives each its usual value. */
enum { MAX_WALL_PIXELS = 200, MAX_CELL_PIXELS = 500 };
typedef struct {
    int wall, cell; /* in pixels; a cell is measured between its walls */
    bool has_ink;
    uint32_t ink; /* 0xRRGGBB */
} PictureOptions;

/* A maze, and everything that is written with it. */
typedef struct {
    const Maze *maze;
    const char *code;         /* NULL to leave it out */
    const Route *route;       /* starts at the maze's start; NULL to leave it out */
    const Observer *observer; /* told of progress; may be NULL */
    const GameInfo *game;     /* NULL for a bare maze */
    /* JSON only: each cell as the player knows it, or CELL_UNKNOWN. May be NULL. */
    const uint8_t *known;
    const Route *path;      /* the route cell by cell, if its moves can slide or jump */
    const PaperSize *paper; /* PDF only; NULL for A4 */
    PictureOptions picture;
    /* A PNG, an SVG or a PDF does not show the code. It still holds it, or a game would be read
     * back as a bare maze. */
    bool hides_code;
} MazeDocument;
enum { CELL_UNKNOWN = 0xff };

typedef struct Drawing Drawing;

typedef struct {
    const char *name;
    const char *extension;
    bool (*write)(FILE *out, const Drawing *drawing, Error *error);
    bool is_image; /* one maze to a file, and not for a terminal */
    bool one_line; /* needs no blank line between mazes, and has no room to draw a route */
    bool needs_squares;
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
    FORMAT_TMX,
    FORMAT_STL,
    FORMAT_COUNT
} FormatId;
extern const ExportFormat FORMATS[FORMAT_COUNT];

/* A PDF has this and a hash of its maze as its keyword, so that an answer file can be matched to
 * the file of its maze. */
#define PDF_MAZE_KEYWORD "maze-"

/* `format` points into FORMATS. A failed write shows in ferror(out). */
bool maze_write(FILE *out, const ExportFormat *format, const MazeDocument *doc, Error *error);

/* Writes the drawing of a board for a level file, which level_board_read reads. */
bool level_board_write(FILE *out, const Maze *maze, const Pieces *pieces, Error *error);

/* [x,y], or [x,y,floor] in a maze with floors. */
void json_put_place(JsonWriter *json, const char *key, const Maze *maze, Cell cell);
/* Each of these adds members to the open object. They are: the maze's kind and size; a game's
 * code, rules and par, or nothing for a bare maze; "moves"; and all that the JSON format has. */
void json_put_shape(JsonWriter *json, const Maze *maze);
void json_put_game_name(JsonWriter *json, const MazeDocument *doc);
void json_put_moves(JsonWriter *json, const MazeDocument *doc, const Route *route);
bool json_put_maze(JsonWriter *json, const MazeDocument *doc, Error *error);

/* image_layout, for a maze that is not square. `pitch` is the pixels of a unit of maze/grid.h. */
ImageLayout graph_image_layout(const Maze *maze, int pitch, int wall_size, int margin);

/* The box-drawing character whose lines go to these sides. */
const char *box_glyph(unsigned sides);

#endif
