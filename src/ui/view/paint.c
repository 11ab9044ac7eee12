/* Builds the scene of a view, and hands it to the renderer of the view's zoom. */
#include "internal.h"

static bool begin_scene(Scene *scene, const View *view, Error *error) {
    if (view->zoom.kind != ZOOM_OUTLINE)
        return scene_begin(scene, view->maze, view_window(view), view->explorer, error);
    /* A cell of an outline is half a character, inside the frame. */
    const ScreenPos size = view_size(view);
    const bool ok =
        scene_begin_outline(scene, view->maze, view->floor, size.x - 2, 2 * (size.y - 2), error);
    scene->foggy = view->explorer;
    return ok;
}

void view_paint(const View *view, SceneFiller *fill, void *context) {
    Scene scene = {0};
    Error error;
    if (view->area.rows < 1 || view->area.columns < 1) return;
    if (!begin_scene(&scene, view, &error)) ui_notify(view->ui, "%s", error.text);
    scene.scenery = view->scenery;
    fill(&scene, view, context);
    if (view->zoom.kind == ZOOM_PICTURE)
        paint_picture(view->ui, view->area, &scene, view_layout(view));
    else if (view->zoom.kind == ZOOM_SOLID)
        paint_solid(view->ui, view->area, &scene, view_layout(view));
    else paint_glyphs(view, &scene);
    scene_free(&scene);
}
