/* Draws a photograph in characters: as half blocks in 256 colours, and otherwise as shades. */
#include <mazeplay/ui/term/half_blocks.h>
#include <mazeplay/ui/view/photo.h>

#include <stdlib.h>

enum { WHITE_LEVEL = 255 };

typedef struct {
    int dark, light; /* the levels of light that are drawn as black and as white */
    bool in_colour;
} Levels;

static bool is_vivid(uint32_t dot) {
    enum { LEAST_CHROMA = 80 };
    const Rgb rgb = rgb_unpack(dot);
    return MAX(rgb.red, MAX(rgb.green, rgb.blue)) - MIN(rgb.red, MIN(rgb.green, rgb.blue)) >=
           LEAST_CHROMA;
}

/* A thin wall is only a faint grey in a dot that is much wider, so the contrast is stretched. Not
 * without limit, or the grain of blank paper would look like walls. */
static Levels measure_levels(const PhotoView *view) {
    enum { IGNORED_ONE_IN = 50, DIMMEST_WHITE = 64 };
    int counts[WHITE_LEVEL + 1] = {0}, total = 0, vivid = 0;
    for (int i = 0; i < view->frame.width * view->frame.height; i++)
        if (view->dots[i] != BEYOND_PHOTO) {
            counts[rgb_luma(view->dots[i])]++;
            vivid += is_vivid(view->dots[i]);
            total++;
        }
    /* Coloured walls or paper would be blotches in xterm's few colours, so only a little colour is
     * kept, such as that of a printed mark. */
    Levels levels = {0, WHITE_LEVEL, .in_colour = vivid < total / 16};
    for (int rest = total / IGNORED_ONE_IN;
         levels.light > DIMMEST_WHITE && (rest -= counts[levels.light]) >= 0;)
        levels.light--;
    for (int rest = total / IGNORED_ONE_IN;
         levels.dark < levels.light * 2 / 3 && (rest -= counts[levels.dark]) >= 0;)
        levels.dark++;
    return levels;
}

static int stretched(Levels levels, int level) {
    return clamp((level - levels.dark) * WHITE_LEVEL / (levels.light - levels.dark), 0,
                 WHITE_LEVEL);
}

/* The nearest of the six steps of xterm's colour cube, which are 0, 95, 135 and so on to 255. */
static int cube_step(int level) {
    return level < 48 ? 0 : clamp((level - 35) / 40, 1, 5);
}

static XtermColour xterm_colour(uint32_t dot, Levels levels, bool darkened) {
    if (dot == BEYOND_PHOTO) return TRANSPARENT;
    const Rgb rgb = rgb_unpack(dot);
    const int level = stretched(levels, rgb_luma(dot)) / (darkened ? 2 : 1);
    if (levels.in_colour && !darkened && is_vivid(dot))
        return (XtermColour)(XTERM_CUBE + 36 * cube_step(rgb.red) + 6 * cube_step(rgb.green) +
                             cube_step(rgb.blue));
    /* The greys are 8, 18 and so on to 238. The darkest would merge with a black background. */
    const int grey = XTERM_FIRST_GREY + MAX((level - 3) / 10, 2);
    return (XtermColour)(grey <= XTERM_LAST_GREY ? grey : XTERM_WHITE);
}

/* `y` counts half rows. A cell has more than two dots only if a real picture has just failed. */
static uint32_t half_cell(const PhotoView *view, int x, int y) {
    return view->dots[y * view->cell.height / 2 * view->frame.width + x * view->cell.width];
}

static bool put_half_blocks(const PhotoView *view, Ui *ui, Levels levels, Rect bright) {
    const Rect area = view->area;
    BlockCanvas canvas;
    if (!blocks_available(ui) || !blocks_open(&canvas, area)) return false;
    for (int y = 0; y < 2 * area.rows; y++)
        for (int x = 0; x < area.columns; x++)
            blocks_fill(&canvas, (PixelRect){x, y, 1, 1},
                        xterm_colour(half_cell(view, x, y), levels,
                                     !rect_contains(bright, area.top + y / 2, area.left + x)));
    blocks_show(&canvas, ui);
    return true;
}

static int darkness(uint32_t dot, Levels levels) {
    return dot == BEYOND_PHOTO ? 0 : WHITE_LEVEL - stretched(levels, rgb_luma(dot));
}

/* What is dark in the photograph gets the colour of text, whatever the terminal's background. */
static uint32_t shade(int upper, int lower, bool unicode) {
    enum { SHADES = 5, EDGE = 100 };
    static const uint32_t blocks[SHADES] = {' ', 0x2591, 0x2592, 0x2593, FULL_BLOCK},
                          ascii[SHADES] = {' ', '.', ':', '%', '#'};
    if (abs(upper - lower) > EDGE) return upper > lower ? UPPER_HALF : LOWER_HALF;
    return (unicode ? blocks : ascii)[(upper + lower) * SHADES / (2 * WHITE_LEVEL + 1)];
}

void photo_view_put_text(const PhotoView *view, Ui *ui, Rect bright) {
    const Levels levels = measure_levels(view);
    if (put_half_blocks(view, ui, levels, bright)) return;
    for (int y = 0; y < view->area.rows; y++)
        for (int x = 0; x < view->area.columns; x++)
            put_glyph(ui, view->area.top + y, view->area.left + x,
                      shade(darkness(half_cell(view, x, 2 * y), levels),
                            darkness(half_cell(view, x, 2 * y + 1), levels),
                            ui_capabilities(ui)->unicode),
                      LOOK(STYLE_PLAIN));
}
