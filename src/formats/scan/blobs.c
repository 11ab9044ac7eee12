/* Connected pixels, found by joining the streaks of each row to those of the row above. */
#include "plane.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool are_alike(int a, int b, int wheel) {
    return abs(a - b) <= 1 || abs(a - b) == wheel;
}

/* Just past the pixels that are the same as one. */
static int end_of_run(const uint8_t *row, int x, int width) {
    enum { WORD = 8 };
    while (x + WORD < width && memcmp(row + x, row + x + 1, WORD) == 0) x += WORD;
    while (x + 1 < width && row[x + 1] == row[x]) x++;
    return x + 1;
}

static bool find_streaks(const Plane *plane, uint8_t low, uint8_t high, Blobs *blots,
                         Error *error) {
    const size_t most = (1U << 21) + plane_area(plane) / 32;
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
            if (blots->run_count == most)
                return fail_as(ERROR_NOT_FOUND, error, "no maze: the picture is all grain");
            PixelRun *streaks =
                reserve(blots->runs, &capacity, blots->run_count + 1, sizeof *streaks, error);
            if (!streaks) return false;
            blots->runs = streaks;
            streaks[blots->run_count++] = (PixelRun){y, from, x};
        }
    }
    return true;
}

static uint8_t value_of(const Plane *plane, const PixelRun *streak) {
    return plane_row(plane, streak->y)[streak->from];
}

/* Each set's root is its first streak. `closes` is set for a streak that closes a loop. */
static void join_streaks(const Plane *plane, int wheel, int slack, Blobs *blots, bool *closes) {
    const PixelRun *streaks = blots->runs;
    for (uint32_t i = 0, above = 0; i < blots->run_count; i++) {
        const PixelRun *own = &streaks[i];
        blots->owners[i] = i;
        while (streaks[above].y < own->y - 1 ||
               (streaks[above].y < own->y && streaks[above].to + slack <= own->from))
            above++;
        for (uint32_t j = above; streaks[j].y < own->y && streaks[j].from < own->to + slack; j++) {
            if (!are_alike(value_of(plane, own), value_of(plane, &streaks[j]), wheel)) continue;
            const uint32_t a = set_root(blots->owners, i), b = set_root(blots->owners, j);
            closes[i] |= a == b;
            blots->owners[MAX(a, b)] = MIN(a, b);
        }
    }
}

static bool sum_up(const Plane *plane, Blobs *blots, const bool *closes, Error *error) {
    size_t roots = 0;
    for (uint32_t i = 0; i < blots->run_count; i++) roots += blots->owners[i] == i;
    if (!(blots->list = allocate(roots + 1, sizeof *blots->list, error))) return false;
    for (uint32_t i = 0; i < blots->run_count; i++) {
        const PixelRun *streak = &blots->runs[i];
        const Box box = {{streak->from, streak->y}, {streak->to, streak->y + 1}};
        const int length = streak->to - streak->from;
        /* A parent comes before its child, and so has its blot already. */
        if (blots->owners[i] != i) blots->owners[i] = blots->owners[blots->owners[i]];
        else
            blots->list[blots->owners[i] = (uint32_t)blots->count++] =
                (Blob){box, .value = value_of(plane, streak)};
        Blob *blot = &blots->list[blots->owners[i]];
        blot->box = box_join(blot->box, box);
        blot->area += (uint32_t)length;
        blot->run_count++;
        blot->x_sum += (streak->from + streak->to) / 2.0 * length;
        blot->y_sum += length * (streak->y + 0.5);
        blot->has_hole |= closes[i];
    }
    return true;
}

bool blobs_find(const Plane *plane, uint8_t low, uint8_t high, Connectivity touch, Blobs *blots,
                Error *error) {
    bool *closes = NULL;
    *blots = (Blobs){0};
    bool ok = find_streaks(plane, low, high, blots, error) &&
              (blots->owners = allocate(blots->run_count + 1, sizeof *blots->owners, error)) &&
              (closes = allocate(blots->run_count + 1, sizeof *closes, error));
    if (ok) join_streaks(plane, high - low, touch == BY_CORNERS, blots, closes);
    ok = ok && sum_up(plane, blots, closes, error);
    free(closes);
    return ok;
}

void blobs_paint(const Blobs *blots, Plane *plane) {
    for (size_t i = 0; i < blots->run_count; i++) {
        const PixelRun *streak = &blots->runs[i];
        memset(plane_row(plane, streak->y) + streak->from, blots->list[blots->owners[i]].value,
               (size_t)(streak->to - streak->from));
    }
}

const Blob *blobs_largest(const Blobs *blots) {
    const Blob *largest = NULL;
    for (size_t i = 0; i < blots->count; i++)
        if (!largest || blots->list[i].area > largest->area) largest = &blots->list[i];
    return largest;
}

/* The first streak that does not end before a pixel. */
static size_t streak_from(const Blobs *blots, int x, int y) {
    size_t low = 0, high = blots->run_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const PixelRun *streak = &blots->runs[middle];
        if (streak->y < y || (streak->y == y && streak->to <= x)) low = middle + 1;
        else high = middle;
    }
    return low;
}

Blob *blobs_at(const Blobs *blots, int x, int y) {
    const size_t i = streak_from(blots, x, y);
    return i < blots->run_count && blots->runs[i].y == y && blots->runs[i].from <= x
               ? &blots->list[blots->owners[i]]
               : NULL;
}

Point blob_centre_pixel(const Blobs *blots, const Blob *blot) {
    const Point centre = {blot->x_sum / blot->area, blot->y_sum / blot->area};
    Point heart = centre;
    double least = INFINITY;
    for (int y = blot->box.from[1]; y < blot->box.to[1]; y++) {
        for (size_t i = streak_from(blots, blot->box.from[0], y);
             i < blots->run_count && blots->runs[i].y == y && blots->runs[i].from < blot->box.to[0];
             i++) {
            const Point at = {
                clamp((int)centre.x, blots->runs[i].from, blots->runs[i].to - 1) + 0.5, y + 0.5};
            if (&blots->list[blots->owners[i]] != blot || point_distance(at, centre) >= least)
                continue;
            least = point_distance(at, centre);
            heart = at;
        }
    }
    return heart;
}

void blobs_free(Blobs *blots) {
    free(blots->list);
    free(blots->runs);
    free(blots->owners);
    *blots = (Blobs){0};
}
