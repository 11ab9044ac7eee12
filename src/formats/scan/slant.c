#include "slant.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_EDGES = 6000, FIRST_LOOK = 1500, SAMPLED_LINES = 240, FINEST_BINS = 1024 };
/* About 15 degrees, and a far side that is three quarters of the near one. */
static const float MOST_TILT = 0.27F, MOST_TAPER = 0.3F;

typedef struct {
    struct {
        float across, along; /* in the units of a Slant */
    } list[MOST_EDGES];
    int count;
} Edges;

typedef struct {
    float tilt, taper, sharpness;
} Lean;

/* A fair sample, in random order, of the places where a wall begins along an axis. */
static void find_edges(const WallImage *tracing, const Slant *slant, int axis, Edges *edges) {
    const Box box = tracing->box;
    const double centre[] = {slant->centre.x, slant->centre.y};
    Random random = random_seeded(0);
    uint32_t seen = 0;
    edges->count = 0;
    for (int line = box.from[!axis]; line < box.to[!axis];
         line += box_span(box, !axis) / SAMPLED_LINES + 1) {
        bool inside = false;
        for (int at = box.from[axis]; at < box.to[axis]; at++) {
            const bool was_inside = inside;
            inside = plane_along(&tracing->plane, axis, at, line) == WALL;
            if (!inside || was_inside) continue;
            const uint32_t slot = random_below(&random, ++seen);
            if (edges->count < MOST_EDGES) edges->list[edges->count++] = edges->list[slot];
            if (slot >= MOST_EDGES) continue;
            edges->list[slot].across = (float)((at - centre[axis]) / slant->size);
            edges->list[slot].along = (float)((line + 0.5 - centre[!axis]) / slant->size);
        }
    }
}

/* How closely the first edges crowd together, with so many bins to the size. Each is shared between
 * two bins, so that the measure has no steps. */
static Lean try_lean(const Edges *edges, int count, float bins, float tilt, float taper) {
    float heaps[2 * FINEST_BINS + 2];
    const int length = 2 * (int)bins + 2;
    Lean lean = {tilt, taper, 0};
    if (fabsf(tilt) > MOST_TILT + 0.01F || fabsf(taper) > MOST_TAPER + 0.01F) return lean;
    memset(heaps, 0, (size_t)length * sizeof *heaps);
    for (int i = 0; i < MIN(count, edges->count); i++) {
        const float along = edges->list[i].along,
                    place =
                        ((edges->list[i].across + tilt * along) / (1 + taper * along) + 1) * bins,
                    part = place - (float)(int)place;
        heaps[(int)place] += 1 - part;
        heaps[(int)place + 1] += part;
    }
    for (int i = 1; i < length; i++)
        lean.sharpness += (heaps[i - 1] + heaps[i]) * (heaps[i - 1] + heaps[i]);
    return lean;
}

static Lean sharper(Lean a, Lean b) {
    return b.sharpness > a.sharpness ? b : a;
}

/* Tries every tilt, and `tapers` to either side of none. Then it climbs, with ever finer bins. */
static Lean search(const Edges *edges, float bins, float finest, int tapers) {
    enum { MOST_MOVES = 6 };
    const int tilts = (int)(MOST_TILT * bins / 2);
    Lean best = {0};
    for (int i = -tilts; i <= tilts; i++)
        for (int j = -tapers; j <= tapers; j++)
            best = sharper(best, try_lean(edges, FIRST_LOOK, bins, (float)i * 2 / bins,
                                          (float)j * MOST_TAPER / (float)MAX(tapers, 1)));
    for (bool last = false; !last;) {
        const float step = 0.6F / bins;
        last = bins >= finest;
        best = try_lean(edges, MOST_EDGES, bins, best.tilt, best.taper);
        for (int move = 0; move < MOST_MOVES; move++) {
            const Lean from = best;
            for (int way = -1; way <= 1; way += 2) {
                best = sharper(best, try_lean(edges, MOST_EDGES, bins,
                                              from.tilt + (float)way * step, from.taper));
                best = sharper(best, try_lean(edges, MOST_EDGES, bins, from.tilt,
                                              from.taper + (float)way * 3 * step));
            }
            if (best.sharpness <= from.sharpness) break;
        }
        bins = MIN(2 * bins, finest);
    }
    return best;
}

/* Coarse bins find a taper cheaply, but the walls of a dense maze show only in fine ones. */
static Lean find_lean(const Edges *edges, double size) {
    const float finest = (float)MIN(size, FINEST_BINS);
    Lean none = try_lean(edges, MOST_EDGES, finest, 0, 0);
    none.sharpness *= 1.02F;
    return sharper(none, sharper(search(edges, MIN(finest, 128), finest, 4),
                                 search(edges, MIN(finest, 512), finest, 0)));
}

Point slant_to_page(const Slant *slant, Point at) {
    if (slant->size <= 0) return at;
    const double x = (at.x - slant->centre.x) / slant->size,
                 y = (at.y - slant->centre.y) / slant->size;
    /* Far from the page a point might lie on the horizon. */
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

/* A short stretch of a row is as good as even in the picture too, and is stepped along in fixed
 * point. The planes are copies, which no write to a pixel can be taken to change. */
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

static bool straighten(const WallImage *tracing, Slant *slant, Plane *straight, Error *error) {
    const Box box = tracing->box;
    Point low = {0, 0}, high = {0, 0};
    for (int i = 0; i < 4; i++) {
        const Point corner = slant_to_page(
            slant, (Point){i % 2 ? box.to[0] : box.from[0], i / 2 ? box.to[1] : box.from[1]});
        low = (Point){fmin(low.x, corner.x), fmin(low.y, corner.y)};
        high = (Point){fmax(high.x, corner.x), fmax(high.y, corner.y)};
    }
    const double width = high.x - low.x + 4, height = high.y - low.y + 4;
    /* A long strip would need many times its own memory. */
    if (width * height > 3.0 * box_span(box, 0) * box_span(box, 1)) {
        *slant = (Slant){0};
        return true;
    }
    slant->origin = (Point){low.x - 2, low.y - 2};
    if (!plane_init(straight, (int)width, (int)height, error)) return false;
    for (int y = 0; y < straight->height; y++) straighten_row(tracing->plane, slant, y, *straight);
    return true;
}

bool slant_find(const WallImage *tracing, Slant *slant, Plane *straight, Error *error) {
    const Box box = tracing->box;
    Edges *edges = allocate(1, sizeof *edges, error);
    double most = 0;
    *slant = (Slant){{(box.from[0] + box.to[0]) / 2.0, (box.from[1] + box.to[1]) / 2.0},
                     .size = box_longer(box)};
    for (int axis = 0; edges && axis < 2; axis++) {
        find_edges(tracing, slant, axis, edges);
        const Lean lean = find_lean(edges, slant->size);
        slant->tilt[axis] = lean.tilt;
        slant->taper[axis] = lean.taper;
        most =
            fmax(most, (fabsf(lean.tilt) + fabsf(lean.taper) / 2) * (double)box_span(box, !axis));
    }
    const bool ok = edges;
    free(edges);
    if (most < 1) *slant = (Slant){0};
    return ok && (most < 1 || straighten(tracing, slant, straight, error));
}
