/* Sets up the camera, and draws one frame in first person. */
#include "picture.h"

#include <math.h>

/* The eye is this far behind the middle of its cell, so that the side passages can be seen. */
#define EYE_SETBACK 0.36F

static void set_up_camera(Renderer *r) {
    const CameraPose *pose = &r->pose;
    const float width = (float)r->raster.width, height = (float)r->raster.height;
    const float aspect = r->wireframe ? 0.5F : 1;
    r->place = maze_place(&r->game->board.maze, pose->cell);
    r->ahead = (Vec2){sinf(pose->angle), -cosf(pose->angle)};
    r->right = (Vec2){-r->ahead.y, r->ahead.x};
    r->eye = (Vec2){pose->offset.x - EYE_SETBACK * r->ahead.x,
                    pose->offset.y - EYE_SETBACK * r->ahead.y};
    /* In a low window the picture is squashed, so that the floor stays in view. */
    r->scale_x = MAX(MIN(width / 2.3F, 0.9F * height / aspect), width / 3.2F);
    r->scale_y = MIN(r->scale_x * aspect, 0.9F * height);
    r->horizon = roundf(0.42F * height);
    r->light_range = r->look->light_range * (r->game->board.rules.strength[RULE_FOG] ? 0.62F : 1);
    if (r->game->board.foggy && r->game->light)
        r->light_range *= 0.4F + 0.15F * (float)r->game->light;
    load_hint_arrows(r);
    load_cell(r, 0, 0);
}

/* Tints the edges of the picture in an effect's colour. The tint recedes as the phase rises. */
static void tint_edges(const Renderer *r, MoveEffect effect) {
    const float width = (float)r->raster.width, height = (float)r->raster.height;
    const float clear = 0.55F + 1.2F * (float)effect.phase / EFFECT_PHASES;
    for (int x = 0; x < r->raster.width; x++) {
        Pixel *pixels = pixel_column(r, x);
        for (int y = 0; y < r->raster.height; y++) {
            const float u = (2 * (float)x + 1) / width - 1, v = (2 * (float)y + 1) / height - 1;
            if (u * u + v * v + 0.1F * noise_at(x / 2, y / 2) < clear) continue;
            pixels[y] = r->wireframe
                            ? glyph_pixel(effect.style, (x + y) % 2 ? ' ' : '*', 0)
                            : make_pixel(effect.hue, 90 + 0.55F * (float)pixels[y].level, 0);
        }
    }
}

static void show(const Renderer *r) {
    Ui *ui = r->view->ui;
    const Rect area = r->view->area;
    if (!r->wireframe) raster_show(ui, &r->raster, area.top, area.left);
    for (int x = 0; r->wireframe && x < area.columns; x++) {
        for (int y = 0; y < area.rows; y++) {
            const Pixel pixel = pixel_column(r, x)[y];
            const Style style =
                r->flat_shading && pixel.hue >= STYLE_HUE ? STYLE_PLAIN : (Style)pixel.hue;
            if (pixel.level != ' ')
                put_glyph(ui, area.top + y, area.left + x, pixel.level, LOOK(style));
        }
    }
    for (const SpriteLabel *label = r->labels; label < r->labels + r->label_count; label++)
        for (int x = MAX(label->x - 1, 0); x <= MIN(label->x + 1, area.columns - 1); x++)
            put_glyph(ui, area.top + label->y, area.left + x,
                      x == label->x ? (uint32_t)label->glyph : ' ', badge_look(ui, label->style));
}

/* The rays are cast twice. The first time only loads the cells in sight, which tell whether the
 * frame needs to be drawn at all. */
static void paint_in_picture(Renderer *r, const Picture *picture) {
    Ray ray;
    if (!open_picture_frame(r, picture)) return;
    set_up_camera(r);
    for (int column = 0; column < r->raster.width; column++) cast_ray(r, column, &ray);
    if (picture_frame_has_changed(r) && prepare_textures(r)) {
        for (int column = 0; column < r->raster.width; column++) {
            cast_ray(r, column, &ray);
            picture_column(r, &ray);
        }
        paint_sprites(r);
    }
    show_picture_frame(r, picture);
}

static void paint_in_text(Renderer *r) {
    const View3d *view = r->view;
    if (!raster_open(view->ui, view->area.columns, view->area.rows * (r->wireframe ? 1 : 2),
                     &r->raster))
        return;
    set_up_camera(r);
    Ray ray, before;
    for (int column = 0; column < r->raster.width; column++, before = ray) {
        cast_ray(r, column, &ray);
        if (r->wireframe) wireframe_column(r, &ray, column ? &before : NULL);
        else paint_column(r, &ray, column ? &before : NULL);
        paint_see_through(r, &ray);
    }
    if (r->wireframe) wireframe_floor(r);
    paint_sprites(r);
    if (view->effect.style) tint_edges(r, view->effect);
    show(r);
}

void view3d_paint(const View3d *view) {
    Ui *ui = view->ui;
    Picture picture;
    const bool in_picture = picture_open(ui, view->area, &picture);
    Renderer r = {.view = view,
                  .game = view->game,
                  .look = scenery_look(view->scenery),
                  .wireframe = !in_picture && !ui_has_half_blocks(ui),
                  .flat_shading = !in_picture && ui_has_half_blocks(ui)
                                      ? ui_wants_flat_colours(ui)
                                      : ui_capabilities(ui)->remote,
                  .pose = camera_pose(view->game, view->facing_state),
                  .seed = scramble_text(view->game->board.name.text)};
    if (in_picture) paint_in_picture(&r, &picture);
    else paint_in_text(&r);
}
