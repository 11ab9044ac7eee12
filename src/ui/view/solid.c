/* Draws a scene in half blocks, one layer after another. */
#include "solid.h"

SolidSizes solid_sizes(bool tiles) {
    /* Every pitch is even, so that all cells lie alike in their characters. */
    static const SceneLayout walled[] = {{16, 3, 0, 0}, {12, 2, 0, 0}, {10, 2, 0, 0},
                                         {8, 1, 0, 0},  {6, 1, 0, 0},  {4, 1, 0, 0}};
    static const SceneLayout tiled[] = {{14, 0, 0, 0}, {10, 0, 0, 0}, {8, 0, 0, 0},
                                        {6, 0, 0, 0},  {4, 0, 0, 0},  {2, 0, 0, 0}};
    return tiles ? (SolidSizes){tiled, COUNT(tiled)} : (SolidSizes){walled, COUNT(walled)};
}

static void draw_layer(const Solid *solid, void (*draw)(const Solid *, const Square *)) {
    const SceneWindow window = solid->scene->window;
    for (int y = window.top; y < window.top + window.height; y++)
        for (int x = window.left; x < window.left + window.width; x++) {
            if (scene_at(solid->scene, x, y)->ground == GROUND_OUTSIDE) continue;
            const Square square = square_at(solid, x, y);
            draw(solid, &square);
        }
}

static void draw_actors(const Solid *solid, bool below) {
    for (int i = 0; i < solid->scene->actor_count; i++)
        if (solid->scene->actors[i].below == below) draw_actor(solid, &solid->scene->actors[i]);
}

static bool has_second_route(const Scene *scene) {
    for (int i = 0; i < scene->window.width * scene->window.height; i++)
        if (scene->cells[i].paths[PATH_SECOND_ROUTE].colour) return true;
    return false;
}

void paint_solid(Ui *ui, Rect area, const Scene *scene, SceneLayout layout) {
    Solid solid = {.ui = ui,
                   .scene = scene,
                   .layout = layout,
                   .plain = ui_capabilities(ui)->remote,
                   .two_routes = has_second_route(scene)};
    if (!blocks_open(&solid.canvas, area)) return;
    draw_layer(&solid, draw_ground);
    draw_layer(&solid, draw_wall_faces);
    draw_layer(&solid, draw_dim_walls);
    draw_layer(&solid, draw_lit_walls);
    draw_layer(&solid, draw_paths);
    draw_actors(&solid, true);
    draw_layer(&solid, draw_pieces);
    draw_layer(&solid, draw_pointers);
    draw_actors(&solid, false);
    for (int i = 0; i < scene->burst_count; i++) draw_burst(&solid, &scene->bursts[i]);
    blocks_show(&solid.canvas, ui);
}
