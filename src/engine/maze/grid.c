/* The table of grids, their sizes, and the geometry that is the same for all of them. */
#include "graph.h"

const GridInfo GRIDS[GRID_COUNT] = {
    {"square", "cells", "Squares in rows and columns"},
    {"hex", "hexagons", "Hexagons, with up to six ways from each"},
    {"triangle", "triangles", "Triangles that point up and down in turn"},
    {"polar", "rings", "Rings round a goal in the middle"}};

int64_t grid_cell_count(Grid grid, int width, int height) {
    return grid == GRID_POLAR ? polar_cell(MIN(width, MAX_RINGS), 0) - 1 : (int64_t)width * height;
}

Point grid_extent(Grid grid, int width, int height) {
    return grid == GRID_SQUARE ? (Point){width, height}
                               : graph_grid(grid)->extent(grid, width, height);
}

SizeText grid_size_text(Grid grid, int width, int height) {
    SizeText size;
    if (grid == GRID_POLAR) PRINT(size.text, "%d ring%s", width, plural((uint64_t)width));
    else
        PRINT(size.text, "%dx%d%s%s", width, height, grid ? " " : "",
              grid ? GRIDS[grid].cells : "");
    return size;
}

Point maze_centre(const Maze *maze, Cell cell) {
    if (!maze_is_square(maze)) return graph_grid(maze->grid)->centre(maze, cell);
    const Place at = maze_place(maze, cell);
    return (Point){at.x + 0.5, at.y + 0.5};
}

double maze_bearing(const Maze *maze, Cell cell, Direction side) {
    if (maze_is_square(maze)) return side * FULL_TURN / 4;
    const bool has_side = maze_neighbourhood(maze, cell)->side_bits & side_bit(side);
    if (!has_side) side = opposite(side);
    const Point here = maze_centre(maze, cell),
                there = maze_has_neighbour(maze, cell, side)
                            ? maze_centre(maze, maze_next(maze, cell, side))
                            : edge_point(maze_edge(maze, cell, side), 0.5);
    return has_side ? point_bearing(here, there) : point_bearing(there, here);
}

Direction maze_compass_point(const Maze *maze, Cell cell, Direction side) {
    const long quarters = lround(4 * maze_bearing(maze, cell, side) / FULL_TURN);
    return (Direction)((quarters + FLAT_DIRECTIONS) % FLAT_DIRECTIONS);
}

int maze_least_steps(const Maze *maze, Cell from, Cell to) {
    const Place a = maze_place(maze, from), b = maze_place(maze, to);
    return maze_is_square(maze) ? place_distance(a, b)
                                : graph_grid(maze->grid)->least_steps(maze, a, b);
}

Edge maze_edge(const Maze *maze, Cell cell, Direction side) {
    return graph_grid(maze->grid)->edge(maze, cell, side);
}

/* A move along a ring follows the ring. */
Edge maze_passage(const Maze *maze, Cell cell, Direction side) {
    const Way way = maze_way(maze, cell, side);
    Edge passage = {.from = maze_centre(maze, cell),
                    .to = maze_centre(maze, maze_next(maze, cell, side))};
    if (way != WAY_CLOCKWISE && way != WAY_ANTICLOCKWISE) return passage;
    passage.pivot = maze_centre(maze, maze_cell(maze, 0, 0, 0));
    passage.sweep = turn_between(point_bearing(passage.pivot, passage.from),
                                 point_bearing(passage.pivot, passage.to));
    return passage;
}

Point edge_point(Edge edge, double share) {
    return !edge_is_arc(edge)
               ? point_between(edge.from, edge.to, share)
               : point_towards(edge.pivot,
                               point_bearing(edge.pivot, edge.from) + share * edge.sweep,
                               point_distance(edge.pivot, edge.from));
}

Cell maze_cell_at(const Maze *maze, Point point) {
    return graph_grid(maze->grid)->cell_at(maze, point);
}

bool maze_list_cells(const Maze *maze, Point low, Point high, CellList *list, Error *error) {
    return graph_grid(maze->grid)->list_cells(maze, low, high, list, error);
}

Direction maze_nearest_side(const Maze *maze, Cell cell, unsigned sides, double bearing,
                            double reach) {
    const Neighbourhood *around = maze_neighbourhood(maze, cell);
    Direction nearest = WAIT;
    for (int i = 0; i < around->side_count; i++) {
        const Direction side = around->sides[i];
        if (!(sides & side_bit(side))) continue;
        const double turn = fabs(turn_between(bearing, maze_bearing(maze, cell, side)));
        if (turn >= reach) continue;
        reach = turn;
        nearest = side;
    }
    return nearest;
}

unsigned maze_inner_sides(const Maze *maze, Cell cell) {
    unsigned sides = 0;
    for (Direction side = NORTH; side < WAIT; side++)
        if (maze_has_neighbour(maze, cell, side)) sides |= side_bit(side);
    return sides;
}

Direction maze_outer_side(const Maze *maze, Cell cell, double bearing) {
    const unsigned outer =
        maze_neighbourhood(maze, cell)->side_bits & ~maze_inner_sides(maze, cell);
    return maze_nearest_side(maze, cell, outer, bearing, FULL_TURN);
}
