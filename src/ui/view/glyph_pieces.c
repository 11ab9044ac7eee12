/* Draws each kind of piece and actor. They differ in their characters, and not only in colour. */
#include "glyphs.h"

#include <mazeplay/ui/view/racers.h>

static const Look LOOKS[SHAPES] = {[SHAPE_KEY] = {STYLE_KEY, STYLE_NONE, BOLD},
                                   [SHAPE_DOOR] = {STYLE_KEY, STYLE_NONE, REVERSE | BOLD},
                                   [SHAPE_GEM] = {STYLE_GEM, STYLE_NONE, BOLD},
                                   [SHAPE_MONSTER] = {STYLE_DANGER, STYLE_NONE, 0},
                                   [SHAPE_ICE] = {STYLE_ICE, STYLE_NONE, 0},
                                   [SHAPE_BRIDGE] = {STYLE_TRAIL, STYLE_NONE, BOLD},
                                   [SHAPE_PORTAL] = {STYLE_RAMP, STYLE_NONE, BOLD},
                                   [SHAPE_LEVER] = {STYLE_ACCENT, STYLE_NONE, BOLD},
                                   [SHAPE_GATE] = {STYLE_DANGER, STYLE_NONE, 0},
                                   [SHAPE_CRACK] = {STYLE_TRAIL, STYLE_NONE, 0},
                                   [SHAPE_HOLE] = {STYLE_FADED, STYLE_NONE, 0},
                                   [SHAPE_OIL] = {STYLE_HINT, STYLE_NONE, BOLD},
                                   [SHAPE_GOLD] = {STYLE_GOAL, STYLE_NONE, BOLD}};

Look piece_look(PieceShape shape, int id) {
    Look look = LOOKS[shape];
    if (shape == SHAPE_KEY || shape == SHAPE_DOOR) look.style = (uint8_t)KEY_TINTS[id].style;
    if (shape == SHAPE_PORTAL) look.style = (uint8_t)PORTAL_TINTS[id].style;
    if (shape == SHAPE_GATE) look.style = (uint8_t)GATE_TINTS[id].style;
    return look;
}

bool piece_lies_flat(const SceneCell *cell) {
    return cell_has_piece(cell, SHAPE_ICE) || cell_has_piece(cell, SHAPE_BRIDGE) ||
           cell_has_piece(cell, SHAPE_CRACK);
}

/* An outline uses the shade characters for its border and the trail. */
static bool can_shade(const Glyphs *g) {
    return ui_capabilities(g->ui)->unicode && !g->scene->outline;
}

/* Ice also covers the passages to neighbouring ice, so that it looks like one sheet. */
static void paint_ice(const Glyphs *g, Place at) {
    const SceneCell *ice = cell_at(g, at), *across = scene_at(g->scene, at.x + 1, at.y + 1);
    unsigned sides = 0;
    for (Direction side = EAST; side <= SOUTH; side++) {
        const SceneCell *next = cell_at(g, place_beside(at, side));
        if (next->piece == ice->piece && next->id == ice->id && next->light &&
            !(ice->walls & side_bit(side)))
            sides |= side_bit(side);
    }
    /* A shade is calmer to look at, but in fog it would look like a remembered block. */
    const bool shaded = can_shade(g) && theme_has_colour(g->ui) && (g->lines || !g->scene->foggy);
    const char *glyph = shaded ? "░" : "≈";
    mark_cover(g, at, sides, glyph, LOOKS[SHAPE_ICE]);
    if (sides == (side_bit(EAST) | side_bit(SOUTH)) && across->light &&
        !(across->walls & (side_bit(NORTH) | side_bit(WEST))))
        mark_post(g, at, glyph, LOOKS[SHAPE_ICE]);
}

/* A bridge runs from west to east, and a path goes under it from north to south. */
static void paint_bridge(const Glyphs *g, Place at) {
    const Look look = LOOKS[SHAPE_BRIDGE];
    const bool unicode = ui_capabilities(g->ui)->unicode;
    mark_wide(g, at, !unicode ? "=H=" : g->lines ? "═══" : "═╪═", look);
    for (Direction side = NORTH; side < UP; side++)
        mark_connector(g, at, side, side % 2 ? (unicode ? "═" : "=") : "╎", look);
}

