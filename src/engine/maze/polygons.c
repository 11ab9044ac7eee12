/* The grids of hexagons and of triangles. Both are stored in rows, as a square grid is, and have
 * two kinds of cell. Hexagons have flat tops, and every odd column lies half a cell lower. A
 * triangle points up if its x + y is even, and down otherwise. */
#include "graph.h"

#include <stdlib.h>

#define HALF_ROOT_3 0.8660254037844386

typedef struct {
    Direction direction;
    Way way;
    int right, down; /* to the neighbour's place */
    int sixths;      /* its bearing, in sixths of a turn */
} PolygonSide;

typedef struct {
    int side_count;
    double radius;     /* from a centre to a corner */
    double row_height; /* the columns of both grids are HALF_ROOT_3 apart */
    Point first_centre[2];
    PolygonSide sides[2][DIRECTIONS];
} Polygons;

static const Polygons HEXAGONS = {6,
                                  0.5 / HALF_ROOT_3,
                                  1,
                                  {{0.5 / HALF_ROOT_3, 0.5}, {0.5 / HALF_ROOT_3, 1}},
                                  {{{NORTH, WAY_NORTH, 0, -1, 0},
                                    {EAST, WAY_NORTHEAST, 1, -1, 1},
                                    {UP, WAY_SOUTHEAST, 1, 0, 2},
                                    {SOUTH, WAY_SOUTH, 0, 1, 3},
                                    {WEST, WAY_SOUTHWEST, -1, 0, 4},
                                    {DOWN, WAY_NORTHWEST, -1, -1, 5}},
                                   {{NORTH, WAY_NORTH, 0, -1, 0},
                                    {EAST, WAY_NORTHEAST, 1, 0, 1},
                                    {UP, WAY_SOUTHEAST, 1, 1, 2},
                                    {SOUTH, WAY_SOUTH, 0, 1, 3},
                                    {WEST, WAY_SOUTHWEST, -1, 1, 4},
                                    {DOWN, WAY_NORTHWEST, -1, 0, 5}}}};

static const Polygons TRIANGLES = {
    3,
    1,
    1.5,
    {{HALF_ROOT_3, 1}, {HALF_ROOT_3, 0.5}},
    {{{EAST, WAY_EAST, 1, 0, 1}, {SOUTH, WAY_SOUTH, 0, 1, 3}, {WEST, WAY_WEST, -1, 0, 5}},
     {{NORTH, WAY_NORTH, 0, -1, 0}, {EAST, WAY_EAST, 1, 0, 2}, {WEST, WAY_WEST, -1, 0, 4}}}};

static const Polygons *polygons_of(Grid grid) {
    return grid == GRID_HEX ? &HEXAGONS : &TRIANGLES;
}

static int kind_at(Grid grid, int x, int y) {
    return abs(grid == GRID_HEX ? x : x + y) % 2;
}

static bool link_cells(Maze *maze, Error *error) {
    const Polygons *polygons = polygons_of(maze->grid);
    maze->neighbourhood_count = 1 + COUNT(polygons->sides);
    maze->neighbourhoods = allocate(maze->neighbourhood_count, sizeof(Neighbourhood), error);
    if (!maze->neighbourhoods) return false;
    for (size_t kind = 0; kind < COUNT(polygons->sides); kind++)
        for (int i = 0; i < polygons->side_count; i++) {
            const PolygonSide side = polygons->sides[kind][i];
            add_side(&maze->neighbourhoods[1 + kind], side.direction, side.way,
                     (uint32_t)side.down * maze->step[SOUTH] + (uint32_t)side.right);
        }
    for (int y = 0; y < maze->height; y++) {
        uint16_t *row = maze->neighbourhood_of + maze_cell(maze, 0, y, 0);
        const int first = kind_at(maze->grid, 0, y);
        for (int x = 0; x < maze->width; x++) row[x] = (uint16_t)(1 + ((first + x) & 1));
    }
    return true;
}

