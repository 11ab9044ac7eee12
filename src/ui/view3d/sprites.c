/* Draws pieces, goals and racers as sprites, which are flat pictures that face the eye. */
#include "picture.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_BEACONS = 8, MAX_LABEL_DEPTH = 7 };
#define MIN_SPRITE_DEPTH 0.5F

typedef enum { AS_DRAWN, FLIPPED, ASLEEP } SpriteState;

typedef struct {
    const PixelArt *art;
    float height, lift;
    float aside;     /* offset to the right, so that it does not hide the corridor */
    float min_light; /* 1 for a sprite that distance does not dim */
    Hue hue;
    Style style; /* in a wireframe, where the sprite is filled with `letter` */
    SpriteState state;
    char letter; /* a piece or an actor gets its own when it is drawn */
} Sprite;

// clang-format off
static const Sprite
/*                                height lift   aside   light */
    KEY         = {&KEY_ART,      0.24F, 0.14F, -0.08F, 0.95F, HUE_GREY,   STYLE_KEY,    AS_DRAWN, 0},
    GEM         = {&GEM_ART,      0.28F, 0.14F, 0.12F,  0.95F, HUE_TEAL,   STYLE_GEM,    AS_DRAWN, 0},
    FLASK       = {&FLASK_ART,    0.24F, 0,     0.14F,  0.95F, HUE_LEAF,   STYLE_HINT,   AS_DRAWN, 0},
    COINS       = {&COINS_ART,    0.14F, 0,     -0.1F,  1,     HUE_GOLD,   STYLE_GOAL,   AS_DRAWN, 0},
    PORTAL      = {&PORTAL_ART,   0.6F,  0.03F, 0,      0.9F,  HUE_GREY,   STYLE_PLAIN,  AS_DRAWN, 0},
    LEVER       = {&LEVER_ART,    0.4F,  0,     0.14F,  0.9F,  HUE_RED,    STYLE_ACCENT, AS_DRAWN, 0},
    LEFT_LEVER  = {&LEVER_ART,    0.4F,  0,     0.14F,  0.9F,  HUE_RED,    STYLE_ACCENT, FLIPPED, 0},
    LADDER      = {&LADDER_ART,   0.72F, 0,     -0.2F,  0.7F,  HUE_SAND,   STYLE_KEY,    AS_DRAWN, LETTER_UP},
    STAIRS_DOWN = {&DOWN_ART,     0.16F, 0.06F, 0.1F,   0.9F,  HUE_VIOLET, STYLE_KEY,    AS_DRAWN, LETTER_DOWN},
    FLAG        = {&FLAG_ART,     0.3F,  0,     0.24F,  0.8F,  HUE_MINT,   STYLE_HINT,   AS_DRAWN, LETTER_FLAG},
    SPARK       = {&SPARK_ART,    0.18F, 0.45F, 0,      1,     HUE_ICE,    STYLE_ACCENT, AS_DRAWN, LETTER_SHIFT},
    GHOST       = {&GHOST_ART,    0.4F,  0.12F, 0.12F,  1,     HUE_SLATE,  STYLE_GHOST,  AS_DRAWN, 0},
    RUNNER      = {&RUNNER_ART,   0.46F, 0,     0,      0.9F,  HUE_GREY,   STYLE_PLAIN,  AS_DRAWN, 0},
    OPEN_GOAL   = {&STAR_ART,     0.52F, 0.1F,  0,      1.1F,  HUE_GOLD,   STYLE_GOAL,   AS_DRAWN, '*'},
    CLOSED_GOAL = {&STAR_ART,     0.52F, 0.1F,  0,      0.7F,  HUE_GREY,   STYLE_DIM,    AS_DRAWN, LETTER_SHUT_GOAL},
    MINOTAUR    = {&MINOTAUR_ART, 0.76F, 0,     0,      0.85F, HUE_RED,    STYLE_DANGER, AS_DRAWN, 0},
    BULL        = {&BULL_ART,     0.52F, 0,     0,      0.85F, HUE_RED,    STYLE_DANGER, AS_DRAWN, 0};
// clang-format on

static Sprite lettered(Sprite sprite, char letter) {
    sprite.letter = letter;
    return sprite;
}

