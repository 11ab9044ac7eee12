/* Says what is at each dot of a maze's lattice, for all the formats. */
#include "drawing.h"

#include <mazeplay/formats/draw.h>

Drawing drawing_of(const MazeDocument *doc, FormatId format) {
    static const Pieces no_pieces;
    const Maze *maze = doc->maze;
    const Colour usual_ink = format == FORMAT_PDF || format == FORMAT_PBM ? 0 : PAPER_WALL;
    return (Drawing){.maze = maze,
                     .doc = doc,
                     .format = format,
                     .pieces = doc->game ? doc->game->pieces : &no_pieces,
                     .path = doc->route && doc->path ? doc->path : doc->route,
                     .columns = lattice_span(maze, maze->width),
                     .rows = lattice_span(maze, maze->height),
                     .as_tiles = maze->tiles || format == FORMAT_BLOCKS || format == FORMAT_CSV ||
                                 format == FORMAT_PBM || format == FORMAT_TMX,
                     .ink = doc->picture.has_ink ? doc->picture.ink : usual_ink};
}

bool drawing_trace_route(Drawing *drawing, Error *error) {
    const Maze *maze = drawing->maze;
    if (!drawing->path) return true;
    if (!(drawing->route_sides = allocate(maze->size, 1, error))) return false;
    Cell cell = maze->start;
    for (size_t i = 0; i < drawing->path->length; i++) {
        const unsigned move = drawing->path->moves[i];
        const Cell from = cell;
        cell = path_next(maze, drawing->pieces, from, move);
        if (move >= WAIT) continue;
        drawing->route_sides[from] |= side_bit(move);
        drawing->route_sides[cell] |= side_bit(opposite(move));
    }
    return true;
}

static bool is_cell(const Maze *maze, int x, int y) {
    return maze->tiles || (x & y & 1);
}

unsigned drawing_route_sides(const Drawing *drawing, int x, int y, int z) {
    if (!drawing->route_sides) return 0;
    const unsigned sides = drawing->route_sides[cell_of_dot(drawing->maze, x, y, z)];
    if (is_cell(drawing->maze, x, y)) return sides;
    if (x % 2 == y % 2) return 0;
    const Direction side = x % 2 ? NORTH : WEST;
    return sides & side_bit(side) ? side_bit(side) | side_bit(opposite(side)) : 0U;
}

const Piece *drawing_piece(const Drawing *drawing, int x, int y, int z) {
    const Maze *maze = drawing->maze;
    return is_cell(maze, x, y) ? pieces_at(drawing->pieces, cell_of_dot(maze, x, y, z)) : NULL;
}

static bool is_gap(const WallGap *gap, int x, int y, int z) {
    return gap->exists && gap->dot.x == x && gap->dot.y == y && gap->dot.z == z;
}

/* A post that no wall touches is tiny among lines, but if it is as large as a cell it would be a
 * pillar, so then it is left out. */
bool drawing_is_wall(const Drawing *drawing, int x, int y, int z) {
    const Maze *maze = drawing->maze;
    const bool thick =
        drawing->as_tiles || drawing->layout.wall_size >= MAX(1, drawing->layout.cell_size);
    return lattice_is_wall(maze, x, y, z) && !(thick && lattice_is_lone_post(maze, x, y, z)) &&
           !is_gap(&drawing->layout.entrance, x, y, z) && !is_gap(&drawing->layout.exit, x, y, z);
}

MapFeature cell_stairs(const Maze *maze, Cell cell) {
    static const MapFeature stairs[] = {MAP_FLOOR, MAP_UP, MAP_DOWN, MAP_UP_AND_DOWN};
    return maze_is_square(maze) ? stairs[maze->cells[cell] >> UP & 3] : MAP_FLOOR;
}

MapFeature cell_feature(const Maze *maze, Cell cell, const Piece *piece) {
    if (cell == maze->start) return maze_is_goal(maze, cell) ? MAP_START_ON_GOAL : MAP_START;
    if (maze_is_goal(maze, cell)) return MAP_GOAL;
    return piece ? MAP_PIECE : cell_stairs(maze, cell);
}

MapFeature drawing_feature(const Drawing *drawing, int x, int y, int z) {
    const Maze *maze = drawing->maze;
    if (drawing_is_wall(drawing, x, y, z)) return MAP_WALL;
    if (is_cell(maze, x, y)) {
        const Cell cell = cell_of_dot(maze, x, y, z);
        const MapFeature feature = cell_feature(maze, cell, pieces_at(drawing->pieces, cell));
        if (feature != MAP_FLOOR) return feature;
    }
    return drawing_route_sides(drawing, x, y, z) ? MAP_ROUTE : MAP_FLOOR;
}
