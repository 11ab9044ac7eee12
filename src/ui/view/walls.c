/* Paints walls at each zoom. A pair `x, y` is a cell or a dot of the maze, as each function says. A
 * pair `y, x` is a row and a column of the screen. */
#include "internal.h"

#include <mazeplay/formats/export.h>

#include <string.h>

enum { SHADE = 0x2591 };

static Style wall_style(const View *view) {
    /* In the classic theme, lines have the default colour, as the trail does. A row is then sent
     * with no change of colour. Blocks in that colour would be too bright. */
    const bool plain =
        view_has_lines(view) && ui_settings(view->ui)->chosen[THEME] == THEME_CLASSIC;
    if (view->wall_style) return view->wall_style;
    /* At the far zooms paths are blocks too, so the walls need their own fixed colour. */
    return view->zoom > ZOOM_NEAR
               ? STYLE_WALL
               : scenery_style(view->ui, view->scenery, plain ? STYLE_PLAIN : STYLE_WALL);
}

static unsigned sight_notes(const View *view, Cell cell) {
    return view->explorer ? game_sight(view->explorer, cell) : NOTE_SEEN | NOTE_IN_SIGHT;
}

bool view_knows(const View *view, Cell cell) {
    return cell != NO_CELL && sight_notes(view, cell) & NOTE_SEEN;
}

bool view_sees(const View *view, Cell cell) {
    return cell != NO_CELL && sight_notes(view, cell) & NOTE_IN_SIGHT;
}

/* The style of the walls of a cell in sight. In fog they dim with distance from the player. */
static Style lit_style(const View *view, int x, int y) {
    enum { LAMP_REACH = 1, WALL_REACH = 3 };
    /* Under a descent's torch, wall tiles in STYLE_LAMP would be brighter than the player. */
    if (!view->explorer || view->zoom > ZOOM_NEAR || (view->explorer->light && view->maze->tiles))
        return wall_style(view);
    const int steps = place_distance(maze_place(view->maze, view->explorer->now.player),
                                     (Place){x, y, view->floor});
    const int cells = view->maze->tiles ? steps / 2 : steps;
    return cells <= LAMP_REACH ? STYLE_LAMP : cells <= WALL_REACH ? wall_style(view) : STYLE_DUSK;
}

static Style brighter(Style a, Style b) {
    static const int8_t brightness[STYLES] = {
        [STYLE_NONE] = -3, [STYLE_FADED] = -2, [STYLE_DUSK] = -1, [STYLE_LAMP] = 1};
    return brightness[b] > brightness[a] ? b : a;
}

static bool is_in_maze(const View *view, int x, int y) {
    const Maze *maze = view->maze;
    return maze_contains(maze, (Place){x, y, view->floor}) &&
           !(maze->shaped && maze_is_outside(maze, maze_cell(maze, x, y, view->floor)));
}

static bool is_outer_wall(const Maze *maze, Place at, Direction side) {
    const Cell cell = maze_cell(maze, at.x, at.y, at.z);
    if (!maze->tiles) return maze_is_solid(maze, cell + maze->step[side]);
    return maze_is_solid(maze, cell) && lattice_is_outline(maze, at.x, at.y, at.z);
}

/* The style of the wall on one side of a cell, or STYLE_NONE if that side is open or unknown. */
static Style side_style(const View *view, int x, int y, Direction side) {
    if (!is_in_maze(view, x, y)) return STYLE_NONE;
    const Cell cell = maze_cell(view->maze, x, y, view->floor);
    const unsigned notes = sight_notes(view, cell);
    const unsigned bits = (view->explorer && view->explorer->remembered ? view->explorer->remembered
                                                                        : view->maze->cells)[cell];
    const bool wall = view->maze->tiles ? bits & CELL_SOLID : !(bits & side_bit(side));
    /* The outer wall is always shown, so that the maze's shape is visible in fog. */
    if (!(notes & NOTE_SEEN))
        return is_outer_wall(view->maze, (Place){x, y, view->floor}, side) ? STYLE_FADED
                                                                           : STYLE_NONE;
    return !wall ? STYLE_NONE : notes & NOTE_IN_SIGHT ? lit_style(view, x, y) : STYLE_FADED;
}

static bool in_sight(const View *view, int x, int y) {
    return is_in_maze(view, x, y) &&
           sight_notes(view, maze_cell(view->maze, x, y, view->floor)) & NOTE_IN_SIGHT;
}

/* The style of a dot that lies between two cells. Walls may have shifted, so a cell in sight
 * overrides what is remembered of its neighbour. */
static Style edge_style(const View *view, int x, int y) {
    if (x < 0 || y < 0) return STYLE_NONE;
    const Direction side = x % 2 ? NORTH : WEST;
    const int other_x = x / 2 - (side == WEST), other_y = y / 2 - (side == NORTH);
    const Style own = side_style(view, x / 2, y / 2, side);
    if (in_sight(view, x / 2, y / 2)) return own;
    const Style other = side_style(view, other_x, other_y, opposite(side));
    return other || in_sight(view, other_x, other_y) ? other : own;
}

/* The style of any dot. `*arms` gets the sides towards which its wall continues. */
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
        style = brighter(style, around[d]);
    }
    /* Among lines an isolated post is left out, because it would look like an item. */
    return style || view_has_lines(view) || !in_sight(view, x / 2, y / 2)
               ? style
               : lit_style(view, x / 2, y / 2);
}

