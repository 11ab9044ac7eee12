/* Chooses the sprite for each thing on a solid board, and draws bridges. */
#include "solid.h"

#include <mazeplay/engine/scene/letters.h>
#include <mazeplay/ui/view/common.h>

#include <math.h>

/* A dashed line runs from north to south, and the deck is drawn over it. */
static void draw_underpass(const Solid *solid, const Square *square) {
    const PixelRect floor = square->floor;
    const int wall = solid->layout.wall;
    for (int y = floor.y - wall; y < floor.y + floor.height + wall; y++)
        blocks_glyph(&solid->canvas, square->middle_x, y, u'╏', ink_on(square->ground));
}

/* The deck reaches onto the floor at both ends, and its shadow falls on the way beneath. */
static void draw_bridge(const Solid *solid, const Square *square) {
    enum { JOINT = 94, PLANK = 179, DARK_PLANK = 137, RAIL = 130 };
    const PixelRect floor = square->floor;
    const int wall = solid->layout.wall, inset = floor.height == 2 ? 0 : MAX(1, floor.height / 5);
    const PixelRect deck = {floor.x - wall, floor.y + inset, floor.width + 2 * wall,
                            floor.height - inset - (floor.height > 5 ? inset : 0)};
    const int bottom = deck.y + deck.height;
    if (wall) draw_underpass(solid, square);
    if (is_tiny(solid)) {
        blocks_fill(&solid->canvas, deck, JOINT);
        for (int x = deck.x; x < deck.x + deck.width; x++)
            blocks_glyph(&solid->canvas, x, bottom - 1, u'▊', PLANK);
    } else {
        for (int x = 0; x < deck.width; x++)
            blocks_fill(&solid->canvas, (PixelRect){deck.x + x, deck.y, 1, deck.height},
                        x % 2 ? PLANK : DARK_PLANK);
        blocks_fill(&solid->canvas, (PixelRect){deck.x, deck.y, deck.width, 1}, RAIL);
        blocks_fill(&solid->canvas, (PixelRect){deck.x, bottom - 1, deck.width, 1}, RAIL);
        blocks_fill(&solid->canvas, (PixelRect){floor.x, bottom, floor.width, 1}, XTERM_BLACK);
    }
    draw_paths_over_bridge(solid, square);
}

static SolidSprite piece_sprite(const SceneCell *cell) {
    if (!cell->piece) return (SolidSprite){.id = SPRITES};
    const uint16_t letter = (uint16_t)cell_letter(cell);
    const Style key = KEY_TINTS[cell->id % SCENE_KEYS].style;
    switch ((PieceShape)(cell->piece - 1)) {
    case SHAPE_KEY: return (SolidSprite){.id = SPRITE_KEY, key, letter};
    case SHAPE_DOOR: return (SolidSprite){.id = SPRITE_DOOR, key, letter};
    case SHAPE_GEM: return (SolidSprite){.id = SPRITE_GEM, STYLE_GEM};
    case SHAPE_PORTAL:
        return (SolidSprite){.id = SPRITE_PORTAL, PORTAL_TINTS[cell->id].style, letter};
    case SHAPE_LEVER:
        return (SolidSprite){.id = SPRITE_LEVER, STYLE_DANGER, cell->id ? '\\' : '/', cell->id};
    case SHAPE_GATE:
        return (SolidSprite){.id = cell->id ? SPRITE_OPEN_GATE : SPRITE_GATE,
                             GATE_TINTS[cell->id].style};
    case SHAPE_CRACK:
        return (SolidSprite){.id = cell->id ? SPRITE_FIRM_CRACK : SPRITE_CRACK, STYLE_TRAIL};
    case SHAPE_HOLE: return (SolidSprite){.id = SPRITE_HOLE, STYLE_TRAIL};
    case SHAPE_OIL: return (SolidSprite){.id = SPRITE_OIL, STYLE_HINT};
    case SHAPE_GOLD: return (SolidSprite){.id = SPRITE_GOLD, STYLE_GOAL};
    default: return (SolidSprite){.id = SPRITES};
    }
}

