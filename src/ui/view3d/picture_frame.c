/* Chooses the resolution of a frame, finds out whether it has changed, and gives it its colours. */
#include "picture.h"

#include <mazeplay/base/rgb.h>
#include <mazeplay/engine/scene.h>

#include <string.h>

/* A larger picture has its pixels doubled, or tripled, so that it stays quick. Once an animation
 * has ended there is time for more. */
enum { MAX_MOVING_PIXELS = 480000, MAX_RESTING_PIXELS = 1600000 };

/* The steps of light in the hue of the walls, floor or sky, in any other hue, and in flat colours.
 * They keep a frame to about the 256 colours of a sixel. */
enum { SCENERY_SHADES = 32, PIECE_SHADES = 16, FLAT_SHADES = 14 };
enum { TINT_STEPS = 8, TINT_LEVEL = 200 };

/* There is one terminal, and so one picture. */
static PictureState state;

static int scaled_down(int length, int zoom) {
    return (length + zoom - 1) / zoom;
}

bool open_picture_frame(Renderer *r, const Picture *picture) {
    const bool rests =
        ui_animates(picture->ui) && !r->flat_shading && !r->pose.moving && !r->view->effect.style;
    Raster *raster = &r->raster;
    r->picture = &state;
    r->zoom = 0;
    do {
        r->zoom++;
        *raster = (Raster){NULL, scaled_down(picture->width, r->zoom),
                           scaled_down(picture->height, r->zoom)};
    } while (raster->width * raster->height > (rests ? MAX_RESTING_PIXELS : MAX_MOVING_PIXELS));
    raster->pixels =
        reserve(state.pixels, &state.pixel_capacity, (size_t)raster->width * (size_t)raster->height,
                sizeof(Pixel), &state.error);
    if (raster->pixels) state.pixels = raster->pixels;
    else ui_give_up_pictures(picture->ui, &state.error);
    return raster->pixels;
}

static uint64_t hash_all(uint64_t hash, const int64_t *facts, size_t count) {
    for (size_t i = 0; i < count; i++) hash = scramble(hash + (uint64_t)facts[i]);
    return hash;
}

static int64_t fixed_point(float value) {
    return (int64_t)(value * 65536);
}

static uint64_t hash_cell(const Renderer *r, uint64_t hash, int x, int y) {
    const CellInfo *info = cell_info(r, x, y);
    const Game *game = r->game;
    const Cell cell = cell_from_eye(r, x, y);
    const int64_t facts[] = {cell,
                             info->shape,
                             info->id,
                             info->trail,
                             info->arrow,
                             info->walls,
                             info->posts,
                             info->glows,
                             game->notes[cell] & NOTE_FLAG,
                             cell == r->view->ghost,
                             cell == board_next_shift(&game->board)};
    hash = hash_all(hash, facts, COUNT(facts));
    for (const RacerMark *racer = r->view->racers; racer < r->view->racers + r->view->racer_count;
         racer++)
        if (racer->cell == cell && game_sees(game, cell))
            hash = hash_all(hash, (const int64_t[]){racer->letter, racer->colour}, 2);
    return hash;
}

bool picture_frame_has_changed(const Renderer *r) {
    const Game *game = r->game;
    const CameraPose *pose = &r->pose;
    const int64_t facts[] = {r->raster.width,
                             r->raster.height,
                             r->zoom,
                             r->flat_shading,
                             r->view->scenery,
                             game->board.rules.strength[RULE_FOG],
                             game->board.rules.strength[RULE_BULL],
                             fixed_point(r->light_range),
                             pose->cell,
                             fixed_point(pose->angle),
                             fixed_point(r->eye.x),
                             fixed_point(r->eye.y),
                             pose->hunter,
                             fixed_point(pose->hunter_offset.x),
                             fixed_point(pose->hunter_offset.y),
                             pose->moving,
                             minotaur_rests_next(game),
                             game->now.outcome,
                             game->now.flipped,
                             board_exit_is_open(&game->board, &game->now)};
    uint64_t hash = hash_all(r->seed, facts, COUNT(facts));
    for (int y = -VIEW_RANGE; y <= VIEW_RANGE; y++)
        for (int x = -VIEW_RANGE; x <= VIEW_RANGE; x++)
            if (cell_info(r, x, y)->loaded) hash = hash_cell(r, hash, x, y);
    const bool changed = hash != state.content;
    state.content = hash;
    return changed;
}

