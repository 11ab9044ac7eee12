/* The colours of a solid board, as indexes into xterm's palette. Walls have muted colours and
 * pieces have vivid ones, so that the pieces stand out. */
#include "solid.h"

#include <mazeplay/base/rgb.h>

/* Most floors are dark grey. The palette's dark colours are too vivid for pieces to stand out from,
 * and on its sandy ones the player and the goal are lost. */
// clang-format off
static const SolidMaterial SCENERIES[SCENERY_COUNT] = {
/*                         top  detail face floor       ice */
    [NO_SCENERY]        = {67,  110, 24,  {235, 236}, {153, 117}, PATTERN_BRICKS, 0},
    [SCENERY_HEDGE]     = {64,  70,  22,  {235, 236}, {153, 117}, PATTERN_SPECKS, u'ψ'},
    [SCENERY_MARSH]     = {65,  108, 23,  {234, 235}, {153, 117}, PATTERN_SPECKS, u'≈'},
    [SCENERY_CASTLE]    = {103, 146, 60,  {235, 236}, {153, 117}, PATTERN_BRICKS, 0},
    [SCENERY_CAVERN]    = {96,  139, 53,  {234, 235}, {153, 117}, PATTERN_SPECKS, u'∴'},
    [SCENERY_BRICK]     = {131, 174, 52,  {235, 236}, {153, 117}, PATTERN_BRICKS, 0},
    [SCENERY_COPPER]    = {137, 215, 94,  {234, 235}, {153, 117}, PATTERN_STUDS,  u'°'},
    [SCENERY_SANDSTONE] = {180, 223, 137, {235, 236}, {153, 117}, PATTERN_BRICKS, u'∴'},
    [SCENERY_CELLAR]    = {144, 187, 101, {234, 235}, {153, 117}, PATTERN_BRICKS, u'·'},
    [SCENERY_ICE]       = {26,  33,  18,  {255, 254}, {153, 117}, PATTERN_SPECKS, 0},
    [SCENERY_TIMBER]    = {95,  138, 52,  {234, 235}, {153, 117}, PATTERN_PLANKS, 0},
    [SCENERY_NIGHT]     = {104, 147, 61,  {17,  18},  {153, 117}, PATTERN_STUDS,  0},
    [SCENERY_IRON]      = {245, 250, 240, {234, 235}, {153, 117}, PATTERN_STUDS,  u'°'},
    [SCENERY_RUIN]      = {108, 144, 65,  {235, 236}, {153, 117}, PATTERN_SPECKS, u'ψ'},
    [SCENERY_ARENA]     = {179, 222, 130, {235, 236}, {153, 117}, PATTERN_PLANKS, u'∴'},
    [SCENERY_MARBLE]    = {254, 251, 246, {236, 237}, {74,  75},  PATTERN_SPECKS, 0}};

static const SolidMaterial THEMES[THEME_COUNT] = {
    [THEME_CLASSIC]     = {67,  110, 24,  {235, 236}, {153, 117}, PATTERN_NONE,   0},
    [THEME_MIDNIGHT]    = {69,  111, 18,  {233, 234}, {24,  31},  PATTERN_STUDS,  0},
    [THEME_PAPER]       = {238, 238, 245, {231, 255}, {153, 195}, PATTERN_NONE,   0},
    [THEME_FOREST]      = {71,  114, 22,  {234, 235}, {24,  25},  PATTERN_SPECKS, u'ψ'},
    [THEME_AMBER]       = {172, 214, 94,  {233, 234}, {239, 240}, PATTERN_NONE,   0},
    [THEME_CONTRAST]    = {231, 231, 248, {16,  234}, {25,  26},  PATTERN_NONE,   0},
    [THEME_COLOURBLIND] = {250, 253, 243, {235, 236}, {24,  25},  PATTERN_NONE,   0}};
// clang-format on

/* Red, green and blue, each from 0 to 5. */
static int cube_level(XtermColour colour, int channel) {
    static const int places[] = {36, 6, 1};
    return (colour - XTERM_CUBE) / places[channel] % 6;
}

static XtermColour with_levels(XtermColour colour, const int new_levels[6], int grey_steps) {
    if (colour >= XTERM_FIRST_GREY)
        return (XtermColour)clamp(colour + grey_steps, XTERM_FIRST_GREY, XTERM_LAST_GREY);
    int index = 0;
    for (int channel = 0; channel < 3; channel++)
        index = 6 * index + new_levels[cube_level(colour, channel)];
    return (XtermColour)(XTERM_CUBE + index);
}

