/* Draws every floor of a maze at once. */
#include <mazeplay/ui/view.h>

/* The area of one floor, with `across` floors in a row. If there are several, each has a label. */
static Rect panel_of(const View *base, int across, int floor) {
    const int floors = base->maze->floors, down = (floors + across - 1) / across,
              label = floors > 1;
    const int rows = base->area.rows / down, columns = (base->area.columns + label) / across;
    return (Rect){base->area.top + floor / across * rows + label,
                  base->area.left + floor % across * columns, rows - label, columns - label};
}

/* Finds the nearest zoom at which all floors fit, and how many of them go in a row. */
static Zoom arrange(const View *base, int *across) {
    View view = *base;
    const int floors = base->maze->floors;
    for (; view.zoom <= view_farthest_zoom(base->ui); view.zoom++) {
        for (*across = floors; *across; --*across) {
            view.area = panel_of(base, *across, 0);
            if (view_fits(&view)) return view.zoom;
        }
    }
    for (*across = 1; *across * *across < floors;) ++*across;
    return ZOOM_OUTLINE;
}

Zoom overview_zoom(const View *base) {
    int across;
    return arrange(base, &across);
}

void overview_paint(const View *base, FloorPainter *paint_floor, void *context) {
    View view = *base;
    int across;
    view.zoom = arrange(base, &across);
    for (view.floor = 0; view.floor < base->maze->floors; view.floor++) {
        char label[24];
        view.area = panel_of(base, across, view.floor);
        if (view.area.rows < 1 || view.area.columns < 1) return;
        view_centre(&view, maze_cell(base->maze, 0, 0, 0));
        if (base->maze->floors > 1)
            put_centred(view.ui, view.area.top - view.scroll.y - 1, view.area,
                        PRINT(label, "Floor %d", view.floor + 1), LOOK(STYLE_DIM));
        view_paint_walls(&view);
        paint_floor(&view, context);
    }
}
