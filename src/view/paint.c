/* Paints walls and marks at each zoom. */
#include <mazeplay/view.h>

#include <mazeplay/write.h>

#include <string.h>

enum {
    BRAILLE = 0x2800,
    UPPER_HALF = 0x2580,
    LOWER_HALF = 0x2584,
    FULL_BLOCK = 0x2588,
    SHADE = 0x2591
};

static Style wall_style(const View *view) {
    /* Lines in the colour of the trail scroll in with no change of colour, a fifth cheaper. Solid
     * blocks in it would glare. */
    const bool plain =
        view_has_lines(view) && ui_settings(view->ui)->chosen[THEME] == THEME_CLASSIC;
    return view->wall ? view->wall : plain ? STYLE_PLAIN : STYLE_WALL;
}

/* What one cell says of the wall on one of its sides: STYLE_NONE if it is open or unknown. */
static Style side_style(const View *view, int x, int y, Direction side) {
    if (!maze_holds(view->maze, (Place){x, y, view->floor})) return STYLE_NONE;
    const Cell cell = maze_cell(view->maze, x, y, view->floor);
    const unsigned notes = view->fog ? view->fog->notes[cell] : NOTE_SEEN | NOTE_IN_SIGHT;
    const unsigned bits = (view->fog ? view->fog->remembered : view->maze->cells)[cell];
    const bool wall = view->maze->tiles ? bits & CELL_SOLID : !(bits & side_bit(side));
    /* The outer wall is no secret, and it gives the fog a shape. */
    const bool outer = view->maze->tiles ? maze_is_solid(view->maze, cell) &&
                                               (!x || !y || x + 1 == view->maze->width ||
                                                y + 1 == view->maze->height)
                                         : maze_is_solid(view->maze, cell + view->maze->step[side]);
    if (!(notes & NOTE_SEEN)) return outer ? STYLE_FADED : STYLE_NONE;
    return !wall ? STYLE_NONE : notes & NOTE_IN_SIGHT ? wall_style(view) : STYLE_FADED;
}

static bool in_sight(const View *view, int x, int y) {
    return maze_holds(view->maze, (Place){x, y, view->floor}) &&
           (!view->fog ||
            view->fog->notes[maze_cell(view->maze, x, y, view->floor)] & NOTE_IN_SIGHT);
}

/* Walls may have shifted, so a cell in sight outranks the memory of its neighbour. */
static Style edge_style(const View *view, int x, int y) {
    if (x < 0 || y < 0) return STYLE_NONE;
    const Direction side = x % 2 ? NORTH : WEST;
    const int other_x = x / 2 - (side == WEST), other_y = y / 2 - (side == NORTH);
    const Style own = side_style(view, x / 2, y / 2, side);
    if (in_sight(view, x / 2, y / 2)) return own;
    const Style other = side_style(view, other_x, other_y, opposite(side));
    return other || in_sight(view, other_x, other_y) ? other : own;
}

/* `*arms` gets the sides that the walls at a post reach. */
static Style dot_style(const View *view, int x, int y, unsigned *arms) {
    *arms = x % 2 ? side_bit(EAST) | side_bit(WEST) : side_bit(NORTH) | side_bit(SOUTH);
    if (view->maze->tiles) return side_style(view, x, y, NORTH);
    if (x < 0 || y < 0 || x & y & 1) return STYLE_NONE;
    if ((x | y) & 1) return edge_style(view, x, y);
    const Style around[] = {edge_style(view, x, y - 1), edge_style(view, x + 1, y),
                            edge_style(view, x, y + 1), edge_style(view, x - 1, y)};
    Style style = STYLE_NONE;
    *arms = 0;
    for (unsigned d = 0; d < FLAT_DIRECTIONS; d++) {
        if (around[d]) *arms |= side_bit(d);
        if (around[d] && style != wall_style(view)) style = around[d];
    }
    /* A post that stands free, in a maze with loops. */
    if (style || !in_sight(view, x / 2, y / 2)) return style;
    return view_has_lines(view) ? STYLE_FADED : wall_style(view);
}

static uint32_t line_glyph(const View *view, unsigned arms) {
    static const char *const sets[] = {[WALLS_SQUARE] = "∙╵╶└╷│┌├╴┘─┴┐┤┬┼",
                                       [WALLS_HEAVY] = "∙╹╺┗╻┃┏┣╸┛━┻┓┫┳╋",
                                       [WALLS_DOUBLE] = "∙║═╚║║╔╠═╝═╩╗╣╦╬"};
    const char *set = sets[ui_settings(view->ui)->chosen[WALLS]];
    if (!arms) return ui_abilities(view->ui)->unicode ? first_character("▪") : '+';
    return first_character(set ? set + (size_t)3 * arms : box_glyph(arms));
}

