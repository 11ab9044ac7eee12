/* The view from inside as a line drawing, for a terminal with no colour or no half blocks. */
#include "renderer.h"

#include <math.h>

static Style line_style(const Sight *sight, const Face *face) {
    if (face->shape == SHAPE_DOOR) return key_style(face->id);
    return face->depth > 2 * sight->reach
               ? STYLE_FADED
               : scenery_style(sight->inside->ui, sight->inside->scenery, STYLE_PLAIN);
}

/* A sloping edge goes in steps, as \__ or __/. */
static void put_edge(Pixel *pixels, int rows, float at, float before, Pixel pen) {
    const int row = (int)floorf(at), last = (int)floorf(before), lower = MAX(row, last);
    const bool level = fabsf(at - before) < 0.02F;
    pen.level = (uint8_t)(row > last ? '\\' : row < last ? '/' : level ? '-' : '_');
    if (lower >= 0 && lower < rows) pixels[lower] = pen;
}

/* A wall across the way is filled and one along it is not, so that a side passage stands out. */
static int filling(const Sight *sight, const Ray *ray, int row) {
    static const char landmarks[LANDMARKS + 1] = "Y%UA@S(G";
    const Face *face = &ray->end;
    const float z = height_at(sight, row, face->depth);
    Hue hue;
    if (face->shape == SHAPE_DOOR) return fabsf(face->along) < 0.3F && z < 0.6F ? '#' : ' ';
    const Art *art = fabsf(face->along) < 0.1F && fabsf(z - 0.45F) < 0.1F
                         ? landmark_on(sight, face, &hue)
                         : NULL;
    if (art) return landmarks[art - LANDMARK_ART];
    return !faces_the_eye(sight, face)                  ? ' '
           : face->depth < 2 && (row + ray->column) % 2 ? ' '
           : face->depth < 4                            ? ':'
                                                        : '.';
}

static void put_upright(const Sight *sight, int column, const Face *face) {
    const int top = (int)floorf(row_of(sight, WALL_HEIGHT, face->depth)),
              bottom = (int)floorf(row_of(sight, 0, face->depth));
    for (int row = MAX(top, 0); row <= MIN(bottom, sight->raster.height - 1); row++)
        column_of(sight, column)[row] =
            glyph_pixel(line_style(sight, face), row == top || row == bottom ? '+' : '|',
                        depth_code(face->depth));
}

void outline_column(const Sight *sight, const Ray *ray, const Ray *before) {
    const Face *face = &ray->end;
    const int rows = sight->raster.height;
    const float top = row_of(sight, WALL_HEIGHT, face->depth),
                bottom = row_of(sight, 0, face->depth);
    const Pixel pen = glyph_pixel(line_style(sight, face), ' ', depth_code(face->depth));
    Pixel *pixels = column_of(sight, ray->column);
    for (int row = 0; row < rows; row++) {
        pixels[row] = pen;
        if ((float)row + 1 <= top) pixels[row].depth = SKY_DEPTH;
        else if ((float)row <= bottom && ray->ends)
            pixels[row].level = (uint8_t)filling(sight, ray, row);
    }
    if (!ray->ends) return;
    if (before && !is_same_face(face, &before->end)) {
        put_upright(sight, ray->column, before->end.depth < face->depth ? &before->end : face);
        return;
    }
    const float earlier = before ? before->end.depth : face->depth;
    put_edge(pixels, rows, top, row_of(sight, WALL_HEIGHT, earlier), pen);
    put_edge(pixels, rows, bottom, row_of(sight, 0, earlier), pen);
}

static Pixel mark_of(const Sight *sight, const Square *square, Cell cell, float *half) {
    const Direction way =
        rotate_direction((Direction)(square->arrow + 3), -(int)sight->inside->facing_state.facing);
    *half = square->arrow ? 0.08F : 0.26F;
    if (square->arrow) return glyph_pixel(STYLE_HINT, "^>v<"[way], 0);
    if (square->shape == SHAPE_ICE) return glyph_pixel(STYLE_ICE, '~', 0);
    if (square->shape == SHAPE_CRACK) return glyph_pixel(STYLE_TRAIL, 'x', 0);
    if (square->shape == SHAPE_HOLE) return glyph_pixel(STYLE_FADED, '#', 0);
    if (square->shape == SHAPE_BRIDGE) return glyph_pixel(STYLE_TRAIL, '=', 0);
    *half = 0;
    return game_has_visited(sight->game, cell) ? glyph_pixel(STYLE_PLAYER, 'o', 0)
                                               : glyph_pixel(STYLE_FADED, '.', 0);
}

/* Each cell has a mark, if only a dot, by which the steps to a turning can be counted. */
static void mark_square(const Sight *sight, int x, int y) {
    float column, depth, half;
    if (!project(sight, (Vector){(float)x, (float)y}, &column, &depth)) return;
    Pixel mark = mark_of(sight, square_at(sight, x, y), sight_cell(sight, x, y), &half);
    const int reach = (int)(half * sight->across / depth),
              middle = (int)within(column, -1000, 2000);
    const int last = MIN((int)row_of(sight, 0, MAX(depth - half, 0.1F)), sight->raster.height - 1);
    mark.depth = depth_code(depth + half);
    for (int row = (int)row_of(sight, 0, depth + half); row <= last; row++)
        for (int at = MAX(0, middle - reach); at <= MIN(middle + reach, sight->raster.width - 1);
             at++)
            if (column_of(sight, at)[row].depth > mark.depth) column_of(sight, at)[row] = mark;
}

void outline_floor(const Sight *sight) {
    for (int y = -RANGE; y <= RANGE; y++)
        for (int x = -RANGE; x <= RANGE; x++)
            if (square_at(sight, x, y)->surveyed) mark_square(sight, x, y);
}
