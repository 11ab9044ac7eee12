/* The named shapes. Each is symmetric from left to right, so only its right half is defined. */
#include "stencil.h"

#include <stdlib.h>

/* The edges of the area are this far from its centre. A tip reaches past them and is cut blunt,
 * since a sharp one would end in a corridor one cell wide. */
enum { EDGE = 1000 };

typedef struct {
    int u, v;
} Vertex;

static bool in_disc(int u, int v, int radius) {
    return u * u + v * v <= radius * radius;
}

/* Counts the edges to the right of the point: it is inside if their number is odd. */
static bool in_polygon(int u, int v, const Vertex *vertices, size_t count) {
    bool inside = false;
    for (const Vertex *to = vertices + 1; to < vertices + count; to++) {
        const Vertex from = to[-1];
        if ((from.v > v) == (to->v > v)) continue;
        const int side = (u - from.u) * (to->v - from.v) - (v - from.v) * (to->u - from.u);
        inside ^= to->v > from.v ? side <= 0 : side >= 0;
    }
    return inside;
}

static bool in_circle(int u, int v) {
    return in_disc(u, v, EDGE + 5);
}

static bool in_ring(int u, int v) {
    return in_circle(u, v) && !in_disc(u, v, 390);
}

static bool in_diamond(int u, int v) {
    return u + abs(v) <= EDGE + 60;
}

static bool in_triangle(int u, int v) {
    return 2 * u <= v + EDGE + 90;
}

static bool in_heart(int u, int v) {
    static const Vertex point[] = {{480, -470}, {905, -150}, {600, 320}, {0, 1080}};
    return in_disc(u - 480, v + 470, 535) || in_polygon(u, v, point, COUNT(point));
}

static bool in_star(int u, int v) {
    static const Vertex points[] = {{0, -1170}, {320, -400}, {1150, -330},
                                    {510, 250}, {720, 1130}, {0, 660}};
    return in_polygon(u, v, points, COUNT(points));
}

static bool in_cross(int u, int v) {
    return MIN(u, abs(v)) <= 390;
}

const Silhouette SILHOUETTES[SILHOUETTE_COUNT] = {
    {"circle", in_circle, "A disc, or an oval if the size is not square"},
    {"ring", in_ring, "A disc with a hole, so there are two ways round"},
    {"diamond", in_diamond, "A square that stands on one corner"},
    {"triangle", in_triangle, "Its point is at the top"},
    {"heart", in_heart, "Two lobes and a point"},
    {"star", in_star, "Five points; best at 19x19 or more"},
    {"cross", in_cross, "Four arms that meet in the middle"},
};

static int from_middle(int cell, int cells) {
    return (2 * cell + 1 - cells) * EDGE / cells;
}

bool rasterize_silhouette(const StencilArea *area, const Silhouette *silhouette, Error *error) {
    for (int y = 0; y < area->height; y++) {
        if (!report_progress(area->observer, (uint64_t)y, (uint64_t)area->height, error))
            return false;
        for (int x = 0; x < area->width; x++)
            if (silhouette->contains(abs(from_middle(x, area->width)),
                                     area->staggered ? from_middle(2 * y + x % 2, 2 * area->height)
                                                     : from_middle(y, area->height)))
                area_open(area, x, y);
    }
    return true;
}
