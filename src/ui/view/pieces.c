/* Draws each kind of piece. Kinds differ in their characters, and not only in colour. */
#include "internal.h"

static const Look LOOKS[SHAPES] = {[SHAPE_KEY] = {STYLE_KEY, STYLE_NONE, BOLD},
                                   [SHAPE_DOOR] = {STYLE_KEY, STYLE_NONE, REVERSE | BOLD},
                                   [SHAPE_GEM] = {STYLE_GEM, STYLE_NONE, BOLD},
                                   [SHAPE_MONSTER] = {STYLE_DANGER, STYLE_NONE, 0},
                                   [SHAPE_ICE] = {STYLE_ICE, STYLE_NONE, 0},
                                   [SHAPE_BRIDGE] = {STYLE_TRAIL, STYLE_NONE, BOLD},
                                   [SHAPE_PORTAL] = {STYLE_RAMP, STYLE_NONE, BOLD},
                                   [SHAPE_LEVER] = {STYLE_ACCENT, STYLE_NONE, BOLD},
                                   [SHAPE_GATE] = {STYLE_ACCENT, STYLE_NONE, 0},
                                   [SHAPE_CRACK] = {STYLE_TRAIL, STYLE_NONE, 0},
                                   [SHAPE_HOLE] = {STYLE_FADED, STYLE_NONE, 0},
                                   [SHAPE_OIL] = {STYLE_HINT, STYLE_NONE, BOLD},
                                   [SHAPE_GOLD] = {STYLE_GOAL, STYLE_NONE, BOLD}};

const Tint KEY_TINTS[] = {{STYLE_KEY, HUE_VIOLET},
                          {STYLE_KEY_B, HUE_SKY},
                          {STYLE_KEY_C, HUE_ROSE},
                          {STYLE_KEY_D, HUE_MINT}};

/* The steps are far enough apart in the colour ramp to be told from each other. */
const Tint PORTAL_TINTS[] = {
    {STYLE_RAMP, HUE_SKY},        {STYLE_RAMP + 9, HUE_ROSE},    {STYLE_RAMP + 4, HUE_LEAF},
    {STYLE_RAMP + 7, HUE_COPPER}, {STYLE_RAMP + 11, HUE_VIOLET}, {STYLE_RAMP + 2, HUE_TEAL},
    {STYLE_RAMP + 8, HUE_RED},    {STYLE_RAMP + 6, HUE_GOLD},    {STYLE_RAMP + 10, HUE_SUNSET}};

bool piece_lies_flat(const Piece *piece) {
    return piece_is(piece, PIECE_GOES_STRAIGHT) || piece->kind->shape == SHAPE_ICE ||
           piece->kind->shape == SHAPE_CRACK;
}

/* Ice also covers the passages to neighbouring ice, so that it looks like one sheet. */
static void paint_ice(const View *view, const Pieces *pieces, Piece ice) {
    unsigned sides = 0;
    for (Direction side = EAST; side <= SOUTH; side++) {
        const Piece *next = pieces_at(pieces, ice.cell + view->maze->step[side]);
        if (next && next->kind == ice.kind && maze_is_open(view->maze, ice.cell, side) &&
            view_knows(view, next->cell))
            sides |= side_bit(side);
    }
    /* A shade character is calmer to look at, but with no colour it would look like a wall in
     * fog. */
    const bool shaded = ui_capabilities(view->ui)->unicode && theme_has_colour(view->ui);
    const char *glyph = shaded ? "░" : ice.kind->glyph;
    view_cover(view, ice.cell, sides, glyph, LOOKS[SHAPE_ICE]);
    if (sides == (side_bit(EAST) | side_bit(SOUTH)) && post_is_isolated(view->maze, ice.cell) &&
        view_knows(view, ice.cell + view->maze->step[SOUTH] + 1))
        view_cover_post(view, ice.cell, glyph, LOOKS[SHAPE_ICE]);
}

