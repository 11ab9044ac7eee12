/* Draws walls, doors, gates and bridges, a column at a time. */
#include "renderer.h"

#include <math.h>

enum { FACES_PER_LANDMARK = 4 };

float light_on(const Renderer *r, const Ray *ray, const WallFace *face) {
    /* With no textures, only brightness tells a wall that faces the eye from a side wall. */
    const float turned_away = r->flat_shading       ? (faces_eye(r, face) ? 1.12F : 0.74F)
                              : face->direction % 2 ? 0.8F
                                                    : 1;
    float x = ray->direction.x * face->depth, y = ray->direction.y * face->depth;
    if (r->flat_shading) {
        x = (float)face->x + 0.3F * (float)FLAT_STEPS[face->direction].x - r->eye.x;
        y = (float)face->y + 0.3F * (float)FLAT_STEPS[face->direction].y - r->eye.y;
    }
    return turned_away * light_at(r, x * x + y * y);
}

const PixelArt *landmark_on(const Renderer *r, const WallFace *face, Hue *hue) {
    static const Hue hues[] = {HUE_RED, HUE_GOLD, HUE_SKY, HUE_TEAL, HUE_VIOLET, HUE_ROSE};
    const uint64_t bits =
        scramble(r->seed + (uint64_t)cell_from_eye(r, face->x, face->y) * 4 + face->direction);
    if (face->shape != NO_SHAPE || bits % FACES_PER_LANDMARK) return NULL;
    const size_t choice = (size_t)(bits >> 40) % COUNT(hues);
    *hue = hues[(choice + (hues[choice] == r->look->wall.hue)) % COUNT(hues)];
    return &LANDMARK_ART[(bits >> 20) % LANDMARKS];
}

static void paint_landmark(const Renderer *r, const Ray *ray, float light) {
    const WallFace *face = &ray->face;
    Hue hue;
    const PixelArt *art =
        fabsf(face->along) < LANDMARK_SIZE / 2 ? landmark_on(r, face, &hue) : NULL;
    Pixel *pixels = pixel_column(r, ray->column);
    const int bottom = row_under(r, LANDMARK_TOP - LANDMARK_SIZE, face->depth);
    for (int row = row_under(r, LANDMARK_TOP, face->depth); art && row < bottom; row++) {
        const char code = art_at(art, rightward(face) / LANDMARK_SIZE + 0.5F,
                                 (LANDMARK_TOP - height_at(r, row, face->depth)) / LANDMARK_SIZE);
        const ArtColour colour = art_colour(code, hue);
        if (code != ' ')
            pixels[row] = make_pixel(
                colour.hue, (float)colour.level * (colour.emissive ? 1 : 0.25F + 0.6F * light),
                pixels[row].depth);
    }
}

/* A door is planks under an arch, with two iron bands. */
static Pixel door_pixel(const WallFace *face, float z, float light) {
    const float aside = fabsf(face->along), above = MAX(0, z - 0.4F),
                rim = sqrtf(aside * aside + 1.5F * above * above);
    const uint16_t depth = encode_depth(face->depth);
    light = 0.25F + 0.8F * light;
    if (rim > 0.33F) return make_pixel(HUE_GREY, (rim > 0.36F ? 120.0F : 30.0F) * light, depth);
    if (fabsf(z - 0.13F) < 0.025F || fabsf(z - 0.5F) < 0.025F)
        return make_pixel(HUE_GREY, 70 * light, depth);
    const float plank = face->along * 7.5F + 8;
    const bool joint =
        face->footprint < 0.05F && plank - floorf(plank) < 7.5F * MAX(face->footprint, 0.012F);
    return make_pixel(KEY_TINTS[face->id].hue, (joint ? 120.0F : 195.0F) * light, depth);
}

