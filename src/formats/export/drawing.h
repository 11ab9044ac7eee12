/* What the writers share. A Drawing presents a maze, its pieces and its route as a lattice of dots.
 * Each dot is a cell, a wall or passage, or a post, so wall mazes and tile mazes are drawn
 * alike. */
#ifndef FORMATS_EXPORT_DRAWING_H
#define FORMATS_EXPORT_DRAWING_H

#include <mazeplay/formats/export.h>
#include <mazeplay/formats/export/pixel_symbols.h>

struct Drawing {
    const Maze *maze;
    const MazeDocument *doc;
    uint8_t *route_sides; /* per cell, the sides that the route passes; NULL with no route */
    int columns, rows;    /* of one floor's lattice */
    bool as_tiles;        /* each dot is drawn as large as a cell */
};

/* Leaves `route_sides` NULL. */
static inline Drawing drawing_of(const MazeDocument *doc) {
    const Maze *maze = doc->maze;
    return (Drawing){
        maze, doc, NULL, lattice_span(maze, maze->width), lattice_span(maze, maze->height), false};
}

/* What a dot shows. Each value is also its character in the text formats. */
typedef enum {
    MAP_FLOOR = ' ',
    MAP_WALL = '#',
    MAP_ROUTE = '*',
    MAP_START = 'S',
    MAP_GOAL = 'G',
    MAP_START_ON_GOAL = '&',
    MAP_UP = '<',
    MAP_DOWN = '>',
    MAP_UP_AND_DOWN = 'x',
    MAP_PIECE = '?', /* except this one: a piece has its own letter */
} MapFeature;

bool drawing_is_wall(const Drawing *drawing, int x, int y, int z);
MapFeature drawing_feature(const Drawing *drawing, int x, int y, int z);
/* NULL if there is no piece at that dot. */
const Piece *drawing_piece(const Drawing *drawing, int x, int y, int z);
static inline bool drawing_has_pieces(const Drawing *drawing) {
    return drawing->doc->game && drawing->doc->game->pieces->count;
}
static inline bool shape_has_letter(PieceShape shape) {
    return shape == SHAPE_KEY || shape == SHAPE_DOOR || shape == SHAPE_MONSTER ||
           shape == SHAPE_PORTAL;
}
/* The route cell by cell, and the cell that one of its moves leads to. */
const Route *drawing_path(const Drawing *drawing);
Cell drawing_next(const Drawing *drawing, Cell cell, unsigned move);
/* The feature of the cell's stairs, or MAP_FLOOR if it has none. */
MapFeature drawing_stairs(const Drawing *drawing, Cell cell);
/* The sides by which the route leaves a dot. */
unsigned drawing_route_sides(const Drawing *drawing, int x, int y, int z);
/* False if the observer says stop. */
bool drawing_progress(const Drawing *drawing, uint64_t done, uint64_t total, Error *error);

/* `square_dots` makes walls as wide as cells, as in a tile maze. */
ImageLayout drawing_layout(const Drawing *drawing, bool square_dots);
/* As drawing_feature, but with the entrance and the exit open. */
MapFeature layout_feature(const ImageLayout *layout, const Drawing *drawing, int x, int y, int z);

/* `u`, `v` and `size` are as in pixel_symbols.h. */
bool in_triangle(int u, int v, int size, Direction pointing);
PaletteIndex feature_pixel(MapFeature feature, int u, int v, int size);

/* Makes the metadata that image.h describes. */
void metadata_write(Text *metadata, const Drawing *drawing, const ImageLayout *layout,
                    bool as_tiles);

bool write_ascii(FILE *out, const Drawing *drawing, Error *error);
bool write_unicode(FILE *out, const Drawing *drawing, Error *error);
bool write_blocks(FILE *out, const Drawing *drawing, Error *error);
bool write_json(FILE *out, const Drawing *drawing, Error *error);
bool write_svg(FILE *out, const Drawing *drawing, Error *error);
bool write_png(FILE *out, const Drawing *drawing, Error *error);
bool write_pbm(FILE *out, const Drawing *drawing, Error *error);
bool write_csv(FILE *out, const Drawing *drawing, Error *error);
bool write_pdf(FILE *out, const Drawing *drawing, Error *error);

#endif
