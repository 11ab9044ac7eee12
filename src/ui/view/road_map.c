/* A map has no depth, so a pixel's `depth` holds the character that stands for it on a terminal
 * without half blocks, or 0 for a blank. */
#include "internal.h"

#include <mazeplay/ui/view/road_map.h>

#include <math.h>

/* In pixels, at the smaller of the two scales. */
enum { STOP_PITCH = 10, HORIZON = 11, HIGH_ROAD = 13, LOW_ROAD = 15 };

static int scale_of(const RoadMap *road) {
    return road->area.rows >= 2 * ROAD_MAP_ROWS ? 2 : 1;
}

static bool is_only_road(const RoadMap *road) {
    return road->area.rows < ROAD_MAP_ROWS;
}

int road_map_pitch(const RoadMap *road) {
    return STOP_PITCH * scale_of(road);
}

ScreenPos road_map_position(const RoadMap *road, int stop) {
    const int pitch = road_map_pitch(road),
              row = ((stop % 2 ? LOW_ROAD : HIGH_ROAD) * scale_of(road) - 1) / 2;
    return (ScreenPos){road->area.top + (is_only_road(road) ? 0 : row),
                       road->area.left + stop * pitch + pitch / 2 - road->scroll};
}

void road_map_follow(RoadMap *road, int stop) {
    const int pitch = road_map_pitch(road), width = road->area.columns,
              x = road_map_position(road, stop).x - road->area.left,
              max_scroll = road->count * pitch - width;
    if (x < pitch || x >= width - pitch) road->scroll += x - width / 2;
    road->scroll = max_scroll < 0 ? max_scroll / 2 : clamp(road->scroll, 0, max_scroll);
}

static const RoadStop *stop_at(const RoadMap *road, float x) {
    return &road->stops[clamp((int)floorf(x / STOP_PITCH), 0, road->count - 1)];
}

/* A landmark stands behind each stop. False if none covers this pixel. */
static bool landmark_pixel(const RoadMap *road, float x, float y, Pixel *pixel) {
    const int stop = (int)floorf(x / STOP_PITCH);
    const Landscape *landscape = landscape_of(stop_at(road, x)->scenery);
    const PixelArt *art = &landscape->art[stop & 1];
    const int left = stop * STOP_PITCH + (STOP_PITCH - art->width) / 2;
    const float u = (x - (float)left) / (float)art->width,
                v = 1 - (HORIZON + 1 - y) / (float)art->height;
    if (u < 0 || u >= 1 || v < 0 || v >= 1) return false;
    const char code = art_at(art, u, v);
    if (code == ' ') return false;
    const ArtColour colour = art_colour(code, landscape->hue);
    *pixel =
        make_pixel(colour.hue, (float)colour.level, (uint16_t)(colour.glyph ? colour.glyph : code));
    return true;
}

static bool road_pixel(const RoadMap *road, float x, float y, Pixel *pixel) {
    const float along = x / STOP_PITCH - 0.5F,
                middle = (HIGH_ROAD + LOW_ROAD) / 2.0F - cosf(along * 3.14159F);
    if (along < 0 || along > (float)(road->count - 1)) return false;
    const bool paved = road->stops[(int)along].passed;
    *pixel = make_pixel(HUE_SAND, MAX_LEVEL, paved ? '=' : '.');
    return fabsf(y - middle) < (paved ? 1 : 0.5F) && (paved || (int)x % 2);
}

static Pixel pixel_at(const RoadMap *road, float x, float y) {
    Pixel pixel;
    if (road_pixel(road, x, y, &pixel) || landmark_pixel(road, x, y, &pixel)) return pixel;
    /* The border between two landscapes is a wavy line. */
    const Landscape *landscape = landscape_of(stop_at(road, x + 1.5F * sinf(0.55F * y))->scenery);
    const float hills = HORIZON - 2.2F + 1.3F * sinf(0.21F * x) + 0.6F * sinf(0.53F * x);
    if (y >= HORIZON) return make_pixel(landscape->ground, (float)landscape->ground_level, 0);
    if (y >= hills)
        return make_pixel(landscape->sky, MAX(0.5F * (float)landscape->sky_level, 70), 0);
    if (landscape->sky_level < STARRY_SKY_LEVEL && noise_at((int)(2 * x), (int)(2 * y)) > 0.97F)
        return make_pixel(HUE_GREY, 200, 0);
    return make_pixel(landscape->sky, (float)landscape->sky_level * (0.6F + 0.14F * floorf(y / 3)),
                      0);
}

static void show_as_text(const RoadMap *road, const Raster *raster) {
    const Rect area = road->area;
    for (int x = 0; x < area.columns; x++) {
        for (int y = 0; y < area.rows; y++) {
            const Pixel *pair = &raster->pixels[x * raster->height + 2 * y],
                        pixel = pair[pair[1].depth != 0];
            if (pixel.depth)
                put_glyph(road->ui, area.top + y, area.left + x, pixel.depth,
                          LOOK(STYLE_HUE + pixel.hue));
        }
    }
}

void put_road_segment(Ui *ui, int y, int x, RoadStop from) {
    put_glyph(ui, y, x, first_character(from.passed ? "━" : "·"),
              LOOK(scenery_style(ui, from.scenery, STYLE_WALL)));
}

static void paint_only_road(const RoadMap *road) {
    const Rect area = road->area;
    for (int x = 0; x < area.columns; x++) {
        const int along = x + road->scroll - STOP_PITCH / 2;
        if (along < 0 || along / STOP_PITCH >= road->count - 1) continue;
        put_road_segment(road->ui, area.top, area.left + x, road->stops[along / STOP_PITCH]);
    }
}

void road_map_paint(const RoadMap *road) {
    const Rect area = road->area;
    const float scale = (float)scale_of(road);
    Raster raster;
    if (is_only_road(road) || !raster_open(road->ui, area.columns, 2 * area.rows, &raster)) {
        paint_only_road(road);
        return;
    }
    Pixel *pixel = raster.pixels;
    for (int x = 0; x < raster.width; x++)
        for (int y = 0; y < raster.height; y++)
            *pixel++ = pixel_at(road, ((float)(x + road->scroll) + 0.5F) / scale,
                                ((float)y + 0.5F) / scale);
    if (ui_has_half_blocks(road->ui)) raster_show(road->ui, &raster, area.top, area.left);
    else show_as_text(road, &raster);
}