typedef struct {
    uint32_t of[HUES][MAX_LEVEL + 1];
} ColourTable;

static void fill_colours(const Renderer *r, ColourTable *colours) {
    const SceneryLook *look = r->look;
    for (Hue hue = 0; hue < HUES; hue++) {
        const bool of_scenery =
            hue == look->wall.hue || hue == look->floor.hue || hue == look->top.hue;
        const int steps = (r->flat_shading ? FLAT_SHADES
                           : of_scenery    ? SCENERY_SHADES
                                           : PIECE_SHADES) -
                          1;
        for (int level = 0; level <= MAX_LEVEL; level++)
            colours->of[hue][level] =
                hue_rgb(hue, (level * steps + MAX_LEVEL / 2) / MAX_LEVEL * MAX_LEVEL / steps);
    }
}

static uint32_t colour_of(const ColourTable *colours, Pixel pixel) {
    if (pixel.hue < RGB_PIXEL) return colours->of[pixel.hue][pixel.level];
    const uint32_t rgb = (uint32_t)pixel.hue << 8 | pixel.level;
    return (rgb << 9 & 0xf80000) | (rgb << 6 & 0xf800) | (rgb << 3 & 0xf8) | 0x040404;
}

/* `cell` is in the picture's pixels, here and below. */
static void copy_cell(const Renderer *r, const Picture *picture, const ColourTable *colours,
                      Rect cell) {
    const int zoom = r->zoom, first = cell.left / zoom, skipped = cell.left % zoom;
    const size_t height = (size_t)r->raster.height, stride = (size_t)picture->stride;
    uint32_t *to = picture->pixels + (size_t)cell.top * stride + cell.left;
    for (int y = cell.top; y < cell.top + cell.rows; y++, to += stride) {
        const Pixel *from = pixel_column(r, first) + y / zoom;
        if (y % zoom && y > cell.top) memcpy(to, to - stride, (size_t)cell.columns * sizeof *to);
        else if (zoom == 1)
            for (int x = 0; x < cell.columns; x++, from += height)
                to[x] = colour_of(colours, *from);
        else
            for (int x = 0, end = zoom - skipped; x < cell.columns; end += zoom, from += height)
                for (const uint32_t colour = colour_of(colours, *from); x < MIN(end, cell.columns);
                     x++)
                    to[x] = colour;
    }
}

/* An effect tints the edges of the picture, and recedes as its phase rises. */
static void tint_cell(const Picture *picture, Rect cell, uint32_t tint, int phase) {
    const float across = 2 / (float)picture->width, down = 2 / (float)picture->height,
                clear = 0.4F + 1.2F * (float)phase / EFFECT_PHASES;
    for (int y = cell.top; y < cell.top + cell.rows; y++) {
        uint32_t *pixels = picture->pixels + (size_t)y * (size_t)picture->stride;
        for (int x = cell.left; x < cell.left + cell.columns; x++) {
            const float u = (float)x * across - 1, v = (float)y * down - 1,
                        steps = (u * u + v * v - clear) * TINT_STEPS;
            if (steps < 1) continue;
            pixels[x] = rgb_mix(pixels[x], tint, MIN((int)steps, TINT_STEPS - 2), TINT_STEPS);
        }
    }
}

void show_picture_frame(const Renderer *r, const Picture *picture) {
    if (state.failed) {
        ui_give_up_pictures(picture->ui, &state.error);
        return;
    }
    const CellSize size = ui_cell_size(picture->ui);
    const MoveEffect effect = r->view->effect;
    const int64_t facts[] = {effect.style, effect.hue, effect.style ? effect.phase : 0,
                             picture->area.top, picture->area.left};
    const uint64_t content = hash_all(state.content, facts, COUNT(facts));
    ColourTable colours;
    fill_colours(r, &colours);
    for (int row = 0; row < picture->area.rows; row++)
        for (int column = 0; column < picture->area.columns; column++) {
            const Rect cell = {row * size.height, column * size.width, size.height, size.width};
            if (!picture_needs_drawing(picture, row, column, content)) continue;
            copy_cell(r, picture, &colours, cell);
            if (effect.style)
                tint_cell(picture, cell, hue_rgb(effect.hue, TINT_LEVEL), effect.phase);
        }
}
