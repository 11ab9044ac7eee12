/* Draws glyphs, paths and fills in cells, at each zoom. */
#include "internal.h"

#include <string.h>

static void put_clipped(const View *view, int y, int x, uint32_t character, Look look) {
    if (rect_contains(view->area, y, x)) put_glyph(view->ui, y, x, character, look);
}

void view_glyph(const View *view, Cell cell, const char *glyph, Look look) {
    const Place place = maze_place(view->maze, cell);
    if (place.z != view->floor) return;
    const ScreenPos pos = view_position(view, place);
    /* In half blocks the glyph hides the wall south of the cell, so an underline replaces that
     * wall. */
    if (view->zoom == ZOOM_FAR && !maze_is_open(view->maze, cell, SOUTH))
        look.emphasis |= UNDERLINE;
    put_clipped(view, pos.y, pos.x, first_character(glyph), look);
}

bool view_has_wide_glyphs(const View *view) {
    return view_has_lines(view) || view->zoom == ZOOM_CLOSE;
}

void view_padded_glyph(const View *view, Cell cell, const char *glyph, Look look, bool eastward) {
    const Place place = maze_place(view->maze, cell);
    const ScreenPos pos = view_position(view, place);
    const int first = view_has_wide_glyphs(view) ? -1 : 0;
    const int pitch = view_scale(view, false).characters * (view->maze->tiles ? 1 : 2);
    const int last = view->zoom > ZOOM_NEAR ? 0 : eastward ? first + pitch - 1 : 1;
    for (int x = first; place.z == view->floor && x <= last; x++)
        put_clipped(view, pos.y, pos.x + x, ' ', look);
    view_glyph(view, cell, glyph, look);
}

Look badge_look(const Ui *ui, Style style) {
    return theme_has_colour(ui) ? (Look){STYLE_INK, (uint8_t)style, 0} : LOOK_WITH(style, REVERSE);
}

void view_badge(const View *view, Cell cell, const char *glyph, Style style) {
    view_padded_glyph(view, cell, glyph, badge_look(view->ui, style), false);
}

/* Whether a path is drawn finer than a character: in half blocks or in braille. */
static bool uses_subcharacters(const View *view) {
    return view->zoom == ZOOM_FAR ? ui_capabilities(view->ui)->unicode && theme_has_colour(view->ui)
                                  : view->zoom > ZOOM_FAR && has_full_font(view->ui);
}

static void paint_dot(const View *view, int x, int y, Style style) {
    const ViewScale across = view_scale(view, false), down = view_scale(view, true);
    const int frame = view->zoom == ZOOM_OUTLINE;
    /* The position in halves of a character's width, and quarters of its height. */
    const int fine_x = (int)((int64_t)x * 2 * across.characters / across.dots);
    const int fine_y =
        (int)((int64_t)(y + (view->zoom == ZOOM_FAR)) * 4 * down.characters / down.dots);
    const int row = view->area.top - view->scroll.y + frame + fine_y / 4,
              column = view->area.left - view->scroll.x + frame + fine_x / 2;
    uint8_t *halves = scratch_at(view->ui, row, column);
    if (!halves || !rect_contains(view->area, row, column)) return;
    if (view->zoom == ZOOM_FAR) {
        halves[fine_y % 4 / 2] = (uint8_t)style;
        put_halves(view, row, column, halves);
        return;
    }
    const uint8_t bits =
        (uint8_t)((halves[1] == style ? halves[0] : 0) | braille_bit(fine_x % 2, fine_y % 4));
    if (bits != halves[0] || halves[1] != style)
        put_glyph(view->ui, row, column, BRAILLE + (uint32_t)bits, LOOK(style));
    halves[0] = bits;
    halves[1] = (uint8_t)style;
}

const ScreenPos FLAT_STEPS[FLAT_DIRECTIONS] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

static void paint_cell_dots(const View *view, Place place, unsigned sides, Style style) {
    const int x = lattice_centre(view->maze, place.x), y = lattice_centre(view->maze, place.y);
    paint_dot(view, x, y, style);
    for (unsigned d = 0; d < FLAT_DIRECTIONS && !view->maze->tiles; d++)
        if (sides >> d & 1) paint_dot(view, x + FLAT_STEPS[d].x, y + FLAT_STEPS[d].y, style);
}

void view_path(const View *view, Cell cell, Direction onward, const char *glyph, Style style) {
    const Place place = maze_place(view->maze, cell);
    if (place.z != view->floor) return;
    if (uses_subcharacters(view))
        paint_cell_dots(view, place, view->maze->cells[cell] & side_bit(onward), style);
    else view_glyph(view, cell, glyph, LOOK_WITH(style, style == STYLE_HINT ? BOLD : 0));
}

