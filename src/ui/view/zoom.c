/* The zooms that a terminal has, and the choice among them. */
#include "internal.h"

#include <mazeplay/ui/term/half_blocks.h>

#include <stdlib.h>

enum {
    USUAL_COLUMNS = 4, /* of a cell; a tile has half as many */
    MAX_COLUMNS = 11,
    MAX_TILE_COLUMNS = 8,
    MIN_REMOTE_CELLS = 20,
    MIN_PITCH = 4,
    MIN_TILE_PITCH = 2,
    MIN_GRAPH_PITCH = 6,
    MAX_PICTURE_CELLS = 60000, /* bounds the memory of a scene, and the time to draw it */
    MAX_ZOOMS = 24
};

ZoomKind best_zoom_kind(const Ui *ui) {
    if (ui_shows_pictures(ui)) return ZOOM_PICTURE;
    return blocks_available(ui) && ui_settings(ui)->chosen[WALLS] == WALLS_AUTO ? ZOOM_SOLID
                                                                                : ZOOM_CLOSE;
}

bool zoom_is_same(Zoom zoom, Zoom other) {
    return zoom.kind == other.kind && zoom.pitch == other.pitch && zoom.wall == other.wall;
}

static Zoom picture_zoom(const View *view, int pitch) {
    return (Zoom){ZOOM_PICTURE, pitch, screen_wall_size(pitch, view->maze->tiles)};
}

/* The usual width of a cell, in the pixels of that kind of zoom. */
static int usual_pitch(const View *view, ZoomKind kind) {
    return character_size(view->ui, kind).width * USUAL_COLUMNS / (view->maze->tiles ? 2 : 1);
}

/* A step sends the pixels of two cells. So over a network, unless the player has `asked`, cells
 * grow only as far as MIN_REMOTE_CELLS across the window. */
static int max_pitch(const View *view, ZoomKind kind, bool asked) {
    int columns = kind == ZOOM_SOLID  ? INT16_MAX
                  : view->maze->tiles ? MAX_TILE_COLUMNS
                                      : MAX_COLUMNS;
    if (!asked && ui_capabilities(view->ui)->remote)
        columns = clamp(ui_window(view->ui).columns / MIN_REMOTE_CELLS, USUAL_COLUMNS, columns);
    return columns * character_size(view->ui, kind).width;
}

static int min_pitch(const View *view) {
    const CellSize size = ui_cell_size(view->ui);
    const int64_t pixels = (int64_t)view->area.columns * size.width * view->area.rows * size.height;
    int pitch = view->maze->tiles            ? MIN_TILE_PITCH
                : maze_is_square(view->maze) ? MIN_PITCH
                                             : MIN_GRAPH_PITCH;
    while (pixels > (int64_t)MAX_PICTURE_CELLS * pitch * pitch) pitch++;
    return pitch;
}

/* What the zoom keys step through, the closest first. */
typedef struct {
    Zoom zooms[MAX_ZOOMS];
    int count;
} ZoomList;

static void add_zoom(ZoomList *list, Zoom zoom) {
    if (list->count < MAX_ZOOMS) list->zooms[list->count++] = zoom;
}

static ZoomList list_picture_zooms(const View *view) {
    static const int percents[] = {400, 275, 200, 150, 100, 70, 50, 35, 25, 15};
    ZoomList list = {.count = 0};
    for (size_t i = 0; i < COUNT(percents); i++) {
        const int pitch = usual_pitch(view, ZOOM_PICTURE) * percents[i] / 100;
        if (pitch > min_pitch(view) && pitch <= max_pitch(view, ZOOM_PICTURE, true))
            add_zoom(&list, picture_zoom(view, pitch));
    }
    add_zoom(&list, picture_zoom(view, min_pitch(view)));
    return list;
}

static ZoomKind farthest_glyphs(const View *view) {
    return has_full_font(view->ui) && maze_is_square(view->maze) ? ZOOM_BRAILLE : ZOOM_FAR;
}

static ZoomList list_zooms(const View *view) {
    const ZoomKind best = best_zoom_kind(view->ui);
    if (best == ZOOM_PICTURE) return list_picture_zooms(view);
    ZoomList list = {.count = 0};
    ZoomKind kind = ZOOM_CLOSE;
    if (best == ZOOM_SOLID && maze_is_square(view->maze)) {
        const SolidSizes sizes = solid_sizes(view->maze->tiles);
        for (int i = 0; i < sizes.count; i++)
            add_zoom(&list, (Zoom){ZOOM_SOLID, sizes.layouts[i].pitch, sizes.layouts[i].wall});
        const bool has_far = sizes.layouts[sizes.count - 1].pitch <= usual_pitch(view, best) / 2;
        kind = has_far ? ZOOM_BRAILLE : ZOOM_FAR;
    }
    for (; kind <= farthest_glyphs(view); kind++) add_zoom(&list, (Zoom){.kind = kind});
    return list;
}

