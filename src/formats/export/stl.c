/* The stl format: a plate with the walls on it, as binary STL in millimetres.
 *
 * Each face of the floor plan is raised to the top of the plate or of the walls, and an upright
 * face joins it to any lower neighbour. So every edge belongs to exactly two triangles, and no face
 * lies inside the solid. */
#include "floor_plan.h"

#include <stdlib.h>
#include <string.h>

/* A plate with more cells would be two metres wide. */
enum { MAX_STL_CELLS = 40000, HEADER_BYTES = 80 };

typedef enum { LEVEL_GROUND, LEVEL_PLATE, LEVEL_WALL } HeightLevel;
/* In millimetres. The start and the goal are hollows, in which a marble comes to rest. */
static const double HEIGHTS[] = {0, 2, 7}, HOLLOW_DEPTH = 1.2;

typedef struct {
    double pitch;       /* millimetres from one cell to the next */
    double strip_width; /* as a share of that */
} SolidScale;
static const SolidScale THIN_WALLS = {10, 0.2}, WALL_TILES = {6, 0.04};

typedef struct {
    const Drawing *drawing;
    SolidScale scale;
    double bottom_edge; /* of the maze, in its own units */
    FILE *out;          /* NULL while the triangles are only counted */
    uint32_t count;
} StlWriter;

typedef struct {
    double x, y, z;
} Vector;

/* The maze's y runs down the page, and the solid's away from the viewer. */
static Vector vertex(const StlWriter *writer, Point point, double height) {
    const SolidScale scale = writer->scale;
    return (Vector){(point.x + scale.strip_width) * scale.pitch,
                    (writer->bottom_edge - point.y + scale.strip_width) * scale.pitch, height};
}

static void put_u32(FILE *out, uint32_t number) {
    for (int byte = 0; byte < 4; byte++) putc((int)(number >> 8 * byte & 0xff), out);
}

static void put_vector(FILE *out, Vector vector) {
    const float numbers[] = {(float)vector.x, (float)vector.y, (float)vector.z};
    uint32_t bits[COUNT(numbers)];
    memcpy(bits, numbers, sizeof bits);
    for (size_t i = 0; i < COUNT(bits); i++) put_u32(out, bits[i]);
}

static Vector normal_of(Vector a, Vector b, Vector c) {
    const Vector u = {b.x - a.x, b.y - a.y, b.z - a.z}, v = {c.x - a.x, c.y - a.y, c.z - a.z},
                 n = {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    const double length = sqrt(n.x * n.x + n.y * n.y + n.z * n.z);
    return (Vector){n.x / length, n.y / length, n.z / length};
}

/* Seen from outside, the corners run anticlockwise. */
static void put_triangle(StlWriter *writer, Vector a, Vector b, Vector c) {
    const Vector vectors[] = {normal_of(a, b, c), a, b, c};
    writer->count++;
    if (!writer->out) return;
    for (size_t i = 0; i < COUNT(vectors); i++) put_vector(writer->out, vectors[i]);
    fwrite("\0", 1, 2, writer->out);
}

/* A face of the plan, and the one under it on the ground. The corners run clockwise on the page,
 * and the first lies `dip` lower than the others. */
static void put_top_and_bottom(StlWriter *writer, const Point corners[3], HeightLevel level,
                               double dip) {
    const double height = HEIGHTS[level];
    put_triangle(writer, vertex(writer, corners[0], height - dip),
                 vertex(writer, corners[2], height), vertex(writer, corners[1], height));
    put_triangle(writer, vertex(writer, corners[0], 0), vertex(writer, corners[1], 0),
                 vertex(writer, corners[2], 0));
}

/* It faces to the right of the way from `from` to `to`. It is cut at each level, since a lower face
 * may end beside it there. */
static void put_upright(StlWriter *writer, Point from, Point to, HeightLevel low,
                        HeightLevel high) {
    for (HeightLevel level = low; level < high; level++) {
        const Vector first = vertex(writer, from, HEIGHTS[level]),
                     opposite_corner = vertex(writer, to, HEIGHTS[level + 1]);
        put_triangle(writer, first, vertex(writer, to, HEIGHTS[level]), opposite_corner);
        put_triangle(writer, first, opposite_corner, vertex(writer, from, HEIGHTS[level + 1]));
    }
}

static HeightLevel level_of(bool is_wall) {
    return is_wall ? LEVEL_WALL : LEVEL_PLATE;
}

/* A half-edge has half of its strip, and a slice each of its post and of the cell on its right. */
static void put_half_edge(StlWriter *writer, const HalfEdge *edge, const HalfEdge *other_half) {
    const Maze *maze = writer->drawing->maze;
    const Point far_right = other_half->left;
    const HeightLevel strip = level_of(edge->is_wall), post = level_of(edge->post_is_wall),
                      cell = edge->cell == NO_CELL
                                 ? LEVEL_GROUND
                                 : level_of(floor_plan_is_filled(writer->drawing, edge->cell));
    put_top_and_bottom(writer, (Point[]){edge->right, edge->left, far_right}, strip, 0);
    if (edge->post_has_area)
        put_top_and_bottom(writer, (Point[]){edge->from, edge->left, edge->right}, post, 0);
    put_upright(writer, edge->right, edge->left, strip, post);
    put_upright(writer, edge->right, far_right, cell, strip);
    if (cell == LEVEL_GROUND) return;
    const bool is_end = edge->cell == maze->start || maze_is_goal(maze, edge->cell);
    put_top_and_bottom(writer, (Point[]){maze_centre(maze, edge->cell), edge->right, far_right},
                       cell, is_end ? HOLLOW_DEPTH : 0);
}

static void put_plan(StlWriter *writer, const FloorPlan *plan) {
    for (size_t i = 0; i < plan->count; i++)
        put_half_edge(writer, &plan->edges[i], &plan->edges[i ^ 1]);
}

bool write_stl(FILE *out, const Drawing *drawing, Error *error) {
    const Maze *maze = drawing->maze;
    if (maze_cell_count(maze) > MAX_STL_CELLS)
        return fail(error, "stl takes at most %d cells, which is more than a printer has room for",
                    MAX_STL_CELLS);
    StlWriter writer = {drawing, maze->tiles ? WALL_TILES : THIN_WALLS, maze_extent(maze).y,
                        .out = NULL};
    FloorPlan plan;
    const bool ok = floor_plan_make(&plan, drawing, writer.scale.strip_width, error);
    if (ok) {
        char header[HEADER_BYTES] = "";
        put_plan(&writer, &plan);
        PRINT(header, "mazeplay %s", drawing->doc->code ? drawing->doc->code : "");
        fwrite(header, 1, sizeof header, out);
        put_u32(out, writer.count);
        writer.out = out;
        put_plan(&writer, &plan);
    }
    free(plan.edges);
    return ok;
}