void view_text(const View *view, Cell cell, int down, int right, const char *text, Look look) {
    const Place place = maze_place(view->maze, cell);
    const ScreenPos pos = view_position(view, place);
    const char *const end = text + strlen(text);
    for (int x = pos.x + right; place.z == view->floor && text < end; x++)
        put_clipped(view, pos.y + down, x, utf8_next(&text, end), look);
}

void view_wide_glyph(const View *view, Cell cell, const char *glyphs, Look look) {
    const char *middle = glyphs;
    utf8_next(&middle, glyphs + strlen(glyphs));
    if (view_has_wide_glyphs(view)) view_text(view, cell, 0, -1, glyphs, look);
    else view_glyph(view, cell, middle, look);
}

void view_label(const View *view, Cell cell, const char *text, Look look) {
    const int width = (int)strlen(text);
    if (view->zoom <= ZOOM_NEAR && width <= 2 + view_has_wide_glyphs(view))
        view_text(view, cell, 0, -(width - 1) / 2, text, look);
}

/* The characters of a cell if `side` is WAIT, or else of its passage on that side. Empty if the
 * view does not draw it. */
static Rect dot_rect(const View *view, Cell cell, Direction side) {
    const Place dot = place_beside(lattice_dot(view->maze, cell), side);
    if (dot.z != view->floor || view->zoom > ZOOM_NEAR || (side < UP && view->maze->tiles))
        return (Rect){0};
    return view_dot_rect(view, dot.x, dot.y);
}

static void cover(const View *view, Rect rect, const char *glyph, Look look) {
    for (int y = 0; y < rect.rows; y++)
        for (int x = 0; x < rect.columns; x++)
            put_clipped(view, rect.top + y, rect.left + x, first_character(glyph), look);
}

void view_cover(const View *view, Cell cell, unsigned sides, const char *glyph, Look look) {
    view_glyph(view, cell, glyph, look);
    cover(view, dot_rect(view, cell, WAIT), glyph, look);
    for (Direction side = NORTH; side < UP; side++)
        if (sides & side_bit(side)) cover(view, dot_rect(view, cell, side), glyph, look);
}

void view_cover_post(const View *view, Cell cell, const char *glyph, Look look) {
    const Rect east = dot_rect(view, cell, EAST), south = dot_rect(view, cell, SOUTH);
    if (view_has_lines(view))
        cover(view, (Rect){south.top, east.left, south.rows, east.columns}, glyph, look);
}

void view_connector(const View *view, Cell cell, Direction side, const char *glyph, Look look) {
    const Rect passage = dot_rect(view, cell, side);
    const ScreenPos middle = view_position(view, maze_place(view->maze, cell));
    const int first = view_has_wide_glyphs(view) ? 2 : 1;
    for (int away = side % 2 ? first : 1; passage.rows; away++) {
        const ScreenPos at = {middle.y + away * FLAT_STEPS[side].y,
                              middle.x + away * FLAT_STEPS[side].x};
        put_clipped(view, at.y, at.x, first_character(glyph), look);
        if (rect_contains(passage, at.y, at.x)) break;
    }
}

void view_fill(const View *view, Cell cell, unsigned sides, const char *glyph, Style style) {
    const Place place = maze_place(view->maze, cell);
    if (place.z != view->floor) return;
    if (uses_subcharacters(view)) paint_cell_dots(view, place, sides, style);
    else if (view->zoom > ZOOM_NEAR || !theme_has_colour(view->ui))
        view_glyph(view, cell, glyph, LOOK(style));
    else {
        const ScreenPos pos = view_position(view, place);
        const Look look = {STYLE_INK, (uint8_t)style, 0};
        view_padded_glyph(view, cell, glyph, look, sides & side_bit(EAST));
        for (int x = -view_has_lines(view); !view->maze->tiles && sides & side_bit(SOUTH) && x <= 1;
             x++)
            put_clipped(view, pos.y + 1, pos.x + x, ' ', look);
    }
}

void view_offscreen_arrow(const View *view, Cell cell, const char *glyph, Look look) {
    const Place place = maze_place(view->maze, cell);
    const Rect area = view->area;
    const ScreenPos pos = view_position(view, place);
    if (place.z != view->floor || rect_contains(area, pos.y, pos.x) || area.columns < 8 ||
        view->inset)
        return;
    const int y = clamp(pos.y, area.top, area.top + area.rows - 1),
              x = clamp(pos.x, area.left, area.left + area.columns - 1);
    const int arrow = 3 * ((pos.y > y) - (pos.y < y) + 1) + (pos.x > x) - (pos.x < x) + 1;
    static const char *const arrows[] = {"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"};
    const int left = clamp(x, area.left, area.left + area.columns - 2);
    look = badge_look(view->ui, look.style);
    put_clipped(view, y, left + (pos.x < x), first_character(glyph), look);
    put_clipped(view, y, left + (pos.x >= x), first_character(arrows[arrow]), look);
}
