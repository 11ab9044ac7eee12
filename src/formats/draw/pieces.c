/* Draws what a cell holds: pieces, stairs, the ends and the player's marks. */
#include "canvas.h"
#include "piece_sprites.h"

enum {
    CRACKED = 0xd4b484,
    CRACKED_ON_PALE = 0x8c6840,
    ICE = 0x8fd8f8,
    PAPER_ICE = 0xcdeefb,
    INK_ICE = 0xdddddd
};
enum { GATE_SHUT = 0xf0463a, GATE_OPEN = 0x4cd070, GOAL_OPEN = 0xffcc33, GOAL_SHUT = 0xecd070 };

/* The place whose square reaches to the middle of the cell's walls. */
static SpritePlace place_on_floor(const Canvas *canvas, double x, double y) {
    SpritePlace place = place_in_cell(canvas, x, y);
    /* No square of that size fits a cell of any other grid. */
    if (!canvas->scene->graph) place.size = canvas->layout.pitch;
    const Colour floor = canvas->material->floor;
    place.tint = !canvas->screen
                     ? CRACKED
                     : mix(floor, has_pale_floor(canvas->material) ? CRACKED_ON_PALE : CRACKED, 55);
    return place;
}

/* How much of the piece's animation is still to come, from 1 to 0. */
static double change_left(const SceneCell *cell) {
    return (double)cell->change / CHANGE_STEPS;
}

static Colour ice_colour(DrawStyle style) {
    return style == DRAW_SCREEN ? ICE : style == DRAW_PAPER ? PAPER_ICE : INK_ICE;
}

static void draw_flat_piece(const SceneCell *cell, SpritePlace place) {
    if (cell_has_piece(cell, SHAPE_ICE)) sprite_draw(cell->id ? ICE_GRIT : ICE_SHINE, place);
    const bool is_hole = cell_has_piece(cell, SHAPE_HOLE);
    if (cell_has_piece(cell, SHAPE_CRACK) || (is_hole && cell->change)) sprite_draw(CRACK, place);
    if (cell_has_piece(cell, SHAPE_CRACK) && cell->id) sprite_draw(CRACK_PATCH, place);
    if (is_hole) sprite_draw(HOLE, place_scaled(place, 1 - change_left(cell)));
}

/* Neighbouring ice joins into one sheet, with fine lines to count its cells by. */
static void draw_ice_sheet(const Canvas *canvas) {
    const Colour colour = ice_colour(canvas->options->style);
    for (int layer = 0; layer < (canvas->screen ? 3 : 1); layer++) {
        FOR_EACH_IN(canvas->cells, x, y) {
            Box square = cell_square(canvas, x, y);
            if (!cell_has_piece(scene_at(canvas->scene, x, y), SHAPE_ICE)) continue;
            if (layer == 2 && (x + y) % 2) continue;
            square.width -= layer ? canvas->line : 0;
            square.height -= layer ? canvas->line : 0;
            add_box(canvas->cr, square);
        }
        const Colour colours[] = {canvas->screen ? 0x5aaee0 : colour, colour, lighter(colour, 18)};
        fill_with(canvas->cr, colours[layer]);
    }
}

/* The reflections differ from cell to cell, so that a sheet of ice does not look tiled. */
static void draw_shine(SpritePlace place, uint32_t bits) {
    const SpritePlace moved = place_moved(place, (int)(bits & 15) - 6, (int)(bits >> 4 & 15) - 8);
    sprite_draw(ICE_SHINE, place_scaled(moved, 0.6 + 0.1 * (bits >> 8 & 3)));
    if ((bits >> 10) % 3 == 0) sprite_draw(ICE_SPARKLE, place);
}

static void draw_flat_contents(const Canvas *canvas, const SceneCell *cell, Point at) {
    if (!cell->piece) return;
    const SpritePlace place = place_on_floor(canvas, at.x, at.y);
    if (canvas->screen && cell_has_piece(cell, SHAPE_ICE) && !cell->id)
        draw_shine(place, noise_bits((int)at.x, (int)at.y, 0));
    else draw_flat_piece(cell, place);
    if (canvas->screen && cell_has_piece(cell, SHAPE_BRIDGE)) sprite_draw(UNDERPASS, place);
}