static Sprite tinted(Sprite sprite, Tint tint) {
    sprite.hue = tint.hue;
    sprite.style = tint.style;
    return sprite;
}

/* In a picture the sprites and doors carry their letters themselves. */
static void add_label(Renderer *r, Vec2 at, float z, char glyph, Style style) {
    float column, depth;
    if (r->picture || !project(r, at, &column, &depth) || depth < MIN_SPRITE_DEPTH ||
        depth > MAX_LABEL_DEPTH)
        return;
    const int x = (int)floorf(column), y = (int)floorf(row_of(r, z, depth));
    if (r->label_count == MAX_LABELS ||
        !rect_contains((Rect){0, 0, r->raster.height, r->raster.width}, y, x) ||
        pixel_column(r, x)[y].depth < encode_depth(depth - 0.12F))
        return;
    r->labels[r->label_count++] = (SpriteLabel){r->wireframe ? y : y / 2, x, glyph, style};
}

/* Where a sprite is in the picture, in pixels. */
typedef struct {
    float top, left, rows, columns;
} SpriteRect;

/* The colour code of a pixel, or a space outside the sprite. A distant sprite is filled in, so that
 * it never vanishes. */
static char sprite_art_at(const Sprite *sprite, SpriteRect rect, int x, int y) {
    const float u = ((float)x + 0.5F - rect.left) / rect.columns,
                v = ((float)y + 0.5F - rect.top) / rect.rows;
    if (u < 0 || u >= 1 || v < 0 || v >= 1) return ' ';
    const char code = art_at(sprite->art, sprite->state == FLIPPED ? 1 - u : u, v);
    return (char)(code == ' ' && rect.rows < 2.5F ? '#' : code);
}

static Pixel sprite_pixel(const Renderer *r, const Sprite *sprite, char code, float depth) {
    if (code == 'e' && sprite->state == ASLEEP) code = 'g';
    const ArtColour colour = art_colour(code, sprite->hue);
    const float light = MAX(sprite->min_light, light_at(r, depth * depth));
    return r->wireframe
               ? glyph_pixel(sprite->style, (char)(colour.glyph ? colour.glyph : sprite->letter),
                             encode_depth(depth))
               : make_pixel(colour.hue, (float)colour.level * (colour.emissive ? 1 : light),
                            encode_depth(depth));
}

/* A distant monster's eyes could fall between pixels, and it is recognised by them. */
static void draw_eyes(const Renderer *r, const Sprite *sprite, SpriteRect rect, float depth) {
    const Rect picture = {0, 0, r->raster.height, r->raster.width};
    const float apart = MAX(1.0F, 0.2F * rect.columns);
    for (int side = -1; side <= 1; side += 2) {
        const int x = (int)floorf(rect.left + rect.columns / 2 + (float)side * apart),
                  y = (int)floorf(rect.top + 0.32F * rect.rows);
        if (rect_contains(picture, y, x) && pixel_column(r, x)[y].depth >= encode_depth(depth))
            pixel_column(r, x)[y] = sprite_pixel(r, sprite, 'e', depth);
    }
}

/* Draws a sprite with a dark outline, so that it stands out from a wall of any colour. */
static void draw_at(const Renderer *r, const Sprite *sprite, float column, float depth) {
    const PixelArt *art = sprite->art;
    SpriteRect rect = {.rows = MAX(1.0F, sprite->height * r->scale_y / depth),
                       .columns = MAX(1.0F, sprite->height * r->scale_x / depth *
                                                (float)art->width / (float)art->height)};
    rect.top = row_of(r, sprite->lift, depth) - rect.rows;
    rect.left = column - rect.columns / 2;
    for (int x = MAX(0, (int)rect.left - 1);
         x < r->raster.width && (float)x < rect.left + rect.columns + 1; x++) {
        Pixel *pixels = pixel_column(r, x);
        for (int y = MAX(0, (int)rect.top - 1);
             y < r->raster.height && (float)y < rect.top + rect.rows + 1; y++) {
            if (pixels[y].depth <= encode_depth(depth)) continue;
            const char code = sprite_art_at(sprite, rect, x, y);
            if (code != ' ') pixels[y] = sprite_pixel(r, sprite, code, depth);
            else if (!r->wireframe && (sprite_art_at(sprite, rect, x - 1, y) != ' ' ||
                                       sprite_art_at(sprite, rect, x + 1, y) != ' ' ||
                                       sprite_art_at(sprite, rect, x, y - 1) != ' ' ||
                                       sprite_art_at(sprite, rect, x, y + 1) != ' '))
                pixels[y].level /= 4;
        }
    }
    if (sprite->style == STYLE_DANGER && rect.rows < (float)art->height / 2 && !r->wireframe)
        draw_eyes(r, sprite, rect, depth);
}

