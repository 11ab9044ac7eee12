/* The colours of a solid board, as indexes into xterm's palette. Walls have muted colours and
 * pieces have vivid ones, so that the pieces stand out. */
#include "solid.h"

enum { CUBE = 16, FIRST_GREY = 232, LAST_GREY = 255 };

// clang-format off
static const Material SCENERIES[SCENERY_COUNT] = {
/*                         top  detail face floor       ice */
    [NO_SCENERY]        = {67,  110, 24,  {235, 236}, {153, 117}, PATTERN_BRICKS},
    [SCENERY_HEDGE]     = {28,  34,  22,  {187, 223}, {153, 117}, PATTERN_SPECKS},
    [SCENERY_MARSH]     = {65,  108, 23,  {234, 235}, {153, 117}, PATTERN_SPECKS},
    [SCENERY_CASTLE]    = {103, 146, 60,  {235, 236}, {153, 117}, PATTERN_BRICKS},
    [SCENERY_CAVERN]    = {97,  140, 53,  {234, 235}, {153, 117}, PATTERN_SPECKS},
    [SCENERY_BRICK]     = {131, 174, 52,  {235, 236}, {153, 117}, PATTERN_BRICKS},
    [SCENERY_COPPER]    = {173, 216, 94,  {234, 235}, {153, 117}, PATTERN_STUDS},
    [SCENERY_SANDSTONE] = {180, 223, 137, {236, 237}, {153, 117}, PATTERN_BRICKS},
    [SCENERY_CELLAR]    = {138, 181, 95,  {234, 235}, {153, 117}, PATTERN_BRICKS},
    [SCENERY_ICE]       = {26,  33,  18,  {236, 237}, {153, 195}, PATTERN_SPECKS},
    [SCENERY_TIMBER]    = {101, 144, 58,  {234, 235}, {153, 117}, PATTERN_PLANKS},
    [SCENERY_NIGHT]     = {62,  105, 18,  {233, 234}, {153, 117}, PATTERN_STUDS},
    [SCENERY_IRON]      = {245, 250, 240, {234, 235}, {153, 117}, PATTERN_STUDS},
    [SCENERY_RUIN]      = {108, 144, 65,  {235, 236}, {153, 117}, PATTERN_SPECKS},
    [SCENERY_ARENA]     = {131, 167, 88,  {223, 222}, {153, 117}, PATTERN_PLANKS},
    [SCENERY_MARBLE]    = {254, 251, 246, {236, 237}, {74,  38},  PATTERN_SPECKS}};

static const Material THEMES[THEME_COUNT] = {
    [THEME_CLASSIC]     = {67,  110, 24,  {235, 236}, {153, 117}, PATTERN_NONE},
    [THEME_MIDNIGHT]    = {69,  111, 25,  {233, 234}, {153, 195}, PATTERN_STUDS},
    [THEME_PAPER]       = {238, 240, 245, {231, 255}, {153, 195}, PATTERN_NONE},
    [THEME_FOREST]      = {71,  114, 22,  {234, 235}, {153, 195}, PATTERN_SPECKS},
    [THEME_AMBER]       = {172, 214, 94,  {233, 234}, {58,  94},  PATTERN_NONE},
    [THEME_CONTRAST]    = {231, 231, 248, {16,  234}, {25,  26},  PATTERN_NONE},
    [THEME_COLOURBLIND] = {250, 253, 243, {235, 236}, {24,  25},  PATTERN_NONE}};
// clang-format on

/* Red, green and blue, each from 0 to 5. */
static int cube_level(XtermColour colour, int channel) {
    static const int places[] = {36, 6, 1};
    return (colour - CUBE) / places[channel] % 6;
}

static XtermColour with_levels(XtermColour colour, const int new_levels[6], int grey_steps) {
    if (colour >= FIRST_GREY) return (XtermColour)clamp(colour + grey_steps, FIRST_GREY, LAST_GREY);
    int index = 0;
    for (int channel = 0; channel < 3; channel++)
        index = 6 * index + new_levels[cube_level(colour, channel)];
    return (XtermColour)(CUBE + index);
}

Tones tones_of(XtermColour base) {
    static const int light[] = {2, 3, 4, 4, 5, 5}, dark[] = {0, 1, 1, 2, 3, 4},
                     deep[] = {0, 0, 1, 1, 1, 2};
    return (Tones){with_levels(base, light, 5), base, with_levels(base, dark, -2),
                   with_levels(base, deep, -8)};
}

/* From 0 to 255. */
static int luma(XtermColour colour) {
    static const int values[] = {0, 95, 135, 175, 215, 255};
    if (colour < CUBE) return 0;
    if (colour >= FIRST_GREY) return 8 + 10 * (colour - FIRST_GREY);
    return (3 * values[cube_level(colour, 0)] + 6 * values[cube_level(colour, 1)] +
            values[cube_level(colour, 2)]) /
           10;
}

bool is_bright(XtermColour colour) {
    return luma(colour) > 160;
}

XtermColour ink_on(XtermColour colour) {
    return luma(colour) > 120 ? BLACK : WHITE;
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

/* Only the greys have enough steps for light that fades, so every floor in fog is grey. What is
 * remembered loses its colour, too. */
static Material in_fog(Material material, int light, bool on_paper) {
    // clang-format off
    static const Material
        unknown[]    = {{240, 240, 237, {16,  16},  {16,  16},  PATTERN_NONE},
                        {243, 243, 246, {249, 249}, {249, 249}, PATTERN_NONE}},
        remembered[] = {{60,  60,  237, {234, 235}, {23,  24},  PATTERN_NONE},
                        {243, 243, 248, {253, 254}, {152, 152}, PATTERN_NONE}};
    // clang-format on
    if (light < LIGHT_FAINTEST) return (light ? remembered : unknown)[on_paper];
    if (on_paper) return material;
    const int step = (light - LIGHT_FAINTEST) * 4 / (LIGHT_FULL + 1 - LIGHT_FAINTEST);
    material.floor[0] = (XtermColour)(236 + step);
    material.floor[1] = (XtermColour)(237 + step);
    if (step == 3 && luma(material.detail) > luma(material.top)) {
        const XtermColour top = material.top;
        material.top = material.detail;
        material.detail = top;
    }
    return material;
}

Material material_in_light(const Ui *ui, const Scene *scene, int light) {
    const int theme = ui_settings(ui)->chosen[THEME];
    const Material material = theme == THEME_JOURNEY ? SCENERIES[scene->scenery] : THEMES[theme];
    /* Light that fades would change with each step, all around the player. */
    if (ui_capabilities(ui)->remote && light >= LIGHT_FAINTEST) light = 200;
    return scene->foggy ? in_fog(material, light, theme == THEME_PAPER) : material;
}
