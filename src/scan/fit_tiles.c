/* Square tiles, of a size that need not be a whole number of pixels. */
#include "tracing.h"

#include <math.h>
#include <stdlib.h>

/* How often wall meets floor just before each column and each row. */
static void count_changes(const Tracing *tracing, uint32_t *const profiles[2]) {
    const Box box = tracing->box;
    for (int y = box.from[1]; y <= box.to[1]; y++) {
        bool before = false;
        for (int x = box.from[0]; x <= box.to[0]; x++) {
            const bool wall = plane_get(&tracing->plane, x, y) == WALL;
            profiles[0][x] += wall != before;
            profiles[1][y] += wall != (plane_get(&tracing->plane, x, y - 1) == WALL);
            before = wall;
        }
    }
}

static bool find_joints(const Tracing *tracing, uint32_t *profile, int axis, Bands *bands,
                        Error *error) {
    const int length = tracing->box.to[axis] + 1;
    double unit = fmin(tracing->wall, tracing->room);
    /* What is less than half a tile's edge is grain. */
    for (int at = 0; at < length; at++) profile[at] *= profile[at] >= unit / 2;
    return bands_pick(profile, length, (int)(0.64 * unit), false, bands, error) &&
           (bands_fit_unit(bands, &unit) || no_maze(error, "its walls lie on no grid")) &&
           bands_fill_in(bands, unit, error);
}

/* By its corners too, since a route or a mark in black fills only the middle. `*doubts` counts
 * those that are half wall. */
static bool is_wall(const Plane *plane, Band across, Band down, int *doubts) {
    const int width = across.to - across.from, height = down.to - down.from;
    const bool middle = plane_get(plane, across.from + width / 2, down.from + height / 2) == WALL;
    if (MIN(width, height) < 4) return middle;
    const int in = (width + 2) / 6, below = (height + 2) / 6;
    int corners = 0;
    for (int i = 0; i < 4; i++)
        corners += plane_get(plane, i % 2 ? across.from + in : across.to - 1 - in,
                             i / 2 ? down.from + below : down.to - 1 - below) == WALL;
    *doubts += corners == 2;
    return middle && corners >= 2;
}

static Band tile_after(const Bands *bands, int joint) {
    return (Band){bands->list[joint].from, bands->list[joint + 1].from};
}

static bool sample(const Tracing *tracing, const Bands bands[2], Lattice *lattice, Error *error) {
    const int width = bands[0].count - 1, height = bands[1].count - 1;
    int doubts = 0;
    if (!lattice_init(lattice, width, height, true, error)) return false;
    for (int axis = 0; axis < 2; axis++)
        for (int i = 0; i + 1 < bands[axis].count; i++)
            lattice->middles[axis][i] = band_middle(tile_after(&bands[axis], i));
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (is_wall(&tracing->plane, tile_after(&bands[0], x), tile_after(&bands[1], y),
                        &doubts))
                plane_row(&lattice->dots, y)[x] = WALL;
    return doubts <= 2 + width * height / 25 || no_maze(error, "its walls lie on no grid");
}

bool fit_tiles(const Tracing *tracing, Lattice *lattice, Error *error) {
    Bands bands[2] = {{0}, {0}};
    uint32_t *const profiles[] = {
        allocate((size_t)tracing->box.to[0] + 1, sizeof(uint32_t), error),
        allocate((size_t)tracing->box.to[1] + 1, sizeof(uint32_t), error)};
    bool ok = profiles[0] && profiles[1];
    if (ok) count_changes(tracing, profiles);
    for (int axis = 0; axis < 2; axis++) {
        ok = ok && find_joints(tracing, profiles[axis], axis, &bands[axis], error);
        free(profiles[axis]);
    }
    ok = ok && sample(tracing, bands, lattice, error);
    free(bands[0].list);
    free(bands[1].list);
    return ok;
}
