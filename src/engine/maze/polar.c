/* The grid of rings, whose cells rings.c numbers. A place's x is its ring. Its y counts clockwise
 * from the north-west, so that the four cells round the middle lie north, east, south and west.
 *
 * EAST is clockwise and WEST anticlockwise. The middle cell needs all four of the other directions
 * for its own sides, and the way back through a side must be its opposite. So each quarter of the
 * maze uses another of the four for going outward. */
#include "graph.h"

#define FIRST_BEARING (-FULL_TURN / 8)

static const Direction OUTWARD[] = {NORTH, UP, SOUTH, DOWN};

/* Whether the next ring out has two cells for each of this one's. */
static bool ring_divides(const Maze *maze, int ring) {
    return ring + 1 < maze->width && polar_ring_size(ring + 1) > polar_ring_size(ring);
}

/* A side on the rim has no neighbour. */
static void add_side_to(Neighbourhood *around, const Maze *maze, Cell cell, Direction side, Way way,
                        int ring, int index) {
    add_side(around, side, way, ring < maze->width ? polar_cell(ring, index) - cell : 0);
}

static void fill_neighbourhood(Neighbourhood *around, const Maze *maze, int ring, int index) {
    const Cell cell = polar_cell(ring, index);
    for (int quarter = 0; !ring && quarter < 4; quarter++)
        add_side_to(around, maze, cell, OUTWARD[quarter], (Way)quarter, 1, quarter);
    if (!ring) return;
    const int size = polar_ring_size(ring), inner = index / (size / polar_ring_size(ring - 1));
    const Direction first = OUTWARD[4 * index / size], second = OUTWARD[(4 * index / size + 1) % 4];
    const bool is_second = ring > 1 && ring_divides(maze, ring - 1) && index % 2;
    if (ring_divides(maze, ring)) {
        add_side_to(around, maze, cell, first, WAY_OUTWARD_LEFT, ring + 1, 2 * index);
        add_side_to(around, maze, cell, second, WAY_OUTWARD_RIGHT, ring + 1, 2 * index + 1);
    } else add_side_to(around, maze, cell, first, WAY_OUTWARD, ring + 1, index);
    add_side_to(around, maze, cell, EAST, WAY_CLOCKWISE, ring, (index + 1) % size);
    add_side_to(around, maze, cell, opposite(is_second ? second : first), WAY_INWARD, ring - 1,
                inner);
    add_side_to(around, maze, cell, WEST, WAY_ANTICLOCKWISE, ring, (index + size - 1) % size);
}

/* Cells share a neighbourhood along a quarter of a ring, unless the ring's size differs from that
 * of the next ring in or out. The two cells where a ring closes have their own. Returns how many
 * neighbourhoods that makes, and fills them in if the maze has room for them. */
static uint32_t assign_neighbourhoods(Maze *maze) {
    uint32_t count = 1;
    for (int ring = 0; ring < maze->width; ring++) {
        const int size = polar_ring_size(ring);
        const bool shares = ring && !ring_divides(maze, ring) && !ring_divides(maze, ring - 1);
        uint16_t *const indexes = maze->neighbourhood_of + polar_cell(ring, 0);
        for (int index = 0; index < size; count++) {
            const int end = !shares || !index || index == size - 1
                                ? index + 1
                                : MIN(size - 1, (4 * index / size + 1) * (size / 4));
            if (maze->neighbourhoods)
                fill_neighbourhood(&maze->neighbourhoods[count], maze, ring, index);
            while (index < end) indexes[index++] = (uint16_t)count;
        }
    }
    return count;
}

static bool link_cells(Maze *maze, Error *error) {
    _Static_assert(MAX_RINGS <= 2048, "with more, the neighbourhoods would not fit 16 bits");
    maze->neighbourhood_count = assign_neighbourhoods(maze);
    maze->neighbourhoods = allocate(maze->neighbourhood_count, sizeof(Neighbourhood), error);
    return maze->neighbourhoods && assign_neighbourhoods(maze);
}

static Point extent(Grid grid, int width, int height) {
    (void)grid, (void)height;
    return (Point){2 * width - 1, 2 * width - 1};
}

static Point middle_of(const Maze *maze) {
    return (Point){maze->width - 0.5, maze->width - 0.5};
}

static double bearing_along(int ring_size, double index) {
    return FIRST_BEARING + FULL_TURN * index / ring_size;
}

static Point centre(const Maze *maze, Cell cell) {
    const Place at = polar_place(cell);
    return point_towards(middle_of(maze), bearing_along(polar_ring_size(at.x), at.y + 0.5), at.x);
}