static void paint_wall(const Renderer *r, const Ray *ray, int top, int bottom, float light) {
    const WallFace *face = &ray->face;
    const TexturedMaterial *wall = &r->look->wall;
    const CellInfo *info = cell_info(r, face->x, face->y);
    const Vec2 on = point_on_face(face, r->flat_shading ? 0 : face->along);
    const int cell = face->direction % 2 ? r->place.y + face->y : r->place.x + face->x;
    TextureSample sample = {(float)(cell % TEXTURE_WRAP + 2) + face->along, 0, face->footprint,
                            face->depth / r->scale_y};
    Pixel *pixels = pixel_column(r, ray->column);
    for (int row = top; row < bottom; row++) {
        const float z = height_at(r, row, face->depth);
        sample.v = MAX(0, WALL_HEIGHT - z);
        /* The foot of a wall is darker, so that it seems to stand on the floor. */
        const float shade =
            r->flat_shading ? 1 : texture_shade(wall->texture, sample) * (z < 0.05F ? 0.78F : 1);
        const float glow = glow_at(info, on.x, on.y, r->flat_shading ? 0 : z - 0.3F);
        pixels[row] = make_pixel(wall->hue, (float)wall->level * shade * MIN(light + glow, 1.12F),
                                 encode_depth(face->depth));
    }
}

/* Darkens a column where one wall passes behind another, or the two would look like one. */
static void shade_behind_edge(const Renderer *r, const Ray *ray, const Ray *before) {
    if (is_same_face(&ray->face, &before->face) ||
        fabsf(ray->face.depth - before->face.depth) < 0.3F)
        return;
    const Ray *farther = ray->face.depth > before->face.depth ? ray : before;
    Pixel *pixels = pixel_column(r, farther->column);
    const int bottom = row_under(r, 0, farther->face.depth);
    for (int row = row_under(r, WALL_HEIGHT, farther->face.depth); row < bottom; row++)
        pixels[row].level /= 2;
}

void paint_column(const Renderer *r, const Ray *ray, const Ray *before) {
    const WallFace *face = &ray->face;
    const int top = row_under(r, WALL_HEIGHT, face->depth), bottom = row_under(r, 0, face->depth);
    const float light = ray->hit ? light_on(r, ray, face) : 0;
    paint_floor_and_sky(r, ray, top, bottom);
    if (face->shape == NO_SHAPE) {
        paint_wall(r, ray, top, bottom, light);
        if (ray->hit) paint_landmark(r, ray, light);
    } else
        for (int row = top; row < bottom; row++)
            pixel_column(r, ray->column)[row] =
                door_pixel(face, height_at(r, row, face->depth), light);
    if (before) shade_behind_edge(r, ray, before);
}

/* The colour code of a gate or a bridge's side at a height, or a space where it is see-through. */
static int see_through_art(const WallFace *face, float z) {
    const float aside = fabsf(face->along), bar = face->along * 7 + 8.5F;
    const bool on_bar = bar - floorf(bar) < MAX(0.28F, MIN(7 * face->footprint, 0.5F));
    if (face->shape == SHAPE_BRIDGE && face->direction % 2)
        return aside > 0.33F && z < 0.3F ? '#' : ' ';
    if (face->shape == SHAPE_BRIDGE)
        return z > 0.66F ? '#' : z > 0.56F ? '+' : aside > 0.35F ? '-' : ' ';
    if (aside > 0.35F || z > 0.66F) return '+';
    if (face->id) return on_bar && z > 0.57F ? '#' : ' ';
    return on_bar ? '#' : fabsf(z - 0.18F) < 0.025F || fabsf(z - 0.5F) < 0.025F ? '+' : ' ';
}

void paint_see_through(const Renderer *r, const Ray *ray) {
    Pixel *pixels = pixel_column(r, ray->column);
    for (int i = ray->see_through_count; i--;) {
        const WallFace *face = &ray->see_through[i];
        const bool gate = face->shape == SHAPE_GATE;
        const Tint tint = gate ? GATE_TINTS[face->id] : (Tint){STYLE_TRAIL, HUE_EARTH};
        const float light = 0.3F + 0.75F * light_on(r, ray, face);
        const int bottom = row_under(r, 0, face->depth);
        for (int row = row_under(r, WALL_HEIGHT, face->depth); row < bottom; row++) {
            const char code = (char)see_through_art(face, height_at(r, row, face->depth));
            if (code == ' ') continue;
            const ArtColour colour = art_colour(code, tint.hue);
            const char glyph =
                (char)(gate && code == '#' ? '|' : shape_letter(face->shape, face->id));
            pixels[row] = r->wireframe ? glyph_pixel(tint.style, glyph, encode_depth(face->depth))
                                       : make_pixel(colour.hue, (float)colour.level * light,
                                                    encode_depth(face->depth));
        }
    }
}
