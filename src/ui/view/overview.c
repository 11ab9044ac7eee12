/* Draws every floor of a maze at once. */
#include "internal.h"

/* The area of one floor, with `across` floors in a row. If there are several, each has a label. */
static Rect panel_of(const View *base, int across, int floor) {
    const int floors = base->maze->floors, down = (floors + across - 1) / across,
              label = floors > 1;
    const int rows = base->area.rows / down, columns = (base->area.columns + label) / across;
    return (Rect){base->area.top + floor / across * rows + label,
                  base->area.left + floor % across * columns, rows - label, columns - label};
}

/* Finds the closest zoom at which all floors fit, and how many of them go in a row. */
static Zoom arrange(const View *base, int *across) {
    View view = *base;
    const int floors = base->maze->floors;
    Zoom best = {.kind = ZOOM_OUTLINE};
    for (*across = 1; *across * *across < floors;) ++*across;
    for (int count = floors; count; count--) {
        view.area = panel_of(base, count, 0);
        const Zoom zoom = zoom_to_fit(&view);
        if (!zoom_is_closer(zoom, best)) continue;
        best = zoom;
        *across = count;
    }
    return best;
}

View overview_first_floor(const View *base) {
    View view = *base;
    int across;
    view.zoom = arrange(base, &across);
    view.area = panel_of(base, across, 0);
    return view;
}

void overview_paint(const View *base, SceneFiller *fill, void *context) {
    View view = *base;
    int across;
    view.zoom = arrange(base, &across);
    for (view.floor = 0; view.floor < base->maze->floors; view.floor++) {
        char label[24];
        view.area = panel_of(base, across, view.floor);
        if (view.area.rows < 1 || view.area.columns < 1) return;
        view_centre(&view, maze_cell(base->maze, 0, 0, 0));
        view_paint(&view, fill, context);
        if (base->maze->floors > 1)
            put_centred(view.ui, view.area.top - view.scroll.y - 1, view.area,
                        PRINT(label, "Floor %d", view.floor + 1), LOOK(STYLE_DIM));
    }
}
