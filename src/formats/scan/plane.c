#include "plane.h"

#include <stdlib.h>
#include <string.h>

bool plane_init(Plane *plane, int width, int height, Error *error) {
    *plane = (Plane){allocate((size_t)width, (size_t)height, error), width, height};
    return plane->pixels;
}

bool plane_copy(const Plane *plane, Plane *copy, Error *error) {
    if (!plane_init(copy, plane->width, plane->height, error)) return false;
    memcpy(copy->pixels, plane->pixels, plane_area(plane));
    return true;
}

void plane_free(Plane *plane) {
    free(plane->pixels);
    *plane = (Plane){0};
}

static void spread_from_row(uint8_t *restrict row, const uint8_t *restrict before, int width) {
    enum { DIAGONAL_STEP = 4 };
    for (int x = 0; x < width; x++) {
        const int aside = MIN(before[MAX(x - 1, 0)], before[MIN(x + 1, width - 1)]);
        const int min = MIN(before[x] + DISTANCE_UNIT, aside + DIAGONAL_STEP);
        row[x] = (uint8_t)MIN(row[x], min);
    }
}

void plane_distance_transform(Plane *plane) {
    for (int step = 1; step >= -1; step -= 2) {
        for (int i = 0; i < plane->height; i++) {
            const int y = step > 0 ? i : plane->height - 1 - i;
            uint8_t *row = plane_row(plane, y);
            if (i) spread_from_row(row, plane_row(plane, y - step), plane->width);
            for (int n = 0, x = step > 0 ? 0 : plane->width - 1, last = MAX_DISTANCE;
                 n < plane->width; n++, x += step)
                row[x] = (uint8_t)(last = MIN(row[x], last + DISTANCE_UNIT));
        }
    }
}

PixelBox box_join(PixelBox a, PixelBox b) {
    return (PixelBox){{MIN(a.from[0], b.from[0]), MIN(a.from[1], b.from[1])},
                      {MAX(a.to[0], b.to[0]), MAX(a.to[1], b.to[1])}};
}

static int ascending(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

void sort_ints(int *numbers, int count) {
    qsort(numbers, (size_t)count, sizeof *numbers, ascending);
}

bool boxes_are_close(PixelBox a, PixelBox b, double gap) {
    return a.from[0] - b.to[0] < gap && b.from[0] - a.to[0] < gap && a.from[1] - b.to[1] < gap &&
           b.from[1] - a.to[1] < gap;
}