/* A bridge runs from west to east, and a path goes under it from north to south. */
static void paint_bridge(const View *view, Cell cell) {
    const Look look = LOOKS[SHAPE_BRIDGE];
    const bool unicode = ui_capabilities(view->ui)->unicode;
    view_wide_glyph(view, cell, !view_has_lines(view) ? "═╪═" : unicode ? "═══" : "===", look);
    for (Direction side = NORTH; side < UP; side++)
        view_connector(view, cell, side, side % 2 ? (unicode ? "═" : "=") : "╎", look);
}

/* Where only one character fits it gets a badge, or it would be lost among the blocks. */
static void paint_switch(const View *view, Cell cell, const char *glyphs, Look look) {
    if (view_has_wide_glyphs(view)) view_wide_glyph(view, cell, glyphs, look);
    else view_badge(view, cell, glyphs + 1, look.style);
}

/* Draws its letter between horns, and at the closest zoom its whole head. */
static void paint_monster(const View *view, Cell cell, const char *letter) {
    const bool unicode = has_full_font(view->ui), close = view->zoom == ZOOM_CLOSE;
    const Look horns = LOOK_WITH(STYLE_DANGER, BOLD);
    char glyphs[16];
    if (close) PRINT(glyphs, "•%s•", letter);
    else PRINT(glyphs, unicode ? "╰%s╯" : "\\%s/", letter);
    view_wide_glyph(view, cell, glyphs, badge_look(view->ui, STYLE_DANGER));
    if (!close || !view_has_lines(view)) return;
    view_text(view, cell, -1, -2, unicode ? "╰▄▄▄╯" : "\\___/", horns);
    view_text(view, cell, 1, -1, unicode ? "▀▀▀" : "\\_/", horns);
}

/* In ASCII `$` stands for a gem, so gold needs another character. */
const char *piece_glyph(const Ui *ui, const PieceKind *kind) {
    return kind->shape == SHAPE_GOLD && !ui_capabilities(ui)->unicode ? "o" : kind->glyph;
}

void paint_piece(const View *view, const Pieces *pieces, Piece piece, bool flipped) {
    const char letter[] = {piece_letter(&piece), '\0'};
    const char *glyph = piece.kind->glyph ? piece_glyph(view->ui, piece.kind) : letter;
    Look look = LOOKS[piece.kind->shape];
    char glyphs[8];
    if (piece.kind->shape == SHAPE_KEY || piece.kind->shape == SHAPE_DOOR)
        look.style = (uint8_t)KEY_TINTS[piece.id].style;
    switch (piece.kind->shape) {
    case SHAPE_DOOR: view_padded_glyph(view, piece.cell, glyph, look, false); break;
    case SHAPE_ICE: paint_ice(view, pieces, piece); break;
    case SHAPE_BRIDGE: paint_bridge(view, piece.cell); break;
    case SHAPE_PORTAL:
        look.style = (uint8_t)PORTAL_TINTS[piece.id].style;
        paint_switch(view, piece.cell, PRINT(glyphs, "(%s)", letter), look);
        break;
    case SHAPE_LEVER: paint_switch(view, piece.cell, flipped ? "_\\_" : "_/_", look); break;
    case SHAPE_GATE:
        if (piece.id)
            view_wide_glyph(view, piece.cell, view_has_wide_glyphs(view) ? "[_]" : " □ ", look);
        else view_wide_glyph(view, piece.cell, "[#]", LOOK_WITH(look.style, REVERSE | BOLD));
        break;
    case SHAPE_CRACK: view_cover(view, piece.cell, 0, "╳", look); break;
    case SHAPE_HOLE: view_cover(view, piece.cell, 0, "▒", look); break;
    case SHAPE_MONSTER: paint_monster(view, piece.cell, glyph); break;
    default: view_glyph(view, piece.cell, glyph, look);
    }
    if (piece_is(&piece, PIECE_COLLECTIBLE | PIECE_HUNTER))
        view_offscreen_arrow(view, piece.cell, glyph, look);
}

void paint_stairs(const View *view, Cell cell) {
    static const char *const stairs[] = {NULL, "▲", "▼", "↕"};
    const char *glyph = stairs[view->maze->cells[cell] >> UP & 3];
    if (glyph) view_glyph(view, cell, glyph, LOOK_WITH(STYLE_KEY, BOLD));
}