/* Where only one character fits it gets a badge, or it would be lost among the blocks. */
static void paint_wide_or_badge(const Glyphs *g, Place at, const char *glyphs, Look look) {
    if (g->wide) mark_wide(g, at, glyphs, look);
    else mark_badge(g, at, glyphs + 1, look.style);
}

const char *goal_glyph(const Ui *ui, bool open) {
    static const char shut[] = {LETTER_SHUT_GOAL, '\0'};
    return open ? "★" : has_full_font(ui) ? "☆" : shut;
}

void paint_glyph_piece(const Glyphs *g, Place at) {
    const SceneCell *cell = cell_at(g, at);
    const PieceShape shape = (PieceShape)(cell->piece - 1);
    const char letter[] = {cell_letter(cell), '\0'};
    const Look look = piece_look(shape, cell->id);
    char glyphs[8];
    switch (shape) {
    case SHAPE_DOOR: mark_padded(g, at, letter, look, false); break;
    case SHAPE_GEM: mark_glyph(g, at, "◆", look); break;
    case SHAPE_GOLD: mark_glyph(g, at, SYMBOL_OR(g, "¤", *letter), look); break;
    case SHAPE_ICE: paint_ice(g, at); break;
    case SHAPE_BRIDGE: paint_bridge(g, at); break;
    case SHAPE_PORTAL: paint_wide_or_badge(g, at, PRINT(glyphs, "(%s)", letter), look); break;
    case SHAPE_LEVER: paint_wide_or_badge(g, at, PRINT(glyphs, " %s ", letter), look); break;
    case SHAPE_GATE:
        mark_wide(g, at, PRINT(glyphs, "[%s]", letter),
                  cell->id ? look : LOOK_WITH(look.style, REVERSE | BOLD));
        break;
    case SHAPE_CRACK: mark_cover(g, at, 0, SYMBOL_OR(g, "╳", *letter), look); break;
    case SHAPE_HOLE: mark_cover(g, at, 0, can_shade(g) ? "▒" : letter, look); break;
    default: mark_glyph(g, at, letter, look);
    }
}

/* Draws its letter between horns, and at the closest zoom its whole head. */
static void paint_monster(const Glyphs *g, Place at, const char *letter) {
    const bool unicode = has_full_font(g->ui), close = g->zoom == ZOOM_CLOSE;
    const Look horns = LOOK_WITH(STYLE_DANGER, BOLD);
    char glyphs[16];
    if (close) PRINT(glyphs, "•%s•", letter);
    else PRINT(glyphs, unicode ? "╰%s╯" : "\\%s/", letter);
    mark_wide(g, at, glyphs, badge_look(g->ui, STYLE_DANGER));
    if (!close || !g->lines) return;
    mark_text(g, at, -1, -2, unicode ? "╰▄▄▄╯" : "\\___/", horns);
    mark_text(g, at, 1, -1, unicode ? "▀▀▀" : "\\_/", horns);
}

static void paint_player(const Glyphs *g, Place at, const Actor *player, const char *letter) {
    if (!player->shows_facing) mark_badge(g, at, letter, STYLE_PLAYER);
    /* In half blocks the player's colour is too close to the trail's. */
    else if (g->zoom > ZOOM_NEAR)
        mark_glyph(g, at, compass_arrow(player->facing), LOOK_WITH(STYLE_PLAIN, REVERSE | BOLD));
    else mark_badge(g, at, compass_arrow(player->facing), STYLE_PLAYER);
}

void paint_glyph_actor(const Glyphs *g, const Actor *actor) {
    const Place at = scene_place_at(g->scene, actor->x, actor->y);
    const char letter[] = {actor_letter(actor), '\0'};
    char mark[4];
    switch ((ActorKind)actor->kind) {
    case ACTOR_PLAYER: paint_player(g, at, actor, letter); break;
    case ACTOR_GHOST: mark_badge(g, at, "☺", STYLE_GHOST); break;
    case ACTOR_RACER:
        mark_wide(g, at, racer_mark_text(actor->letter, mark),
                  badge_look(g->ui, racer_style(actor->colour)));
        break;
    case ACTOR_MINOTAUR:
    case ACTOR_BULL: paint_monster(g, at, letter); break;
    }
}
