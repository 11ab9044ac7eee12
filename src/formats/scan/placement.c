/* Maps between the points of a picture and the cells of its maze. */
#include "wall_image.h"

#include <stdlib.h>

bool placement_init(Placement *placement, const Maze *maze, Error *error) {
    return (placement->centres[0] = allocate((size_t)maze->width, sizeof(double), error)) &&
           (placement->centres[1] = allocate((size_t)maze->height, sizeof(double), error));
}

void placement_free(Placement *placement) {
    free(placement->centres[0]);
    free(placement->centres[1]);
    plane_free(&placement->floor_map.clearance);
    *placement = (Placement){0};
}

void scan_result_free(ScanResult *result) {
    maze_free(&result->maze);
    placement_free(&result->placement);
    *result = (ScanResult){0};
}

Point placement_point(const Placement *placement, const Maze *maze, Cell cell) {
    const Place at = maze_place(maze, cell);
    return slant_to_picture(&placement->slant,
                            (Point){placement->centres[0][at.x], placement->centres[1][at.y]});
}

/* Returns the index of the nearest centre, or -1 if `at` is more than half a cell past either
 * end. */
static int nearest(const double *centres, int count, double corridor, double at) {
    int low = 0, high = count - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (2 * at > centres[middle] + centres[middle + 1]) low = middle + 1;
        else high = middle;
    }
    const double pitch = count > 1 ? (centres[count - 1] - centres[0]) / (count - 1) : corridor;
    return at < centres[0] - pitch / 2 || at > centres[count - 1] + pitch / 2 ? -1 : low;
}

Cell placement_cell(const Placement *placement, const Maze *maze, Point at) {
    const Point on_page = slant_to_page(&placement->slant, at);
    const int x = nearest(placement->centres[0], maze->width, placement->corridor, on_page.x),
              y = nearest(placement->centres[1], maze->height, placement->corridor, on_page.y);
    return MIN(x, y) < 0 ? NO_CELL : maze_cell(maze, x, y, 0);
}