static uint32_t line_glyph(const View *view, unsigned arms) {
    static const char *const sets[] = {[WALLS_SQUARE] = "∙╵╶└╷│┌├╴┘─┴┐┤┬┼",
                                       [WALLS_HEAVY] = "∙╹╺┗╻┃┏┣╸┛━┻┓┫┳╋",
                                       [WALLS_DOUBLE] = "∙║═╚║║╔╠═╝═╩╗╣╦╬"};
    const char *set = sets[scenery_walls(view->ui, view->scenery)];
    return first_character(set ? set + (size_t)3 * arms : box_glyph(arms));
}

/* Blanks take the colour that most walls have, so that a row is sent with no change of colour in
 * it. */
static Style blank_style(const View *view) {
    return view->explorer ? STYLE_FADED : wall_style(view);
}

static void paint_near(const View *view, int y, int x) {
    const ScreenPos dot = view_dot_at(view, y, x);
    unsigned arms;
    const Style style = dot_style(view, dot.x, dot.y, &arms);
    const bool faded = view->explorer && style == STYLE_FADED, post = !((dot.x | dot.y) & 1);
    uint32_t glyph;
    if (!style) glyph = ' ';
    else if (!view_has_lines(view)) glyph = faded ? SHADE : FULL_BLOCK;
    else if (post && !ui_capabilities(view->ui)->unicode) glyph = '+';
    else if (!faded) glyph = line_glyph(view, arms);
    else glyph = first_character(post ? box_glyph(arms) : dot.x % 2 ? "╌" : "╎");
    put_glyph(view->ui, y, x, glyph, LOOK(style ? style : blank_style(view)));
}

void put_halves(const View *view, int y, int x, const uint8_t *halves) {
    const uint8_t top = halves[0], bottom = halves[1];
    const bool unicode = ui_capabilities(view->ui)->unicode,
               two_styles = top && bottom && top != bottom;
    const Look look = {top ? top : bottom, two_styles && unicode ? bottom : STYLE_NONE, 0};
    if (!top && !bottom) put_glyph(view->ui, y, x, ' ', LOOK(wall_style(view)));
    else if (!unicode && !view->maze->tiles) put_glyph(view->ui, y, x, top ? '|' : '_', look);
    else if (top == bottom || (two_styles && unicode && !theme_has_colour(view->ui)))
        put_glyph(view->ui, y, x, FULL_BLOCK, look);
    else put_glyph(view->ui, y, x, top ? UPPER_HALF : LOWER_HALF, look);
}

static void paint_braille(const View *view, int y, int x, ScreenPos at) {
    unsigned bits = 0, arms;
    Style strongest = STYLE_FADED;
    for (int i = 0; i < 8; i++) {
        const Style style = dot_style(view, 2 * at.x + i % 2, 4 * at.y + i / 2, &arms);
        if (style) bits |= braille_bit(i % 2, i / 2);
        if (style == wall_style(view)) strongest = style;
    }
    put_glyph(view->ui, y, x, bits ? BRAILLE + bits : ' ', LOOK(strongest));
}

bool view_outline_contains(const View *view, int y, int x) {
    const ScreenPos size = view_size(view);
    const Maze *maze = view->maze;
    if (x < 1 || y < 1 || x + 1 >= size.x || y + 1 >= size.y) return false;
    const int64_t across = (2 * x - 1) * (int64_t)maze->width,
                  down = (2 * y - 1) * (int64_t)maze->height;
    return is_in_maze(view, (int)(across / (2 * size.x - 4)), (int)(down / (2 * size.y - 4)));
}

static void paint_outline(const View *view, Rect picture) {
    if (!view->maze->shaped) put_box(view->ui, picture, NULL, wall_style(view), true);
    for (int y = 0; view->maze->shaped && y < picture.rows; y++)
        for (int x = 0; x < picture.columns; x++)
            if (!view_outline_contains(view, y, x) &&
                (view_outline_contains(view, y - 1, x) || view_outline_contains(view, y + 1, x) ||
                 view_outline_contains(view, y, x - 1) || view_outline_contains(view, y, x + 1)))
                put_glyph(view->ui, picture.top + y, picture.left + x, SHADE,
                          LOOK(wall_style(view)));
}

void view_paint_walls(const View *view) {
    const Rect area = view->area, picture = view_picture(view);
    const int bottom = MIN(area.top + area.rows, picture.top + picture.rows),
              right = MIN(area.left + area.columns, picture.left + picture.columns);
    for (int y = MAX(area.top, picture.top); y < bottom; y++) {
        for (int x = MAX(area.left, picture.left); x < right; x++) {
            const ScreenPos at = {y - picture.top, x - picture.left};
            uint8_t *halves = scratch_at(view->ui, y, x);
            unsigned arms;
            if (halves) memset(halves, 0, 2);
            if (view->zoom <= ZOOM_NEAR) paint_near(view, y, x);
            else if (view->zoom == ZOOM_BRAILLE) paint_braille(view, y, x, at);
            else if (view->zoom == ZOOM_FAR && halves) {
                for (int i = 0; i < 2; i++)
                    halves[i] = (uint8_t)dot_style(view, at.x, 2 * at.y - 1 + i, &arms);
                put_halves(view, y, x, halves);
            }
        }
    }
    if (view->zoom == ZOOM_OUTLINE && view_fits(view)) paint_outline(view, picture);
}