static Edge arc(const Maze *maze, double radius, double from, double to) {
    const Point middle = middle_of(maze);
    return (Edge){point_towards(middle, from, radius), point_towards(middle, to, radius), middle,
                  to - from};
}

static Edge radial_line(const Maze *maze, double bearing, double from, double to) {
    return (Edge){.from = point_towards(middle_of(maze), bearing, from),
                  .to = point_towards(middle_of(maze), bearing, to)};
}

static Edge edge(const Maze *maze, Cell cell, Direction side) {
    const Place at = polar_place(cell);
    const int way = maze_neighbourhood(maze, cell)->ways[side], size = polar_ring_size(at.x);
    const double inner = at.x - 0.5, outer = at.x + 0.5, left = bearing_along(size, at.y),
                 right = bearing_along(size, at.y + 1), between = (left + right) / 2;
    switch (way) {
    case WAY_OUTWARD: return arc(maze, outer, left, right);
    case WAY_OUTWARD_LEFT: return arc(maze, outer, left, between);
    case WAY_OUTWARD_RIGHT: return arc(maze, outer, between, right);
    case WAY_CLOCKWISE: return radial_line(maze, right, outer, inner);
    case WAY_INWARD: return arc(maze, inner, right, left);
    case WAY_ANTICLOCKWISE: return radial_line(maze, left, inner, outer);
    default: return arc(maze, outer, bearing_along(4, way), bearing_along(4, way + 1));
    }
}

/* The index of the cell at a bearing, which is counted on past the ring's ends. */
static int index_at(int ring_size, double bearing) {
    return (int)floor((bearing - FIRST_BEARING) / FULL_TURN * ring_size);
}

static Cell cell_at(const Maze *maze, Point point) {
    const double radius = point_distance(middle_of(maze), point);
    if (radius >= maze->width - 0.5) return NO_CELL;
    const int ring = (int)lround(radius), size = polar_ring_size(ring);
    return polar_cell(ring, (index_at(size, point_bearing(middle_of(maze), point)) + size) % size);
}

/* The rings and the bearings that a rectangle spans. */
typedef struct {
    int first_ring, last_ring;
    double from, to;
} Sector;

static Sector sector_around(const Maze *maze, Point low, Point high) {
    const Point middle = middle_of(maze), corners[] = {low, {high.x, low.y}, high, {low.x, high.y}},
                nearest = {fmin(fmax(middle.x, low.x), high.x),
                           fmin(fmax(middle.y, low.y), high.y)};
    const double towards = point_bearing(middle, nearest);
    double farthest = 0, left = 0, right = 0;
    for (size_t i = 0; i < COUNT(corners); i++) {
        const double turn = turn_between(towards, point_bearing(middle, corners[i]));
        farthest = fmax(farthest, point_distance(middle, corners[i]));
        left = fmin(left, turn);
        right = fmax(right, turn);
    }
    if (point_in_box(middle, low, high)) right = left + FULL_TURN;
    return (Sector){(int)fmin(point_distance(middle, nearest), maze->width),
                    (int)fmin(farthest + 1, maze->width - 1), towards + left, towards + right};
}

static bool list_part(const Maze *maze, Cell from, Cell end, Point low, Point high, CellList *list,
                      Error *error) {
    for (Cell cell = from; cell < end; cell++)
        if (point_in_box(centre(maze, cell), low, high) && !cells_add(list, cell, error))
            return false;
    return true;
}

/* A sector may cross the place where a ring closes, and then the ring's first cells come first. */
static bool list_cells(const Maze *maze, Point low, Point high, CellList *list, Error *error) {
    const Sector sector = sector_around(maze, low, high);
    for (int ring = sector.first_ring; ring <= sector.last_ring; ring++) {
        const int size = polar_ring_size(ring), first = index_at(size, sector.from),
                  count = MIN(size, index_at(size, sector.to) + 1 - first),
                  from = (first + 2 * size) % size, wrapped = MAX(0, from + count - size);
        const Cell start = polar_cell(ring, 0);
        if (!list_part(maze, start, start + (Cell)wrapped, low, high, list, error) ||
            !list_part(maze, start + (Cell)from, start + (Cell)(from + count - wrapped), low, high,
                       list, error))
            return false;
    }
    return true;
}

static int least_steps(const Maze *maze, Place from, Place to) {
    (void)maze;
    return MAX(from.x - to.x, to.x - from.x);
}

const GraphGrid POLAR_GRID = {link_cells, extent, centre, edge, cell_at, list_cells, least_steps};
