/* Walls, doors and gates, a column at a time. */
#include "renderer.h"

#include <math.h>

/* Textures go by the place in the maze, wrapped so that a float keeps its fine digits. */
enum { TEXTURE_WRAP = 960, FACES_PER_LANDMARK = 4 };
#define LANDMARK_SIZE 0.34F
#define LANDMARK_TOP 0.6F

static float light_on(const Sight *sight, const Ray *ray, const Face *face) {
    /* With no texture, only the light tells a wall across the way from one along it. */
    const float turned_away = sight->flat     ? (faces_the_eye(sight, face) ? 1.12F : 0.74F)
                              : face->way % 2 ? 0.8F
                                              : 1;
    float x = ray->way.x * face->depth, y = ray->way.y * face->depth;
    if (sight->flat) {
        x = (float)face->x + 0.3F * (float)FLAT_STEPS[face->way].x - sight->eye.x;
        y = (float)face->y + 0.3F * (float)FLAT_STEPS[face->way].y - sight->eye.y;
    }
    return turned_away * light_at(sight, x * x + y * y);
}

const Art *landmark_on(const Sight *sight, const Face *face, Hue *hue) {
    static const Hue hues[] = {HUE_RED, HUE_GOLD, HUE_SKY, HUE_TEAL, HUE_VIOLET, HUE_ROSE};
    const uint64_t bits =
        scramble(sight->seed + (uint64_t)sight_cell(sight, face->x, face->y) * 4 + face->way);
    if (face->shape != NO_SHAPE || bits % FACES_PER_LANDMARK) return NULL;
    const size_t choice = (size_t)(bits >> 40) % COUNT(hues);
    *hue = hues[(choice + (hues[choice] == sight->look->wall.hue)) % COUNT(hues)];
    return &LANDMARK_ART[(bits >> 20) % LANDMARKS];
}

/* Left to right as it is seen. */
static float rightward(const Face *face) {
    return face->way == NORTH || face->way == EAST ? face->along : -face->along;
}

static void paint_landmark(const Sight *sight, const Ray *ray, float light) {
    const Face *face = &ray->end;
    Hue hue;
    const Art *art = fabsf(face->along) < LANDMARK_SIZE / 2 ? landmark_on(sight, face, &hue) : NULL;
    Pixel *pixels = column_of(sight, ray->column);
    const int bottom = row_under(sight, LANDMARK_TOP - LANDMARK_SIZE, face->depth);
    for (int row = row_under(sight, LANDMARK_TOP, face->depth); art && row < bottom; row++) {
        const char name =
            art_at(art, rightward(face) / LANDMARK_SIZE + 0.5F,
                   (LANDMARK_TOP - height_at(sight, row, face->depth)) / LANDMARK_SIZE);
        const Paint paint = paint_named(name, hue);
        if (name != ' ')
            pixels[row] =
                lit_pixel(paint.hue, (float)paint.level * (paint.shines ? 1 : 0.25F + 0.6F * light),
                          pixels[row].depth);
    }
}

/* Planks under an arch, with two iron bands. */
static Pixel door_pixel(const Face *face, float z, float light) {
    const float aside = fabsf(face->along), above = MAX(0, z - 0.4F),
                rim = sqrtf(aside * aside + 1.5F * above * above);
    const uint16_t depth = depth_code(face->depth);
    light = 0.25F + 0.8F * light;
    if (rim > 0.33F) return lit_pixel(HUE_GREY, (rim > 0.36F ? 120.0F : 30.0F) * light, depth);
    if (fabsf(z - 0.13F) < 0.025F || fabsf(z - 0.5F) < 0.025F)
        return lit_pixel(HUE_GREY, 70 * light, depth);
    const float plank = face->along * 7.5F + 8;
    const bool joint =
        face->slant < 0.05F && plank - floorf(plank) < 7.5F * MAX(face->slant, 0.012F);
    return lit_pixel(key_hue(face->id), (joint ? 120.0F : 195.0F) * light, depth);
}

