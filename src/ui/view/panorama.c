#include "lands.h"
#include "scenery.h"

#include <mazeplay/ui/view/panorama.h>

#include <math.h>

/* In pixels of the smaller picture. */
enum { PITCH = 10, HORIZON = 11, HIGH_ROAD = 13, LOW_ROAD = 15 };

static int scale_of(const Panorama *panorama) {
    return panorama->area.rows >= 2 * PANORAMA_ROWS ? 2 : 1;
}

static bool is_only_road(const Panorama *panorama) {
    return panorama->area.rows < PANORAMA_ROWS;
}

int panorama_pitch(const Panorama *panorama) {
    return PITCH * scale_of(panorama);
}

Spot panorama_spot(const Panorama *panorama, int waypoint) {
    const int pitch = panorama_pitch(panorama),
              row = ((waypoint % 2 ? LOW_ROAD : HIGH_ROAD) * scale_of(panorama) - 1) / 2;
    return (Spot){panorama->area.top + (is_only_road(panorama) ? 0 : row),
                  panorama->area.left + waypoint * pitch + pitch / 2 - panorama->scroll};
}

void panorama_follow(Panorama *panorama, int waypoint) {
    const int pitch = panorama_pitch(panorama), room = panorama->area.columns,
              x = panorama_spot(panorama, waypoint).x - panorama->area.left,
              spare = panorama->count * pitch - room;
    if (x < pitch || x >= room - pitch) panorama->scroll += x - room / 2;
    panorama->scroll = spare < 0 ? spare / 2 : clamp(panorama->scroll, 0, spare);
}

static const Waypoint *waypoint_at(const Panorama *panorama, float x) {
    return &panorama->waypoints[clamp((int)floorf(x / PITCH), 0, panorama->count - 1)];
}

/* One stands behind each waypoint. */
static bool landmark_pixel(const Panorama *panorama, float x, float y, Pixel *pixel) {
    const int waypoint = (int)floorf(x / PITCH);
    const Land *land = land_of(waypoint_at(panorama, x)->scenery);
    const Art *art = &land->art[waypoint & 1];
    const int left = waypoint * PITCH + (PITCH - art->width) / 2;
    const float u = (x - (float)left) / (float)art->width,
                v = 1 - (HORIZON + 1 - y) / (float)art->height;
    if (u < 0 || u >= 1 || v < 0 || v >= 1) return false;
    const char name = art_at(art, u, v);
    if (name == ' ') return false;
    const Paint paint = paint_named(name, land->hue);
    *pixel = lit_pixel(paint.hue, (float)paint.level, (uint16_t)(paint.glyph ? paint.glyph : name));
    return true;
}

static bool road_pixel(const Panorama *panorama, float x, float y, Pixel *pixel) {
    const float along = x / PITCH - 0.5F,
                middle = (HIGH_ROAD + LOW_ROAD) / 2.0F - cosf(along * 3.14159F);
    if (along < 0 || along > (float)(panorama->count - 1)) return false;
    const bool paved = panorama->waypoints[(int)along].passed;
    *pixel = lit_pixel(HUE_SAND, BRIGHTEST, paved ? '=' : '.');
    return fabsf(y - middle) < (paved ? 1 : 0.5F) && (paved || (int)x % 2);
}

/* Its depth is the character that stands for it in plain text, or 0. */
static Pixel pixel_at(const Panorama *panorama, float x, float y) {
    Pixel pixel;
    if (road_pixel(panorama, x, y, &pixel) || landmark_pixel(panorama, x, y, &pixel)) return pixel;
    /* One land gives way to the next along a winding line. */
    const Land *land = land_of(waypoint_at(panorama, x + 1.5F * sinf(0.55F * y))->scenery);
    const float hills = HORIZON - 2.2F + 1.3F * sinf(0.21F * x) + 0.6F * sinf(0.53F * x);
    if (y >= HORIZON) return lit_pixel(land->ground, (float)land->ground_level, 0);
    if (y >= hills) return lit_pixel(land->sky, MAX(0.5F * (float)land->sky_level, 70), 0);
    if (land->sky_level < STARLIT && noise_at((int)(2 * x), (int)(2 * y)) > 0.97F)
        return lit_pixel(HUE_GREY, 200, 0);
    return lit_pixel(land->sky, (float)land->sky_level * (0.6F + 0.14F * floorf(y / 3)), 0);
}

static void show_as_text(const Panorama *panorama, const Raster *raster) {
    const Rect area = panorama->area;
    for (int x = 0; x < area.columns; x++) {
        for (int y = 0; y < area.rows; y++) {
            const Pixel *pair = &raster->pixels[x * raster->height + 2 * y],
                        pixel = pair[pair[1].depth != 0];
            if (pixel.depth)
                put_glyph(panorama->ui, area.top + y, area.left + x, pixel.depth,
                          LOOK(STYLE_HUE + pixel.hue));
        }
    }
}

void put_stretch(Ui *ui, int y, int x, Waypoint from) {
    put_glyph(ui, y, x, first_character(from.passed ? "━" : "·"),
              LOOK(scenery_style(ui, from.scenery, STYLE_WALL)));
}

static void paint_only_road(const Panorama *panorama) {
    const Rect area = panorama->area;
    for (int x = 0; x < area.columns; x++) {
        const int along = x + panorama->scroll - PITCH / 2;
        if (along < 0 || along / PITCH >= panorama->count - 1) continue;
        put_stretch(panorama->ui, area.top, area.left + x, panorama->waypoints[along / PITCH]);
    }
}

void panorama_paint(const Panorama *panorama) {
    const Rect area = panorama->area;
    const float scale = (float)scale_of(panorama);
    Raster raster;
    if (is_only_road(panorama) ||
        !raster_open(panorama->ui, area.columns, 2 * area.rows, &raster)) {
        paint_only_road(panorama);
        return;
    }
    Pixel *pixel = raster.pixels;
    for (int x = 0; x < raster.width; x++)
        for (int y = 0; y < raster.height; y++)
            *pixel++ = pixel_at(panorama, ((float)(x + panorama->scroll) + 0.5F) / scale,
                                ((float)y + 0.5F) / scale);
    if (ui_has_pixels(panorama->ui)) raster_show(panorama->ui, &raster, area.top, area.left);
    else show_as_text(panorama, &raster);
}
