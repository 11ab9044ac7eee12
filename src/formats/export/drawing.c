/* Says what is at each dot of a maze's lattice, for all the formats. */
#include "drawing.h"

bool drawing_progress(const Drawing *drawing, uint64_t done, uint64_t total, Error *error) {
    return report_progress(drawing->doc->observer, done, total, error);
}

static Cell cell_at(const Maze *maze, int x, int y, int z) {
    return maze->tiles ? maze_cell(maze, x, y, z) : maze_cell(maze, x / 2, y / 2, z);
}

static bool is_cell(const Maze *maze, int x, int y) {
    return maze->tiles || (x & y & 1);
}

unsigned drawing_route_sides(const Drawing *drawing, int x, int y, int z) {
    if (!drawing->route_sides) return 0;
    const unsigned sides = drawing->route_sides[cell_at(drawing->maze, x, y, z)];
    if (is_cell(drawing->maze, x, y)) return sides;
    if (x % 2 == y % 2) return 0;
    const Direction side = x % 2 ? NORTH : WEST;
    return sides & side_bit(side) ? side_bit(side) | side_bit(opposite(side)) : 0U;
}

const Route *drawing_path(const Drawing *drawing) {
    return drawing->doc->path ? drawing->doc->path : drawing->doc->route;
}

Cell drawing_next(const Drawing *drawing, Cell cell, unsigned move) {
    const GameInfo *game = drawing->doc->game;
    return path_next(drawing->maze, game ? game->pieces : NULL, cell, move);
}

MapFeature drawing_stairs(const Drawing *drawing, Cell cell) {
    static const MapFeature stairs[] = {MAP_FLOOR, MAP_UP, MAP_DOWN, MAP_UP_AND_DOWN};
    return stairs[drawing->maze->cells[cell] >> UP & 3];
}

const Piece *drawing_piece(const Drawing *drawing, int x, int y, int z) {
    const GameInfo *game = drawing->doc->game;
    return game && is_cell(drawing->maze, x, y)
               ? pieces_at(game->pieces, cell_at(drawing->maze, x, y, z))
               : NULL;
}

/* A post that no wall touches is tiny among lines, but as a tile it would be a pillar, so there it
 * is left out. */
bool drawing_is_wall(const Drawing *drawing, int x, int y, int z) {
    const Maze *maze = drawing->maze;
    return lattice_is_wall(maze, x, y, z) &&
           !(drawing->as_tiles && lattice_is_lone_post(maze, x, y, z));
}

MapFeature drawing_feature(const Drawing *drawing, int x, int y, int z) {
    const Maze *maze = drawing->maze;
    if (drawing_is_wall(drawing, x, y, z)) return MAP_WALL;
    if (is_cell(maze, x, y)) {
        const Cell cell = cell_at(maze, x, y, z);
        if (cell == maze->start) return maze_is_goal(maze, cell) ? MAP_START_ON_GOAL : MAP_START;
        if (maze_is_goal(maze, cell)) return MAP_GOAL;
        if (drawing_piece(drawing, x, y, z)) return MAP_PIECE;
        if (drawing_stairs(drawing, cell) != MAP_FLOOR) return drawing_stairs(drawing, cell);
    }
    return drawing_route_sides(drawing, x, y, z) ? MAP_ROUTE : MAP_FLOOR;
}
