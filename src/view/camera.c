/* Where things are in a view, and its camera. */
#include <mazeplay/view.h>

/* The camera moves when the player is this many cells from an edge, by this much of the view. */
enum { MARGIN_CELLS = 2, JUMP_PERCENT = 20 };

Zoom view_farthest(const Ui *ui) {
    return ui_abilities(ui)->unicode && !ui_abilities(ui)->console ? ZOOM_DOTS : ZOOM_FAR;
}

bool view_has_lines(const View *view) {
    return view->zoom <= ZOOM_NEAR && !view->maze->tiles &&
           scenery_walls(view->ui, view->scenery) != WALLS_BLOCKS;
}

static int lattice_length(const View *view, bool vertical) {
    return lattice_span(view->maze, vertical ? view->maze->height : view->maze->width);
}

Scale view_scale(const View *view, bool vertical) {
    static const Scale scales[][2] = {
        {{1, 4}, {1, 2}}, {{1, 2}, {1, 1}}, {{1, 1}, {2, 1}}, {{2, 1}, {4, 1}}};
    if (view->zoom < ZOOM_SKETCH) return scales[view->zoom][vertical];
    /* Inside the frame, and about as wide for its height as the maze is. */
    const int64_t across = lattice_length(view, false), down = lattice_length(view, true);
    const int columns = MAX(1, view->area.columns - 2), rows = MAX(1, view->area.rows - 2);
    const int64_t wanted = vertical ? down * columns / (2 * across) : 2 * across * rows / down;
    return (Scale){(int)(vertical ? down : across),
                   (int)MAX(1, MIN(wanted, vertical ? rows : columns))};
}

/* In half blocks the top wall takes a lower half, so that a cell shares its character with the
 * wall under it. A sketch starts inside its frame. */
static int character_of(const View *view, int dot, bool vertical) {
    const Scale scale = view_scale(view, vertical);
    dot += vertical && view->zoom == ZOOM_FAR;
    return (int)((int64_t)dot * scale.characters / scale.dots) + (view->zoom == ZOOM_SKETCH);
}

static int picture_length(const View *view, bool vertical) {
    const Scale scale = view_scale(view, vertical);
    if (view->zoom == ZOOM_SKETCH) return scale.characters + 2;
    return character_of(view, lattice_length(view, vertical) - 1, vertical) +
           (view_has_lines(view) ? 1 : scale.characters);
}

Spot view_size(const View *view) {
    return (Spot){picture_length(view, true), picture_length(view, false)};
}

bool view_fits(const View *view) {
    const Spot size = view_size(view);
    return size.y <= view->area.rows && size.x <= view->area.columns;
}

static Spot picture_spot(const View *view, Place place) {
    const bool inset = view->zoom == ZOOM_CLOSE && !view_has_lines(view);
    return (Spot){character_of(view, lattice_centre(view->maze, place.y), true),
                  character_of(view, lattice_centre(view->maze, place.x), false) + inset};
}

Spot view_spot(const View *view, Place place) {
    const Spot spot = picture_spot(view, place);
    return (Spot){view->area.top + spot.y - view->scroll.y,
                  view->area.left + spot.x - view->scroll.x};
}

static int limit_scroll(int scroll, int picture, int room) {
    return picture <= room ? -((room - picture) / 2) : clamp(scroll, 0, picture - room);
}

void view_centre(View *view, Cell cell) {
    const Spot size = view_size(view), at = picture_spot(view, maze_place(view->maze, cell));
    view->scroll = (Spot){limit_scroll(at.y - view->area.rows / 2, size.y, view->area.rows),
                          limit_scroll(at.x - view->area.columns / 2, size.x, view->area.columns)};
}

static int follow_axis(const View *view, int at, int scroll, int room, bool vertical) {
    const Scale scale = view_scale(view, vertical);
    const int margin =
        MIN(MAX(2 * MARGIN_CELLS * scale.characters / scale.dots - vertical, room / 8), room / 3);
    /* Short of the middle, for a winding route often turns back, and each row moved must be sent.
     */
    const int behind = MAX(margin, MIN(room / 2, margin + room * JUMP_PERCENT / 100));
    if (at - scroll < margin) scroll = at - behind;
    else if (at - scroll >= room - margin) scroll = at - (room - 1 - behind);
    return limit_scroll(scroll, picture_length(view, vertical), room);
}

void view_follow(View *view, Cell cell) {
    const Spot at = picture_spot(view, maze_place(view->maze, cell));
    view->scroll = (Spot){follow_axis(view, at.y, view->scroll.y, view->area.rows, true),
                          follow_axis(view, at.x, view->scroll.x, view->area.columns, false)};
}

/* The cell at a character of the picture; it may lie outside the maze. */
static int cell_along(const View *view, int character, bool vertical) {
    const Scale scale = view_scale(view, vertical);
    character -= view->zoom == ZOOM_SKETCH;
    if (character < 0) return -1;
    const int64_t dot = (int64_t)character * scale.dots / scale.characters -
                        (vertical && view->zoom == ZOOM_FAR && character);
    const int64_t before_first =
        view->zoom <= ZOOM_NEAR && !view_has_lines(view) && !view->maze->tiles && dot;
    return (int)MIN(view->maze->tiles ? dot : (dot - before_first) / 2, MAX_SIDE);
}

Cell view_cell_at(const View *view, int y, int x) {
    const Place place = {cell_along(view, x - view->area.left + view->scroll.x, false),
                         cell_along(view, y - view->area.top + view->scroll.y, true), view->floor};
    const bool found = rect_holds(view->area, y, x) && maze_holds(view->maze, place);
    return found ? maze_cell(view->maze, place.x, place.y, place.z) : NO_CELL;
}

/* In lines a wall is one character thick, and the cells take the rest. */
static void dot_span(const View *view, int dot, bool vertical, int *first, int *length) {
    const int each = view_scale(view, vertical).characters;
    const bool lines = view_has_lines(view);
    *first = lines && dot % 2 ? (dot - 1) * each + 1 : dot * each;
    *length = !lines ? each : dot % 2 ? 2 * each - 1 : 1;
}

Rect view_dot(const View *view, int x, int y) {
    Rect dot;
    dot_span(view, y, true, &dot.top, &dot.rows);
    dot_span(view, x, false, &dot.left, &dot.columns);
    dot.top += view->area.top - view->scroll.y;
    dot.left += view->area.left - view->scroll.x;
    return dot;
}

static int dot_along(const View *view, int character, bool vertical) {
    const int each = view_scale(view, vertical).characters;
    if (character < 0) return -1;
    return view_has_lines(view) ? character / (2 * each) * 2 + (character % (2 * each) > 0)
                                : character / each;
}

Spot view_dot_at(const View *view, int y, int x) {
    return (Spot){dot_along(view, y - view->area.top + view->scroll.y, true),
                  dot_along(view, x - view->area.left + view->scroll.x, false)};
}

Rect view_cells(const View *view) {
    const int top = MAX(0, cell_along(view, view->scroll.y, true) - 1),
              left = MAX(0, cell_along(view, view->scroll.x, false) - 1);
    return (Rect){
        top, left,
        MIN(view->maze->height, cell_along(view, view->scroll.y + view->area.rows, true) + 2) - top,
        MIN(view->maze->width, cell_along(view, view->scroll.x + view->area.columns, false) + 2) -
            left};
}
