/* Every floor of a maze at once. */
#include <mazeplay/ui/view.h>

/* The area of one floor, when `across` of them stand in a row. Several floors each have a label. */
static Rect panel_of(const View *model, int across, int floor) {
    const int floors = model->maze->floors, down = (floors + across - 1) / across,
              label = floors > 1;
    const int rows = model->area.rows / down, columns = (model->area.columns + label) / across;
    return (Rect){model->area.top + floor / across * rows + label,
                  model->area.left + floor % across * columns, rows - label, columns - label};
}

static Zoom arrange(const View *model, int *across) {
    View view = *model;
    const int floors = model->maze->floors;
    for (; view.zoom <= view_farthest_zoom(model->ui); view.zoom++) {
        for (*across = floors; *across; --*across) {
            view.area = panel_of(model, *across, 0);
            if (view_fits(&view)) return view.zoom;
        }
    }
    for (*across = 1; *across * *across < floors;) ++*across;
    return ZOOM_OUTLINE;
}

Zoom overview_zoom(const View *model) {
    int across;
    return arrange(model, &across);
}

void overview_paint(const View *model, FloorPainter *decorate, void *context) {
    View view = *model;
    int across;
    view.zoom = arrange(model, &across);
    for (view.floor = 0; view.floor < model->maze->floors; view.floor++) {
        char label[24];
        view.area = panel_of(model, across, view.floor);
        if (view.area.rows < 1 || view.area.columns < 1) return;
        view_centre(&view, maze_cell(model->maze, 0, 0, 0));
        if (model->maze->floors > 1)
            put_centred(view.ui, view.area.top - view.scroll.y - 1, view.area,
                        PRINT(label, "Floor %d", view.floor + 1), LOOK(STYLE_DIM));
        view_paint_walls(&view);
        decorate(&view, context);
    }
}
