/* What stands in the maze, as flat figures that face the eye. */
#include "renderer.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_BEACONS = 8, FARTHEST_TAG = 7 };
#define NEAREST_FIGURE 0.5F

typedef enum { AS_DRAWN, FLIPPED, ASLEEP } State;

typedef struct {
    const Art *art;
    float height, lift;
    float aside;       /* to the right, so that it does not hide the way */
    float least_light; /* 1 for what shines */
    Hue hue;
    Style style; /* in a line drawing, which makes it of its letter */
    char letter;
    State state;
} Sprite;

// clang-format off
static const Sprite
/*                              height lift   aside  light */
    KEY       = {&KEY_ART,      0.24F, 0.14F, -0.08F, 0.95F, HUE_GREY,   STYLE_KEY,    'a', AS_DRAWN},
    GEM       = {&GEM_ART,      0.28F, 0.14F, 0.12F, 0.95F,  HUE_TEAL,   STYLE_GEM,    '$', AS_DRAWN},
    FLASK     = {&FLASK_ART,    0.24F, 0,     0.14F, 0.95F, HUE_LEAF,   STYLE_HINT,   '!', AS_DRAWN},
    COINS     = {&COINS_ART,    0.14F, 0,     -0.1F, 1,     HUE_GOLD,   STYLE_GOAL,   'o', AS_DRAWN},
    PORTAL    = {&PORTAL_ART,   0.6F,  0.03F, 0,     0.9F,  HUE_GREY,   STYLE_PLAIN,  'O', AS_DRAWN},
    LEVER     = {&LEVER_ART,    0.4F,  0,     0.14F, 0.9F,  HUE_RED,    STYLE_ACCENT, 'L', AS_DRAWN},
    LADDER    = {&LADDER_ART,   0.72F, 0,     -0.2F, 0.7F,  HUE_SAND,   STYLE_KEY,    'H', AS_DRAWN},
    WAY_DOWN  = {&DOWN_ART,     0.16F, 0.06F, 0.1F,  0.9F,  HUE_VIOLET, STYLE_KEY,    'v', AS_DRAWN},
    FLAG      = {&FLAG_ART,     0.3F,  0,     0.24F, 0.8F,  HUE_MINT,   STYLE_HINT,   'F', AS_DRAWN},
    SPARK     = {&SPARK_ART,    0.18F, 0.45F, 0,     1,     HUE_ICE,    STYLE_ACCENT, '~', AS_DRAWN},
    GHOST     = {&GHOST_ART,    0.4F,  0.12F, 0.12F, 1,     HUE_SLATE,  STYLE_GHOST,  '&', AS_DRAWN},
    RUNNER    = {&RUNNER_ART,   0.46F, 0,     0,     0.9F,  HUE_GREY,   STYLE_PLAIN,  0,   AS_DRAWN},
    OPEN_GOAL = {&STAR_ART,     0.52F, 0.1F,  0,     1.1F,  HUE_GOLD,   STYLE_GOAL,   '*', AS_DRAWN},
    SHUT_GOAL = {&STAR_ART,     0.52F, 0.1F,  0,     0.7F,  HUE_GREY,   STYLE_DIM,    '%', AS_DRAWN},
    MINOTAUR  = {&MINOTAUR_ART, 0.76F, 0,     0,     0.85F, HUE_RED,    STYLE_DANGER, 'M', AS_DRAWN},
    BULL      = {&BULL_ART,     0.52F, 0,     0,     0.85F, HUE_RED,    STYLE_DANGER, 'B', AS_DRAWN};
// clang-format on

static Sprite one_of(Sprite figure, int id, Hue hue, Style style) {
    figure.letter = (char)(figure.letter + id);
    figure.hue = hue;
    figure.style = style;
    return figure;
}

static Sprite in_state(Sprite figure, bool other, State state) {
    if (other) figure.state = state;
    return figure;
}

static void add_tag(Sight *sight, Vector at, float z, char glyph, Style style) {
    float column, depth;
    if (!project(sight, at, &column, &depth) || depth < NEAREST_FIGURE || depth > FARTHEST_TAG)
        return;
    const int x = (int)floorf(column), y = (int)floorf(row_of(sight, z, depth));
    if (sight->tag_count == MOST_TAGS ||
        !rect_contains((Rect){0, 0, sight->raster.height, sight->raster.width}, y, x) ||
        column_of(sight, x)[y].depth < depth_code(depth - 0.12F))
        return;
    sight->tags[sight->tag_count++] = (Tag){sight->outlined ? y : y / 2, x, glyph, style};
}

/* Where a figure is in the picture. */
typedef struct {
    float top, left, rows, columns;
} SpriteRect;

