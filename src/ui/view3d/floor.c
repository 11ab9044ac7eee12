/* Draws the floor with its markings, and the ceiling or the sky. */
#include "renderer.h"

#include <math.h>

static bool on_arrow(Direction direction, Vec2 at) {
    const Vec2 on = to_local(direction, at);
    return on.y < 0 ? on.y > -0.34F && fabsf(on.x) < 0.09F : fabsf(on.x) < 0.75F * (0.38F - on.y);
}

static bool on_trail(unsigned sides, Vec2 at, Vec2 pixel_size) {
    const Vec2 half = {MAX(0.016F, pixel_size.x / 2), MAX(0.016F, pixel_size.y / 2)};
    const unsigned along_y = side_bit(at.y < 0 ? NORTH : SOUTH),
                   along_x = side_bit(at.x < 0 ? WEST : EAST);
    return (sides & along_y && fabsf(at.x) <= half.x) || (sides & along_x && fabsf(at.y) <= half.y);
}

static bool on_crack(Vec2 at, Vec2 pixel_size) {
    const float zigzag =
        0.25F * fabsf(fabsf(at.x + at.y) * 4 - floorf(fabsf(at.x + at.y) * 4) - 0.5F);
    return fabsf(fabsf(at.x) - fabsf(at.y) + zigzag - 0.06F) <
           MAX(0.035F, MIN(pixel_size.x, pixel_size.y));
}

/* False if the piece does not cover this point. A decal whose depth is 0 is not dimmed by
 * distance. */
static bool piece_decal(const CellInfo *info, Vec2 at, Vec2 pixel_size, Pixel *decal) {
    const float rim = MAX(fabsf(at.x), fabsf(at.y)), gleam = (at.x + at.y + 2) * 2.5F;
    switch (info->shape) {
    case SHAPE_ICE:
        *decal = make_pixel(HUE_ICE, gleam - floorf(gleam) < 0.2F ? 255 : 215, 1);
        return true;
    case SHAPE_CRACK:
        *decal = make_pixel(HUE_EARTH, on_crack(at, pixel_size) ? 20 : 225, 1);
        return rim < HALF_CORRIDOR;
    case SHAPE_HOLE: *decal = make_pixel(HUE_EARTH, rim > 0.37F ? 170 : 0, 1); return rim < 0.44F;
    case SHAPE_BRIDGE:
        *decal = make_pixel(HUE_EARTH, (int)((at.x + 1) * 6) % 2 ? 210 : 160, 1);
        return fabsf(at.y) < HALF_CORRIDOR;
    case SHAPE_PORTAL:
        *decal = make_pixel(PORTAL_TINTS[info->id].hue, 110, 0);
        return at.x * at.x + at.y * at.y < 0.09F;
    default: return false;
    }
}

static bool floor_decal(const CellInfo *info, Vec2 at, Vec2 pixel_size, Pixel *decal) {
    if (info->arrow && on_arrow((Direction)(info->arrow - 1), at))
        *decal = make_pixel(HUE_MINT, 180, 0);
    else if (info->trail && on_trail(info->trail, at, pixel_size))
        *decal = make_pixel(HUE_RED, 200, 1);
    else if (info->stairs_down && MAX(fabsf(at.x), fabsf(at.y)) < 0.33F)
        *decal = make_pixel(HUE_GREY,
                            MAX(0, (float)(int)(MAX(fabsf(at.x), fabsf(at.y)) * 15) * 70 - 90), 1);
    else return info->shape != NO_SHAPE && piece_decal(info, at, pixel_size, decal);
    return true;
}

/* The point of the floor or the ceiling that one pixel shows. */
typedef struct {
    float depth, light;
    Vec2 at;
    TextureSample sample;
} PlaneHit;

static PlaneHit plane_hit(const Renderer *r, const Ray *ray, int row, float drop) {
    const float rows = MAX(fabsf((float)row + 0.5F - r->horizon), 0.01F);
    const float depth = MIN(drop * r->scale_y / rows, ray->face.depth);
    const float x = ray->direction.x * depth, y = ray->direction.y * depth,
                sideways = depth / r->scale_x, onward = depth / rows;
    const Vec2 at = {r->eye.x + x, r->eye.y + y};
    return (PlaneHit){depth,
                      plane_light(r, depth, x * x + y * y),
                      at,
                      {at.x + (float)(r->place.x % TEXTURE_WRAP + VIEW_RANGE) + 1.5F,
                       at.y + (float)(r->place.y % TEXTURE_WRAP + VIEW_RANGE) + 1.5F,
                       fabsf(r->right.x) * sideways + fabsf(ray->direction.x) * onward,
                       fabsf(r->right.y) * sideways + fabsf(ray->direction.y) * onward}};
}