void draw_flat_pieces(const Canvas *canvas) {
    draw_ice_sheet(canvas);
    draw_each_cell(canvas, draw_flat_contents);
}

static void draw_bridge(SpritePlace place) {
    sprite_draw(place.style == DRAW_SCREEN ? BRIDGE : PAPER_BRIDGE, place);
}

void draw_bridges(const Canvas *canvas) {
    FOR_EACH_IN(canvas->cells, x, y) {
        if (cell_has_piece(scene_at(canvas->scene, x, y), SHAPE_BRIDGE))
            draw_bridge(place_on_floor(canvas, x, y));
    }
}

/* Rings of light round something that should be found at a glance. */
static void draw_glow(SpritePlace place) {
    if (place.style != DRAW_SCREEN) return;
    set_translucent(place.cr, lighter(place.tint, 30), 0.2);
    for (int ring = 0; ring < 2; ring++) {
        add_circle(place.cr, place.middle.x, place.middle.y, place.size * (0.64 - 0.11 * ring));
        cairo.fill(place.cr);
    }
}

/* An opening door slides up, and vanishes behind the top of its frame. */
static void draw_rising_door(SpritePlace place, double risen) {
    const double size = place.size;
    cairo.save(place.cr);
    add_rounded_box(place.cr, place.middle.x - 0.42 * size, place.middle.y - 0.46 * size,
                    0.84 * size, 1.5 * size, 0.36 * size);
    cairo.clip(place.cr);
    sprite_draw(DOOR, place_moved(place, 0, -84 * risen));
    cairo.restore(place.cr);
}

static void draw_door(const SceneCell *cell, SpritePlace place) {
    place.tint = key_colour(cell->id);
    if (cell->change) draw_rising_door(place, 1 - change_left(cell));
    else sprite_draw(DOOR, place);
    sprite_draw(DOOR_FRAME, place);
    if (!cell->change)
        draw_letters(place_moved(place, 0, -12), (char[]){(char)('A' + cell->id), 0}, 24, SHADOW);
}

/* Its two leaves swing towards the viewer, and so look narrower as they open. */
static void draw_gate(const SceneCell *cell, SpritePlace place) {
    const double open = cell->id ? 1 - change_left(cell) : change_left(cell);
    place.tint = cell->id ? GATE_OPEN : GATE_SHUT;
    for (int side = 0; side < 2; side++) {
        place.mirrored = side;
        SpritePlace leaf = place_moved(place, -38, 0);
        leaf.narrowed = 0.58 * open;
        sprite_draw(GATE_LEAF, leaf);
    }
    sprite_draw(GATE_PILLARS, place);
}

static void draw_lever(const SceneCell *cell, SpritePlace place) {
    SpritePlace handle = place_moved(place, 0, 22);
    handle.angle = (cell->id ? -0.6 : 0.6) * (1 - 2 * change_left(cell));
    sprite_draw(LEVER_HANDLE, handle);
    sprite_draw(LEVER_BASE, place);
}

static void draw_item(const SpritePart *sprite, SpritePlace place) {
    draw_ground_shadow(place, 26);
    sprite_draw(sprite, place);
}

static void draw_standing_piece(const SceneCell *cell, SpritePlace place) {
    switch (cell->piece - 1) {
    case SHAPE_KEY:
        place.tint = key_colour(cell->id);
        draw_item(KEY, place);
        /* a and c are lower than b and d. */
        draw_letters(place_moved(place, -21, cell->id % 2 ? -1 : -5),
                     (char[]){(char)('a' + cell->id), 0}, 28, SHADOW);
        break;
    case SHAPE_PORTAL:
        place.tint = portal_colour(cell->id);
        draw_glow(place);
        sprite_draw(PORTAL, place);
        draw_letters(place, (char[]){(char)('1' + cell->id), 0}, 26, WHITE);
        break;
    case SHAPE_DOOR: draw_door(cell, place); break;
    case SHAPE_GATE: draw_gate(cell, place); break;
    case SHAPE_LEVER: draw_lever(cell, place); break;
    case SHAPE_GEM: draw_item(GEM, place); break;
    case SHAPE_OIL: draw_item(OIL, place); break;
    case SHAPE_GOLD: draw_item(GOLD, place); break;
    default: break;
    }
}

