/* The walls of the glyph renderer. A pair `x, y` is a cell or a dot of the maze, as each function
 * says. A pair `y, x` is a row and a column of the screen. */
#include "glyphs.h"

#include <mazeplay/formats/export.h>

#include <string.h>

enum { SHADE = 0x2591 };

Style glyph_wall_style(const View *view) {
    /* In the classic theme, lines have the default colour, as the trail does. A row is then sent
     * with no change of colour. Blocks in that colour would be too bright. */
    const bool plain =
        view_has_lines(view) && ui_settings(view->ui)->chosen[THEME] == THEME_CLASSIC;
    if (view->wall_style) return view->wall_style;
    /* At the far zooms paths are blocks too, so the walls need their own fixed colour. */
    return view->zoom.kind > ZOOM_NEAR && maze_is_square(view->maze)
               ? STYLE_WALL
               : scenery_style(view->ui, view->scenery, plain ? STYLE_PLAIN : STYLE_WALL);
}

Style lit_wall_style(const Glyphs *g, const SceneCell *cell) {
    if (!cell_in_sight(cell)) return STYLE_FADED;
    /* Under a descent's torch, wall tiles in STYLE_LAMP would be brighter than the player. */
    if (!g->scene->foggy || g->zoom > ZOOM_NEAR || (g->scene->torch && g->scene->tiles))
        return g->wall_style;
    return cell->light == LIGHT_FULL  ? STYLE_LAMP
           : cell->light >= LIGHT_DIM ? g->wall_style
                                      : STYLE_DUSK;
}

Style brighter_wall(Style a, Style b) {
    static const int8_t brightness[STYLES] = {
        [STYLE_NONE] = -3, [STYLE_FADED] = -2, [STYLE_DUSK] = -1, [STYLE_LAMP] = 1};
    return brightness[b] > brightness[a] ? b : a;
}

/* The style of a dot that lies between two cells, or STYLE_NONE if it is open or unknown. */
static Style edge_style(const Glyphs *g, int x, int y) {
    if (x < 0 || y < 0) return STYLE_NONE;
    const Direction side = x % 2 ? NORTH : WEST;
    const SceneCell *own = scene_at(g->scene, x / 2, y / 2),
                    *other = scene_at(g->scene, x / 2 - (side == WEST), y / 2 - (side == NORTH));
    if (!(own->walls & side_bit(side)) && !(other->walls & side_bit(opposite(side))))
        return STYLE_NONE;
    return lit_wall_style(g, cell_in_sight(own) ? own : other);
}

/* The style of any dot. `*arms` gets the sides towards which its wall continues. */
static Style dot_style(const Glyphs *g, int x, int y, unsigned *arms) {
    *arms = x % 2 ? side_bit(EAST) | side_bit(WEST) : side_bit(NORTH) | side_bit(SOUTH);
    if (g->scene->tiles) {
        const SceneCell *tile = scene_at(g->scene, x, y);
        return tile->ground == GROUND_SOLID ? lit_wall_style(g, tile) : STYLE_NONE;
    }
    if (x < 0 || y < 0 || x & y & 1) return STYLE_NONE;
    if ((x | y) & 1) return edge_style(g, x, y);
    const Style around[] = {edge_style(g, x, y - 1), edge_style(g, x + 1, y),
                            edge_style(g, x, y + 1), edge_style(g, x - 1, y)};
    Style style = STYLE_NONE;
    *arms = 0;
    for (unsigned d = 0; d < FLAT_DIRECTIONS; d++) {
        if (around[d]) *arms |= side_bit(d);
        style = brighter_wall(style, around[d]);
    }
    /* Among lines an isolated post is left out, because it would look like an item. From far it
     * is too, because it would look like a wall. */
    const SceneCell *cell = scene_at(g->scene, x / 2, y / 2);
    return style || g->lines || g->zoom >= ZOOM_FAR || !cell_in_sight(cell)
               ? style
               : lit_wall_style(g, cell);
}

static uint32_t line_glyph(const Glyphs *g, unsigned arms) {
    static const char *const sets[] = {[WALLS_SQUARE] = "∙╵╶└╷│┌├╴┘─┴┐┤┬┼",
                                       [WALLS_HEAVY] = "∙╹╺┗╻┃┏┣╸┛━┻┓┫┳╋",
                                       [WALLS_DOUBLE] = "∙║═╚║║╔╠═╝═╩╗╣╦╬"};
    const char *set = sets[scenery_walls(g->ui, g->scene->scenery)];
    return first_character(set ? set + (size_t)3 * arms : box_glyph(arms));
}

/* Blanks take the colour that most walls have, so that a row is sent with no change of colour in
 * it. */
static Style blank_style(const Glyphs *g) {
    return g->scene->foggy ? STYLE_FADED : g->wall_style;
}