/* `id` is as for a SpriteName. */
static void draw(const Renderer *r, Sprite sprite, int id, Vec2 at) {
    float column, depth;
    if (!project(r, at, &column, &depth) || depth < MIN_SPRITE_DEPTH) return;
    column += sprite.aside * r->scale_x / depth;
    if (r->picture)
        picture_sprite(r, (SpriteName){sprite.art, id, sprite.letter}, column, depth, 0);
    else draw_at(r, &sprite, column, depth);
}

/* Moves a point a little ahead, since a sprite in the middle of the eye's own cell would be out of
 * the picture. */
static Vec2 push_ahead(const Renderer *r, Vec2 at) {
    return (Vec2){at.x + 0.3F * r->ahead.x, at.y + 0.3F * r->ahead.y};
}

static void draw_door_label(Renderer *r, const CellInfo *info, Vec2 at) {
    const Vec2 away = {at.x - r->eye.x, at.y - r->eye.y};
    if (fabsf(away.x) > fabsf(away.y)) at.x -= copysignf(HALF_CORRIDOR, away.x);
    else at.y -= copysignf(HALF_CORRIDOR, away.y);
    add_label(r, at, 0.33F, shape_letter(SHAPE_DOOR, info->id), KEY_TINTS[info->id].style);
}

static void draw_piece(Renderer *r, const CellInfo *info, Vec2 at) {
    if (info->shape == NO_SHAPE) return;
    const int id = info->id;
    const bool flipped = r->game->now.flipped;
    const char letter = shape_letter(info->shape, id);
    switch (info->shape) {
    case SHAPE_KEY:
        draw(r, lettered(tinted(KEY, KEY_TINTS[id]), letter), id, at);
        add_label(r, at, 0.5F, letter, KEY_TINTS[id].style);
        break;
    case SHAPE_DOOR: draw_door_label(r, info, at); break;
    case SHAPE_GEM: draw(r, lettered(GEM, letter), 0, at); break;
    case SHAPE_OIL: draw(r, lettered(FLASK, letter), 0, at); break;
    case SHAPE_GOLD: draw(r, lettered(COINS, letter), 0, at); break;
    case SHAPE_PORTAL:
        draw(r, lettered(tinted(PORTAL, PORTAL_TINTS[id]), letter), id, at);
        add_label(r, at, 0.33F, letter, PORTAL_TINTS[id].style);
        break;
    case SHAPE_LEVER: draw(r, lettered(flipped ? LEFT_LEVER : LEVER, letter), flipped, at); break;
    default: break;
    }
}

/* Each racer has a lane, so that two in one cell both show, and none hides the corridor. */
static void draw_racer(Renderer *r, RacerMark racer, Vec2 at) {
    const float lane = (racer.colour % 2 ? 1.0F : -1.0F) * (0.1F + 0.02F * (float)racer.colour);
    at = (Vec2){at.x + lane * r->right.x, at.y + lane * r->right.y};
    draw(r, lettered(tinted(RUNNER, RACER_TINTS[racer.colour]), racer.letter), racer.colour, at);
    add_label(r, at, 0.56F, racer.letter, racer_style(racer.colour));
}

