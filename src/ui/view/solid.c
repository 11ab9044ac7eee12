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

static bool in_maze(const SceneCell *cell) {
    return cell->ground != GROUND_OUTSIDE;
}

static bool out_of_sight(const SceneCell *cell) {
    return !cell_in_sight(cell);
}

static bool has_paths(const SceneCell *cell) {
    return cell->fill.colour || cell->paths[PATH_TRAIL].colour || cell->paths[PATH_ROUTE].colour ||
           cell->paths[PATH_SECOND_ROUTE].colour;
}

static bool has_contents(const SceneCell *cell) {
    return cell->piece || cell->features || cell->arrow || *cell->label;
}

static bool has_cursor(const SceneCell *cell) {
    return cell->features & (FEATURE_CURSOR | FEATURE_LINKED);
}

static void draw_layer(const Solid *solid, void (*draw)(const Solid *, const Square *),
                       bool (*where)(const SceneCell *)) {
    const SceneWindow window = solid->scene->window;
    for (int y = window.top; y < window.top + window.height; y++)
        for (int x = window.left; x < window.left + window.width; x++) {
            const SceneCell *cell = scene_at(solid->scene, x, y);
            if (!in_maze(cell) || !where(cell)) continue;
            const Square square = square_at(solid, x, y);
            draw(solid, &square);
        }
}

static void draw_actors(const Solid *solid, bool below) {
    for (int i = 0; i < solid->scene->actor_count; i++)
        if (solid->scene->actors[i].below == below) draw_actor(solid, &solid->scene->actors[i]);
}

static bool has_second_route(const Scene *scene) {
    for (size_t i = 0; i < scene->count; i++)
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
    draw_layer(&solid, draw_ground, in_maze);
    if (!solid.plain && !is_tiny(&solid)) draw_layer(&solid, draw_wall_faces, in_maze);
    /* A wall is drawn from both sides. The lit side comes last, so that it is the one
     * that shows. */
    draw_layer(&solid, draw_walls, out_of_sight);
    draw_layer(&solid, draw_walls, cell_in_sight);
    draw_layer(&solid, draw_paths, has_paths);
    draw_actors(&solid, true);
    draw_layer(&solid, draw_pieces, has_contents);
    draw_layer(&solid, draw_pointers, has_contents);
    draw_actors(&solid, false);
    draw_layer(&solid, draw_cursor, has_cursor);
    for (int i = 0; i < scene->burst_count; i++) draw_burst(&solid, &scene->bursts[i]);
    blocks_show(&solid.canvas, ui);
}
