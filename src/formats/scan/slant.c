/* Finds the tilt and taper at which the wall edges line up best, and resamples the image. */
#include "wall_image.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_EDGES = 6000, COARSE_EDGES = 1500, SAMPLED_LINES = 240, FINEST_BINS = 1024 };
/* The limits are about 15 degrees, and a far side three quarters as long as the near one. */
static const float MAX_TILT = 0.27F, MAX_TAPER = 0.3F;

typedef struct {
    struct {
        float across, along; /* in the units of a Slant */
    } list[MAX_EDGES];
    int count;
} Edges;

typedef struct {
    float tilt, taper, sharpness;
} AxisFit;

/* Takes a uniform sample, in random order, of the places where a wall begins along an axis. */
static void find_edges(const WallImage *image, const Slant *slant, int axis, Edges *edges) {
    const PixelBox box = image->box;
    const double centre[] = {slant->centre.x, slant->centre.y};
    Random random = random_seeded(0);
    uint32_t seen = 0;
    edges->count = 0;
    for (int line = box.from[!axis]; line < box.to[!axis];
         line += box_span(box, !axis) / SAMPLED_LINES + 1) {
        bool inside = false;
        for (int at = box.from[axis]; at < box.to[axis]; at++) {
            const bool was_inside = inside;
            inside = plane_along(&image->plane, axis, at, line) == WALL;
            if (!inside || was_inside) continue;
            const uint32_t slot = random_below(&random, ++seen);
            if (edges->count < MAX_EDGES) edges->list[edges->count++] = edges->list[slot];
            if (slot >= MAX_EDGES) continue;
            edges->list[slot].across = (float)((at - centre[axis]) / slant->size);
            edges->list[slot].along = (float)((line + 0.5 - centre[!axis]) / slant->size);
        }
    }
}

/* Scores a tilt and taper by how sharply the first `count` edges cluster in a histogram, with
 * `bins` bins per Slant.size. Each edge is shared between two bins, so that the score is
 * continuous. */
static AxisFit score_fit(const Edges *edges, int count, float bins, float tilt, float taper) {
    float histogram[2 * FINEST_BINS + 2];
    const int length = 2 * (int)bins + 2;
    AxisFit fit = {tilt, taper, 0};
    if (fabsf(tilt) > MAX_TILT + 0.01F || fabsf(taper) > MAX_TAPER + 0.01F) return fit;
    memset(histogram, 0, (size_t)length * sizeof *histogram);
    for (int i = 0; i < MIN(count, edges->count); i++) {
        const float along = edges->list[i].along,
                    place =
                        ((edges->list[i].across + tilt * along) / (1 + taper * along) + 1) * bins,
                    part = place - (float)(int)place;
        histogram[(int)place] += 1 - part;
        histogram[(int)place + 1] += part;
    }
    for (int i = 1; i < length; i++)
        fit.sharpness += (histogram[i - 1] + histogram[i]) * (histogram[i - 1] + histogram[i]);
    return fit;
}

static AxisFit sharper(AxisFit a, AxisFit b) {
    return b.sharpness > a.sharpness ? b : a;
}

/* Tries every tilt with `tapers` tapers on each side of 0, then hill-climbs with ever finer
 * bins. */
static AxisFit search(const Edges *edges, float bins, float finest, int tapers) {
    enum { MAX_MOVES = 6 };
    const int tilts = (int)(MAX_TILT * bins / 2);
    AxisFit best = {0};
    for (int i = -tilts; i <= tilts; i++)
        for (int j = -tapers; j <= tapers; j++)
            best = sharper(best, score_fit(edges, COARSE_EDGES, bins, (float)i * 2 / bins,
                                           (float)j * MAX_TAPER / (float)MAX(tapers, 1)));
    for (bool last = false; !last;) {
        const float step = 0.6F / bins;
        last = bins >= finest;
        best = score_fit(edges, MAX_EDGES, bins, best.tilt, best.taper);
        for (int move = 0; move < MAX_MOVES; move++) {
            const AxisFit from = best;
            for (int sign = -1; sign <= 1; sign += 2) {
                best = sharper(best, score_fit(edges, MAX_EDGES, bins,
                                               from.tilt + (float)sign * step, from.taper));
                best = sharper(best, score_fit(edges, MAX_EDGES, bins, from.tilt,
                                               from.taper + (float)sign * 3 * step));
            }
            if (best.sharpness <= from.sharpness) break;
        }
        bins = MIN(2 * bins, finest);
    }
    return best;
}

/* Coarse bins find a taper cheaply, but the walls of a dense maze show only in fine ones. */
static AxisFit fit_axis(const Edges *edges, double size) {
    const float finest = (float)MIN(size, FINEST_BINS);
    AxisFit none = score_fit(edges, MAX_EDGES, finest, 0, 0);
    none.sharpness *= 1.02F;
    return sharper(none, sharper(search(edges, MIN(finest, 128), finest, 4),
                                 search(edges, MIN(finest, 512), finest, 0)));
}