/* The paint of a pixel: blank outside the figure, and a speck however far off it is. */
static char figure_at(const Sprite *figure, SpriteRect frame, int x, int y) {
    const float u = ((float)x + 0.5F - frame.left) / frame.columns,
                v = ((float)y + 0.5F - frame.top) / frame.rows;
    if (u < 0 || u >= 1 || v < 0 || v >= 1) return ' ';
    const char name = art_at(figure->art, figure->state == FLIPPED ? 1 - u : u, v);
    return (char)(name == ' ' && frame.rows < 2.5F ? '#' : name);
}

static Pixel figure_pixel(const Sight *sight, const Sprite *figure, char name, float depth) {
    if (name == 'e' && figure->state == ASLEEP) name = 'g';
    const Paint paint = paint_named(name, figure->hue);
    const float light = MAX(figure->least_light, light_at(sight, depth * depth));
    return sight->outlined
               ? glyph_pixel(figure->style, (char)(paint.glyph ? paint.glyph : figure->letter),
                             depth_code(depth))
               : lit_pixel(paint.hue, (float)paint.level * (paint.shines ? 1 : light),
                           depth_code(depth));
}

/* In a small picture they could fall between the pixels, and they are what gives it away. */
static void draw_eyes(const Sight *sight, const Sprite *figure, SpriteRect frame, float depth) {
    const Rect picture = {0, 0, sight->raster.height, sight->raster.width};
    const float apart = MAX(1.0F, 0.2F * frame.columns);
    for (int side = -1; side <= 1; side += 2) {
        const int x = (int)floorf(frame.left + frame.columns / 2 + (float)side * apart),
                  y = (int)floorf(frame.top + 0.32F * frame.rows);
        if (rect_contains(picture, y, x) && column_of(sight, x)[y].depth >= depth_code(depth))
            column_of(sight, x)[y] = figure_pixel(sight, figure, 'e', depth);
    }
}

/* A shadow round it sets it off from a wall of any colour. */
static void draw_at(const Sight *sight, const Sprite *figure, float column, float depth) {
    const Art *art = figure->art;
    SpriteRect frame = {.rows = MAX(1.0F, figure->height * sight->down / depth),
                        .columns = MAX(1.0F, figure->height * sight->across / depth *
                                                 (float)art->width / (float)art->height)};
    frame.top = row_of(sight, figure->lift, depth) - frame.rows;
    frame.left = column - frame.columns / 2;
    for (int x = MAX(0, (int)frame.left - 1);
         x < sight->raster.width && (float)x < frame.left + frame.columns + 1; x++) {
        Pixel *pixels = column_of(sight, x);
        for (int y = MAX(0, (int)frame.top - 1);
             y < sight->raster.height && (float)y < frame.top + frame.rows + 1; y++) {
            if (pixels[y].depth <= depth_code(depth)) continue;
            const char name = figure_at(figure, frame, x, y);
            if (name != ' ') pixels[y] = figure_pixel(sight, figure, name, depth);
            else if (!sight->outlined && (figure_at(figure, frame, x - 1, y) != ' ' ||
                                          figure_at(figure, frame, x + 1, y) != ' ' ||
                                          figure_at(figure, frame, x, y - 1) != ' ' ||
                                          figure_at(figure, frame, x, y + 1) != ' '))
                pixels[y].level /= 4;
        }
    }
    if (figure->style == STYLE_DANGER && frame.rows < (float)art->height / 2 && !sight->outlined)
        draw_eyes(sight, figure, frame, depth);
}

static void draw(const Sight *sight, Sprite figure, Vector at) {
    float column, depth;
    if (project(sight, at, &column, &depth) && depth >= NEAREST_FIGURE)
        draw_at(sight, &figure, column + figure.aside * sight->across / depth, depth);
}

/* What shares a cell with the eye would be out of the picture, so these stand a little way on. */
static Vector set_back(const Sight *sight, Vector at) {
    return (Vector){at.x + 0.3F * sight->ahead.x, at.y + 0.3F * sight->ahead.y};
}

static void draw_door_tag(Sight *sight, const Square *square, Vector at) {
    const Vector away = {at.x - sight->eye.x, at.y - sight->eye.y};
    if (fabsf(away.x) > fabsf(away.y)) at.x -= copysignf(HALF_CORRIDOR, away.x);
    else at.y -= copysignf(HALF_CORRIDOR, away.y);
    add_tag(sight, at, 0.33F, (char)('A' + square->id), key_style(square->id));
}

static void draw_piece(Sight *sight, const Square *square, Vector at) {
    const int id = square->id;
    switch (square->shape) {
    case SHAPE_KEY:
        draw(sight, one_of(KEY, id, key_hue(id), key_style(id)), at);
        add_tag(sight, at, 0.5F, (char)('a' + id), key_style(id));
        break;
    case SHAPE_DOOR: draw_door_tag(sight, square, at); break;
    case SHAPE_GEM: draw(sight, GEM, at); break;
    case SHAPE_OIL: draw(sight, FLASK, at); break;
    case SHAPE_GOLD: draw(sight, COINS, at); break;
    case SHAPE_PORTAL:
        draw(sight, one_of(PORTAL, 0, portal_hue(id), portal_style(id)), at);
        add_tag(sight, at, 0.33F, (char)('1' + id), portal_style(id));
        break;
    case SHAPE_LEVER: draw(sight, in_state(LEVER, sight->game->now.flipped, FLIPPED), at); break;
    default: break;
    }
}

