/* Fits a grid of square tiles, whose size need not be a whole number of pixels. */
#include "wall_image.h"

#include <math.h>
#include <stdlib.h>

bool looks_tiled(const WallImage *image) {
    const double narrower = fmin(image->wall, image->corridor),
                 difference = fabs(image->wall - image->corridor);
    /* Anti-aliasing can shift an edge by a fraction of a pixel. */
    return difference < fmax(narrower / 4, fmin(narrower / 2, 1.4));
}

static void count_edge(uint32_t *profile, int *since, int at, bool wall, double unit) {
    if (wall == (*since >= 0)) return;
    if (!wall && at - *since > 0.6 * unit) {
        profile[*since]++;
        profile[at]++;
    }
    *since = wall ? at : -1;
}

/* Counts the edges between wall and floor just before each column and each row, ignoring walls too
 * thin to be tiles. `tops` is scratch space with one entry per column. */
static void count_edges(const WallImage *image, double unit, uint32_t *const profiles[2],
                        int *tops) {
    const PixelBox box = image->box;
    for (int x = box.from[0]; x <= box.to[0]; x++) tops[x] = -1;
    for (int y = box.from[1]; y <= box.to[1]; y++) {
        for (int x = box.from[0], left = -1; x <= box.to[0]; x++) {
            const bool wall = plane_get(&image->plane, x, y) == WALL;
            count_edge(profiles[0], &left, x, wall, unit);
            count_edge(profiles[1], &tops[x], y, wall, unit);
        }
    }
}

/* Whether at least `share` of the edges lie on the bands. The others may belong to black marks; too
 * many mean that the picture is not made of tiles. */
static bool cover_most_edges(const Bands *bands, const uint32_t *profile, int length, double unit,
                             double share) {
    const int reach = (int)fmax(1, unit / 6);
    double near = 0, all = 0;
    for (int at = 0, i = 0; at < length; at++) {
        while (i + 1 < bands->count && bands->list[i].from + reach < at) i++;
        all += profile[at];
        if (abs(bands->list[i].from - at) <= reach) near += profile[at];
    }
    return near >= share * all;
}

static bool find_tile_edges(const WallImage *image, double unit, uint32_t *profile, int axis,
                            Bands *bands, Error *error) {
    const int length = image->box.to[axis] + 1;
    /* An edge shorter than half a tile is noise. */
    for (int at = 0; at < length; at++) profile[at] *= profile[at] >= unit / 2;
    return bands_pick(profile, length, (int)(0.64 * unit), false, bands, error) &&
           ((bands_fit_unit(bands, &unit) &&
             cover_most_edges(bands, profile, length, unit, looks_tiled(image) ? 0.7 : 0.9)) ||
            no_maze(error, NO_GRID)) &&
           bands_fill_in(bands, unit, error);
}

/* Tests a tile's corners as well as its centre, since a black route or mark fills only the centre.
 * `*unclear` counts the tiles that are half wall. */
static bool is_wall(const Plane *plane, Band across, Band down, int *unclear) {
    const int width = across.to - across.from, height = down.to - down.from;
    const bool middle = plane_get(plane, across.from + width / 2, down.from + height / 2) == WALL;
    if (MIN(width, height) < 4) return middle;
    const int in = (width + 2) / 6, below = (height + 2) / 6;
    int corners = 0;
    for (int i = 0; i < 4; i++)
        corners += plane_get(plane, i % 2 ? across.from + in : across.to - 1 - in,
                             i / 2 ? down.from + below : down.to - 1 - below) == WALL;
    *unclear += corners == 2;
    return middle && corners >= 2;
}

static Band tile_after(const Bands *bands, int edge) {
    return (Band){bands->list[edge].from, bands->list[edge + 1].from};
}

static bool sample(const WallImage *image, const Bands bands[2], DotGrid *grid, Error *error) {
    const int width = bands[0].count - 1, height = bands[1].count - 1;
    int unclear = 0;
    if (!dot_grid_init(grid, width, height, true, error)) return false;
    for (int axis = 0; axis < 2; axis++)
        for (int i = 0; i + 1 < bands[axis].count; i++)
            grid->centres[axis][i] = band_middle(tile_after(&bands[axis], i));
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (is_wall(&image->plane, tile_after(&bands[0], x), tile_after(&bands[1], y),
                        &unclear))
                plane_row(&grid->dots, y)[x] = WALL;
    return unclear <= 2 + width * height / 25 || no_maze(error, NO_GRID);
}

bool fit_tiles(const WallImage *image, double unit, DotGrid *grid, Error *error) {
    Bands bands[2] = {{0}, {0}};
    uint32_t *const profiles[] = {allocate((size_t)image->box.to[0] + 1, sizeof(uint32_t), error),
                                  allocate((size_t)image->box.to[1] + 1, sizeof(uint32_t), error)};
    int *tops = allocate((size_t)image->box.to[0] + 1, sizeof *tops, error);
    bool ok = profiles[0] && profiles[1] && tops;
    if (ok) count_edges(image, unit, profiles, tops);
    free(tops);
    for (int axis = 0; axis < 2; axis++) {
        ok = ok && find_tile_edges(image, unit, profiles[axis], axis, &bands[axis], error);
        free(profiles[axis]);
    }
    ok = ok && sample(image, bands, grid, error);
    free(bands[0].list);
    free(bands[1].list);
    return ok;
}
