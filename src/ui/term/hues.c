#include "hues.h"

#include <mazeplay/base/rgb.h>

#include <stdlib.h>

enum { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };
enum { ANCHORS = 3 };

/* The nearest of the 256 colours to a dark brown is an olive, so each hue lists the colours that
 * it may use, darkest first. Anything darker than those is drawn grey. */
static const struct {
    uint32_t anchors[ANCHORS]; /* RGB at a third, two thirds and all of the light */
    uint8_t of_eight, tone;
    uint8_t of_256[8];
} HUE_TABLE[HUES] = {
    [HUE_GREY] = {{0x4c4c50, 0xa0a0a4, 0xffffff}, WHITE, 246, {231}},
    [HUE_STONE] = {{0x4a4038, 0xa08c74, 0xffe8c4}, WHITE, 138, {231}},
    [HUE_SLATE] = {{0x343c54, 0x7484ac, 0xc8d8f8}, BLUE, 103, {60, 103, 146, 189}},
    [HUE_LEAF] = {{0x104818, 0x309030, 0x98e070}, GREEN, 34, {22, 28, 34, 40, 77, 120}},
    [HUE_MOSS] = {{0x204440, 0x508c78, 0xb0e0c0}, GREEN, 72, {23, 65, 72, 108, 151}},
    [HUE_SAND] = {{0x5c3c24, 0xc09058, 0xffe4b0}, YELLOW, 137, {95, 137, 180, 223}},
    [HUE_EARTH] = {{0x48280c, 0x985c24, 0xe0a868}, YELLOW, 130, {94, 130, 137, 173, 179}},
    [HUE_BRICK] = {{0x54201c, 0xb05440, 0xffb090}, RED, 167, {52, 95, 131, 167, 174, 216}},
    [HUE_COPPER] = {{0x5c2808, 0xcc6418, 0xffc070}, YELLOW, 172, {52, 130, 166, 208, 215}},
    [HUE_ICE] = {{0x14406c, 0x54a4d8, 0xe0f8ff}, CYAN, 69, {17, 24, 31, 74, 117, 153, 195}},
    [HUE_SKY] = {{0x18346c, 0x4484dc, 0xc0e0ff}, BLUE, 33, {17, 25, 32, 68, 75, 111, 153}},
    [HUE_SUNSET] = {{0x402460, 0xc4587c, 0xffc088}, MAGENTA, 168, {17, 53, 96, 132, 168, 210, 216}},
    [HUE_NIGHT] = {{0x1c1860, 0x5450c0, 0xb8b8ff}, BLUE, 99, {17, 18, 61, 62, 105, 147}},
    [HUE_VIOLET] = {{0x402064, 0x9454d0, 0xe4c4ff}, MAGENTA, 134, {53, 54, 97, 134, 141, 183}},
    [HUE_ROSE] = {{0x681838, 0xe04880, 0xffc0d8}, RED, 204, {52, 89, 125, 168, 204, 211, 218}},
    [HUE_RED] = {{0x600808, 0xc81010, 0xff4828}, RED, 160, {52, 88, 124, 160, 196, 202}},
    [HUE_GOLD] = {{0x745010, 0xf0b020, 0xfff8b0}, YELLOW, 178, {94, 136, 178, 220, 221, 229}},
    [HUE_TEAL] = {{0x085054, 0x10b4b8, 0xb0ffff}, CYAN, 37, {23, 30, 37, 44, 87, 159}},
    [HUE_MINT] = {{0x0c582c, 0x20cc68, 0xa0ffc0}, GREEN, 35, {22, 29, 35, 41, 84, 157}}};

/* `shade` runs from 0 to `span`. */
static uint32_t blend(Hue hue, int shade, int span) {
    const int anchor = MIN(shade * ANCHORS / span, ANCHORS - 1),
              past = shade * ANCHORS - anchor * span;
    const uint32_t from = anchor ? HUE_TABLE[hue].anchors[anchor - 1] : 0,
                   to = HUE_TABLE[hue].anchors[anchor];
    return rgb_mix(from, to, past, span);
}

static uint32_t shade_rgb(Hue hue, int shade) {
    return blend(hue, shade, SHADES - 1);
}

uint32_t hue_rgb(Hue hue, int level) {
    return blend(hue, clamp(level, 0, MAX_LEVEL), MAX_LEVEL);
}

uint32_t xterm_rgb(unsigned index) {
    static const uint32_t steps[] = {0, 95, 135, 175, 215, 255};
    static const uint32_t basic[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00,
                                     0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5};
    if (index < XTERM_CUBE) return basic[index % COUNT(basic)];
    if (index >= XTERM_FIRST_GREY) return (8 + 10 * (index - XTERM_FIRST_GREY)) * 0x010101;
    index -= XTERM_CUBE;
    return steps[index / 36 % 6] << 16 | steps[index / 6 % 6] << 8 | steps[index % 6];
}

/* A pure colour looks brighter than its luma says. */
static int brightness(uint32_t packed) {
    const Rgb rgb = rgb_unpack(packed);
    return 3 * rgb.red + 6 * rgb.green + rgb.blue + 6 * MAX(rgb.red, MAX(rgb.green, rgb.blue));
}

static void keep_if_nearer(unsigned index, int wanted, int penalty, TermColour *best,
                           int *best_miss) {
    const int miss = abs(brightness(xterm_rgb(index)) - wanted) + penalty;
    if (miss >= *best_miss) return;
    *best_miss = miss;
    *best = index;
}

static TermColour nearest_in_hue(Hue hue, uint32_t rgb) {
    /* This makes a hue keep its colour a little further into the dark. */
    enum { GREY_PENALTY = 90 };
    const uint8_t *listed = HUE_TABLE[hue].of_256;
    const int wanted = brightness(rgb), darkest = brightness(xterm_rgb(*listed));
    TermColour best = XTERM_BLACK;
    int best_miss = wanted + GREY_PENALTY;
    for (unsigned grey = XTERM_FIRST_GREY;
         grey <= XTERM_LAST_GREY && brightness(xterm_rgb(grey)) < darkest - 2 * GREY_PENALTY;
         grey++)
        keep_if_nearer(grey, wanted, GREY_PENALTY, &best, &best_miss);
    for (; *listed; listed++) keep_if_nearer(*listed, wanted, 0, &best, &best_miss);
    return best;
}

void shades_init(Shades *shades, int colours, bool true_colour) {
    for (Hue hue = 0; hue < HUES; hue++)
        for (int shade = 0; shade < SHADES; shade++)
            shades->of[hue][shade] = true_colour      ? TRUE_COLOUR | shade_rgb(hue, shade)
                                     : colours == 256 ? nearest_in_hue(hue, shade_rgb(hue, shade))
                                                      : HUE_TABLE[hue].of_eight;
}

short hue_tone(Hue hue, int colours) {
    const uint8_t of_eight = HUE_TABLE[hue].of_eight;
    return (short)(colours == 256                          ? HUE_TABLE[hue].tone
                   : of_eight == WHITE || of_eight == BLUE ? -1
                                                           : of_eight);
}
