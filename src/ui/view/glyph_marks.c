/* Draws characters, paths and fills in cells, at each zoom of the glyph renderer. */
#include "glyphs.h"

#include <string.h>

ScreenPos cell_middle(const Glyphs *g, Place at) {
    if (g->zoom != ZOOM_OUTLINE) return view_position(g->view, at);
    const Rect frame = view_picture(g->view);
    return (ScreenPos){frame.top + 1 + at.y / 2, frame.left + 1 + at.x};
}

void put_in_area(const Glyphs *g, int y, int x, uint32_t character, Look look) {
    /* Off the square grid a cell's characters may hold walls too. An underline replaces an
     * underscore, and a blank leaves any other wall alone. */
    const uint8_t *strokes = g->scene->graph ? scratch_at(g->ui, y, x) : NULL;
    if (strokes && *strokes == STROKE_UNDER) look.emphasis |= UNDERLINE;
    else if (strokes && *strokes && character == ' ') return;
    if (rect_contains(g->view->area, y, x)) put_glyph(g->ui, y, x, character, look);
}

static bool has_wall_below(const Glyphs *g, Place at) {
    return g->scene->tiles ? cell_at(g, place_beside(at, SOUTH))->ground != GROUND_FLOOR
                           : cell_at(g, at)->walls & side_bit(SOUTH);
}

void mark_glyph(const Glyphs *g, Place at, const char *glyph, Look look) {
    const ScreenPos pos = cell_middle(g, at);
    /* In half blocks the glyph hides the wall south of the cell, so an underline replaces that
     * wall. */
    if (g->zoom == ZOOM_FAR && has_wall_below(g, at)) look.emphasis |= UNDERLINE;
    put_in_area(g, pos.y, pos.x, first_character(glyph), look);
}

void mark_padded(const Glyphs *g, Place at, const char *glyph, Look look, bool eastward) {
    const ScreenPos pos = cell_middle(g, at);
    const int first = g->wide ? -1 : 0;
    int last = g->zoom > ZOOM_NEAR ? 0 : 1;
    if (g->scene->graph) last = first + g->layout.room - 1;
    else if (last && eastward)
        last = first + view_scale(g->view, false).characters * (g->scene->tiles ? 1 : 2) - 1;
    for (int x = first; x <= last; x++) put_in_area(g, pos.y, pos.x + x, ' ', look);
    mark_glyph(g, at, glyph, look);
}

Look badge_look(const Ui *ui, Style style) {
    return theme_has_colour(ui) ? (Look){STYLE_INK, (uint8_t)style, 0} : LOOK_WITH(style, REVERSE);
}

void mark_badge(const Glyphs *g, Place at, const char *glyph, Style style) {
    mark_padded(g, at, glyph, badge_look(g->ui, style), false);
}

bool uses_subcharacters(const Ui *ui, ZoomKind zoom) {
    return zoom == ZOOM_BRAILLE
               ? has_full_font(ui)
               : zoom >= ZOOM_FAR && ui_capabilities(ui)->unicode && theme_has_colour(ui);
}

/* `x` and `y` count the smallest spots of the zoom from the corner of the picture. */
static void paint_spot(const Glyphs *g, int x, int y, Style style) {
    const bool braille = g->zoom == ZOOM_BRAILLE;
    const int row = g->view->area.top - g->view->scroll.y + y / (braille ? 4 : 2),
              column = g->view->area.left - g->view->scroll.x + x / (braille ? 2 : 1);
    uint8_t *halves = scratch_at(g->ui, row, column);
    if (!halves || !rect_contains(g->view->area, row, column)) return;
    if (!braille) {
        halves[y % 2] = (uint8_t)style;
        put_halves(g, row, column, halves);
        return;
    }
    halves[0] = (uint8_t)((halves[1] == style ? halves[0] : 0) | braille_bit(x % 2, y % 4));
    halves[1] = (uint8_t)style;
    put_glyph(g->ui, row, column, BRAILLE + (uint32_t)halves[0], LOOK(style));
}

const ScreenPos FLAT_STEPS[FLAT_DIRECTIONS] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

static void paint_cell_spots(const Glyphs *g, Place at, unsigned sides, Style style) {
    if (g->zoom == ZOOM_OUTLINE) {
        paint_spot(g, at.x + 1, at.y + 2, style);
        return;
    }
    const int x = lattice_centre(g->view->maze, at.x),
              y = lattice_centre(g->view->maze, at.y) + (g->zoom == ZOOM_FAR);
    paint_spot(g, x, y, style);
    for (unsigned d = 0; d < FLAT_DIRECTIONS && !g->scene->tiles; d++)
        if (sides >> d & 1) paint_spot(g, x + FLAT_STEPS[d].x, y + FLAT_STEPS[d].y, style);
}