static void paint_wall(const Sight *sight, const Ray *ray, int top, int bottom, float light) {
    const Face *face = &ray->end;
    const Surface *wall = &sight->look->wall;
    const Square *square = square_at(sight, face->x, face->y);
    const ScreenPos out = FLAT_STEPS[face->way];
    const float beside = sight->flat ? 0 : face->along;
    const Vector on = {out.x ? HALF_CORRIDOR * (float)out.x : beside,
                       out.y ? HALF_CORRIDOR * (float)out.y : beside};
    const int cell = out.x ? sight->place.y + face->y : sight->place.x + face->x;
    Patch patch = {(float)(cell % TEXTURE_WRAP + 2) + face->along, 0, face->slant,
                   face->depth / sight->down};
    Pixel *pixels = column_of(sight, ray->column);
    for (int row = top; row < bottom; row++) {
        const float z = height_at(sight, row, face->depth);
        patch.v = MAX(0, WALL_HEIGHT - z);
        /* Darker at its foot, which sets it on the floor. */
        const float shade =
            sight->flat ? 1 : bond_shade(wall->bond, patch) * (z < 0.05F ? 0.78F : 1);
        const float glow = glow_at(square, on.x, on.y, sight->flat ? 0 : z - 0.3F);
        pixels[row] = lit_pixel(wall->hue, (float)wall->level * shade * MIN(light + glow, 1.12F),
                                depth_code(face->depth));
    }
}

/* A line of shadow where one wall passes behind another, or the two would look like one. */
static void shade_behind_edge(const Sight *sight, const Ray *ray, const Ray *before) {
    if (is_same_face(&ray->end, &before->end) || fabsf(ray->end.depth - before->end.depth) < 0.3F)
        return;
    const Ray *farther = ray->end.depth > before->end.depth ? ray : before;
    Pixel *pixels = column_of(sight, farther->column);
    const int bottom = row_under(sight, 0, farther->end.depth);
    for (int row = row_under(sight, WALL_HEIGHT, farther->end.depth); row < bottom; row++)
        pixels[row].level /= 2;
}

void paint_face(const Sight *sight, const Ray *ray, const Ray *before) {
    const Face *face = &ray->end;
    const int top = row_under(sight, WALL_HEIGHT, face->depth),
              bottom = row_under(sight, 0, face->depth);
    const float light = ray->ends ? light_on(sight, ray, face) : 0;
    paint_floor_and_sky(sight, ray, top, bottom);
    if (face->shape == NO_SHAPE) {
        paint_wall(sight, ray, top, bottom, light);
        if (ray->ends) paint_landmark(sight, ray, light);
    } else
        for (int row = top; row < bottom; row++)
            column_of(sight, ray->column)[row] =
                door_pixel(face, height_at(sight, row, face->depth), light);
    if (before) shade_behind_edge(sight, ray, before);
}

/* The paint at a height of a gate or of the side of a bridge, or a blank where one sees through. */
static int pane_at(const Face *pane, float z) {
    const float aside = fabsf(pane->along), bar = pane->along * 7 + 8.5F;
    const bool on_bar = bar - floorf(bar) < MAX(0.28F, MIN(7 * pane->slant, 0.5F));
    if (pane->shape == SHAPE_BRIDGE && pane->way % 2) return aside > 0.33F && z < 0.3F ? '#' : ' ';
    if (pane->shape == SHAPE_BRIDGE)
        return z > 0.66F ? '#' : z > 0.56F ? '+' : aside > 0.35F ? '-' : ' ';
    if (aside > 0.35F || z > 0.66F) return '+';
    if (pane->id) return on_bar && z > 0.57F ? '#' : ' ';
    return on_bar ? '#' : fabsf(z - 0.18F) < 0.025F || fabsf(z - 0.5F) < 0.025F ? '+' : ' ';
}

void paint_panes(const Sight *sight, const Ray *ray) {
    Pixel *pixels = column_of(sight, ray->column);
    for (int i = ray->pane_count; i--;) {
        const Face *pane = &ray->panes[i];
        const bool gate = pane->shape == SHAPE_GATE;
        const float light = 0.3F + 0.75F * light_on(sight, ray, pane);
        const int bottom = row_under(sight, 0, pane->depth);
        for (int row = row_under(sight, WALL_HEIGHT, pane->depth); row < bottom; row++) {
            const char name = (char)pane_at(pane, height_at(sight, row, pane->depth));
            if (name == ' ') continue;
            const Paint paint = paint_named(name, gate ? HUE_SKY : HUE_EARTH);
            const int glyph = !gate ? '=' : name == '#' ? '|' : '#';
            pixels[row] = sight->outlined ? glyph_pixel(gate ? STYLE_ACCENT : STYLE_TRAIL,
                                                        (char)glyph, depth_code(pane->depth))
                                          : lit_pixel(paint.hue, (float)paint.level * light,
                                                      depth_code(pane->depth));
        }
    }
}
