#include "arrow_shape.h"

enum { SLICES = 5 };

/* The extent of a sign's pixels on one axis. */
typedef struct {
    double low, high;
} Extent;

static const Extent NO_EXTENT = {INFINITY, -INFINITY};

static void extend(Extent *extent, double at) {
    *extent = (Extent){fmin(extent->low, at - 0.5), fmax(extent->high, at + 0.5)};
}

static double length_of(Extent extent) {
    return fmax(0, extent.high - extent.low);
}

/* Measures a sign along a bearing, and across it in each of SLICES slices. */
static Extent slice(const Plane *plane, Sign sign, double bearing, Extent slices[SLICES]) {
    const Point centre = box_centre(sign.box), ahead = point_towards((Point){0, 0}, bearing, 1);
    Extent along = NO_EXTENT;
    for (int i = 0; i < SLICES; i++) slices[i] = NO_EXTENT;
    for (int pass = 0; pass < 2; pass++) {
        for (int y = sign.box.from[1]; y < sign.box.to[1]; y++) {
            for (int x = sign.box.from[0]; x < sign.box.to[0]; x++) {
                if (plane_get(plane, x, y) < sign.low || plane_get(plane, x, y) > sign.high)
                    continue;
                const Point at = {x + 0.5 - centre.x, y + 0.5 - centre.y};
                const double forward = at.x * ahead.x + at.y * ahead.y;
                if (!pass) extend(&along, forward);
                else
                    extend(&slices[(int)((forward - along.low) * SLICES / length_of(along))],
                           at.y * ahead.x - at.x * ahead.y);
            }
        }
    }
    return along;
}

/* An arrow is about the same on its left and its right, but not at its front and its back. Its
 * widest slice is just behind the tip, and that of a triangle is at the back. */
static SignShape shape_along(const Plane *plane, Sign sign, double bearing) {
    Extent slices[SLICES];
    double widths[SLICES];
    const double length = length_of(slice(plane, sign, bearing, slices));
    int widest = 0;
    for (int i = 0; i < SLICES; i++)
        if ((widths[i] = length_of(slices[i])) > widths[widest]) widest = i;
    const double width = widths[widest], middle = (slices[widest].low + slices[widest].high) / 2;
    bool symmetric = true, tapers = true;
    for (int i = 0; i < SLICES; i++) {
        symmetric &= widths[i] <= 0 ||
                     fabs((slices[i].low + slices[i].high) / 2 - middle) <= 0.3 * width + 0.5;
        tapers &= !i || (widths[i] - widths[i - 1]) * (widest ? 1 : -1) > -1;
    }
    const double back = (widths[0] + widths[1]) / 2,
                 front = (widths[SLICES - 2] + widths[SLICES - 1]) / 2,
                 narrow_end = fmin(back, front), wide_end = fmax(back, front);
    const bool widest_at_an_end = widest == 0 || widest == SLICES - 1;
    if (symmetric && widest_at_an_end && tapers && length > 0.6 * width &&
        wide_end > 1.8 * narrow_end)
        return back > front ? POINTS_FORWARDS : POINTS_BACKWARDS;
    if (symmetric && !widest_at_an_end && length > 0.9 * width && narrow_end < width / 2 &&
        wide_end > 1.4 * narrow_end)
        return back > front ? POINTS_BACKWARDS : POINTS_FORWARDS;
    return length > 1.3 * width ? LIES_ALONG : NO_ARROW;
}

/* A slanting view, or a hand, turns an arrow a little. */
SignShape sign_shape(const Plane *plane, Sign sign, double bearing) {
    static const double turns[] = {0, -0.25, 0.25};
    for (size_t i = 0; i < COUNT(turns); i++) {
        const SignShape shape = shape_along(plane, sign, bearing + turns[i]);
        if (shape == POINTS_FORWARDS || shape == POINTS_BACKWARDS) return shape;
    }
    return shape_along(plane, sign, bearing);
}