/* Only one feature fits in a cell. */
static SolidSprite feature_sprite(const SceneCell *cell) {
    static const struct {
        unsigned features;
        SpriteId id;
        Style style;
        uint16_t letter;
    } by_rank[] = {{FEATURE_GOAL | FEATURE_SHUT, SPRITE_SHUT_GOAL, STYLE_GOAL, u'☆'},
                   {FEATURE_GOAL, SPRITE_GOAL, STYLE_GOAL, u'★'},
                   {FEATURE_SHIFT, SPRITE_SHIFT, STYLE_ACCENT, 0},
                   {FEATURE_FLAG, SPRITE_FLAG, STYLE_HINT, 0},
                   {FEATURE_UP | FEATURE_DOWN, SPRITE_UP_AND_DOWN, STYLE_KEY, u'↕'},
                   {FEATURE_UP, SPRITE_UP, STYLE_KEY, u'▲'},
                   {FEATURE_DOWN, SPRITE_DOWN, STYLE_KEY, u'▼'},
                   {FEATURE_HOOFPRINT, SPRITE_HOOFPRINT, STYLE_DANGER, 0},
                   {FEATURE_START, SPRITE_START, STYLE_PLAYER, LETTER_START},
                   {FEATURE_CHALK, SPRITE_CHALK, STYLE_PLAIN, 0}};
    for (size_t i = 0; i < COUNT(by_rank); i++)
        if ((cell->features & by_rank[i].features) == by_rank[i].features)
            return (SolidSprite){.id = by_rank[i].id, by_rank[i].style, by_rank[i].letter};
    return (SolidSprite){.id = SPRITES};
}

/* Yellow is lost on a pale floor, so there the goal stands on a dark square. The tiny sprite of a
 * shut goal is pale too and would cover all of that, so only its star is drawn. */
static void draw_feature(const Solid *solid, Square square, SolidSprite feature) {
    enum { DARK_SQUARE = 236 };
    const bool on_dark_square = square.cell->features & FEATURE_GOAL && is_bright(square.ground);
    if (on_dark_square) {
        square.ground = DARK_SQUARE;
        blocks_fill(&solid->canvas, square.floor, square.ground);
    }
    if (on_dark_square && is_tiny(solid) && feature.id == SPRITE_SHUT_GOAL)
        blocks_glyph(&solid->canvas, square.middle_x, square.middle_y, feature.letter,
                     style_tones(solid, feature.style, square.ground).base);
    else draw_sprite(solid, &square, feature);
}

void draw_pieces(const Solid *solid, const Square *square) {
    const SceneCell *cell = square->cell;
    if (cell_has_piece(cell, SHAPE_BRIDGE)) draw_bridge(solid, square);
    const SolidSprite piece = piece_sprite(cell), feature = feature_sprite(cell);
    const bool lies_flat = piece.id == SPRITES || cell_has_piece(cell, SHAPE_CRACK);
    if (piece.id != SPRITES) draw_sprite(solid, square, piece);
    if (feature.id != SPRITES && lies_flat) draw_feature(solid, *square, feature);
}

static SolidSprite actor_sprite(const Solid *solid, const Actor *actor) {
    static const SpriteId by_facing[] = {SPRITE_BACK, SPRITE_SIDE, SPRITE_FRONT, SPRITE_SIDE};
    static const uint16_t arrows[] = u"↑→↓←";
    const int facing = actor->facing % FLAT_DIRECTIONS;
    SolidSprite sprite = {by_facing[facing], STYLE_DANGER, (uint16_t)actor_letter(actor),
                          facing == WEST, actor->resting};
    switch ((ActorKind)actor->kind) {
    case ACTOR_PLAYER:
        sprite.style = STYLE_PLAYER;
        if (actor->shows_facing) sprite.letter = arrows[facing];
        break;
    case ACTOR_RACER:
        if (is_tiny(solid)) sprite.id = SPRITE_RACER;
        sprite.style = scene_style((SceneColour)(COLOUR_RACER + actor->colour));
        break;
    case ACTOR_GHOST: return (SolidSprite){.id = SPRITE_GHOST, STYLE_GHOST};
    case ACTOR_MINOTAUR: sprite.id = SPRITE_MINOTAUR; break;
    case ACTOR_BULL: sprite.id = SPRITE_BULL; break;
    }
    return sprite;
}

void draw_actor(const Solid *solid, const Actor *actor) {
    const Square square = square_at(solid, (int)lroundf(actor->x), (int)lroundf(actor->y));
    draw_sprite(solid, &square, actor_sprite(solid, actor));
}
