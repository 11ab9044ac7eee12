/* The first-person view as a line drawing, for a terminal with no colour or no half blocks. */
#include "renderer.h"

#include <math.h>

static Style line_style(const Renderer *r, const WallFace *face) {
    if (face->shape == SHAPE_DOOR) return KEY_TINTS[face->id].style;
    return face->depth > 2 * r->light_range
               ? STYLE_FADED
               : scenery_style(r->view->ui, r->view->scenery, STYLE_PLAIN);
}

/* A sloping edge goes in steps, as \__ or __/. */
static void put_edge(Pixel *pixels, int rows, float at, float before, Pixel pixel) {
    const int row = (int)floorf(at), last = (int)floorf(before), lower = MAX(row, last);
    const bool level = fabsf(at - before) < 0.02F;
    pixel.level = (uint8_t)(row > last ? '\\' : row < last ? '/' : level ? '-' : '_');
    if (lower >= 0 && lower < rows) pixels[lower] = pixel;
}

/* A wall that faces the eye is filled and a side wall is not, so that a side passage stands out. */
static int wall_fill(const Renderer *r, const Ray *ray, int row) {
    /* None is in letters.h, or on the compass. */
    static const char landmarks[LANDMARKS + 1] = "YPRneK(J";
    const WallFace *face = &ray->face;
    const float z = height_at(r, row, face->depth);
    Hue hue;
    if (face->shape == SHAPE_DOOR)
        return fabsf(face->along) < 0.3F && z < 0.6F ? shape_letter(SHAPE_DOOR, face->id) : ' ';
    const PixelArt *art =
        fabsf(face->along) < 0.1F && fabsf(z - 0.45F) < 0.1F ? landmark_on(r, face, &hue) : NULL;
    if (art) return landmarks[art - LANDMARK_ART];
    if (!faces_eye(r, face) || (face->depth < 2 && (row + ray->column) % 2)) return ' ';
    return face->depth < 4 ? ':' : '.';
}

static void put_vertical_edge(const Renderer *r, int column, const WallFace *face) {
    const int top = (int)floorf(row_of(r, WALL_HEIGHT, face->depth)),
              bottom = (int)floorf(row_of(r, 0, face->depth));
    for (int row = MAX(top, 0); row <= MIN(bottom, r->raster.height - 1); row++)
        pixel_column(r, column)[row] =
            glyph_pixel(line_style(r, face), row == top || row == bottom ? '+' : '|',
                        encode_depth(face->depth));
}

void wireframe_column(const Renderer *r, const Ray *ray, const Ray *before) {
    const WallFace *face = &ray->face;
    const int rows = r->raster.height;
    const float top = row_of(r, WALL_HEIGHT, face->depth), bottom = row_of(r, 0, face->depth);
    const Pixel pixel = glyph_pixel(line_style(r, face), ' ', encode_depth(face->depth));
    Pixel *pixels = pixel_column(r, ray->column);
    for (int row = 0; row < rows; row++) {
        pixels[row] = pixel;
        if ((float)row + 1 <= top) pixels[row].depth = SKY_DEPTH;
        else if ((float)row <= bottom && ray->hit)
            pixels[row].level = (uint8_t)wall_fill(r, ray, row);
    }
    if (!ray->hit) return;
    if (before && !is_same_face(face, &before->face)) {
        put_vertical_edge(r, ray->column, before->face.depth < face->depth ? &before->face : face);
        return;
    }
    const float earlier = before ? before->face.depth : face->depth;
    put_edge(pixels, rows, top, row_of(r, WALL_HEIGHT, earlier), pixel);
    put_edge(pixels, rows, bottom, row_of(r, 0, earlier), pixel);
}

static Pixel floor_marker(const Renderer *r, const CellInfo *info, Cell cell, float *half) {
    static const Style flat_styles[SHAPES] = {[SHAPE_ICE] = STYLE_ICE,
                                              [SHAPE_CRACK] = STYLE_TRAIL,
                                              [SHAPE_HOLE] = STYLE_FADED,
                                              [SHAPE_BRIDGE] = STYLE_TRAIL};
    const int facing = (int)r->view->facing_state.facing;
    *half = info->arrow ? 0.08F : 0.26F;
    /* A hint points aside with braces, because < and > are stairs. */
    if (info->arrow)
        return glyph_pixel(STYLE_HINT,
                           "^}v{"[rotate_direction((Direction)(info->arrow - 1), -facing)], 0);
    if (info->shape != NO_SHAPE && flat_styles[info->shape])
        return glyph_pixel(flat_styles[info->shape], shape_letter(info->shape, 0), 0);
    *half = 0;
    return game_has_visited(r->game, cell) ? glyph_pixel(STYLE_PLAYER, 'o', 0)
                                           : glyph_pixel(STYLE_FADED, '.', 0);
}

/* Each cell has a marker, if only a dot, so that the player can count the steps to a turning. */
static void draw_floor_marker(const Renderer *r, int x, int y) {
    float column, depth, half;
    if (!project(r, (Vec2){(float)x, (float)y}, &column, &depth)) return;
    Pixel mark = floor_marker(r, cell_info(r, x, y), cell_from_eye(r, x, y), &half);
    const int reach = (int)(half * r->scale_x / depth), middle = (int)clampf(column, -1000, 2000);
    const int last = MIN((int)row_of(r, 0, MAX(depth - half, 0.1F)), r->raster.height - 1);
    mark.depth = encode_depth(depth + half);
    for (int row = (int)row_of(r, 0, depth + half); row <= last; row++)
        for (int at = MAX(0, middle - reach); at <= MIN(middle + reach, r->raster.width - 1); at++)
            if (pixel_column(r, at)[row].depth > mark.depth) pixel_column(r, at)[row] = mark;
}

void wireframe_floor(const Renderer *r) {
    for (int y = -VIEW_RANGE; y <= VIEW_RANGE; y++)
        for (int x = -VIEW_RANGE; x <= VIEW_RANGE; x++)
            if (cell_info(r, x, y)->loaded) draw_floor_marker(r, x, y);
}