/* Each keeps to a lane, so that two in one cell both show, and none hides the way. */
static void draw_competitor(Sight *sight, RacerMark who, Vector at) {
    const float lane = (who.colour % 2 ? 1.0F : -1.0F) * (0.1F + 0.02F * (float)who.colour);
    at = (Vector){at.x + lane * sight->right.x, at.y + lane * sight->right.y};
    draw(sight, one_of(RUNNER, who.letter, racer_hue(who.colour), racer_style(who.colour)), at);
    add_tag(sight, at, 0.56F, who.letter, racer_style(who.colour));
}

static void draw_square(Sight *sight, int x, int y) {
    const Square *square = square_at(sight, x, y);
    const Game *game = sight->game;
    const Cell cell = sight_cell(sight, x, y);
    const Vector at = {(float)x, (float)y};
    if (maze_is_open(&game->board.maze, cell, UP)) draw(sight, LADDER, set_back(sight, at));
    if (square->descends) draw(sight, WAY_DOWN, set_back(sight, at));
    if (game->notes[cell] & NOTE_FLAG) draw(sight, FLAG, set_back(sight, at));
    if (cell == board_next_shift(&game->board)) draw(sight, SPARK, at);
    if (cell == sight->inside->ghost) draw(sight, GHOST, at);
    for (int i = 0; i < sight->inside->racer_count; i++)
        if (cell == sight->inside->racers[i].cell && game_sees(game, cell))
            draw_competitor(sight, sight->inside->racers[i], at);
    if (maze_is_goal(&game->board.maze, cell))
        draw(sight, square->glows ? OPEN_GOAL : SHUT_GOAL, at);
    draw_piece(sight, square, at);
}

/* A shaft of light that shows over the walls from any distance. */
static void draw_beacon(const Sight *sight, Cell goal) {
    const bool open = board_exit_is_open(&sight->game->board, &sight->game->now);
    float column, depth;
    Vector at;
    if (!sight_locate(sight, goal, &at) || !project(sight, at, &column, &depth) || depth < 1)
        return;
    const float half = MAX(sight->outlined ? 0.5F : 1.1F, 0.1F * sight->across / depth);
    const int bottom = row_under(sight, WALL_HEIGHT, depth);
    for (int x = (int)within(ceilf(column - half - 0.5F), 0, (float)sight->raster.width);
         x < sight->raster.width && (float)x + 0.5F < column + half; x++) {
        const float level =
            sight->flat ? 215 : MAX_LEVEL - 70 * fabsf((float)x + 0.5F - column) / half;
        for (Pixel *pixel = column_of(sight, x), *end = pixel + bottom; pixel < end; pixel++)
            if (pixel->depth == SKY_DEPTH)
                *pixel = sight->outlined
                             ? glyph_pixel(open ? STYLE_GOAL : STYLE_DIM, ':', SKY_DEPTH)
                             : lit_pixel(open ? HUE_GOLD : HUE_GREY, open ? level : 0.7F * level,
                                         SKY_DEPTH);
    }
}

static void draw_hunter(const Sight *sight) {
    const Game *game = sight->game;
    Vector at;
    if (!sight_locate(sight, sight->pose.hunter, &at)) return;
    const bool bull = game->board.rules.strength[RULE_BULL];
    Sprite figure = in_state(bull ? BULL : MINOTAUR, hunter_rests(game), ASLEEP);
    if (figure.state == ASLEEP) figure.letter = 'm';
    if (game->now.outcome != CAUGHT || sight->pose.moving) {
        draw(sight, figure,
             (Vector){at.x + sight->pose.hunter_shift.x, at.y + sight->pose.hunter_shift.y});
        return;
    }
    /* Whichever way it came from, its face is the last thing seen. */
    figure.lift = bull ? 0.07F : -0.1F;
    draw_at(sight, &figure, 0.5F * (float)sight->raster.width, 0.46F);
}

void paint_figures(Sight *sight) {
    const Maze *maze = &sight->game->board.maze;
    for (size_t i = 0; sight->look->overhead != ROOFED && i < MIN(maze->goal_count, MOST_BEACONS);
         i++)
        draw_beacon(sight, maze->goals[i]);
    draw_hunter(sight);
    /* The nearest first, so that a tag is not put on what a nearer figure hides. */
    for (int ring = 0; ring <= RANGE; ring++)
        for (int y = -ring; y <= ring; y++)
            for (int x = -ring; x <= ring; x += abs(y) == ring ? 1 : 2 * ring)
                if (square_at(sight, x, y)->surveyed) draw_square(sight, x, y);
}