Point slant_to_page(const Slant *slant, Point at) {
    if (slant->size <= 0) return at;
    const double x = (at.x - slant->centre.x) / slant->size,
                 y = (at.y - slant->centre.y) / slant->size;
    /* The lower limit avoids dividing by 0 for a point far from the page. */
    return (Point){(x + slant->tilt[0] * y) / fmax(0.1, 1 + slant->taper[0] * y) * slant->size -
                       slant->origin.x,
                   (y + slant->tilt[1] * x) / fmax(0.1, 1 + slant->taper[1] * x) * slant->size -
                       slant->origin.y};
}

Point slant_to_picture(const Slant *slant, Point at) {
    if (slant->size <= 0) return at;
    const double u = at.x + slant->origin.x, v = at.y + slant->origin.y, unit = 1 / slant->size;
    const double p = slant->tilt[0] - slant->taper[0] * u * unit,
                 q = slant->tilt[1] - slant->taper[1] * v * unit;
    const double scale = 1 / (1 - p * q);
    return (Point){slant->centre.x + (u - p * v) * scale, slant->centre.y + (v - q * u) * scale};
}

/* Over a short stretch of a row the mapping is nearly linear, so it is stepped in fixed point. The
 * planes are passed by value, so that the compiler need not reload them after each pixel store. */
static void straighten_row(Plane from, const Slant *slant, int y, Plane to) {
    enum { STRETCH = 16, ONE = 1 << 16 };
    uint8_t *row = plane_row(&to, y);
    Point next = slant_to_picture(slant, (Point){0.5, y + 0.5});
    for (int x = 0; x < to.width;) {
        const Point at = next;
        next = slant_to_picture(slant, (Point){x + STRETCH + 0.5, y + 0.5});
        const int64_t du = (int64_t)((next.x - at.x) * ONE / STRETCH),
                      dv = (int64_t)((next.y - at.y) * ONE / STRETCH);
        int64_t u = (int64_t)(at.x * ONE), v = (int64_t)(at.y * ONE);
        for (const int end = MIN(x + STRETCH, to.width); x < end; x++, u += du, v += dv)
            row[x] = plane_get(&from, (int)(u >> 16), (int)(v >> 16));
    }
}

static PixelBox box_of_walls(const Plane *plane) {
    PixelBox box = {{plane->width, plane->height}, {0, 0}};
    for (int y = 0; y < plane->height; y++) {
        const uint8_t *row = plane_row(plane, y), *first = memchr(row, WALL, (size_t)plane->width);
        int to = plane->width;
        while (first && row[to - 1] != WALL) to--;
        if (first) box = box_join(box, (PixelBox){{(int)(first - row), y}, {to, y + 1}});
    }
    return box;
}

static bool straighten(const WallImage *image, Slant *slant, WallImage *straight, Error *error) {
    const PixelBox box = image->box;
    Point low = {0, 0}, high = {0, 0};
    for (int i = 0; i < 4; i++) {
        const Point corner = slant_to_page(
            slant, (Point){i % 2 ? box.to[0] : box.from[0], i / 2 ? box.to[1] : box.from[1]});
        low = (Point){fmin(low.x, corner.x), fmin(low.y, corner.y)};
        high = (Point){fmax(high.x, corner.x), fmax(high.y, corner.y)};
    }
    const double width = high.x - low.x + 4, height = high.y - low.y + 4;
    /* Leave a long thin picture as it is, since turning it would take many times its memory. */
    if (width * height > 3.0 * box_span(box, 0) * box_span(box, 1)) {
        *slant = (Slant){0};
        return true;
    }
    slant->origin = (Point){low.x - 2, low.y - 2};
    if (!plane_init(&straight->plane, (int)width, (int)height, error)) return false;
    for (int y = 0; y < straight->plane.height; y++)
        straighten_row(image->plane, slant, y, straight->plane);
    straight->box = box_of_walls(&straight->plane);
    return box_longer(straight->box) > 0 || no_maze(error, NO_WALLS);
}

bool slant_find(const WallImage *image, Slant *slant, WallImage *straight, Error *error) {
    const PixelBox box = image->box;
    Edges *edges = allocate(1, sizeof *edges, error);
    double max_shift = 0;
    *slant = (Slant){box_centre(box), .size = box_longer(box)};
    if (!edges) return false;
    for (int axis = 0; axis < 2; axis++) {
        find_edges(image, slant, axis, edges);
        const AxisFit fit = fit_axis(edges, slant->size);
        slant->tilt[axis] = fit.tilt;
        slant->taper[axis] = fit.taper;
        max_shift = fmax(max_shift,
                         (fabsf(fit.tilt) + fabsf(fit.taper) / 2) * (double)box_span(box, !axis));
    }
    free(edges);
    if (max_shift < 1) *slant = (Slant){0};
    return max_shift < 1 || straighten(image, slant, straight, error);
}
