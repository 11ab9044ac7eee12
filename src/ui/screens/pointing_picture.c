/* Draws a photograph and the marks on it as a real picture. Each mark has a white edge, so that it
 * shows on walls and on paper alike. */
#include "pointing.h"

#include <mazeplay/base/stroke_font.h>

enum { WHITE = 0xffffff, FULL_COVER = 256 };

/* Paints the part of a dot that lies inside a shape. `depth` is how far inside its centre is. */
static void cover(uint32_t *dot, uint32_t colour, double depth) {
    if (depth > -0.5)
        *dot = rgb_mix(*dot, colour, (int)(FULL_COVER * fmin(depth + 0.5, 1)), FULL_COVER);
}

static void cover_with_edge(uint32_t *dot, uint32_t colour, double depth) {
    cover(dot, WHITE, depth + 1.25);
    cover(dot, colour, depth);
}

static void paint_photo(const Picture *picture, const PhotoView *view, const PointingMarks *marks) {
    const uint32_t background = ui_style_rgb(picture->ui, STYLE_NONE),
                   accent = ui_style_rgb(picture->ui, STYLE_ACCENT);
    const Point low = photo_view_dot_of(view, marks->low),
                high = photo_view_dot_of(view, marks->high);
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++) {
            uint32_t *dot = &picture->pixels[y * picture->stride + x];
            const uint32_t colour = view->dots[y * view->frame.width + x];
            *dot = colour == BEYOND_PHOTO ? background : colour;
            if (!marks->has_box) continue;
            const double outside = MAX(MAX(floor(low.x) - x, x - floor(high.x)),
                                       MAX(floor(low.y) - y, y - floor(high.y)));
            if (outside > 0 && colour != BEYOND_PHOTO) *dot = rgb_mix(colour, 0, 1, 2);
            if (fabs(outside) < 3) cover_with_edge(dot, accent, 1.5 - fabs(outside));
        }
}

/* Whether the letter of a disc covers a point, which is given from the disc's centre. */
static bool letter_covers(char letter, double radius, Point at) {
    enum { STEP = 100, UNITS_TO_RADIUS = 560 };
    const double scale = UNITS_TO_RADIUS / radius;
    return glyph_covers(letter, (GlyphScale){STEP, STEP, 60},
                        (int)(at.x * scale) + STEP * LETTER_RIGHT / 2,
                        (int)(at.y * scale) + STEP * LETTER_BASELINE / 2);
}

static void paint_disc_dot(uint32_t *dot, uint32_t colour, char letter, double radius, Point at) {
    enum { SAMPLES = 4, LIGHT_DISC = 160 };
    int covered = 0;
    cover_with_edge(dot, colour, radius - hypot(at.x, at.y));
    for (int y = 0; y < SAMPLES; y++)
        for (int x = 0; x < SAMPLES; x++)
            covered += letter_covers(
                letter, radius,
                (Point){at.x + (x + 0.5) / SAMPLES - 0.5, at.y + (y + 0.5) / SAMPLES - 0.5});
    *dot = rgb_mix(*dot, rgb_luma(colour) < LIGHT_DISC ? WHITE : 0, covered, SAMPLES * SAMPLES);
}

/* A ring with four arms, which leaves the place itself in sight. */
static void paint_pointer_dot(uint32_t *dot, uint32_t colour, double radius, Point at) {
    const double along = fmax(fabs(at.x), fabs(at.y)), across = fmin(fabs(at.x), fabs(at.y)),
                 ring = 1.1 - fabs(hypot(at.x, at.y) - radius),
                 arm = fmin(1 - across, 0.6 * radius - fabs(along - radius));
    cover_with_edge(dot, colour, fmax(ring, arm));
}

/* With a letter it is the disc of an end, and with none the pointer. */
static void paint_mark(const Picture *picture, const PhotoView *view, Point place, Style style,
                       char letter) {
    const Point exact = photo_view_dot_of(view, place), centre = {round(exact.x), round(exact.y)};
    const uint32_t colour = ui_style_rgb(picture->ui, style);
    const double radius = view->cell.height * (letter ? 0.55 : 0.75);
    const int reach = (int)(2 * radius) + 2, left = (int)centre.x - reach,
              top = (int)centre.y - reach;
    for (int y = MAX(top, 0); y < MIN(top + 2 * reach, picture->height); y++)
        for (int x = MAX(left, 0); x < MIN(left + 2 * reach, picture->width); x++) {
            uint32_t *dot = &picture->pixels[y * picture->stride + x];
            const Point at = {x + 0.5 - centre.x, y + 0.5 - centre.y};
            if (letter) paint_disc_dot(dot, colour, letter, radius, at);
            else paint_pointer_dot(dot, colour, radius, at);
        }
}

bool pointing_paint_picture(Pointing *pointing, const PointingMarks *marks) {
    const PhotoView *view = &pointing->view;
    Picture picture;
    if (!picture_open(pointing->ui, view->area, &picture)) return false;
    /* Every cell is drawn for each frame. Only those whose pixels have changed are sent. */
    const uint64_t content = scramble(++pointing->frames);
    for (int row = 0; row < picture.area.rows; row++)
        for (int column = 0; column < picture.area.columns; column++)
            picture_needs_drawing(&picture, row, column, content);
    paint_photo(&picture, view, marks);
    paint_mark(&picture, view, pointing->pointer, STYLE_ACCENT, '\0');
    for (size_t i = 0; i < COUNT(marks->ends); i++)
        if (marks->ends[i].shown)
            paint_mark(&picture, view, marks->ends[i].place, marks->ends[i].style,
                       marks->ends[i].letter);
    return true;
}
