#include "hull.h"

#include <stdlib.h>

enum { MISSING = INT32_MAX / 2 };

/* Replaces the values with their lower convex hull. `corners` is scratch space. */
static void lower_hull(int *values, int count, int *corners) {
    int top = 0;
    for (int i = 0; i < count; i++) {
        if (values[i] == MISSING) continue;
        while (top >= 2 && ((int64_t)values[corners[top - 1]] - values[corners[top - 2]]) *
                                   (i - corners[top - 2]) >=
                               ((int64_t)values[i] - values[corners[top - 2]]) *
                                   (corners[top - 1] - corners[top - 2]))
            top--;
        corners[top++] = i;
    }
    for (int c = 0; c + 1 < top; c++) {
        const int from = corners[c], length = corners[c + 1] - from;
        for (int i = 1; i < length; i++)
            values[from + i] =
                values[from] +
                (int)lround((double)(values[from + length] - values[from]) * i / length);
    }
}

bool hull_of_walls(const Blobs *blobs, int height, Hull *hull, Error *error) {
    hull_free(hull);
    int *from = allocate(3 * (size_t)height, sizeof *from, error);
    if (!from) return false;
    /* The right ends are negated at first, so that they too have a lower hull. */
    int *to = from + height, *scratch = to + height;
    for (int y = 0; y < height; y++) from[y] = to[y] = MISSING;
    for (size_t i = 0; i < blobs->run_count; i++) {
        const PixelRun *run = &blobs->runs[i];
        if (blobs->list[blobs->owners[i]].value != WALL) continue;
        from[run->y] = MIN(from[run->y], run->from);
        to[run->y] = MIN(to[run->y], -run->to);
    }
    lower_hull(from, height, scratch);
    lower_hull(to, height, scratch);
    for (int y = 0; y < height; y++) to[y] = -to[y];
    *hull = (Hull){from, to, height};
    return true;
}

bool hull_is_near(const Hull *hull, PixelRun run, int distance) {
    for (int step = -1; step <= 1; step++) {
        const int y = run.y + step * distance;
        if (y >= 0 && y < hull->height && run.to + distance > hull->from[y] &&
            run.from - distance < hull->to[y])
            return true;
    }
    return false;
}

void hull_free(Hull *hull) {
    free(hull->from);
    *hull = (Hull){0};
}
