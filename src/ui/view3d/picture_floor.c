/* Draws the floor of a picture, and all that lies on it or opens in it. */
#include "picture.h"

/* The point of the floor that one pixel shows. */
typedef struct {
    const CellInfo *info;
    Vec2 at; /* from the middle of its cell */
    float depth, light;
    int bits;
} FloorPoint;

/* `up` is the direction in which the decal's `v` rises. */
static Texel decal_at(const Renderer *r, Decal decal, const FloorPoint *point, Direction up) {
    const Vec2 on = to_local(up, point->at);
    return texel_at(decal_level(r, decal, point->bits), on.x + 0.5F, on.y + 0.5F);
}

static void put_decal(const Renderer *r, Decal decal, const FloorPoint *point, Hue hue, float light,
                      Pixel *pixel) {
    put_texel(pixel, decal_at(r, decal, point, NORTH), hue, light, pixel->depth);
}

/* The depth that the ray goes on for inside a pit, until it meets a side across this axis. */
static float depth_to_side(const Ray *ray, Vec2 at, Vec2 axis) {
    const float speed = ray->direction.x * axis.x + ray->direction.y * axis.y,
                from = at.x * axis.x + at.y * axis.y;
    return MAX(0, PIT_HALF - from * copysignf(1, speed)) / MAX(fabsf(speed), 1e-3F);
}

/* The steps of a stairwell go down towards the eye, which is too low to see them any other way. */
static float pit_level(const Renderer *r, const Ray *ray, const FloorPoint *point) {
    const float to_end = depth_to_side(ray, point->at, r->ahead),
                to_side = depth_to_side(ray, point->at, r->right),
                slope = EYE_HEIGHT / point->depth, below = MIN(to_end, to_side) * slope;
    if (!point->info->stairs_down) return (to_side < to_end ? 100.0F : 140.0F) * (1 - 8 * below);
    const float steps = to_end / (0.04F + 0.045F / slope), within = fraction(steps);
    if (to_side < 0.8F * to_end) return 80 * (1 - 4 * below);
    return (within < 0.4F ? 95.0F : within < 0.85F ? 205.0F : 245.0F) * (1 - 0.19F * floorf(steps));
}

static void put_pit(const Renderer *r, const Ray *ray, const FloorPoint *point, float light,
                    Pixel *pixel) {
    const bool stairs = point->info->stairs_down;
    Texel texel = decal_at(r, stairs ? DECAL_STAIRWELL : DECAL_HOLE, point, NORTH);
    if (texel.hue == HUE_OWN) texel.level = (uint8_t)clampf(pit_level(r, ray, point), 0, MAX_LEVEL);
    put_texel(pixel, texel, stairs ? HUE_STONE : HUE_EARTH, light, pixel->depth);
}

/* `mirrored` is the pixel of the wall or the sky that ice would reflect here. */
static void put_piece(const Renderer *r, const Ray *ray, const FloorPoint *point, Pixel mirrored,
                      Pixel *pixel) {
    const CellInfo *info = point->info;
    const float light = 0.55F + 0.45F * point->light;
    if (info->shape == SHAPE_ICE) {
        const float shine = r->flat_shading ? 1 : 0.6F + 0.62F * (float)mirrored.level / MAX_LEVEL;
        put_decal(r, DECAL_ICE, point, HUE_ICE, light * shine, pixel);
    } else if (info->shape == SHAPE_CRACK) put_decal(r, DECAL_CRACK, point, HUE_SAND, light, pixel);
    else if (info->shape == SHAPE_BRIDGE)
        put_decal(r, looks_along_deck(r) ? DECAL_BRIDGE_DECK : DECAL_BRIDGE_SHADOW, point,
                  HUE_EARTH, light, pixel);
    else if (info->shape == SHAPE_PORTAL)
        put_decal(r, DECAL_PORTAL, point, PORTAL_TINTS[info->id].hue, 1, pixel);
    else if (info->shape == SHAPE_HOLE || info->stairs_down) put_pit(r, ray, point, light, pixel);
    else if (info->glows && !info->glow_x && !info->glow_y)
        put_decal(r, DECAL_GOAL, point, HUE_GOLD, 1, pixel);
}

static void put_marks(const Renderer *r, const FloorPoint *point, Pixel *pixel) {
    const CellInfo *info = point->info;
    const Vec2 at = point->at;
    const Direction way =
        fabsf(at.x) > fabsf(at.y) ? (at.x < 0 ? WEST : EAST) : (at.y < 0 ? NORTH : SOUTH);
    if (info->trail & side_bit(way) && info->shape != SHAPE_HOLE &&
        !(info->stairs_down && MAX(fabsf(at.x), fabsf(at.y)) < PIT_HALF))
        put_texel(pixel, decal_at(r, DECAL_THREAD, point, way), HUE_RED, 0.3F + 0.7F * point->light,
                  pixel->depth);
    if (info->arrow)
        put_texel(pixel, decal_at(r, DECAL_ARROW, point, (Direction)(info->arrow - 1)), HUE_MINT, 1,
                  pixel->depth);
}

static float occlusion_at(const Renderer *r, const CellInfo *info, Vec2 at) {
    const unsigned east = at.x > 0, south = at.y > 0,
                   walls = (info->walls >> (east ? EAST : WEST) & 1U) |
                           (info->walls >> (south ? SOUTH : NORTH) & 1U) << 1 |
                           (info->posts >> (2 * south + east) & 1U) << 2;
    const float scale = 2 * OCCLUSION_SIZE - 1;
    return (float)r->picture
               ->occlusions[walls][(int)(fabsf(at.x) * scale)][(int)(fabsf(at.y) * scale)] *
           (1.0F / MAX_LEVEL);
}

void picture_floor(const Renderer *r, const Ray *ray, int bottom) {
    const float gain = material_gain(&r->look->floor) * 1.12F, offset = VIEW_RANGE + 1.5F;
    const float stretch = ray->direction.x * ray->direction.x + ray->direction.y * ray->direction.y;
    Pixel *pixels = pixel_column(r, ray->column);
    for (int row = bottom; row < r->raster.height; row++) {
        const PlaneRow plane = r->picture->rows[row];
        const float depth = MIN(plane.depth, ray->face.depth),
                    u = r->eye.x + ray->direction.x * depth + offset,
                    v = r->eye.y + ray->direction.y * depth + offset;
        const int x = (int)u, y = (int)v;
        const CellInfo *info = &r->cells[y][x];
        FloorPoint point = {info, {u - (float)x - 0.5F, v - (float)y - 0.5F}, depth, 0, plane.bits};
        const Vec2 to_middle = {(float)x + 0.5F - offset - r->eye.x,
                                (float)y + 0.5F - offset - r->eye.y};
        point.light =
            light_at(r, r->flat_shading ? to_middle.x * to_middle.x + to_middle.y * to_middle.y
                                        : depth * depth * stretch);
        const float light =
            r->flat_shading ? point.light
                            : MIN(point.light + glow_at(info, point.at.x, point.at.y, 0), 1.1F) *
                                  occlusion_at(r, info, point.at);
        pixels[row] = lit_pixel(texel_at(mipmap_level(&r->picture->floor, plane.bits), u, v),
                                r->look->floor.hue, gain * light, encode_depth(depth));
        if (!info->loaded) continue;
        if (info->shape != NO_SHAPE || info->stairs_down || info->glows)
            put_piece(r, ray, &point, pixels[MAX(0, 2 * bottom - row - 1)], &pixels[row]);
        if (info->trail || info->arrow) put_marks(r, &point, &pixels[row]);
    }
}
