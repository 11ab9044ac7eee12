/* Sets the eye up, and puts a frame from inside together. */
#include "renderer.h"

#include <math.h>

/* Behind the middle of its cell, from where the passages to either side can be seen. */
#define STANDING_BACK 0.36F

static void aim(Sight *sight) {
    const Pose *pose = &sight->pose;
    const float width = (float)sight->raster.width, height = (float)sight->raster.height;
    const float squareness = sight->outlined ? 0.5F : 1;
    sight->place = maze_place(&sight->game->board.maze, pose->cell);
    sight->ahead = (Vector){sinf(pose->angle), -cosf(pose->angle)};
    sight->right = (Vector){-sight->ahead.y, sight->ahead.x};
    sight->eye = (Vector){pose->at.x - STANDING_BACK * sight->ahead.x,
                          pose->at.y - STANDING_BACK * sight->ahead.y};
    /* A low window squashes the picture, rather than lose the floor. */
    sight->across = MAX(MIN(width / 2.3F, 0.9F * height / squareness), width / 3.2F);
    sight->down = MIN(sight->across * squareness, 0.9F * height);
    sight->horizon = roundf(0.42F * height);
    sight->reach = sight->look->reach * (sight->game->board.rules.strength[RULE_FOG] ? 0.62F : 1);
    if (sight->game->board.foggy && sight->game->light)
        sight->reach *= 0.4F + 0.15F * (float)sight->game->light;
}

/* The edges of the picture take the colour of what has happened, and give it up again. */
static void flush_edges(const Sight *sight, MoveEffect effect) {
    const float width = (float)sight->raster.width, height = (float)sight->raster.height;
    const float clear = 0.55F + 1.2F * (float)effect.phase / EFFECT_PHASES;
    for (int x = 0; x < sight->raster.width; x++) {
        Pixel *pixels = column_of(sight, x);
        for (int y = 0; y < sight->raster.height; y++) {
            const float u = (2 * (float)x + 1) / width - 1, v = (2 * (float)y + 1) / height - 1;
            if (u * u + v * v + 0.1F * noise_at(x / 2, y / 2) < clear) continue;
            pixels[y] = sight->outlined
                            ? glyph_pixel(effect.style, (x + y) % 2 ? ' ' : '*', 0)
                            : lit_pixel(effect.hue, 90 + 0.55F * (float)pixels[y].level, 0);
        }
    }
}

static void show(const Sight *sight) {
    Ui *ui = sight->inside->ui;
    const Rect area = sight->inside->area;
    if (!sight->outlined) raster_show(ui, &sight->raster, area.top, area.left);
    for (int x = 0; sight->outlined && x < area.columns; x++) {
        for (int y = 0; y < area.rows; y++) {
            const Pixel pixel = column_of(sight, x)[y];
            const Style style =
                sight->flat && pixel.hue >= STYLE_HUE ? STYLE_PLAIN : (Style)pixel.hue;
            if (pixel.level != ' ')
                put_glyph(ui, area.top + y, area.left + x, pixel.level, LOOK(style));
        }
    }
    for (const Tag *tag = sight->tags; tag < sight->tags + sight->tag_count; tag++)
        for (int x = MAX(tag->x - 1, 0); x <= MIN(tag->x + 1, area.columns - 1); x++)
            put_glyph(ui, area.top + tag->y, area.left + x,
                      x == tag->x ? (uint32_t)tag->glyph : ' ', badge_look(ui, tag->style));
}

void view3d_paint(const View3d *inside) {
    Ui *ui = inside->ui;
    Sight sight = {.inside = inside,
                   .game = inside->game,
                   .look = scenery_look(inside->scenery),
                   .outlined = !ui_has_pixels(ui),
                   .flat =
                       ui_has_pixels(ui) ? ui_wants_flat_colours(ui) : ui_capabilities(ui)->remote,
                   .pose = pose_of(inside->game, inside->facing_state),
                   .seed = scramble_text(inside->game->board.name.text)};
    if (!raster_open(ui, inside->area.columns, inside->area.rows * (sight.outlined ? 1 : 2),
                     &sight.raster))
        return;
    aim(&sight);
    survey_hint(&sight);
    survey(&sight, 0, 0);
    Ray ray, before;
    for (int column = 0; column < sight.raster.width; column++, before = ray) {
        cast_ray(&sight, column, &ray);
        if (sight.outlined) outline_column(&sight, &ray, column ? &before : NULL);
        else paint_face(&sight, &ray, column ? &before : NULL);
        paint_panes(&sight, &ray);
    }
    if (sight.outlined) outline_floor(&sight);
    paint_figures(&sight);
    if (inside->effect.style) flush_edges(&sight, inside->effect);
    show(&sight);
}