void mark_path(const Glyphs *g, Place at, unsigned sides, const char *glyph, Style style) {
    if (uses_subcharacters(g->ui, g->zoom))
        paint_cell_spots(g, at, sides & ~(unsigned)cell_at(g, at)->walls, style);
    else mark_glyph(g, at, glyph, LOOK_WITH(style, style == STYLE_HINT ? BOLD : 0));
}

void mark_text(const Glyphs *g, Place at, int down, int right, const char *text, Look look) {
    const ScreenPos pos = cell_middle(g, at);
    const char *const end = text + strlen(text);
    for (int x = pos.x + right; text < end; x++)
        put_in_area(g, pos.y + down, x, utf8_next(&text, end), look);
}

void mark_wide(const Glyphs *g, Place at, const char *glyphs, Look look) {
    const char *middle = glyphs;
    utf8_next(&middle, glyphs + strlen(glyphs));
    if (g->wide) mark_text(g, at, 0, -1, glyphs, look);
    else mark_glyph(g, at, middle, look);
}

/* With lines a wall is one character thick, and the cells take the rest. */
static void dot_span(const Glyphs *g, int dot, bool vertical, int *first, int *length) {
    const int each = view_scale(g->view, vertical).characters;
    *first = g->lines && dot % 2 ? (dot - 1) * each + 1 : dot * each;
    *length = !g->lines ? each : dot % 2 ? 2 * each - 1 : 1;
}

/* The characters of a cell if `side` is WAIT, or else of its passage on that side. Empty if the
 * zoom does not draw it. */
static Rect dot_rect(const Glyphs *g, Place at, Direction side) {
    const View *view = g->view;
    const Place dot = place_beside(
        (Place){lattice_centre(view->maze, at.x), lattice_centre(view->maze, at.y), 0}, side);
    Rect rect = {0};
    if (g->zoom > ZOOM_NEAR || g->scene->graph || (side < UP && g->scene->tiles)) return rect;
    dot_span(g, dot.y, true, &rect.top, &rect.rows);
    dot_span(g, dot.x, false, &rect.left, &rect.columns);
    rect.top += view->area.top - view->scroll.y;
    rect.left += view->area.left - view->scroll.x;
    return rect;
}

static void cover(const Glyphs *g, Rect rect, const char *glyph, Look look) {
    for (int y = 0; y < rect.rows; y++)
        for (int x = 0; x < rect.columns; x++)
            put_in_area(g, rect.top + y, rect.left + x, first_character(glyph), look);
}

void mark_cover(const Glyphs *g, Place at, unsigned sides, const char *glyph, Look look) {
    mark_glyph(g, at, glyph, look);
    cover(g, dot_rect(g, at, WAIT), glyph, look);
    for (Direction side = NORTH; side < UP; side++)
        if (sides & side_bit(side)) cover(g, dot_rect(g, at, side), glyph, look);
}

void mark_post(const Glyphs *g, Place at, const char *glyph, Look look) {
    const Rect east = dot_rect(g, at, EAST), south = dot_rect(g, at, SOUTH);
    if (g->lines) cover(g, (Rect){south.top, east.left, south.rows, east.columns}, glyph, look);
}

void mark_connector(const Glyphs *g, Place at, Direction side, const char *glyph, Look look) {
    const Rect passage = dot_rect(g, at, side);
    const ScreenPos middle = cell_middle(g, at);
    for (int away = side % 2 && g->wide ? 2 : 1; passage.rows; away++) {
        const ScreenPos pos = {middle.y + away * FLAT_STEPS[side].y,
                               middle.x + away * FLAT_STEPS[side].x};
        put_in_area(g, pos.y, pos.x, first_character(glyph), look);
        if (rect_contains(passage, pos.y, pos.x)) break;
    }
}

void mark_fill(const Glyphs *g, Place at, unsigned sides, const char *glyph, Style style) {
    if (uses_subcharacters(g->ui, g->zoom)) paint_cell_spots(g, at, sides, style);
    else if (g->zoom > ZOOM_NEAR || !theme_has_colour(g->ui)) mark_glyph(g, at, glyph, LOOK(style));
    else {
        const ScreenPos pos = cell_middle(g, at);
        const Look look = {STYLE_INK, (uint8_t)style, 0};
        mark_padded(g, at, glyph, look, sides & side_bit(EAST));
        for (int x = -g->lines;
             !g->scene->tiles && !g->scene->graph && sides & side_bit(SOUTH) && x <= 1; x++)
            put_in_area(g, pos.y + 1, pos.x + x, ' ', look);
    }
}