static void paint_near(const Glyphs *g, int y, int x) {
    const ScreenPos dot = view_dot_at(g->view, y, x);
    unsigned arms;
    const Style style = dot_style(g, dot.x, dot.y, &arms);
    const bool faded = g->scene->foggy && style == STYLE_FADED, post = !((dot.x | dot.y) & 1);
    uint32_t glyph;
    if (!style) glyph = ' ';
    else if (!g->lines) glyph = faded ? SHADE : FULL_BLOCK;
    else if (post && !ui_capabilities(g->ui)->unicode) glyph = '+';
    else if (!faded) glyph = line_glyph(g, arms);
    else glyph = first_character(post ? box_glyph(arms) : dot.x % 2 ? "╌" : "╎");
    put_glyph(g->ui, y, x, glyph, LOOK(style ? style : blank_style(g)));
}

void put_halves(const Glyphs *g, int y, int x, const uint8_t *halves) {
    const uint8_t top = halves[0], bottom = halves[1];
    const bool unicode = ui_capabilities(g->ui)->unicode,
               two_styles = top && bottom && top != bottom;
    const Look look = {top ? top : bottom, two_styles && unicode ? bottom : STYLE_NONE, 0};
    if (!top && !bottom) put_glyph(g->ui, y, x, ' ', LOOK(g->wall_style));
    else if (!unicode && !g->scene->tiles) put_glyph(g->ui, y, x, top ? '|' : '_', look);
    else if (top == bottom || (two_styles && unicode && !theme_has_colour(g->ui)))
        put_glyph(g->ui, y, x, FULL_BLOCK, look);
    else put_glyph(g->ui, y, x, top ? UPPER_HALF : LOWER_HALF, look);
}

static void paint_braille(const Glyphs *g, int y, int x, ScreenPos at) {
    unsigned bits = 0, arms;
    Style strongest = STYLE_FADED;
    for (int i = 0; i < 8; i++) {
        const Style style = dot_style(g, 2 * at.x + i % 2, 4 * at.y + i / 2, &arms);
        if (style) bits |= braille_bit(i % 2, i / 2);
        if (style == g->wall_style) strongest = style;
    }
    put_glyph(g->ui, y, x, bits ? BRAILLE + bits : ' ', LOOK(strongest));
}

/* Whether a character, counted from the corner of an outline's frame, lies inside the maze. */
static bool outline_contains(const Glyphs *g, int y, int x) {
    return scene_at(g->scene, x - 1, 2 * y - 2)->ground ||
           scene_at(g->scene, x - 1, 2 * y - 1)->ground;
}

/* A shaped maze gets its own border, and any other a box. The inside is dotted. */
static void paint_outline(const Glyphs *g, Rect picture) {
    const bool shaped = g->view->maze->shaped;
    if (!shaped) put_box(g->ui, picture, NULL, g->wall_style, true);
    for (int y = 0; y < picture.rows; y++) {
        for (int x = 0; x < picture.columns; x++) {
            const bool inside = outline_contains(g, y, x);
            if (inside && (x + y) % 2)
                put_glyph(g->ui, picture.top + y, picture.left + x, '.', LOOK(STYLE_FADED));
            else if (!inside && shaped &&
                     (outline_contains(g, y - 1, x) || outline_contains(g, y + 1, x) ||
                      outline_contains(g, y, x - 1) || outline_contains(g, y, x + 1)))
                put_glyph(g->ui, picture.top + y, picture.left + x, SHADE, LOOK(g->wall_style));
        }
    }
}

void paint_glyph_walls(const Glyphs *g) {
    const Rect area = g->view->area, picture = view_picture(g->view);
    const int bottom = MIN(area.top + area.rows, picture.top + picture.rows),
              right = MIN(area.left + area.columns, picture.left + picture.columns);
    for (int y = MAX(area.top, picture.top); y < bottom; y++) {
        for (int x = MAX(area.left, picture.left); x < right; x++) {
            const ScreenPos at = {y - picture.top, x - picture.left};
            uint8_t *halves = g->zoom > ZOOM_NEAR ? scratch_at(g->ui, y, x) : NULL;
            unsigned arms;
            if (halves) memset(halves, 0, 2);
            if (g->zoom <= ZOOM_NEAR) paint_near(g, y, x);
            else if (g->zoom == ZOOM_BRAILLE) paint_braille(g, y, x, at);
            else if (g->zoom == ZOOM_FAR && halves) {
                for (int i = 0; i < 2; i++)
                    halves[i] = (uint8_t)dot_style(g, at.x, 2 * at.y - 1 + i, &arms);
                put_halves(g, y, x, halves);
            }
        }
    }
    if (g->zoom == ZOOM_OUTLINE && view_fits(g->view)) paint_outline(g, picture);
}
