/* What the writers share. A Drawing presents a maze, its pieces and its route as a lattice of dots.
 * Each dot is a cell, a wall or passage, or a post, so wall mazes and tile mazes are drawn
 * alike. A maze that is not square has no lattice, and only some formats can hold one. */
#ifndef FORMATS_EXPORT_DRAWING_H
#define FORMATS_EXPORT_DRAWING_H

#include <mazeplay/engine/maze/grid.h>
#include <mazeplay/engine/scene/letters.h>
#include <mazeplay/formats/export.h>
#include <mazeplay/formats/image.h>

struct Drawing {
    const Maze *maze;
    const MazeDocument *doc;
    FormatId format;
    const Pieces *pieces; /* empty for a bare maze */
    const Route *path;    /* the route cell by cell; NULL with no route */
    uint8_t *route_sides; /* per cell, the sides that the route passes; NULL with no route */
    int columns, rows;    /* of one floor's lattice */
    bool as_tiles;        /* each dot is drawn as large as a cell */
    ImageLayout layout;   /* {0} unless the format is an image */
    uint32_t ink;         /* the colour of the walls */
};

/* Leaves `route_sides` NULL, and `layout` for an image format to fill in. */
Drawing drawing_of(const MazeDocument *doc, FormatId format);
/* Fills in `route_sides` if there is a route. The caller frees them. */
bool drawing_trace_route(Drawing *drawing, Error *error);
ImageLayout drawing_layout(const Drawing *drawing);

/* What a dot shows. Each value is also its character in the text formats. */
typedef enum {
    MAP_FLOOR = ' ',
    MAP_WALL = '#',
    MAP_ROUTE = '*',
    MAP_START = LETTER_START,
    MAP_GOAL = LETTER_GOAL,
    MAP_START_ON_GOAL = '&',
    MAP_UP = LETTER_UP,
    MAP_DOWN = LETTER_DOWN,
    MAP_UP_AND_DOWN = LETTER_UP_AND_DOWN,
    MAP_PIECE = '?', /* except this one: a piece has its own letter */
} MapFeature;

/* In an image the entrance and the exit are open. */
bool drawing_is_wall(const Drawing *drawing, int x, int y, int z);
MapFeature drawing_feature(const Drawing *drawing, int x, int y, int z);
/* NULL if there is no piece at that dot. */
const Piece *drawing_piece(const Drawing *drawing, int x, int y, int z);
/* The sides by which the route leaves a dot. */
unsigned drawing_route_sides(const Drawing *drawing, int x, int y, int z);

/* The cell that a dot is, or that lies east or south of it. */
static inline Cell cell_of_dot(const Maze *maze, int x, int y, int z) {
    return maze->tiles ? maze_cell(maze, x, y, z) : maze_cell(maze, x / 2, y / 2, z);
}

/* These give MAP_FLOOR for a cell that has nothing to show. `piece` may be NULL. */
MapFeature cell_feature(const Maze *maze, Cell cell, const Piece *piece);
MapFeature cell_stairs(const Maze *maze, Cell cell);

/* A hash that is the same for a maze and for its answer. */
uint64_t document_id(const MazeDocument *doc);
/* Makes the metadata that image.h describes. */
void metadata_write(Text *metadata, const Drawing *drawing);

bool write_text(FILE *out, const Drawing *drawing, Error *error);
bool write_graph_text(FILE *out, const Drawing *drawing, Error *error);
bool write_json(FILE *out, const Drawing *drawing, Error *error);
bool write_svg(FILE *out, const Drawing *drawing, Error *error);
bool write_raster(FILE *out, const Drawing *drawing, Error *error);
bool write_pdf(FILE *out, const Drawing *drawing, Error *error);
bool write_tmx(FILE *out, const Drawing *drawing, Error *error);
bool write_stl(FILE *out, const Drawing *drawing, Error *error);

#endif
