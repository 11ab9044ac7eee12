/* The solid of a maze: it is closed, and its walls stand where the maze has them. */
#include "check.h"

enum { HEADER_BYTES = 84, TRIANGLE_BYTES = 50, PLATE_HEIGHT = 2, WALL_HEIGHT = 7 };

typedef struct {
    float x, y, z;
} Vertex;

typedef struct {
    Vertex *corners; /* three for each triangle */
    size_t count;
} Mesh;

static uint32_t u32_at(const char *bytes) {
    uint32_t number = 0;
    for (int i = 0; i < 4; i++) number |= (uint32_t)(uint8_t)bytes[i] << 8 * i;
    return number;
}

static Mesh mesh_of(const Maze *maze) {
    Text file = document_written(&(MazeDocument){.maze = maze}, FORMAT_STL);
    const size_t triangles = u32_at(file.bytes + HEADER_BYTES - 4);
    assert_int_equal(file.length, HEADER_BYTES + triangles * TRIANGLE_BYTES);
    Mesh mesh = {allocate(3 * triangles, sizeof(Vertex), &error), 3 * triangles};
    MUST(mesh.corners);
    for (size_t i = 0; i < mesh.count; i++) {
        const char *at = file.bytes + HEADER_BYTES + i / 3 * TRIANGLE_BYTES + 12 * (i % 3 + 1);
        const uint32_t bits[] = {u32_at(at), u32_at(at + 4), u32_at(at + 8)};
        memcpy(&mesh.corners[i], bits, sizeof bits);
    }
    text_free(&file);
    return mesh;
}

/* The bits of its two ends. */
typedef struct {
    uint32_t from[3], to[3];
} MeshEdge;

static MeshEdge edge_between(const Vertex *from, const Vertex *to) {
    MeshEdge edge;
    memcpy(edge.from, from, sizeof edge.from);
    memcpy(edge.to, to, sizeof edge.to);
    return edge;
}

static int compare_edges(const void *a, const void *b) {
    return memcmp(a, b, sizeof(MeshEdge));
}

/* Each edge is run through once in each direction. */
static void assert_closed(const Mesh *mesh, const char *code) {
    MeshEdge *edges = allocate(2 * mesh->count, sizeof *edges, &error);
    MUST(edges);
    MeshEdge *reversed = edges + mesh->count;
    for (size_t i = 0; i < mesh->count; i++) {
        const Vertex *from = &mesh->corners[i], *to = &mesh->corners[i - i % 3 + (i + 1) % 3];
        edges[i] = edge_between(from, to);
        reversed[i] = edge_between(to, from);
    }
    qsort(edges, mesh->count, sizeof *edges, compare_edges);
    qsort(reversed, mesh->count, sizeof *edges, compare_edges);
    for (size_t i = 0; i < mesh->count; i++)
        REQUIRE(!compare_edges(&edges[i], &reversed[i]) &&
                    (!i || compare_edges(&edges[i], &edges[i - 1])),
                "%s is not closed", code);
    free(edges);
}

/* The height of the one face that looks up at a point of the maze. */
static double height_at(const Mesh *mesh, const Maze *maze, Point point) {
    const double pitch = maze->tiles ? 6 : 10, rim = maze->tiles ? 0.24 : 2;
    /* A little aside, so that the point is on no edge. */
    const double x = point.x * pitch + rim + 0.0131,
                 y = (maze_extent(maze).y - point.y) * pitch + rim + 0.0073;
    double height = 0;
    int faces = 0;
    for (const Vertex *face = mesh->corners; face < mesh->corners + mesh->count; face += 3) {
        bool inside = true;
        for (int i = 0; i < 3; i++) {
            const Vertex a = face[i], b = face[(i + 1) % 3];
            inside &=
                (double)(b.x - a.x) * (y - (double)a.y) > (double)(b.y - a.y) * (x - (double)a.x);
        }
        if (inside) height = (double)MIN(face[0].z, MIN(face[1].z, face[2].z));
        faces += inside;
    }
    assert_int_equal(faces, 1);
    return height;
}

static Point middle_of_side(const Maze *maze, Cell cell, Direction side) {
    return maze_is_square(maze)
               ? point_towards(maze_centre(maze, cell), maze_bearing(maze, cell, side), 0.5)
               : edge_point(maze_edge(maze, cell, side), 0.5);
}

static void assert_walls_match(const Mesh *mesh, const Maze *maze) {
    for (Cell cell = 1; cell < maze->size; cell++) {
        if (maze_is_solid(maze, cell)) continue;
        const bool is_end = cell == maze->start || maze_is_goal(maze, cell);
        assert_int_equal(height_at(mesh, maze, maze_centre(maze, cell)) < PLATE_HEIGHT, is_end);
        for (Direction side = NORTH; side < maze_side_count(maze); side++)
            /* The ends have the gaps in the outer wall. */
            if (maze_next(maze, cell, side) != cell &&
                (!is_end || maze_has_neighbour(maze, cell, side)))
                assert_int_equal(lround(height_at(mesh, maze, middle_of_side(maze, cell, side))),
                                 maze_is_open(maze, cell, side) ? PLATE_HEIGHT : WALL_HEIGHT);
    }
}

TEST(every_grid_and_shape_gives_a_closed_solid_with_its_walls) {
    static const char *const codes[] = {"prim:1x2:1",
                                        "prim:9x7:1:braid=40,rooms=2",
                                        "wilson:9x9:1:shape=ring",
                                        "wilson:11x11:2:shape=star",
                                        "tiles:13x9:1",
                                        "tiles:15x15:1:shape=diamond",
                                        "wilson:7x6:1:braid=50,grid=hex",
                                        "wilson:9x7:1:shape=heart,grid=hex",
                                        "wilson:11x5:1:braid=50,grid=triangle",
                                        "wilson:15x8:1:shape=star,grid=triangle",
                                        "wilson:6x1:1:braid=30,grid=polar"};
    for (size_t i = 0; i < COUNT(codes); i++) {
        Maze maze = maze_of("%s", codes[i]);
        Mesh mesh = mesh_of(&maze);
        assert_closed(&mesh, codes[i]);
        assert_walls_match(&mesh, &maze);
        free(mesh.corners);
        maze_free(&maze);
    }
}

RUN_TESTS(CASE(every_grid_and_shape_gives_a_closed_solid_with_its_walls))