static void put_in(const View *view, int y, int x, uint32_t character, Look look) {
    if (rect_holds(view->area, y, x)) put_glyph(view->ui, y, x, character, look);
}

/* Blanks take the walls' colour too, so that a row goes out with no change of colour in it. */
static void paint_near(const View *view, int y, int x, Spot at) {
    const int across = view_scale(view, false).characters, down = view_scale(view, true).characters;
    const bool lines = view_has_lines(view);
    const int dot_x = lines ? at.x / (2 * across) * 2 + (at.x % (2 * across) > 0) : at.x / across;
    const int dot_y = lines ? at.y / (2 * down) * 2 + (at.y % (2 * down) > 0) : at.y / down;
    unsigned arms;
    const Style style = dot_style(view, dot_x, dot_y, &arms);
    const bool remembered = view->fog && style == STYLE_FADED;
    uint32_t glyph = !style       ? ' '
                     : lines      ? line_glyph(view, arms)
                     : remembered ? SHADE
                                  : FULL_BLOCK;
    const bool post = !((dot_x | dot_y) & 1);
    if (remembered && lines && !post) glyph = first_character(dot_x % 2 ? "╌" : "╎");
    if (style && lines && post && !ui_abilities(view->ui)->unicode) glyph = '+';
    put_glyph(view->ui, y, x, glyph,
              LOOK(style       ? style
                   : view->fog ? STYLE_FADED
                               : wall_style(view)));
}

static uint8_t *halves_at(const View *view, int y, int x) {
    return rect_holds(view->area, y, x) ? scratch_at(view->ui, y, x) : NULL;
}

static void put_halves(const View *view, int y, int x, const uint8_t *halves) {
    const uint8_t top = halves[0], bottom = halves[1];
    uint32_t glyph = !top && !bottom ? ' '
                     : top == bottom ? FULL_BLOCK
                     : top           ? UPPER_HALF
                                     : LOWER_HALF;

    if (!ui_abilities(view->ui)->unicode && !view->maze->tiles && glyph != ' ')
        glyph = top ? '|' : '_';
    if (top && bottom && !theme_has_colour(view->ui) && ui_abilities(view->ui)->unicode)
        glyph = FULL_BLOCK;
    const bool two = top && bottom && top != bottom && ui_abilities(view->ui)->unicode;
    put_glyph(view->ui, y, x, glyph,
              (Look){top      ? top
                     : bottom ? bottom
                              : (uint8_t)wall_style(view),
                     two ? bottom : STYLE_NONE, 0});
}

static unsigned braille_bit(int x, int y) {
    return y < 3 ? 1U << (y + 3 * x) : 0x40U << x;
}

static void paint_dots(const View *view, int y, int x, Spot at) {
    unsigned bits = 0, arms;
    Style strongest = STYLE_FADED;
    for (int i = 0; i < 8; i++) {
        const Style style = dot_style(view, 2 * at.x + i % 2, 4 * at.y + i / 2, &arms);
        if (style) bits |= braille_bit(i % 2, i / 2);
        if (style == wall_style(view)) strongest = style;
    }
    put_glyph(view->ui, y, x, bits ? BRAILLE + bits : ' ', LOOK(strongest));
}

void view_paint_walls(const View *view) {
    Ui *ui = view->ui;
    const Spot size = view_size(view);
    const Rect area = view->area;
    for (int row = MAX(0, -view->scroll.y); row < MIN(area.rows, size.y - view->scroll.y); row++) {
        for (int column = MAX(0, -view->scroll.x);
             column < MIN(area.columns, size.x - view->scroll.x); column++) {
            const Spot at = {row + view->scroll.y, column + view->scroll.x};
            const int y = area.top + row, x = area.left + column;
            uint8_t *pair = halves_at(view, y, x);
            unsigned arms;
            if (pair) memset(pair, 0, 2);
            if (view->zoom <= ZOOM_NEAR) paint_near(view, y, x, at);
            else if (view->zoom == ZOOM_DOTS) paint_dots(view, y, x, at);
            else if (view->zoom == ZOOM_FAR && pair) {
                for (int i = 0; i < 2; i++)
                    pair[i] = (uint8_t)dot_style(view, at.x, 2 * at.y - 1 + i, &arms);
                put_halves(view, y, x, pair);
            }
        }
    }
    if (view->zoom == ZOOM_SKETCH && view_fits(view))
        put_box(ui, (Rect){area.top - view->scroll.y, area.left - view->scroll.x, size.y, size.x},
                NULL, wall_style(view), true);
}

void view_glyph(const View *view, Cell cell, const char *glyph, Look look) {
    const Place place = maze_place(view->maze, cell);
    if (place.z != view->floor) return;
    const Spot spot = view_spot(view, place);
    /* In half blocks the glyph covers the wall under the cell, so an underline stands for it. */
    if (view->zoom == ZOOM_FAR && !maze_is_open(view->maze, cell, SOUTH))
        look.emphasis |= UNDERLINE;
    put_in(view, spot.y, spot.x, first_character(glyph), look);
}

