/* The floor with what lies on it, and the ceiling or the sky. */
#include "renderer.h"

#include <math.h>

enum { FLOOR_WRAP = 960 };

/* A point in a square as it lies for one who goes that way: x to the right, y ahead. */
static Vector seen_going(Direction way, Vector at) {
    const ScreenPos ahead = FLAT_STEPS[way];
    return (Vector){at.y * (float)ahead.x - at.x * (float)ahead.y,
                    at.x * (float)ahead.x + at.y * (float)ahead.y};
}

static bool on_arrow(Direction way, Vector at) {
    const Vector on = seen_going(way, at);
    return on.y < 0 ? on.y > -0.34F && fabsf(on.x) < 0.09F : fabsf(on.x) < 0.75F * (0.38F - on.y);
}

static bool on_thread(unsigned sides, Vector at, Vector grain) {
    const Vector half = {MAX(0.016F, grain.x / 2), MAX(0.016F, grain.y / 2)};
    const unsigned along_y = side_bit(at.y < 0 ? NORTH : SOUTH),
                   along_x = side_bit(at.x < 0 ? WEST : EAST);
    return (sides & along_y && fabsf(at.x) <= half.x) || (sides & along_x && fabsf(at.y) <= half.y);
}

static bool on_crack(Vector at, Vector grain) {
    const float zigzag =
        0.25F * fabsf(fabsf(at.x + at.y) * 4 - floorf(fabsf(at.x + at.y) * 4) - 0.5F);
    return fabsf(fabsf(at.x) - fabsf(at.y) + zigzag - 0.06F) < MAX(0.035F, MIN(grain.x, grain.y));
}

/* A depth of 0 in the mark says that it shines by its own light. */
static bool piece_mark(const Square *square, Vector at, Vector grain, Pixel *mark) {
    const float rim = MAX(fabsf(at.x), fabsf(at.y)), gleam = (at.x + at.y + 2) * 2.5F;
    switch (square->shape) {
    case SHAPE_ICE:
        *mark = lit_pixel(HUE_ICE, gleam - floorf(gleam) < 0.2F ? 255 : 215, 1);
        return true;
    case SHAPE_CRACK:
        *mark = lit_pixel(HUE_EARTH, on_crack(at, grain) ? 20 : 225, 1);
        return rim < HALF_CORRIDOR;
    case SHAPE_HOLE: *mark = lit_pixel(HUE_EARTH, rim > 0.37F ? 170 : 0, 1); return rim < 0.44F;
    case SHAPE_BRIDGE:
        *mark = lit_pixel(HUE_EARTH, (int)((at.x + 1) * 6) % 2 ? 210 : 160, 1);
        return fabsf(at.y) < HALF_CORRIDOR;
    case SHAPE_PORTAL:
        *mark = lit_pixel(portal_hue(square->id), 110, 0);
        return at.x * at.x + at.y * at.y < 0.09F;
    default: return false;
    }
}

static bool floor_mark(const Square *square, Vector at, Vector grain, Pixel *mark) {
    if (square->arrow && on_arrow((Direction)(square->arrow - 1), at))
        *mark = lit_pixel(HUE_MINT, 180, 0);
    else if (square->thread && on_thread(square->thread, at, grain))
        *mark = lit_pixel(HUE_RED, 200, 1);
    else if (square->descends && MAX(fabsf(at.x), fabsf(at.y)) < 0.33F)
        *mark = lit_pixel(HUE_GREY,
                          MAX(0, (float)(int)(MAX(fabsf(at.x), fabsf(at.y)) * 15) * 70 - 90), 1);
    else return square->shape != NO_SHAPE && piece_mark(square, at, grain, mark);
    return true;
}

/* A row of the floor or of the ceiling, where a ray meets it. */
typedef struct {
    float depth, light;
    Vector at;
    Patch patch;
} Spread;

static Spread spread_at(const Sight *sight, const Ray *ray, int row, float drop) {
    const float rows = MAX(fabsf((float)row + 0.5F - sight->horizon), 0.01F);
    const float depth = MIN(drop * sight->down / rows, ray->end.depth);
    const float x = ray->way.x * depth, y = ray->way.y * depth, sideways = depth / sight->across,
                onward = depth / rows;
    const Vector at = {sight->eye.x + x, sight->eye.y + y};
    const float stepped = floorf(depth + 0.15F) + 0.35F;
    return (Spread){depth,
                    light_at(sight, sight->flat ? stepped * stepped : x * x + y * y),
                    at,
                    {at.x + (float)(sight->place.x % FLOOR_WRAP + RANGE) + 1.5F,
                     at.y + (float)(sight->place.y % FLOOR_WRAP + RANGE) + 1.5F,
                     fabsf(sight->right.x) * sideways + fabsf(ray->way.x) * onward,
                     fabsf(sight->right.y) * sideways + fabsf(ray->way.y) * onward}};
}

