/* Straightens a maze, and fits a square grid of thin walls or of tiles to it. */
#include "wall_image.h"

/* Fits tiles of about `tile` pixels, or thin walls if `tile` is 0. */
static bool fit_dot_grid(const WallImage *image, double tile, ScanResult *result, Error *error) {
    DotGrid grid = {0};
    const bool ok =
        (tile > 0 ? fit_tiles(image, tile, &grid, error) : fit_walls(image, &grid, error)) &&
        dot_grid_to_maze(&grid, result, error);
    dot_grid_free(&grid);
    if (!ok) scan_result_free(result);
    result->placement.corridor = tile > 0 ? tile : image->corridor;
    return ok;
}

/* Tries tiles and thin walls, the likelier first. Thin lines are not tried as tiles, since that
 * would fit any drawing. The wall's width is tried as a tile size, because a route drawn in black
 * narrows the corridors but not the walls. */
static bool fit_straight(const WallImage *image, ScanResult *result, Error *error) {
    enum { MIN_TILE = 6 };
    const double narrower = fmin(image->wall, image->corridor);
    if (looks_tiled(image))
        return fit_dot_grid(image, narrower, result, error) ||
               (error->kind == ERROR_UNSUITABLE && fit_dot_grid(image, 0, result, error));
    return fit_dot_grid(image, 0, result, error) ||
           (error->kind == ERROR_UNSUITABLE && image->wall > narrower &&
            fit_dot_grid(image, image->wall, result, error)) ||
           (error->kind == ERROR_UNSUITABLE && narrower >= MIN_TILE &&
            image->corridor < 3.5 * narrower && fit_dot_grid(image, narrower, result, error));
}

bool fit_grid(const WallImage *image, ScanResult *result, Error *error) {
    Slant slant;
    /* Keep the measured widths: straightening frays the edges, so the walls would seem thinner. */
    WallImage straight = {.wall = image->wall, .corridor = image->corridor};
    const bool ok = slant_find(image, &slant, &straight, error) &&
                    fit_straight(straight.plane.pixels ? &straight : image, result, error);
    wall_image_free(&straight);
    result->placement.slant = slant;
    return ok;
}
