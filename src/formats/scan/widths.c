/* Measures the widths of corridors and walls. At many random points it takes the horizontal and the
 * vertical chord, and the shorter one is the width there. */
#include "wall_image.h"

#include <stdlib.h>

enum { SAMPLES = 1000, TRIES = 10 * SAMPLES };

typedef struct {
    int axis;
    Band band;
} Chord;

/* Returns the length of the shorter chord, or INT32_MAX on floor where both chords leave the
 * maze. */
static int shorter_chord(const WallImage *image, const int at[2], Chord *chord) {
    const Plane *plane = &image->plane;
    const bool wall = plane_get(plane, at[0], at[1]) == WALL;
    int shortest = INT32_MAX;
    for (int axis = 0; axis < 2; axis++) {
        const int first = image->box.from[axis], end = image->box.to[axis];
        Band band = {at[axis], at[axis] + 1};
        while (band.from > first && band.to - band.from < shortest &&
               (plane_along(plane, axis, band.from - 1, at[!axis]) == WALL) == wall)
            band.from--;
        while (band.to < end && band.to - band.from < shortest &&
               (plane_along(plane, axis, band.to, at[!axis]) == WALL) == wall)
            band.to++;
        if (band.to - band.from >= shortest || (!wall && (band.from == first || band.to == end)))
            continue;
        shortest = band.to - band.from;
        *chord = (Chord){axis, band};
    }
    return shortest;
}

static float darkest_on(const WallImage *image, const int at[2], Chord chord) {
    int darkest = 0;
    /* The shorter chord may only graze the wall, so the pixels beside it count too. */
    for (int i = chord.band.from - 1; i <= chord.band.to; i++)
        for (int aside = -1; aside <= 1; aside++)
            darkest = MAX(darkest, plane_along(&image->ink->darkness, chord.axis, i,
                                               at[!chord.axis] + aside));
    return (float)darkest;
}

/* Refines a typical width to a fraction of a pixel, as the mean of the widths close to it. Wider
 * places are sampled more often, so they get less weight. */
static double width_near(const int *widths, int count, int typical) {
    double near = 0, weight = 0;
    for (int i = 0; i < count; i++) {
        if (abs(widths[i] - typical) > MAX(typical > 1, typical / 4)) continue;
        near++;
        weight += 1.0 / widths[i];
    }
    return near / weight;
}

bool measure_widths(WallImage *image, Error *error) {
    int corridors[SAMPLES], walls[SAMPLES], count = 0, faint = 0, coloured = 0, fringe = 0,
                                            weak = 0;
    const int wide_open = box_longer(image->box) / 20 + 1;
    const float weak_limit =
        MAX(1.3F * image->threshold, MIN(2 * image->threshold, 0.55F * image->ink->wall));
    Random random = random_seeded(0);
    for (int try = 0; try < TRIES && count < SAMPLES; try++) {
        int at[2];
        Chord chord = {0}, across_wall = {0};
        for (int axis = 0; axis < 2; axis++)
            at[axis] = image->box.from[axis] +
                       (int)random_below(&random, (uint32_t)box_span(image->box, axis));
        if (plane_get(&image->plane, at[0], at[1]) == WALL ||
            (corridors[count] = shorter_chord(image, at, &chord)) == INT32_MAX)
            continue;
        /* A large empty space counts by its length and not by its area. */
        if ((int)random_below(&random, (uint32_t)corridors[count]) >= wide_open) continue;
        coloured += plane_get(&image->plane, at[0], at[1]) >= FIRST_HUE;
        at[chord.axis] = (chord.band.from + chord.band.to) / 2;
        faint += plane_get(&image->plane, at[0], at[1]) == FAINT;
        at[chord.axis] = try % 2 ? chord.band.to - 1 : chord.band.from;
        fringe += plane_get(&image->plane, at[0], at[1]) >= FIRST_HUE;
        at[chord.axis] = try % 2 ? chord.band.to : chord.band.from - 1;
        walls[count++] = shorter_chord(image, at, &across_wall);
        weak += darkest_on(image, at, across_wall) < weak_limit;
    }
    if (count < SAMPLES / 10) return no_maze(error, "the picture has no corridors");
    sort_ints(corridors, count);
    sort_ints(walls, count);
    /* Use a low quantile, because both chords are long where corridors meet. */
    const int narrow = corridors[count / 4], wide = corridors[2 * count / 3];
    image->corridor = width_near(corridors, count, narrow);
    image->wall = width_near(walls, count, walls[2 * count / 5]);
    image->corridor_ratio = (double)wide / narrow;
    const int thin = walls[count / 4] + 1, thick = walls[7 * count / 8];
    image->wall_ratio = (double)thick / thin;
    image->weak_share = (double)weak / count;
    image->coloured_share = (double)coloured / count;
    image->fringe_share = (double)fringe / count;
    image->faint_share = (double)faint / count;
    return true;
}
