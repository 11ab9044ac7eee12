/* What is marked on a solid board: fills, trails, routes, arrows, labels, the cursor and sparks.
 * Lines are box-drawing characters, because a line of pixels would look like a wall. */
#include "solid.h"

#include <mazeplay/ui/view.h>
#include <mazeplay/ui/view/common.h>

#include <stdlib.h>
#include <string.h>

/* By the sides to which a line reaches. */
static const uint16_t THIN_LINES[] = u"·╵╶╰╷│╭├╴╯─┴╮┤┬┼", THICK_LINES[] = u"•╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";

static Tones mark_tones(const Solid *solid, const Square *square, int colour) {
    return style_tones(solid, scene_style((SceneColour)colour), square->ground);
}

/* A cell draws the passages to its north and west, and its neighbours draw the other two. */
static void draw_line(const Solid *solid, const Square *square, unsigned sides,
                      const uint16_t *glyphs, XtermColour ink) {
    const int x = square->middle_x, y = square->middle_y, wall = solid->layout.wall;
    const PixelRect floor = square->floor;
    blocks_glyph(&solid->canvas, x, y, glyphs[sides % 16], ink);
    for (Direction side = NORTH; side < UP; side++) {
        const uint16_t glyph = glyphs[side_bit(side) | side_bit(opposite(side))];
        const int dx = FLAT_STEPS[side].x, dy = 2 * FLAT_STEPS[side].y;
        for (int at_x = x + dx, at_y = y + dy;
             sides & side_bit(side) && at_x >= floor.x - wall && at_y >= floor.y - wall &&
             at_x < floor.x + floor.width && at_y < floor.y + floor.height;
             at_x += dx, at_y += dy)
            blocks_glyph(&solid->canvas, at_x, at_y, glyph, ink);
    }
}

/* Colours the floor but for `margin` pixels along its edges, and the passages at `sides`. */
static void draw_band(const Solid *solid, const Square *square, unsigned sides, int margin,
                      XtermColour colour) {
    const PixelRect floor = square->floor;
    const PixelRect middle = {floor.x + margin, floor.y + margin, floor.width - 2 * margin,
                              floor.height - 2 * margin};
    const int reach = margin + solid->layout.wall;
    blocks_fill(&solid->canvas, middle, colour);
    for (Direction side = NORTH; side < UP; side++) {
        const int dx = FLAT_STEPS[side].x, dy = FLAT_STEPS[side].y,
                  length = dx + dy < 0 ? reach : margin;
        if (sides & side_bit(side))
            blocks_fill(&solid->canvas,
                        (PixelRect){middle.x + MIN(dx, 0) * length, middle.y + MIN(dy, 0) * length,
                                    middle.width + dx * dx * length,
                                    middle.height + dy * dy * length},
                        colour);
    }
}

static XtermColour floor_tint(const Square *square, Tones tones) {
    return is_bright(square->ground) ? tones.light : muted(tones.base);
}

/* Where there are two routes, the first is a band and the second is a line along it. */
static void draw_routes(const Solid *solid, const Square *square, bool on_deck) {
    const unsigned shown_sides = on_deck ? side_bit(EAST) | side_bit(WEST) : ~0U;
    /* A band would hide the deck. */
    for (int layer = on_deck && solid->two_routes ? PATH_SECOND_ROUTE : PATH_ROUTE;
         layer < SCENE_PATHS; layer++) {
        const ScenePath path = square->cell->paths[layer];
        const unsigned sides = path.sides & shown_sides;
        if (!path.colour || (path.sides && !sides)) continue;
        const Tones tones = mark_tones(solid, square, path.colour);
        if (layer == PATH_ROUTE && solid->two_routes)
            draw_band(solid, square, sides, is_tiny(solid) ? 0 : (square->floor.width + 1) / 4,
                      floor_tint(square, tones));
        else draw_line(solid, square, sides, THICK_LINES, tones.base);
    }
}

/* In the colour of the walls, the trail needs no change of colours. */
static void draw_trail(const Solid *solid, const Square *square) {
    const ScenePath trail = square->cell->paths[PATH_TRAIL];
    if (!trail.colour) return;
    draw_line(solid, square, trail.sides, THIN_LINES,
              solid->plain ? square->material.top : mark_tones(solid, square, trail.colour).dark);
}

/* A mark has a glyph of its own, so that it is not told by its colour alone. */
static void draw_fill(const Solid *solid, const Square *square) {
    const ScenePath fill = square->cell->fill;
    const int mark = fill.colour - COLOUR_MARK;
    const XtermColour own = style_xterm_colour(solid->ui, scene_style((SceneColour)fill.colour)),
                      colour = mark == MARK_DONE ? floor_tint(square, tones_of(own)) : own;
    draw_band(solid, square, fill.sides, 0, colour);
    if (mark > 0 && mark < MARKS && !*square->cell->label)
        blocks_glyph(&solid->canvas, square->middle_x, square->middle_y,
                     (uint16_t)first_character(MARK_GLYPHS[mark]), ink_on(colour));
}

void draw_paths(const Solid *solid, const Square *square) {
    if (square->cell->fill.colour) draw_fill(solid, square);
    draw_trail(solid, square);
    draw_routes(solid, square, false);
}

void draw_paths_over_bridge(const Solid *solid, const Square *square) {
    draw_routes(solid, square, true);
}

static bool is_bare(const SceneCell *cell) {
    return (!cell->piece || cell_has_piece(cell, SHAPE_ICE)) &&
           !(cell->features & (FEATURE_GOAL | FEATURE_UP | FEATURE_DOWN));
}

