/* Draws the walls of a picture, and the doors, gates and bridges that stand across a corridor. */
#include "picture.h"

#define PLATE_SIZE 0.24F
#define PLATE_FOOT 0.27F

/* A square of a mipmap on an upright face, as one column shows it. */
typedef struct {
    Decal decal;
    Hue hue;
    float size, foot; /* its side, and the height of its lower edge */
    float light;
} Hanging;

static int face_bits(const Renderer *r, const WallFace *face, float size) {
    return bits_for_footprint(MAX(face->depth / r->scale_y, 0.6F * face->footprint) / size);
}

static void paint_hanging(const Renderer *r, int column, const WallFace *face, Hanging hanging) {
    const float u = rightward(face) / hanging.size + 0.5F;
    if (u < 0 || u >= 1) return;
    const MipLevel mip = decal_level(r, hanging.decal, face_bits(r, face, hanging.size));
    const float step = face->depth / r->scale_y / hanging.size;
    const uint16_t depth = encode_depth(face->depth);
    const int top = row_under(r, hanging.foot + hanging.size, face->depth),
              bottom = row_under(r, hanging.foot, face->depth);
    Pixel *pixels = pixel_column(r, column);
    const float first = (height_at(r, top, face->depth) - hanging.foot) / hanging.size;
    for (int row = top; row < bottom; row++) {
        const float v = clampf(first - step * (float)(row - top), 0, 0.999F);
        if (pixels[row].depth >= depth)
            put_texel(&pixels[row], texel_at(mip, u, v), hanging.hue, hanging.light, depth);
    }
}

/* Less light reaches into the corner between two walls. */
static float corner_shade(const CellInfo *info, const WallFace *face) {
    const Direction side =
        face->direction % 2 ? (face->along < 0 ? NORTH : SOUTH) : (face->along < 0 ? WEST : EAST);
    return info->walls & side_bit(side) ? 1 - 0.35F * smooth_step(0.2F, 0.45F, fabsf(face->along))
                                        : 1;
}

static void paint_wall(const Renderer *r, const Ray *ray, int top, int bottom, float light) {
    const WallFace *face = &ray->face;
    const CellInfo *info = cell_info(r, face->x, face->y);
    const Vec2 on = point_on_face(face, face->along);
    if (!r->flat_shading)
        light = MIN(light + glow_at(info, on.x, on.y, 0.2F), 1.12F) * corner_shade(info, face);
    light *= material_gain(&r->look->wall);
    const MipLevel mip = mipmap_level(&r->picture->wall, face_bits(r, face, 1));
    const float u = rightward(face) + 0.5F, step = face->depth / r->scale_y,
                foot = r->flat_shading ? 1 : 0.6F;
    const uint16_t depth = encode_depth(face->depth);
    const Hue hue = r->look->wall.hue;
    Pixel *pixels = pixel_column(r, ray->column);
    const float first = height_at(r, top, face->depth);
    for (int row = top; row < bottom; row++) {
        const float z = first - step * (float)(row - top);
        pixels[row] = lit_pixel(texel_at(mip, u, z), hue, light * MIN(1, foot + 2.5F * z), depth);
    }
}

static void paint_landmark(const Renderer *r, const Ray *ray, float light) {
    Hue hue;
    const PixelArt *art = landmark_on(r, &ray->face, &hue);
    if (!art) return;
    const bool torch = art == LANDMARK_ART;
    paint_hanging(r, ray->column, &ray->face,
                  (Hanging){(Decal)(DECAL_LANDMARK + (art - LANDMARK_ART)), hue, LANDMARK_SIZE,
                            LANDMARK_TOP - LANDMARK_SIZE, torch ? 1 : 0.3F + 0.75F * light});
}

static void paint_door(const Renderer *r, const Ray *ray, float light) {
    const WallFace *face = &ray->face;
    const Hue hue = KEY_TINTS[face->id].hue;
    light = 0.35F + 0.75F * light;
    paint_hanging(r, ray->column, face, (Hanging){DECAL_DOOR, hue, 1, 0, light});
    paint_hanging(r, ray->column, face,
                  (Hanging){(Decal)(DECAL_DOOR_PLATE + face->id), hue, PLATE_SIZE, PLATE_FOOT, 1});
}

/* The handrail at the side of the bridge in cell x, y, for one who looks along the deck. */
static void paint_rail(const Renderer *r, const Ray *ray, int x, int y) {
    const float side = (float)y + copysignf(0.36F, ray->direction.y),
                depth = (side - r->eye.y) / ray->direction.y;
    if (!(depth > 0.02F && depth < ray->face.depth)) return;
    const WallFace rail = {.depth = depth,
                           .along = r->eye.x + ray->direction.x * depth - (float)x,
                           .footprint = depth / (r->scale_x * fabsf(ray->direction.y))};
    paint_hanging(
        r, ray->column, &rail,
        (Hanging){DECAL_BRIDGE_RAIL, HUE_EARTH, 1, 0, 0.3F + 0.6F * light_at(r, depth * depth)});
}

static void paint_crossing(const Renderer *r, const Ray *ray, const WallFace *face) {
    const bool along_deck = face->shape == SHAPE_BRIDGE && face->direction % 2;
    const Decal decal = along_deck                    ? DECAL_BRIDGE_END
                        : face->shape == SHAPE_BRIDGE ? DECAL_BRIDGE_SIDE
                        : face->id                    ? DECAL_OPEN_GATE
                                                      : DECAL_CLOSED_GATE;
    const Hue hue = GATE_TINTS[face->shape == SHAPE_GATE && face->id].hue;
    if (along_deck) paint_rail(r, ray, face->x, face->y);
    paint_hanging(r, ray->column, face,
                  (Hanging){decal, hue, 1, 0, 0.35F + 0.75F * light_on(r, ray, face)});
}

void picture_column(const Renderer *r, const Ray *ray) {
    const WallFace *face = &ray->face;
    float (*const skyline)(float) = r->picture->patterns->skyline;
    const float height = WALL_HEIGHT + (skyline ? skyline(rightward(face) + 0.5F) : 0),
                light = ray->hit ? light_on(r, ray, face) : 0;
    const int top = row_under(r, height, face->depth), bottom = row_under(r, 0, face->depth);
    picture_sky(r, ray, top);
    paint_wall(r, ray, top, bottom, light);
    if (face->shape == SHAPE_DOOR) paint_door(r, ray, light);
    else if (ray->hit) paint_landmark(r, ray, light);
    picture_floor(r, ray, bottom);
    for (int i = ray->see_through_count; i--;) paint_crossing(r, ray, &ray->see_through[i]);
    if (cell_info(r, 0, 0)->shape == SHAPE_BRIDGE && looks_along_deck(r)) paint_rail(r, ray, 0, 0);
}
