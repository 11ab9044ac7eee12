#include "colour.h"

Colour mix(Colour from, Colour to, int percent) {
    return rgb_mix(from, to, percent, 100);
}

/* Greens become turquoise, pinks purple, and reds orange. */
static Colour without_red_or_green(Colour colour) {
    Rgb rgb = rgb_unpack(colour);
    if (rgb.green > rgb.red && rgb.green > rgb.blue) rgb.blue = rgb.green;
    else if (rgb.red > rgb.blue && rgb.blue > rgb.green) rgb.blue = rgb.red;
    else if (rgb.red > rgb.green && rgb.green >= rgb.blue)
        rgb.green = (uint8_t)MAX(rgb.green, rgb.blue + (rgb.red - rgb.blue) * 2 / 3);
    return rgb_pack(rgb);
}

Colour colour_in_style(Colour colour, DrawStyle style) {
    enum { BROWN = 0x966a14 };
    const int level = rgb_luma(colour);
    if (style == DRAW_SCREEN) return colour;
    if (style == DRAW_INK)
        return level < 75 ? BLACK : level < 125 ? 0x909090 : level < 185 ? 0xcccccc : WHITE;
    return level < 30 ? BROWN : without_red_or_green(level < 100 ? lighter(colour, 35) : colour);
}

void set_translucent(cairo_t *cr, Colour colour, double opacity) {
    const Rgb rgb = rgb_unpack(colour);
    cairo.set_source_rgba(cr, rgb.red / 255.0, rgb.green / 255.0, rgb.blue / 255.0, opacity);
}

void draw_set_colour(cairo_t *cr, Colour colour) {
    set_translucent(cr, colour, 1);
}

Colour key_colour(int id) {
    static const Colour colours[SCENE_KEYS] = {0xb97cf5, 0x4aa8ff, 0xff6f9f, 0x3fd47f};
    return colours[id % SCENE_KEYS];
}

Colour portal_colour(int id) {
    static const Colour colours[] = {0x3fa9ff, 0xff5fa2, 0x7bdc4c, 0xff9a3c, 0xbb7bff,
                                     0x2fe0cf, 0xff5148, 0xf5d442, 0xe08cd0};
    return colours[(size_t)id % COUNT(colours)];
}

Colour scene_colour(SceneColour colour, DrawStyle style) {
    static const Colour ramp[SCENE_RAMP_STEPS] = {0x58a6ff, 0x4cc4e8, 0x4cd8c0, 0x6cdc94,
                                                  0x98dc70, 0xc0dc64, 0xe4dc64, 0xffbc64,
                                                  0xff9468, 0xff789c, 0xe080e0, 0xb484ff};
    static const Colour racers[RACER_COLOURS] = {0x3fa9ff, 0x7bdc4c, 0xbb7bff, 0x2fe0cf,
                                                 0xff5fa2, 0xe4dc8c, 0xe080e0, 0x50d890};
    /* The marks differ in lightness as well as in hue, for colour-blind viewers. */
    static const Colour others[COLOUR_KEY] = {[COLOUR_PLAYER] = 0xff6a1e,
                                              [COLOUR_TRAIL] = 0xe8964a,
                                              [COLOUR_HINT] = 0x2fd673,
                                              [COLOUR_GOAL] = 0xffcc33,
                                              [COLOUR_GEM] = 0x35dbe0,
                                              [COLOUR_DANGER] = 0xff3344,
                                              [COLOUR_QUEUE_HEAD] = 0xb97cf5,
                                              [COLOUR_MARK + MARK_NONE] = 0xc8c8cd,
                                              [COLOUR_MARK + MARK_DONE] = 0xd6e8ff,
                                              [COLOUR_MARK + MARK_ACTIVE] = 0xffc846,
                                              [COLOUR_MARK + MARK_FRONTIER] = 0x5acdaa,
                                              [COLOUR_MARK + MARK_OTHER] = 0xebc3cd};
    if (colour == COLOUR_HINT && style != DRAW_SCREEN)
        return style == DRAW_INK ? 0x8c8c8c : 0x3d8bfd;
    return colour_in_style(colour >= COLOUR_RAMP    ? ramp[colour - COLOUR_RAMP]
                           : colour >= COLOUR_RACER ? racers[colour - COLOUR_RACER]
                           : colour >= COLOUR_KEY   ? key_colour((int)colour - COLOUR_KEY)
                                                    : others[colour],
                           style == DRAW_INK ? DRAW_INK : DRAW_SCREEN);
}
