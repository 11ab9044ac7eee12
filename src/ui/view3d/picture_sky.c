/* Draws the ceiling or the sky of a picture. */
#include "picture.h"

#define SUN_RADIUS 0.05F
#define HALO_RADIUS 0.4F

/* Daylight falls through a hatch above stairs that lead up. */
static void put_hatch(const Renderer *r, float u, float v, int bits, float light, Pixel *pixel) {
    Texel texel = texel_at(decal_level(r, DECAL_STAIRWELL, bits), u, v);
    if (texel.hue == HUE_OWN) *pixel = (Pixel){HUE_SAND, 235, SKY_DEPTH};
    else put_texel(pixel, texel, HUE_SAND, 0.6F * light, pixel->depth);
}

static void paint_ceiling(const Renderer *r, const Ray *ray, int rows) {
    const float gain = 1.15F * material_gain(&r->look->top), offset = VIEW_RANGE + 1.5F;
    const float stretch = ray->direction.x * ray->direction.x + ray->direction.y * ray->direction.y;
    Pixel *pixels = pixel_column(r, ray->column);
    for (int row = 0; row < rows; row++) {
        const PlaneRow plane = r->picture->rows[row];
        const float depth = MIN(plane.depth, ray->face.depth),
                    u = r->eye.x + ray->direction.x * depth + offset,
                    v = r->eye.y + ray->direction.y * depth + offset,
                    light = plane_light(r, depth, depth * depth * stretch);
        pixels[row] = lit_pixel(texel_at(mipmap_level(&r->picture->top, plane.bits), u, v),
                                r->look->top.hue, gain * light, encode_depth(depth));
        if (r->cells[(int)v][(int)u].stairs_up) put_hatch(r, u, v, plane.bits, light, &pixels[row]);
    }
}

/* The clouds are a ceiling too, but so high that they do not move with the eye. */
static float cloud_density(const Renderer *r, const Ray *ray, float rise) {
    const float far = 0.16F / (rise + 0.1F);
    return (float)texel_at(mipmap_level(&r->picture->top, MAX_MIPMAP_BITS),
                           ray->direction.x * far + 8, ray->direction.y * far + 8)
               .level /
           MAX_LEVEL;
}

/* Some squares of a grid have a star. Returns its brightness here, from 0 to 1. */
static float starlight(float bearing, float height, float pixel_size) {
    enum { GRID = 28 };
    const float x = (bearing + 4) * GRID, y = (height + 1) * GRID,
                size = noise_at((int)x, (int)y) * noise_at((int)y, (int)x + 99);
    if (size < 0.15F) return 0;
    const float away = length_of(x - (float)(int)x - 0.5F - 0.4F * noise_at((int)x + 300, (int)y),
                                 y - (float)(int)y - 0.5F - 0.4F * noise_at((int)x, (int)y + 300)) /
                       GRID;
    return away < MAX(0.7F * pixel_size, 0.003F * size) ? 0.5F + 0.5F * size : 0;
}

static Pixel disc_pixel(bool night, float x, float y, float dimming) {
    const float craters =
        night ? 26 * smooth_step(0, 0.3F, rough_noise(0.5F + 4 * x, 0.5F + 4 * y, 8)) : 0;
    return make_pixel(night ? HUE_SLATE : HUE_GOLD, (MAX_LEVEL - craters) * dimming, SKY_DEPTH);
}

/* The sun or the moon is in the north, so the sky is a compass too. */
static void paint_sky(const Renderer *r, const Ray *ray, int rows) {
    const TexturedMaterial *sky = &r->look->top;
    const bool night = r->look->sky == SKY_STARS, plain = r->flat_shading;
    const float bearing = atan2f(ray->direction.x, -ray->direction.y),
                nearness = 1 / length_of(ray->direction.x, ray->direction.y), step = 1 / r->scale_y,
                dimming = sky_brightness(r),
                cloud_level =
                    night ? 0.9F * (float)sky->level : MIN(MAX_LEVEL, 1.15F * (float)sky->level);
    Pixel *pixels = pixel_column(r, ray->column);
    for (int row = 0; row < rows; row++) {
        const float rise = (r->horizon - (float)row - 0.5F) * step, height = rise * nearness,
                    from_sun = fabsf(bearing) < HALO_RADIUS
                                   ? length_of(bearing, height - SUN_HEIGHT)
                                   : HALO_RADIUS,
                    halo = plain ? 0 : MAX(0, 1 - from_sun / HALO_RADIUS),
                    cloud = plain ? 0 : cloud_density(r, ray, rise),
                    star = night && !plain && cloud < 0.3F ? starlight(bearing, height, step) : 0;
        float level =
            (float)sky->level * MAX(0.25F, 1 - 1.1F * (plain ? floorf(rise * 12) / 12 : rise));
        level += (cloud_level - level) * cloud + (night ? 60.0F : 110.0F) * halo * halo;
        pixels[row] = from_sun < SUN_RADIUS
                          ? disc_pixel(night, bearing, height - SUN_HEIGHT, dimming)
                      : star > 0 ? make_pixel(HUE_SLATE, MAX_LEVEL * star * dimming, SKY_DEPTH)
                                 : make_pixel(sky->hue, level * dimming, SKY_DEPTH);
    }
}

void picture_sky(const Renderer *r, const Ray *ray, int top) {
    (r->look->sky == SKY_CEILING ? paint_ceiling : paint_sky)(r, ray, top);
}