bool zoom_is_closer(Zoom zoom, Zoom other) {
    return zoom.kind != other.kind ? zoom.kind < other.kind : zoom.pitch > other.pitch;
}

/* The closest zoom whose cells are at most the usual size divided by `divisor`. */
static Zoom zoom_within(const View *view, int divisor, ZoomKind with_glyphs) {
    const ZoomList list = list_zooms(view);
    for (const Zoom *zoom = list.zooms; zoom < list.zooms + list.count; zoom++)
        if (zoom->kind <= ZOOM_SOLID && zoom->pitch <= usual_pitch(view, zoom->kind) / divisor)
            return *zoom;
    return (Zoom){.kind = with_glyphs};
}

Zoom zoom_usual(const View *view) {
    return zoom_within(view, 1, ZOOM_NEAR);
}

Zoom zoom_half(const View *view) {
    return zoom_within(view, 2, ZOOM_FAR);
}

Zoom zoom_quarter(const View *view) {
    return zoom_within(view, 4, farthest_glyphs(view));
}

Zoom zoom_step(const View *view, int change) {
    const ZoomList list = list_zooms(view);
    Zoom closer = view->zoom;
    for (const Zoom *zoom = list.zooms; zoom < list.zooms + list.count; zoom++) {
        /* A picture that was fitted to the window may have nearly the size of one in the list. */
        if (zoom->kind == ZOOM_PICTURE && abs(zoom->pitch - view->zoom.pitch) * 8 < zoom->pitch)
            continue;
        if (zoom_is_closer(*zoom, view->zoom)) closer = *zoom;
        else if (change > 0 && zoom_is_closer(view->zoom, *zoom)) return *zoom;
    }
    return change < 0 ? closer : view->zoom;
}

bool zoom_is_available(const View *view) {
    const ZoomList list = list_zooms(view);
    for (int i = 0; i < list.count; i++)
        if (zoom_is_same(list.zooms[i], view->zoom)) return true;
    return false;
}

static bool fits_at(const View *view, Zoom zoom) {
    View trial = *view;
    trial.zoom = zoom;
    return view_fits(&trial);
}

static Zoom picture_zoom_to_fit(const View *view) {
    const CellSize size = ui_cell_size(view->ui);
    const Point extent = maze_extent(view->maze);
    const int by_area = (int)fmin(view->area.columns * size.width / extent.x,
                                  view->area.rows * size.height / extent.y);
    const int least = min_pitch(view);
    for (int pitch = MIN(by_area, max_pitch(view, ZOOM_PICTURE, false)); pitch >= least; pitch--)
        if (fits_at(view, picture_zoom(view, pitch))) return picture_zoom(view, pitch);
    return (Zoom){.kind = ZOOM_OUTLINE};
}

Zoom zoom_to_fit(const View *view) {
    if (best_zoom_kind(view->ui) == ZOOM_PICTURE) return picture_zoom_to_fit(view);
    const ZoomList list = list_zooms(view);
    for (const Zoom *zoom = list.zooms; zoom < list.zooms + list.count; zoom++)
        if ((zoom->kind == ZOOM_SOLID
                 ? zoom->pitch <= max_pitch(view, ZOOM_SOLID, false)
                 : zoom->kind >= view->closest_glyphs || !maze_is_square(view->maze)) &&
            fits_at(view, *zoom))
            return *zoom;
    return (Zoom){.kind = ZOOM_OUTLINE};
}

Zoom zoom_for_play(const View *view) {
    const Zoom fitted = zoom_to_fit(view), usual = zoom_usual(view);
    /* To see all of the maze is worth somewhat smaller cells. A wall can be clicked on only if each
     * dot has a row of its own. */
    const int least = view->clickable_walls && !view->maze->tiles
                          ? 2 * character_size(view->ui, usual.kind).height
                          : usual.pitch * 7 / 10;
    if (fitted.kind == ZOOM_PICTURE && fitted.pitch >= least) return fitted;
    return zoom_is_closer(fitted, usual) ? fitted : usual;
}

Detail view_detail(const View *view) {
    const Zoom zoom = view->zoom;
    if (zoom.kind == ZOOM_OUTLINE) return DETAIL_NONE;
    if (zoom.kind > ZOOM_SOLID)
        return zoom.kind <= ZOOM_NEAR  ? DETAIL_LABELS
               : zoom.kind == ZOOM_FAR ? DETAIL_PIECES
                                       : DETAIL_WALLS;
    const int percent = 100 * zoom.pitch / usual_pitch(view, zoom.kind);
    if (zoom.kind == ZOOM_SOLID) return percent >= 100 ? DETAIL_LABELS : DETAIL_PIECES;
    return percent >= 60 ? DETAIL_LABELS : percent >= 20 ? DETAIL_PIECES : DETAIL_WALLS;
}
