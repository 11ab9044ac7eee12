/* Labels connected components, by joining each row's runs of pixels to those of the row above. */
#include "plane.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BLOBS = 1 << 18 };
#define TOO_NOISY "no maze: the picture has too much noise"

/* Whether two values are equal or adjacent on a wheel whose highest is `wheel` above its lowest. */
static bool are_alike(int a, int b, int wheel) {
    return abs(a - b) <= 1 || abs(a - b) == wheel;
}

/* Returns the x just past the run of equal pixels that starts at `x`. */
static int end_of_run(const uint8_t *row, int x, int width) {
    enum { WORD = 8 };
    while (x + WORD < width && memcmp(row + x, row + x + 1, WORD) == 0) x += WORD;
    while (x + 1 < width && row[x + 1] == row[x]) x++;
    return x + 1;
}

static bool find_runs(const Plane *plane, uint8_t low, uint8_t high, Blobs *blobs, Error *error) {
    const size_t max_runs = (1U << 21) + plane_area(plane) / 32;
    size_t capacity = 0;
    for (int y = 0; y < plane->height; y++) {
        const uint8_t *row = plane_row(plane, y);
        for (int x = 0; x < plane->width;) {
            const int from = x, value = row[from];
            x = end_of_run(row, from, plane->width);
            if (value < low || value > high) continue;
            while (x < plane->width && row[x] >= low && row[x] <= high &&
                   are_alike(row[x], value, high - low))
                x = end_of_run(row, x, plane->width);
            if (blobs->run_count == max_runs) return fail_as(ERROR_UNSUITABLE, error, TOO_NOISY);
            PixelRun *runs =
                reserve(blobs->runs, &capacity, blobs->run_count + 1, sizeof *runs, error);
            if (!runs) return false;
            blobs->runs = runs;
            runs[blobs->run_count++] = (PixelRun){y, from, x};
        }
    }
    return true;
}

static uint8_t value_of(const Plane *plane, const PixelRun *run) {
    return plane_row(plane, run->y)[run->from];
}

/* How a run meets the row above. */
typedef struct {
    int overlap; /* the number of its pixels that have one of the same blob above them */
    bool closes_loop;
} Joint;

/* A union-find over the runs, in which each set's root is its first run. */
static void join_runs(const Plane *plane, int wheel, int slack, Blobs *blobs, Joint *joints) {
    const PixelRun *runs = blobs->runs;
    for (uint32_t i = 0, above = 0; i < blobs->run_count; i++) {
        const PixelRun *own = &runs[i];
        blobs->owners[i] = i;
        while (runs[above].y < own->y - 1 ||
               (runs[above].y < own->y && runs[above].to + slack <= own->from))
            above++;
        for (uint32_t j = above; runs[j].y < own->y && runs[j].from < own->to + slack; j++) {
            if (!are_alike(value_of(plane, own), value_of(plane, &runs[j]), wheel)) continue;
            const uint32_t a = set_root(blobs->owners, i), b = set_root(blobs->owners, j);
            joints[i].closes_loop |= a == b;
            joints[i].overlap += MIN(own->to, runs[j].to) - MAX(own->from, runs[j].from);
            blobs->owners[MAX(a, b)] = MIN(a, b);
        }
    }
}

static bool collect_blobs(const Plane *plane, Blobs *blobs, const Joint *joints, Error *error) {
    size_t roots = 0;
    for (uint32_t i = 0; i < blobs->run_count; i++) roots += blobs->owners[i] == i;
    if (roots > MAX_BLOBS) return fail_as(ERROR_UNSUITABLE, error, TOO_NOISY);
    if (!(blobs->list = allocate(roots, sizeof *blobs->list, error))) return false;
    for (uint32_t i = 0; i < blobs->run_count; i++) {
        const PixelRun *run = &blobs->runs[i];
        const PixelBox box = {{run->from, run->y}, {run->to, run->y + 1}};
        const int length = run->to - run->from;
        /* A parent comes before its child, so its owner is already a blob's index. */
        if (blobs->owners[i] != i) blobs->owners[i] = blobs->owners[blobs->owners[i]];
        else
            blobs->list[blobs->owners[i] = (uint32_t)blobs->count++] =
                (Blob){box, .value = value_of(plane, run)};
        Blob *blob = &blobs->list[blobs->owners[i]];
        blob->box = box_join(blob->box, box);
        blob->area += (uint32_t)length;
        blob->perimeter += (uint32_t)(2 + 2 * (length - joints[i].overlap));
        blob->run_count++;
        blob->x_sum += (run->from + run->to) / 2.0 * length;
        blob->y_sum += length * (run->y + 0.5);
        blob->has_hole |= joints[i].closes_loop;
    }
    return true;
}

bool blobs_find(const Plane *plane, uint8_t low, uint8_t high, Connectivity connectivity,
                Blobs *blobs, Error *error) {
    Joint *joints = NULL;
    *blobs = (Blobs){0};
    bool ok = find_runs(plane, low, high, blobs, error) &&
              (blobs->owners = allocate(blobs->run_count, sizeof *blobs->owners, error)) &&
              (joints = allocate(blobs->run_count, sizeof *joints, error));
    if (ok) join_runs(plane, high - low, connectivity == BY_CORNERS, blobs, joints);
    ok = ok && collect_blobs(plane, blobs, joints, error);
    free(joints);
    return ok;
}

void blobs_paint(const Blobs *blobs, Plane *plane) {
    for (size_t i = 0; i < blobs->run_count; i++) {
        const PixelRun *run = &blobs->runs[i];
        memset(plane_row(plane, run->y) + run->from, blobs->list[blobs->owners[i]].value,
               (size_t)(run->to - run->from));
    }
}

const Blob *blobs_largest(const Blobs *blobs) {
    const Blob *largest = NULL;
    for (size_t i = 0; i < blobs->count; i++)
        if (!largest || blobs->list[i].area > largest->area) largest = &blobs->list[i];
    return largest;
}

/* Returns the index of the first run that does not end before the pixel x, y. */
static size_t first_run_from(const Blobs *blobs, int x, int y) {
    size_t low = 0, high = blobs->run_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const PixelRun *run = &blobs->runs[middle];
        if (run->y < y || (run->y == y && run->to <= x)) low = middle + 1;
        else high = middle;
    }
    return low;
}

Blob *blobs_at(const Blobs *blobs, int x, int y) {
    const size_t i = first_run_from(blobs, x, y);
    return i < blobs->run_count && blobs->runs[i].y == y && blobs->runs[i].from <= x
               ? &blobs->list[blobs->owners[i]]
               : NULL;
}

Point blob_centre_pixel(const Blobs *blobs, const Blob *blob) {
    const Point centre = {blob->x_sum / blob->area, blob->y_sum / blob->area};
    Point best = centre;
    double nearest = INFINITY;
    for (int y = blob->box.from[1]; y < blob->box.to[1]; y++) {
        for (size_t i = first_run_from(blobs, blob->box.from[0], y);
             i < blobs->run_count && blobs->runs[i].y == y && blobs->runs[i].from < blob->box.to[0];
             i++) {
            const Point at = {
                clamp((int)centre.x, blobs->runs[i].from, blobs->runs[i].to - 1) + 0.5, y + 0.5};
            if (&blobs->list[blobs->owners[i]] != blob || point_distance(at, centre) >= nearest)
                continue;
            nearest = point_distance(at, centre);
            best = at;
        }
    }
    return best;
}

void blobs_free(Blobs *blobs) {
    free(blobs->list);
    free(blobs->runs);
    free(blobs->owners);
    *blobs = (Blobs){0};
}