Tones tones_of(XtermColour base) {
    static const int light[] = {2, 3, 4, 4, 5, 5}, dark[] = {0, 1, 1, 2, 3, 4},
                     deep[] = {0, 0, 1, 1, 1, 2};
    return (Tones){with_levels(base, light, 5), base, with_levels(base, dark, -2),
                   with_levels(base, deep, -8)};
}

XtermColour muted(XtermColour colour) {
    static const int levels[] = {0, 1, 1, 1, 1, 2};
    return with_levels(colour, levels, -8);
}

/* From 0 to 255. */
static int luma(XtermColour colour) {
    return rgb_luma(xterm_rgb(colour));
}

bool is_bright(XtermColour colour) {
    return luma(colour) > 160;
}

XtermColour ink_on(XtermColour colour) {
    return luma(colour) > 120 ? XTERM_BLACK : XTERM_WHITE;
}

/* Some themes have middle tones, which suit any background. Here the background is known. */
Tones style_tones(const Solid *solid, Style style, XtermColour behind) {
    static const int vivid[] = {0, 1, 3, 4, 5, 5};
    XtermColour base = style_xterm_colour(solid->ui, style);
    if (!base || style == STYLE_PLAIN) base = is_bright(behind) ? 238 : 252;
    if (is_bright(behind) && luma(base) > 190) base = tones_of(base).dark;
    else if (!is_bright(behind) && with_levels(base, vivid, 0) != base &&
             MAX(cube_level(base, 0), MAX(cube_level(base, 1), cube_level(base, 2))) < 5)
        base = with_levels(base, vivid, 0);
    return tones_of(base);
}

/* What is only remembered has lost its colour. What is unknown has no floor, and only the outer
 * wall. */
static SolidMaterial out_of_sight(int theme, bool known) {
    // clang-format off
    static const SolidMaterial
        usual    = {60,  60,  237, {234, 235}, {24,  25},  PATTERN_NONE, 0},
        paper    = {245, 245, 248, {253, 254}, {152, 152}, PATTERN_NONE, 0},
        amber    = {94,  94,  236, {233, 234}, {101, 101}, PATTERN_NONE, 0},
        contrast = {246, 246, 241, {234, 235}, {18,  19},  PATTERN_NONE, 0};
    // clang-format on
    SolidMaterial material = theme == THEME_PAPER      ? paper
                             : theme == THEME_AMBER    ? amber
                             : theme == THEME_CONTRAST ? contrast
                                                       : usual;
    if (!known) material.floor[0] = material.floor[1] = theme == THEME_PAPER ? 250 : XTERM_BLACK;
    return material;
}

SolidMaterial material_in_light(const Ui *ui, const Scene *scene, int light) {
    enum { DIMMEST_FLOOR = 236, STEPS = 4, TORCHLIT_FLOOR = 94 };
    const int theme = ui_settings(ui)->chosen[THEME];
    SolidMaterial material = theme == THEME_JOURNEY ? SCENERIES[scene->scenery] : THEMES[theme];
    /* Tiles fill half of the board, and in a pale colour they would outshine the pieces. */
    if (scene->tiles && theme == THEME_JOURNEY && luma(material.top) > 150) {
        material.detail = material.top;
        material.top = material.face;
        material.face = tones_of(material.face).dark;
    }
    if (!scene->foggy) return material;
    if (light < LIGHT_FAINTEST) return out_of_sight(theme, light);
    if (theme == THEME_PAPER) return material;
    /* Light that fades changes with each step, all around the player. That is too much to send to a
     * remote terminal. */
    if (ui_capabilities(ui)->remote) light = LIGHT_DIM;
    const int step = (light - LIGHT_FAINTEST) * STEPS / (LIGHT_FULL + 1 - LIGHT_FAINTEST);
    material.floor[0] = (XtermColour)(DIMMEST_FLOOR + step);
    material.floor[1] = (XtermColour)(DIMMEST_FLOOR + step + 1);
    if (light == LIGHT_FULL && theme == THEME_JOURNEY)
        material.floor[0] = material.floor[1] = TORCHLIT_FLOOR;
    if (light == LIGHT_FULL && luma(material.detail) > luma(material.top)) {
        const SolidMaterial unlit = material;
        material.top = unlit.detail;
        material.detail = unlit.top;
    }
    return material;
}
