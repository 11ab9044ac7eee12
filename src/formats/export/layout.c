/* Chooses the sizes of an image of a maze, and the gaps in its outer wall. */
#include "drawing.h"

/* An image aims at TARGET_PIXELS on its longer side, which is about 200 to the inch on A4. The
 * pitch is the pixels from one cell to the next, and is halved while the area is over
 * PIXEL_BUDGET. */
enum { TARGET_PIXELS = 1600, MAX_PITCH = 64, PIXEL_BUDGET = 200000000 };

/* In a shaped maze the gap goes on the side with the shortest clear way to the image's edge. */
static WallGap gap_in_outline(const Maze *maze, Cell cell,
                              const Direction preferred[FLAT_DIRECTIONS]) {
    WallGap gap = {0};
    for (int i = 0, nearest = INT32_MAX; i < FLAT_DIRECTIONS; i++) {
        const int distance = lattice_distance_to_edge(maze, cell, preferred[i]);
        if (distance < 0 || distance >= nearest) continue;
        nearest = distance;
        gap = (WallGap){true, place_beside(lattice_dot(maze, cell), preferred[i]), preferred[i]};
    }
    return gap;
}

/* A cell gets a gap if only the outer wall is between it and the outside. */
static WallGap gap_of(const Drawing *drawing, Cell cell,
                      const Direction preferred[FLAT_DIRECTIONS]) {
    if (drawing->maze->shaped) return gap_in_outline(drawing->maze, cell, preferred);
    const Place at = lattice_dot(drawing->maze, cell);
    const int right = drawing->columns - 1, bottom = drawing->rows - 1;
    const int distance[] = {at.y, right - at.x, bottom - at.y, at.x};
    for (int reach = 0; reach <= 1; reach++)
        for (int i = 0; i < FLAT_DIRECTIONS; i++)
            if (distance[preferred[i]] == reach)
                return (WallGap){true, reach ? place_beside(at, preferred[i]) : at, preferred[i]};
    return (WallGap){0};
}

ImageLayout drawing_layout(const Drawing *drawing) {
    static const Direction in[] = {NORTH, WEST, SOUTH, EAST}, out[] = {SOUTH, EAST, NORTH, WEST};
    const Maze *maze = drawing->maze;
    const int across = (drawing->columns / 2 + 1) * maze->floors, down = drawing->rows / 2 + 1;
    int pitch = clamp(TARGET_PIXELS / MAX(across, down), 8, MAX_PITCH);
    while (pitch > 2 && (int64_t)across * down * pitch * pitch > PIXEL_BUDGET) pitch /= 2;
    const int wall_size = drawing->as_tiles ? pitch / 2 : MAX(1, (pitch + 4) / 10);
    const int cell_size = drawing->as_tiles ? wall_size : pitch - wall_size;
    ImageLayout layout = image_layout(drawing->columns, drawing->rows, maze->floors, wall_size,
                                      cell_size, pitch > 2 ? MAX(3 * pitch / 2, 32) : 4);
    layout.entrance = gap_of(drawing, maze->start, in);
    if (maze->goal_count == 1) layout.exit = gap_of(drawing, maze->goals[0], out);
    return layout;
}