static void draw_chevron(const Solid *solid, const Square *square, Direction way,
                         XtermColour colour) {
    const int reach = square->floor.width < 7    ? 1
                      : square->floor.width < 13 ? 2
                                                 : 3,
              dx = FLAT_STEPS[way].x, dy = FLAT_STEPS[way].y;
    for (int across = -reach; across <= reach; across++)
        for (int back = 0; back < 2; back++) {
            const int ahead = (reach + 1) / 2 - abs(across) - back;
            put_pixel(solid, square->middle_x + ahead * dx + across * dy,
                      square->middle_y + ahead * dy + across * dx, colour);
        }
}

/* An arrow never hides a piece. A hint's has a tint behind it where it is only a glyph. */
static void draw_arrow(const Solid *solid, const Square *square) {
    static const uint16_t glyphs[] = u"↑→↓←•••";
    const SceneCell *cell = square->cell;
    const Direction way = (Direction)MIN(cell->arrow - 1, WAIT);
    const Tones tones = mark_tones(solid, square, cell->arrow_colour);
    const int x = square->middle_x, y = square->middle_y;
    const bool on_deck = cell_has_piece(cell, SHAPE_BRIDGE) && (way == EAST || way == WEST);
    if (!is_bare(cell) && !on_deck && !cell_has_piece(cell, SHAPE_CRACK)) return;
    if (solid->scene->algorithm) {
        blocks_glyph(&solid->canvas, x, y, glyphs[way],
                     cell->fill.colour ? ink_on(blocks_pixel(&solid->canvas, x, y)) : tones.base);
    } else if (is_tiny(solid) || way >= UP) {
        const int width = MIN(square->floor.width, 3);
        const bool pale = is_bright(square->ground);
        blocks_fill(&solid->canvas, (PixelRect){x - (width - 1) / 2, y & ~1, width, 2},
                    pale ? tones.light : tones.deep);
        blocks_glyph(&solid->canvas, x, y, glyphs[way], pale ? XTERM_BLACK : tones.light);
    } else draw_chevron(solid, square, way, is_bright(square->ground) ? tones.dark : tones.base);
}

static void draw_label(const Solid *solid, const Square *square) {
    const char *label = square->cell->label;
    const int length = (int)strnlen(label, sizeof square->cell->label);
    const XtermColour behind = blocks_pixel(&solid->canvas, square->middle_x, square->middle_y);
    for (int i = 0; length <= square->floor.width && i < length; i++)
        blocks_glyph(&solid->canvas, square->middle_x - (length - 1) / 2 + i, square->middle_y,
                     (uint16_t)label[i], ink_on(behind));
}

/* Brackets in a small cell, and four corners in a large one. What the cell holds stays visible. A
 * linked cell has braces, or shorter corners. */
void draw_cursor(const Solid *solid, const Square *square) {
    const bool linked = !(square->cell->features & FEATURE_CURSOR);
    const uint16_t *brackets = linked ? u"{}" : u"[]";
    /* A sprite fills its floor, so the corners lie on the line of the walls where there is one. */
    const int out = solid->layout.wall && !is_tiny(solid);
    const PixelRect floor = {square->floor.x - out, square->floor.y - out,
                             square->floor.width + 2 * out, square->floor.height + 2 * out};
    const XtermColour colour =
        style_tones(solid, linked ? STYLE_GOAL : STYLE_PLAYER, square->ground).base;
    const int right = floor.x + floor.width - 1, bottom = floor.y + floor.height - 1,
              arm = linked ? 1 : MAX(2, floor.width / 3);
    for (int corner = 0; corner < 4; corner++) {
        const int x = corner % 2 ? right : floor.x, y = corner / 2 ? bottom : floor.y;
        if (is_tiny(solid)) {
            blocks_fill(&solid->canvas, (PixelRect){x, floor.y, 1, floor.height}, colour);
            blocks_glyph(&solid->canvas, x, square->middle_y, brackets[corner % 2], ink_on(colour));
            continue;
        }
        blocks_fill(&solid->canvas, (PixelRect){corner % 2 ? x - arm + 1 : x, y, arm, 1}, colour);
        blocks_fill(&solid->canvas, (PixelRect){x, corner / 2 ? y - arm + 1 : y, 1, arm}, colour);
    }
}

void draw_pointers(const Solid *solid, const Square *square) {
    static const uint16_t slide_glyphs[] = u"↑→↓←↕↕↕";
    const SceneCell *cell = square->cell;
    if (cell->features & FEATURE_SLIDE && is_bare(cell))
        blocks_glyph(&solid->canvas, square->middle_x, square->middle_y,
                     slide_glyphs[solid->scene->slide],
                     mark_tones(solid, square, COLOUR_PLAYER).dark);
    if (cell->arrow) draw_arrow(solid, square);
    if (*cell->label) draw_label(solid, square);
}

/* Eight sparks, which fly apart and fade. */
void draw_burst(const Solid *solid, const Burst *burst) {
    const Square square = square_at(solid, (int)burst->x, (int)burst->y);
    const float reach = (float)MAX(solid->layout.pitch, 4) * (0.6F + 0.7F * burst->age);
    const uint16_t glyph = burst->colour == COLOUR_DANGER ? u'×'
                           : burst->age < 0.4F            ? '*'
                           : burst->age < 0.8F            ? '+'
                                                          : u'·';
    for (int i = 0; i < 9; i++) {
        const int across = i % 3 - 1, down = i / 3 - 1,
                  far = (int)(across && down ? 0.75F * reach : reach),
                  x = square.middle_x + across * far, y = square.middle_y + down * far;
        const XtermColour behind = blocks_pixel(&solid->canvas, x, y);
        if ((across || down) && behind)
            blocks_glyph(&solid->canvas, x, y, glyph,
                         style_tones(solid, scene_style((SceneColour)burst->colour), behind).base);
    }
}