static Pixel floor_pixel(const Renderer *r, const Ray *ray, int row) {
    const PlaneHit hit = plane_hit(r, ray, row, EYE_HEIGHT);
    const int x = (int)(hit.at.x + VIEW_RANGE + 1.5F) - VIEW_RANGE - 1,
              y = (int)(hit.at.y + VIEW_RANGE + 1.5F) - VIEW_RANGE - 1;
    const CellInfo *info = cell_info(r, x, y);
    const TexturedMaterial *floor = &r->look->floor;
    const Vec2 at = {hit.at.x - (float)x, hit.at.y - (float)y};
    const uint16_t depth = encode_depth(hit.depth);
    Pixel decal;
    if (info->loaded && floor_decal(info, at, (Vec2){hit.sample.du, hit.sample.dv}, &decal))
        return make_pixel((Hue)decal.hue,
                          (float)decal.level * (decal.depth ? 0.2F + 0.8F * hit.light : 1), depth);
    const float shade = r->flat_shading ? 1 : texture_shade(floor->texture, hit.sample);
    const float glow = r->flat_shading ? glow_at(info, 0, 0, 0) : glow_at(info, at.x, at.y, 0);
    return make_pixel(glow * shade > 0.3F ? HUE_GOLD : floor->hue,
                      shade * MIN((float)floor->level * hit.light + 190 * glow, 215), depth);
}

static Pixel ceiling_pixel(const Renderer *r, const Ray *ray, int row) {
    const PlaneHit hit = plane_hit(r, ray, row, WALL_HEIGHT - EYE_HEIGHT);
    const TexturedMaterial *top = &r->look->top;
    const float shade = r->flat_shading ? 1 : texture_shade(top->texture, hit.sample);
    return make_pixel(top->hue, (float)top->level * shade * hit.light, encode_depth(hit.depth));
}

static float smooth_noise(float x, float y) {
    const int left = (int)x, top = (int)y;
    const float right = x - (float)left, down = y - (float)top;
    return (noise_at(left, top) * (1 - right) + noise_at(left + 1, top) * right) * (1 - down) +
           (noise_at(left, top + 1) * (1 - right) + noise_at(left + 1, top + 1) * right) * down;
}

/* The sun or the moon is in the north, so the sky is a compass too. */
static void paint_sky(const Renderer *r, const Ray *ray, int rows) {
    const TexturedMaterial *sky = &r->look->top;
    const bool night = r->look->sky == SKY_STARS;
    const float bearing = atan2f(ray->direction.x, -ray->direction.y),
                length = hypotf(ray->direction.x, ray->direction.y);
    const float fog_dimming = sky_brightness(r);
    Pixel *pixels = pixel_column(r, ray->column);
    for (int row = 0; row < rows; row++) {
        const float rise = (r->horizon - (float)row - 0.5F) / r->scale_y, height = rise / length;
        const float fade = r->flat_shading ? floorf(rise * 6) / 6 : rise;
        float level = (float)sky->level * fog_dimming * MAX(0.25F, 1 - 1.1F * fade);
        Hue hue = sky->hue;
        if (bearing * bearing + (height - SUN_HEIGHT) * (height - SUN_HEIGHT) < 0.004F) {
            hue = night ? HUE_GREY : HUE_GOLD;
            level = MAX_LEVEL * (night ? 0.9F : 1) * fog_dimming;
        } else if (!r->flat_shading && night &&
                   noise_at((int)((bearing + 4) * r->scale_x), row) +
                           noise_at(row, (int)((bearing + 4) * r->scale_x)) >
                       1.72F) {
            hue = HUE_GREY;
            level = 190 * fog_dimming;
        } else if (!r->flat_shading && !night)
            level += fog_dimming *
                     MAX(0, 110 * smooth_noise((bearing + 4) * 3.5F, MAX(height, 0) * 16) - 25);
        pixels[row] = make_pixel(hue, level, SKY_DEPTH);
    }
}

void paint_floor_and_sky(const Renderer *r, const Ray *ray, int top, int bottom) {
    Pixel *pixels = pixel_column(r, ray->column);
    if (r->look->sky != SKY_CEILING) paint_sky(r, ray, top);
    else
        for (int row = 0; row < top; row++) pixels[row] = ceiling_pixel(r, ray, row);
    for (int row = bottom; row < r->raster.height; row++) pixels[row] = floor_pixel(r, ray, row);
}
