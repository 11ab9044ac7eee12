#include "paint.h"

#include <mazeplay/base/stroke_font.h>

const Rgb BLACK = {0, 0, 0}, WHITE = {255, 255, 255}, RED = {225, 30, 35}, GREEN = {20, 170, 60},
          BLUE = {30, 70, 230}, YELLOW = {240, 200, 20};

double random_between(Random *random, double low, double high) {
    return low + (high - low) * random_below(random, 1 << 20) / (1 << 20);
}

static Rgb *photo_end(const RgbImage *photo) {
    return photo_at(photo, 0, photo->height);
}

RgbImage photo_blank(int width, int height, Rgb colour) {
    const RgbImage photo = {allocate((size_t)width * (size_t)height, sizeof(Rgb), &error), width,
                            height};
    MUST(photo.pixels);
    for (Rgb *at = photo.pixels; at < photo_end(&photo); at++) *at = colour;
    return photo;
}

static Rgb mixed(Rgb a, Rgb b, double share) {
    return (Rgb){(uint8_t)(a.red + (b.red - a.red) * share + 0.5),
                 (uint8_t)(a.green + (b.green - a.green) * share + 0.5),
                 (uint8_t)(a.blue + (b.blue - a.blue) * share + 0.5)};
}

static bool photo_holds(const RgbImage *photo, int x, int y) {
    return x >= 0 && y >= 0 && x < photo->width && y < photo->height;
}

static void blend_pixel(RgbImage *photo, int x, int y, Rgb colour, double share) {
    if (share > 0 && photo_holds(photo, x, y))
        *photo_at(photo, x, y) = mixed(*photo_at(photo, x, y), colour, MIN(share, 1));
}

void paint_box(RgbImage *photo, Point from, Point to, Rgb colour) {
    for (int y = (int)from.y; y < to.y; y++)
        for (int x = (int)from.x; x < to.x; x++)
            blend_pixel(photo, x, y, colour,
                        (MIN(x + 1, to.x) - MAX(x, from.x)) * (MIN(y + 1, to.y) - MAX(y, from.y)));
}

void paint_line(RgbImage *photo, Point from, Point to, double width, Rgb colour) {
    const double dx = to.x - from.x, dy = to.y - from.y, reach = width / 2 + 0.5;
    for (int y = (int)(MIN(from.y, to.y) - reach); y < MAX(from.y, to.y) + reach; y++) {
        for (int x = (int)(MIN(from.x, to.x) - reach); x < MAX(from.x, to.x) + reach; x++) {
            const Point at = {x + 0.5, y + 0.5};
            const double along =
                ((at.x - from.x) * dx + (at.y - from.y) * dy) / (dx * dx + dy * dy + 1e-9);
            blend_pixel(photo, x, y, colour,
                        reach - point_distance(at, point_between(from, to, MAX(0, MIN(along, 1)))));
        }
    }
}

void paint_disc(RgbImage *photo, Point centre, double radius, Rgb colour) {
    paint_line(photo, centre, centre, 2 * radius, colour);
}

void paint_photo(RgbImage *photo, const RgbImage *part, int left, int top) {
    assert_true(photo_holds(photo, left, top) &&
                photo_holds(photo, left + part->width - 1, top + part->height - 1));
    for (int y = 0; y < part->height; y++)
        memcpy(photo_at(photo, left, top + y), photo_at(part, 0, y),
               (size_t)part->width * sizeof(Rgb));
}

void paint_words(RgbImage *photo, const char *words, int left, int top, int step, Rgb colour,
                 double opacity) {
    /* The unit is half a pixel, so that the centre of a pixel is a whole number. */
    const GlyphScale scale = {2 * step, 2 * step, step};
    const int advance = (LETTER_RIGHT + 2) * step, width = (int)strlen(words) * advance;
    for (int y = 0; y < (LETTER_BOTTOM + 1) * step; y++)
        for (int x = 0; x < width; x++)
            if (glyph_covers(words[x / advance], scale, 2 * (x % advance) + 1 - step,
                             2 * y + 1 - step))
                blend_pixel(photo, left + x, top + y, colour, opacity);
}

static Rgb pixel_or_paper(const RgbImage *photo, int x, int y) {
    return photo_holds(photo, x, y) ? *photo_at(photo, x, y) : *photo->pixels;
}

static Rgb sample_bilinear(const RgbImage *photo, double across, double down) {
    const int x = (int)floor(across - 0.5), y = (int)floor(down - 0.5);
    const double share = across - 0.5 - x;
    return mixed(mixed(pixel_or_paper(photo, x, y), pixel_or_paper(photo, x + 1, y), share),
                 mixed(pixel_or_paper(photo, x, y + 1), pixel_or_paper(photo, x + 1, y + 1), share),
                 down - 0.5 - y);
}

void scale_and_rotate(RgbImage *photo, double scale, double degrees) {
    const double c = cos(degrees * M_PI / 180), s = sin(degrees * M_PI / 180);
    const RgbImage turned =
        photo_blank((int)(scale * (photo->width * c + photo->height * fabs(s))),
                    (int)(scale * (photo->height * c + photo->width * fabs(s))), WHITE);
    for (int y = 0; y < turned.height; y++) {
        for (int x = 0; x < turned.width; x++) {
            const double u = (x + 0.5 - turned.width / 2.0) / scale,
                         v = (y + 0.5 - turned.height / 2.0) / scale;
            *photo_at(&turned, x, y) = sample_bilinear(photo, photo->width / 2.0 + u * c - v * s,
                                                       photo->height / 2.0 + u * s + v * c);
        }
    }
    free(photo->pixels);
    *photo = turned;
}

void add_shadow(RgbImage *photo, Random *random, double dimmest) {
    const double angle = random_between(random, 0, 2 * M_PI), c = cos(angle), s = sin(angle);
    for (int y = 0; y < photo->height; y++) {
        for (int x = 0; x < photo->width; x++) {
            const double along =
                ((double)x / photo->width - 0.5) * c + ((double)y / photo->height - 0.5) * s;
            blend_pixel(photo, x, y, (Rgb){12, 6, 0},
                        (1 - dimmest) * (along / (fabs(c) + fabs(s)) + 0.5));
        }
    }
}

void add_noise(RgbImage *photo, Random *random, int amplitude) {
    for (uint8_t *level = (uint8_t *)photo->pixels; level < (uint8_t *)photo_end(photo); level++)
        *level = (uint8_t)clamp(
            *level + (int)random_below(random, 2 * (uint32_t)amplitude + 1) - amplitude, 0, 255);
}

void add_watermark(RgbImage *photo, Random *random) {
    const int step = MAX(2, photo->width / 70);
    for (int top = (int)random_below(random, 10 * (uint32_t)step); top < photo->height;
         top += 22 * step)
        paint_words(photo, "SAMPLE COPY", (int)random_below(random, 4 * (uint32_t)step), top, step,
                    (Rgb){128, 128, 128}, 0.35);
}

void make_negative(RgbImage *photo) {
    for (uint8_t *level = (uint8_t *)photo->pixels; level < (uint8_t *)photo_end(photo); level++)
        *level ^= 255;
}

void make_grey(RgbImage *photo) {
    for (Rgb *at = photo->pixels; at < photo_end(photo); at++)
        memset(at, (30 * at->red + 59 * at->green + 11 * at->blue) / 100, sizeof *at);
}