/* Stairs that share their cell with something else shrink into its corners. */
static void draw_stairs(const SceneCell *cell, SpritePlace place) {
    const bool up = cell->features & FEATURE_UP, down = cell->features & FEATURE_DOWN;
    const bool shared = (up && down) || cell->piece || cell->features & FEATURE_GOAL;
    const double aside = shared ? 21 : 0, scale = shared ? 0.62 : 0.95;
    if (down) sprite_draw(STAIRS_DOWN, place_scaled(place_moved(place, aside, aside), scale));
    if (up) sprite_draw(STAIRS_UP, place_scaled(place_moved(place, -aside, -aside), scale));
}

/* The ends keep the green and the red that paper denies to pieces. */
static void draw_paper_end(const SpritePart *sprite, SpritePlace place, Colour colour) {
    place.tint = place.style == DRAW_INK ? BLACK : colour;
    place.style = DRAW_SCREEN;
    sprite_draw(sprite, place);
}

static void draw_goal(const SceneCell *cell, SpritePlace place) {
    const bool shut = cell->features & FEATURE_SHUT;
    place.tint = shut ? GOAL_SHUT : GOAL_OPEN;
    place = place_to_be_found(place);
    draw_glow(place);
    if (place.style == DRAW_SCREEN || shut) sprite_draw(GOAL, place);
    /* If its arms were any wider, the reader of pictures could take them for a wall. */
    else draw_paper_end(PAPER_GOAL, place_scaled(place, 0.88), PAPER_GOAL_RED);
    if (shut) sprite_draw(PADLOCK, place_scaled(place_moved(place, 0, 4), 0.85));
}

static void draw_contents(const SceneCell *cell, SpritePlace place) {
    const unsigned features = cell->features;
    if (features & FEATURE_HOOFPRINT) sprite_draw(HOOFPRINTS, place);
    if (features & FEATURE_CHALK) sprite_draw(CHALK, place);
    if (features & FEATURE_START && place.style != DRAW_SCREEN)
        draw_paper_end(START, place, PAPER_START_GREEN);
    draw_stairs(cell, place);
    if (features & FEATURE_SHIFT) sprite_draw(SHIFT, place);
    if (features & FEATURE_GOAL) draw_goal(cell, place);
    draw_standing_piece(cell, place);
    if (features & FEATURE_FLAG) draw_item(FLAG, place);
    /* On the screen the start is shown by the player, who waits there. */
    if (features & FEATURE_START && place.style == DRAW_SCREEN)
        draw_actor_at(&(Actor){.size = 1, .facing = SOUTH}, place, false);
}

static void draw_standing_contents(const Canvas *canvas, const SceneCell *cell, Point at) {
    if (cell->piece || cell->features) draw_contents(cell, place_in_cell(canvas, at.x, at.y));
}

void draw_standing_pieces(const Canvas *canvas) {
    draw_each_cell(canvas, draw_standing_contents);
}

void draw_cell_symbol(cairo_t *cr, const SceneCell *cell, DrawStyle style, double x, double y,
                      double size) {
    const SpritePlace place = {.cr = cr,
                               .style = style,
                               .middle = {x + size / 2, y + size / 2},
                               .size = 0.9 * size,
                               .tint = CRACKED};
    if (cell_has_piece(cell, SHAPE_ICE)) {
        cairo.rectangle(cr, x, y, size, size);
        fill_with(cr, ice_colour(style));
    }
    draw_flat_piece(cell, place);
    if (cell_has_piece(cell, SHAPE_BRIDGE)) draw_bridge(place_scaled(place, 0.85));
    draw_contents(cell, place);
}