static Pixel floor_pixel(const Sight *sight, const Ray *ray, int row) {
    const Spread spread = spread_at(sight, ray, row, EYE_HEIGHT);
    const int x = (int)(spread.at.x + RANGE + 1.5F) - RANGE - 1,
              y = (int)(spread.at.y + RANGE + 1.5F) - RANGE - 1;
    const Square *square = square_at(sight, x, y);
    const Surface *floor = &sight->look->floor;
    const Vector at = {spread.at.x - (float)x, spread.at.y - (float)y};
    const uint16_t depth = depth_code(spread.depth);
    Pixel mark;
    if (square->surveyed &&
        floor_mark(square, at, (Vector){spread.patch.across, spread.patch.down}, &mark))
        return lit_pixel((Hue)mark.hue,
                         (float)mark.level * (mark.depth ? 0.2F + 0.8F * spread.light : 1), depth);
    const float shade = sight->flat ? 1 : bond_shade(floor->bond, spread.patch);
    const float glow = sight->flat ? glow_at(square, 0, 0, 0) : glow_at(square, at.x, at.y, 0);
    return lit_pixel(glow * shade > 0.3F ? HUE_GOLD : floor->hue,
                     shade * MIN((float)floor->level * spread.light + 190 * glow, 215), depth);
}

static Pixel ceiling_pixel(const Sight *sight, const Ray *ray, int row) {
    const Spread spread = spread_at(sight, ray, row, WALL_HEIGHT - EYE_HEIGHT);
    const Surface *top = &sight->look->top;
    const float shade = sight->flat ? 1 : bond_shade(top->bond, spread.patch);
    return lit_pixel(top->hue, (float)top->level * shade * spread.light, depth_code(spread.depth));
}

static float smooth_noise(float x, float y) {
    const int left = (int)x, top = (int)y;
    const float right = x - (float)left, down = y - (float)top;
    return (noise_at(left, top) * (1 - right) + noise_at(left + 1, top) * right) * (1 - down) +
           (noise_at(left, top + 1) * (1 - right) + noise_at(left + 1, top + 1) * right) * down;
}

/* The sun or the moon stands in the north, so the sky is a compass too. */
static void paint_sky(const Sight *sight, const Ray *ray, int rows) {
    const Surface *sky = &sight->look->top;
    const bool night = sight->look->overhead == STARS;
    const float bearing = atan2f(ray->way.x, -ray->way.y), length = hypotf(ray->way.x, ray->way.y);
    const float gloom = sight->game->board.rules.strength[RULE_FOG] ? 0.45F : 1;
    Pixel *pixels = column_of(sight, ray->column);
    for (int row = 0; row < rows; row++) {
        const float rise = (sight->horizon - (float)row - 0.5F) / sight->down,
                    height = rise / length;
        const float fade = sight->flat ? floorf(rise * 6) / 6 : rise;
        float level = (float)sky->level * gloom * MAX(0.25F, 1 - 1.1F * fade);
        Hue hue = sky->hue;
        if (bearing * bearing + (height - 0.36F) * (height - 0.36F) < 0.004F) {
            hue = night ? HUE_GREY : HUE_GOLD;
            level = MAX_LEVEL * (night ? 0.9F : 1) * gloom;
        } else if (!sight->flat && night &&
                   noise_at((int)((bearing + 4) * sight->across), row) +
                           noise_at(row, (int)((bearing + 4) * sight->across)) >
                       1.72F) {
            hue = HUE_GREY;
            level = 190 * gloom;
        } else if (!sight->flat && !night)
            level +=
                gloom * MAX(0, 110 * smooth_noise((bearing + 4) * 3.5F, MAX(height, 0) * 16) - 25);
        pixels[row] = lit_pixel(hue, level, SKY_DEPTH);
    }
}

void paint_floor_and_sky(const Sight *sight, const Ray *ray, int top, int bottom) {
    Pixel *pixels = column_of(sight, ray->column);
    if (sight->look->overhead != ROOFED) paint_sky(sight, ray, top);
    else
        for (int row = 0; row < top; row++) pixels[row] = ceiling_pixel(sight, ray, row);
    for (int row = bottom; row < sight->raster.height; row++)
        pixels[row] = floor_pixel(sight, ray, row);
}