void view_patch(const View *view, Cell cell, const char *glyph, Look look, bool eastward) {
    const Place place = maze_place(view->maze, cell);
    const Spot spot = view_spot(view, place);
    const int first = view_has_lines(view) || view->zoom == ZOOM_CLOSE ? -1 : 0;
    const int pitch = view_scale(view, false).characters * (view->maze->tiles ? 1 : 2);
    const int last = view->zoom > ZOOM_NEAR ? 0 : eastward ? first + pitch - 1 : 1;
    for (int x = first; place.z == view->floor && x <= last; x++)
        put_in(view, spot.y, spot.x + x, ' ', look);
    view_glyph(view, cell, glyph, look);
}

void view_badge(const View *view, Cell cell, const char *glyph, Style style) {
    view_patch(view, cell, glyph,
               theme_has_colour(view->ui) ? (Look){STYLE_INK, (uint8_t)style, 0}
                                          : LOOK_WITH(style, REVERSE),
               false);
}

static bool paints_dots(const View *view) {
    return view->zoom == ZOOM_FAR ? ui_abilities(view->ui)->unicode && theme_has_colour(view->ui)
                                  : view->zoom > ZOOM_FAR && view_farthest(view->ui) == ZOOM_DOTS;
}

static void paint_dot(const View *view, int x, int y, Style style) {
    const Scale across = view_scale(view, false), down = view_scale(view, true);
    const int frame = view->zoom == ZOOM_SKETCH;
    /* In quarters of a character's height, and halves of its width. */
    const int fine_x = (int)((int64_t)x * 2 * across.characters / across.dots);
    const int fine_y =
        (int)((int64_t)(y + (view->zoom == ZOOM_FAR)) * 4 * down.characters / down.dots);
    const int row = view->area.top - view->scroll.y + frame + fine_y / 4,
              column = view->area.left - view->scroll.x + frame + fine_x / 2;
    uint8_t *halves = halves_at(view, row, column);
    if (!halves) return;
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

static const Spot OFFSETS[FLAT_DIRECTIONS] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

static void paint_cell_dots(const View *view, Place place, unsigned sides, Style style) {
    const int x = lattice_centre(view->maze, place.x), y = lattice_centre(view->maze, place.y);
    paint_dot(view, x, y, style);
    for (unsigned d = 0; d < FLAT_DIRECTIONS && !view->maze->tiles; d++)
        if (sides >> d & 1) paint_dot(view, x + OFFSETS[d].x, y + OFFSETS[d].y, style);
}

void view_path(const View *view, Cell cell, Direction onward, const char *glyph, Style style) {
    const Place place = maze_place(view->maze, cell);
    if (place.z != view->floor) return;
    if (paints_dots(view))
        paint_cell_dots(view, place, view->maze->cells[cell] & side_bit(onward), style);
    else view_glyph(view, cell, glyph, LOOK_WITH(style, style == STYLE_HINT ? BOLD : 0));
}

void view_fill(const View *view, Cell cell, unsigned sides, const char *glyph, Style style) {
    const Place place = maze_place(view->maze, cell);
    if (place.z != view->floor) return;
    if (paints_dots(view)) paint_cell_dots(view, place, sides, style);
    else if (view->zoom > ZOOM_NEAR || !theme_has_colour(view->ui))
        view_glyph(view, cell, glyph, LOOK(style));
    else {
        const Spot spot = view_spot(view, place);
        const Look look = {STYLE_INK, (uint8_t)style, 0};
        view_patch(view, cell, glyph, look, sides & side_bit(EAST));
        for (int x = -view_has_lines(view); !view->maze->tiles && sides & side_bit(SOUTH) && x <= 1;
             x++)
            put_in(view, spot.y + 1, spot.x + x, ' ', look);
    }
}

void view_pointer(const View *view, Cell cell, const char *glyph, Look look) {
    const Place place = maze_place(view->maze, cell);
    const Rect area = view->area;
    const Spot spot = view_spot(view, place);
    if (place.z != view->floor || rect_holds(area, spot.y, spot.x) || area.columns < 8) return;
    const int y = clamp(spot.y, area.top, area.top + area.rows - 1),
              x = clamp(spot.x, area.left, area.left + area.columns - 1);
    const int toward = 3 * ((spot.y > y) - (spot.y < y) + 1) + (spot.x > x) - (spot.x < x) + 1;
    static const char *const arrows[] = {"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"};
    const int left = clamp(x, area.left, area.left + area.columns - 2);
    look.emphasis |= REVERSE;
    put_in(view, y, left + (spot.x < x), first_character(glyph), look);
    put_in(view, y, left + (spot.x >= x), first_character(arrows[toward]), look);
}