static Point extent(Grid grid, int width, int height) {
    const Polygons *polygons = polygons_of(grid);
    return (Point){(width - 1) * HALF_ROOT_3 + 2 * polygons->first_centre[0].x,
                   height * polygons->row_height + (grid == GRID_HEX && width > 1 ? 0.5 : 0)};
}

static Point centre_at(Grid grid, int x, int y) {
    const Polygons *polygons = polygons_of(grid);
    const Point first = polygons->first_centre[kind_at(grid, x, y)];
    return (Point){first.x + x * HALF_ROOT_3, first.y + y * polygons->row_height};
}

static Point centre(const Maze *maze, Cell cell) {
    const Place at = maze_place(maze, cell);
    return centre_at(maze->grid, at.x, at.y);
}

/* Every corner lies on a whole number of twelfths of a turn from the centre. */
static Point corner(Point middle, double radius, int twelfths) {
    static const double sines[] = {0, 0.5,  HALF_ROOT_3,  1,  HALF_ROOT_3,  0.5,
                                   0, -0.5, -HALF_ROOT_3, -1, -HALF_ROOT_3, -0.5};
    return (Point){middle.x + radius * sines[(twelfths + 12) % 12],
                   middle.y - radius * sines[(twelfths + 15) % 12]};
}

static Edge edge(const Maze *maze, Cell cell, Direction direction) {
    const Polygons *polygons = polygons_of(maze->grid);
    const PolygonSide *side = polygons->sides[maze->neighbourhood_of[cell] - 1];
    const Point middle = centre(maze, cell);
    const int half_span = 6 / polygons->side_count;
    while (side->direction != direction) side++;
    return (Edge){.from = corner(middle, polygons->radius, 2 * side->sixths - half_span),
                  .to = corner(middle, polygons->radius, 2 * side->sixths + half_span)};
}

/* The column and the row that a point is in, or just beyond the grid if it is farther out. */
static Place place_near(const Maze *maze, Point point) {
    const double x = point.x / HALF_ROOT_3, y = point.y / polygons_of(maze->grid)->row_height;
    return (Place){(int)floor(fmin(fmax(x, -2), maze->width + 2)),
                   (int)floor(fmin(fmax(y, -2), maze->height + 2)), 0};
}

/* A point lies in the cell with the nearest centre. */
static Cell cell_at(const Maze *maze, Point point) {
    const Place near = place_near(maze, point);
    Place best = near;
    double least = INFINITY;
    for (int y = near.y - 1; y <= near.y; y++)
        for (int x = near.x - 1; x <= near.x; x++) {
            const double distance = point_distance(point, centre_at(maze->grid, x, y));
            if (distance < least) best = (Place){x, y, 0};
            least = fmin(least, distance);
        }
    return maze_contains(maze, best) ? maze_cell(maze, best.x, best.y, 0) : NO_CELL;
}

static bool list_cells(const Maze *maze, Point low, Point high, CellList *list, Error *error) {
    const Place first = place_near(maze, low), last = place_near(maze, high);
    for (int y = MAX(first.y - 1, 0); y <= MIN(last.y, maze->height - 1); y++)
        for (int x = MAX(first.x - 1, 0); x <= MIN(last.x, maze->width - 1); x++) {
            const Cell cell = maze_cell(maze, x, y, 0);
            if (!maze_is_solid(maze, cell) &&
                point_in_box(centre_at(maze->grid, x, y), low, high) &&
                !cells_add(list, cell, error))
                return false;
        }
    return true;
}

/* A step to the next column of hexagons also goes half a cell up or down. */
static int least_steps(const Maze *maze, Place from, Place to) {
    if (maze->grid == GRID_TRIANGLE) return place_distance(from, to);
    const int across = abs(to.x - from.x),
              halves = abs(2 * (to.y - from.y) + to.x % 2 - from.x % 2);
    return across + MAX(0, halves - across) / 2;
}

const GraphGrid POLYGON_GRID = {link_cells, extent, centre, edge, cell_at, list_cells, least_steps};
