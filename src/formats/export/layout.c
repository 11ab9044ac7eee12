/* The layout that SVG, PNG and PBM share. */
#include "drawing.h"

/* Pixels across a picture that is neither tiny nor huge: about 200 to the inch on A4. */
enum { TARGET_PIXELS = 1600, MAX_PITCH = 64, PIXEL_BUDGET = 200000000 };

/* On the side that has the least of the lattice in front of it. */
static WallGap gap_in_outline(const Maze *maze, Cell cell,
                              const Direction preferred[FLAT_DIRECTIONS]) {
    WallGap gap = {0};
    for (int i = 0, least = INT32_MAX; i < FLAT_DIRECTIONS; i++) {
        const int outlook = lattice_distance_to_edge(maze, cell, preferred[i]);
        if (outlook < 0 || outlook >= least) continue;
        least = outlook;
        gap = (WallGap){true, place_beside(lattice_dot(maze, cell), preferred[i]), preferred[i]};
    }
    return gap;
}

/* A cell has a gap if only the outer wall parts it from the outside. */
static WallGap gap_of(const Drawing *drawing, Cell cell,
                      const Direction preferred[FLAT_DIRECTIONS]) {
    if (drawing->maze->shaped) return gap_in_outline(drawing->maze, cell, preferred);
    const Place at = lattice_dot(drawing->maze, cell);
    const int x = at.x, y = at.y;
    const int right = drawing->columns - 1, bottom = drawing->rows - 1;
    const int distance[] = {y, right - x, bottom - y, x};
    const Place edge[] = {{x, 0, at.z}, {right, y, at.z}, {x, bottom, at.z}, {0, y, at.z}};
    for (int reach = 0; reach <= 1; reach++)
        for (int i = 0; i < FLAT_DIRECTIONS; i++)
            if (distance[preferred[i]] == reach)
                return (WallGap){true, edge[preferred[i]], preferred[i]};
    return (WallGap){0};
}

ImageLayout drawing_layout(const Drawing *drawing, bool square_dots) {
    static const Direction in[] = {NORTH, WEST, SOUTH, EAST}, out[] = {SOUTH, EAST, NORTH, WEST};
    const Maze *maze = drawing->maze;
    const int across = (drawing->columns / 2 + 1) * maze->floors, down = drawing->rows / 2 + 1;
    int pitch = clamp(TARGET_PIXELS / MAX(across, down), 8, MAX_PITCH);
    while (pitch > 2 && (int64_t)across * down * pitch * pitch > PIXEL_BUDGET) pitch /= 2;
    const int wall = square_dots || maze->tiles ? pitch / 2 : MAX(1, (pitch + 4) / 10);
    const int room = square_dots || maze->tiles ? wall : pitch - wall;
    ImageLayout page = image_layout(drawing->columns, drawing->rows, maze->floors, wall, room,
                                    pitch > 2 ? MAX(3 * pitch / 2, 32) : 4);
    page.entrance = gap_of(drawing, maze->start, in);
    if (maze->goal_count == 1) page.exit = gap_of(drawing, maze->goals[0], out);
    return page;
}

static bool is_gap(const WallGap *gap, int x, int y, int z) {
    return gap->exists && gap->dot.x == x && gap->dot.y == y && gap->dot.z == z;
}

MapFeature layout_feature(const ImageLayout *page, const Drawing *drawing, int x, int y, int z) {
    const MapFeature dot = drawing_feature(drawing, x, y, z);
    const bool gap = is_gap(&page->entrance, x, y, z) || is_gap(&page->exit, x, y, z);
    return gap && dot == MAP_WALL ? MAP_FLOOR : dot;
}