static void draw_cell(Renderer *r, int x, int y) {
    const CellInfo *info = cell_info(r, x, y);
    const Game *game = r->game;
    const Cell cell = cell_from_eye(r, x, y);
    const Vec2 at = {(float)x, (float)y};
    if (info->stairs_up) draw(r, LADDER, 0, push_ahead(r, at));
    if (info->stairs_down) draw(r, STAIRS_DOWN, 0, push_ahead(r, at));
    if (game->notes[cell] & NOTE_FLAG) draw(r, FLAG, 0, push_ahead(r, at));
    if (cell == board_next_shift(&game->board)) draw(r, SPARK, 0, at);
    if (cell == r->view->ghost)
        draw(r, lettered(GHOST, actor_letter(&(Actor){.kind = ACTOR_GHOST})), 0, at);
    for (int i = 0; i < r->view->racer_count; i++)
        if (cell == r->view->racers[i].cell && game_sees(game, cell))
            draw_racer(r, r->view->racers[i], at);
    if (maze_is_goal(&game->board.maze, cell))
        draw(r, info->glows ? OPEN_GOAL : CLOSED_GOAL, !info->glows, at);
    draw_piece(r, info, at);
}

/* Draws a shaft of light above a goal, which shows over the walls from any distance. */
static void draw_beacon(const Renderer *r, Cell goal) {
    const bool open = board_exit_is_open(&r->game->board, &r->game->now);
    float column, depth;
    Vec2 at;
    if (!offset_from_eye(r, goal, &at) || !project(r, at, &column, &depth) || depth < 1) return;
    if (r->picture) {
        picture_beacon(r, column, depth, open);
        return;
    }
    const float half = MAX(r->wireframe ? 0.5F : 1.1F, 0.1F * r->scale_x / depth);
    const int bottom = row_under(r, WALL_HEIGHT, depth);
    for (int x = (int)clampf(ceilf(column - half - 0.5F), 0, (float)r->raster.width);
         x < r->raster.width && (float)x + 0.5F < column + half; x++) {
        const float level =
            r->flat_shading ? 215 : MAX_LEVEL - 70 * fabsf((float)x + 0.5F - column) / half;
        for (Pixel *pixel = pixel_column(r, x), *end = pixel + bottom; pixel < end; pixel++)
            if (pixel->depth == SKY_DEPTH)
                *pixel = r->wireframe ? glyph_pixel(open ? STYLE_GOAL : STYLE_DIM, ':', SKY_DEPTH)
                                      : make_pixel(open ? HUE_GOLD : HUE_GREY,
                                                   open ? level : 0.7F * level, SKY_DEPTH);
    }
}

static void draw_hunter(const Renderer *r) {
    const Game *game = r->game;
    Vec2 at;
    if (!offset_from_eye(r, r->pose.hunter, &at)) return;
    const bool bull = game->board.rules.strength[RULE_BULL];
    const Actor hunter = {.kind = bull ? ACTOR_BULL : ACTOR_MINOTAUR,
                          .resting = minotaur_rests_next(game)};
    Sprite sprite = lettered(bull ? BULL : MINOTAUR, actor_letter(&hunter));
    if (hunter.resting) sprite.state = ASLEEP;
    if (game->now.outcome != CAUGHT || r->pose.moving) {
        draw(r, sprite, sprite.state == ASLEEP,
             (Vec2){at.x + r->pose.hunter_offset.x, at.y + r->pose.hunter_offset.y});
        return;
    }
    /* Once the player is caught, the hunter fills the view, wherever it came from. */
    const float middle = 0.5F * (float)r->raster.width, depth = 0.46F;
    sprite.lift = bull ? 0.07F : -0.1F;
    if (r->picture) picture_sprite(r, (SpriteName){.art = sprite.art}, middle, depth, sprite.lift);
    else draw_at(r, &sprite, middle, depth);
}

void paint_sprites(Renderer *r) {
    const Maze *maze = &r->game->board.maze;
    for (size_t i = 0; r->look->sky != SKY_CEILING && i < MIN(maze->goal_count, MAX_BEACONS); i++)
        draw_beacon(r, maze->goals[i]);
    draw_hunter(r);
    /* The nearest cells go first, so that no label is put on what a nearer sprite hides. */
    for (int ring = 0; ring <= VIEW_RANGE; ring++)
        for (int y = -ring; y <= ring; y++)
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring)
                if (cell_info(r, x, y)->loaded) draw_cell(r, x, y);
}
