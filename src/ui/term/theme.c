/* Turns a Look into colours and attributes, given the theme and the terminal. */
#include "ui.h"

#include <mazeplay/base/rgb.h>

#include <curses.h>

enum { DEF = -1 }; /* the terminal's default colour */

/* Indexes into xterm's 256 colours, in the order of Style. The first two themes have only middle
 * tones, which are legible on dark and light backgrounds. */
// clang-format off
static const short THEME_COLOURS[THEME_COUNT][STYLE_RAMP] = {
/*   back text dim  acc  wall fade trail you goal hint keys a to d         gem  foe  ice  lamp dusk ghost ink */
    {DEF, DEF, 244, 32,  67,  243, 173, 202, 178, 35,  135, 33,  168, 70,  37,  197, 74,  172, 245, 111, 0},
    {DEF, DEF, 244, 32,  67,  243, 173, 202, 136, 35,  135, 33,  168, 70,  37,  197, 74,  172, 246, 111, 0},
    {17,  189, 103, 117, 69,  60,  216, 231, 220, 121, 213, 81,  210, 156, 87,  203, 153, 153, 62,  147, 16},
    {230, 235, 242, 25,  238, 247, 166, 160, 130, 28,  91,  26,  161, 29,  31,  89,  74,  16,  243, 67,  231},
    {233, 194, 108, 149, 71,  239, 137, 231, 220, 117, 212, 75,  209, 156, 86,  203, 152, 150, 65,  146, 16},
    {232, 214, 136, 220, 172, 94,  130, 230, 226, 228, 222, 208, 231, 179, 229, 202, 180, 220, 130, 180, 16},
    {16,  231, 252, 51,  231, 245, 51,  226, 46,  46,  213, 39,  208, 118, 51,  196, 123, 229, 250, 153, 16},
    {234, 255, 248, 75,  250, 241, 32,  214, 227, 117, 175, 39,  208, 231, 75,  166, 153, 230, 246, 110, 16}};
// clang-format on
static const short RAINBOW[RAMP_STYLES] = {33, 38, 43, 78, 113, 149, 185, 215, 209, 204, 170, 135};
static const short BLUE_TO_YELLOW[RAMP_STYLES] = {26,  32,  68,  74,  110, 146,
                                                  145, 181, 180, 179, 221, 227};

static const short EIGHT_COLOURS[STYLE_RAMP] = {
    [STYLE_NONE] = DEF,          [STYLE_PLAIN] = DEF,         [STYLE_DIM] = DEF,
    [STYLE_ACCENT] = COLOR_CYAN, [STYLE_WALL] = DEF,          [STYLE_FADED] = COLOR_BLUE,
    [STYLE_TRAIL] = COLOR_CYAN,  [STYLE_PLAYER] = COLOR_RED,  [STYLE_GOAL] = COLOR_YELLOW,
    [STYLE_HINT] = COLOR_GREEN,  [STYLE_KEY] = COLOR_MAGENTA, [STYLE_KEY_B] = COLOR_CYAN,
    [STYLE_KEY_C] = COLOR_RED,   [STYLE_KEY_D] = COLOR_GREEN, [STYLE_GEM] = COLOR_CYAN,
    [STYLE_DANGER] = COLOR_RED,  [STYLE_ICE] = COLOR_CYAN,    [STYLE_LAMP] = COLOR_YELLOW,
    [STYLE_DUSK] = DEF,          [STYLE_GHOST] = COLOR_CYAN,  [STYLE_INK] = COLOR_BLACK};
static const short EIGHT_RAMP[RAMP_STYLES / 2] = {COLOR_BLUE,   COLOR_CYAN, COLOR_GREEN,
                                                  COLOR_YELLOW, COLOR_RED,  COLOR_MAGENTA};

bool theme_has_colour(const Ui *ui) {
    return ui->caps.colours > 0;
}

static short colour_of(const Ui *ui, unsigned style) {
    const int theme = ui->options.settings->chosen[THEME];
    if (style >= STYLE_HUE) return hue_tone((Hue)(style - STYLE_HUE), ui->caps.colours);
    if (ui->caps.colours < 256)
        return (short)(style < STYLE_RAMP ? EIGHT_COLOURS[style]
                                          : EIGHT_RAMP[(style - STYLE_RAMP) / 2]);
    if (style < STYLE_RAMP) return THEME_COLOURS[theme][style];
    return (theme == THEME_COLOURBLIND ? BLUE_TO_YELLOW : RAINBOW)[style - STYLE_RAMP];
}

static short foreground_of(const Ui *ui, Look look) {
    return colour_of(ui, look.style ? look.style : STYLE_PLAIN);
}

/* The terminal's default text colour cannot be used as a background, so white stands in for it. */
static short background_of(const Ui *ui, Look look) {
    const short bg = colour_of(ui, look.background);
    return (short)(bg == DEF && look.background ? COLOR_WHITE : bg);
}

static unsigned emphasis_of(const Ui *ui, Look look) {
    const bool needs_bold =
        ui->caps.colours < 256 && (look.style == STYLE_PLAYER || look.style == STYLE_GOAL);
    const bool needs_dim = !theme_has_colour(ui) && look.style == STYLE_FADED;
    return look.emphasis | (needs_bold ? BOLD : 0U) | (needs_dim ? DIM : 0U);
}

static TermColour term_colour(const Ui *ui, short colour) {
    return colour == DEF || !theme_has_colour(ui) ? DEFAULT_COLOUR : (TermColour)colour;
}

ScreenCell theme_cell(const Ui *ui, uint32_t glyph, Look look) {
    return (ScreenCell){glyph & 0xffffff, emphasis_of(ui, look) & 0xff,
                        term_colour(ui, foreground_of(ui, look)),
                        term_colour(ui, background_of(ui, look))};
}

/* A terminal that does not tell its background is taken to be black. */
uint32_t ui_style_rgb(const Ui *ui, Style style) {
    const uint32_t background = keyboard_replies(ui->loop.keyboard)->background;
    const short colour = colour_of(ui, style);
    if (colour != DEF && (theme_has_colour(ui) || style != STYLE_NONE))
        return xterm_rgb((unsigned)colour);
    const bool light = rgb_luma(background) >= 0x80;
    return style == STYLE_NONE ? background : xterm_rgb(light ? COLOR_BLACK : COLOR_WHITE);
}
