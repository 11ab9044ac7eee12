/* Converts between cells and screen positions, and scrolls the view. */
#include "internal.h"

#include <mazeplay/ui/term/pixels.h>

/* The camera jumps when the player is within MARGIN_CELLS of an edge. Beyond that margin a short
 * jump leaves JUMP_PERCENT of the area ahead of the player, and a long one FAR_PERCENT of the space
 * between the margins. */
enum { MARGIN_CELLS = 2, JUMP_PERCENT = 20, FAR_PERCENT = 72 };

static bool has_pixels(const View *view) {
    return view->zoom.kind <= ZOOM_SOLID;
}

bool view_has_lines(const View *view) {
    if (!maze_is_square(view->maze)) return !has_pixels(view) && view->maze->grid != GRID_POLAR;
    return !has_pixels(view) && view->zoom.kind <= ZOOM_NEAR && !view->maze->tiles &&
           !view->block_walls && scenery_walls(view->ui, view->scenery) != WALLS_BLOCKS;
}

static int lattice_length(const View *view, bool vertical) {
    return lattice_span(view->maze, vertical ? view->maze->height : view->maze->width);
}

SceneLayout view_layout(const View *view) {
    const PixelAxis across = pixel_axis(view, false), down = pixel_axis(view, true);
    return (SceneLayout){view->zoom.pitch, view->zoom.wall,
                         across.offset - view->scroll.x * across.unit,
                         down.offset - view->scroll.y * down.unit};
}

/* The character that holds the middle of a cell. */
static int pixel_character(const View *view, int cell, bool vertical) {
    const PixelAxis axis = pixel_axis(view, vertical);
    const Zoom zoom = view->zoom;
    return (axis.offset + cell * zoom.pitch + (zoom.wall + zoom.pitch) / 2) / axis.unit;
}

ViewScale view_scale(const View *view, bool vertical) {
    static const ViewScale scales[][2] = {
        {{1, 4}, {1, 2}}, {{1, 2}, {1, 1}}, {{1, 1}, {2, 1}}, {{2, 1}, {4, 1}}};
    if (has_pixels(view))
        return (ViewScale){pixel_axis(view, vertical).unit * (view->maze->tiles ? 1 : 2),
                           view->zoom.pitch};
    if (view->zoom.kind < ZOOM_OUTLINE) return scales[view->zoom.kind - ZOOM_CLOSE][vertical];
    /* An outline fits inside its frame, and keeps about the maze's aspect ratio. A cell gets at
     * most half a character, so that a path has no gaps. */
    const int64_t across = lattice_length(view, false), down = lattice_length(view, true);
    const int columns = MAX(1, MIN(view->area.columns - 2, view->maze->width)),
              rows = MAX(1, MIN(view->area.rows - 2, view->maze->height / 2));
    const int64_t wanted = vertical ? down * columns / (2 * across) : 2 * across * rows / down;
    return (ViewScale){(int)(vertical ? down : across),
                       (int)MAX(1, MIN(wanted, vertical ? rows : columns))};
}

/* The character of the picture that holds a dot. In half blocks the top wall takes a lower half, so
 * that a cell shares its character with the wall under it. An outline starts inside its frame. */
static int character_of(const View *view, int dot, bool vertical) {
    const ViewScale scale = view_scale(view, vertical);
    dot += vertical && view->zoom.kind == ZOOM_FAR;
    return (int)((int64_t)dot * scale.characters / scale.dots) + (view->zoom.kind == ZOOM_OUTLINE);
}

static int picture_length(const View *view, bool vertical) {
    if (has_pixels(view)) return pixel_axis(view, vertical).characters;
    if (!maze_is_square(view->maze))
        return vertical ? graph_layout(view).rows : graph_layout(view).columns;
    const ViewScale scale = view_scale(view, vertical);
    if (view->zoom.kind == ZOOM_OUTLINE) return scale.characters + 2;
    return character_of(view, lattice_length(view, vertical) - 1, vertical) +
           (view_has_lines(view) ? 1 : scale.characters);
}

ScreenPos view_size(const View *view) {
    return (ScreenPos){picture_length(view, true), picture_length(view, false)};
}

Rect view_picture(const View *view) {
    return (Rect){view->area.top - view->scroll.y, view->area.left - view->scroll.x,
                  picture_length(view, true), picture_length(view, false)};
}

bool view_fits(const View *view) {
    const ScreenPos size = view_size(view);
    return size.y <= view->area.rows && size.x <= view->area.columns;
}

bool view_wants_block_walls(const View *view) {
    View near = *view;
    near.zoom = (Zoom){.kind = ZOOM_NEAR};
    const ScreenPos size = view_size(&near);
    return (size.y > 2 * view->area.rows || size.x > 2 * view->area.columns) && !view->explorer &&
           ui_has_half_blocks(view->ui) && !ui_settings(view->ui)->chosen[WALLS];
}

static ScreenPos picture_position(const View *view, Place place) {
    const Maze *maze = view->maze;
    if (!maze_is_square(maze)) {
        const CharacterLayout layout = graph_layout(view);
        const CharacterPlace at =
            character_of_cell(&layout, maze, maze_cell(maze, place.x, place.y, 0));
        return (ScreenPos){at.row, at.column};
    }
    if (has_pixels(view))
        return (ScreenPos){pixel_character(view, place.y, true),
                           pixel_character(view, place.x, false)};
    const bool inset = view->zoom.kind == ZOOM_CLOSE && !view_has_lines(view);
    return (ScreenPos){character_of(view, lattice_centre(view->maze, place.y), true),
                       character_of(view, lattice_centre(view->maze, place.x), false) + inset};
}

ScreenPos view_position(const View *view, Place place) {
    const ScreenPos at = picture_position(view, place);
    return (ScreenPos){view->area.top + at.y - view->scroll.y,
                       view->area.left + at.x - view->scroll.x};
}

static int clamp_scroll(int scroll, int length, int window) {
    return length <= window ? -((window - length) / 2) : clamp(scroll, 0, length - window);
}

void view_centre(View *view, Cell cell) {
    const ScreenPos size = view_size(view),
                    at = picture_position(view, maze_place(view->maze, cell));
    view->scroll =
        (ScreenPos){clamp_scroll(at.y - view->area.rows / 2, size.y, view->area.rows),
                    clamp_scroll(at.x - view->area.columns / 2, size.x, view->area.columns)};
}

/* One axis of the camera, in characters: the followed cell is `at` in a picture of `length`, of
 * which `window` is visible. */
typedef struct {
    int at, window, margin, length;
    int *scroll, *last_jump;
} CameraAxis;

static int margin_characters(const View *view, bool vertical) {
    if (!maze_is_square(view->maze)) {
        const Point scale = graph_layout(view).scale;
        return (int)ceil(MARGIN_CELLS * (vertical ? scale.y : scale.x));
    }
    const ViewScale scale = view_scale(view, vertical);
    return 2 * MARGIN_CELLS * scale.characters / scale.dots - vertical;
}

static CameraAxis camera_axis(View *view, Cell cell, bool vertical) {
    const ScreenPos at = picture_position(view, maze_place(view->maze, cell));
    const int window = vertical ? view->area.rows : view->area.columns;
    return (CameraAxis){vertical ? at.y : at.x,
                        window,
                        MIN(MAX(margin_characters(view, vertical), window / 8), window / 3),
                        picture_length(view, vertical),
                        vertical ? &view->scroll.y : &view->scroll.x,
                        vertical ? &view->last_jump.y : &view->last_jump.x};
}

/* The scroll that leaves `ahead` characters visible beyond the cell, in the direction of `sign`. */
static int scroll_for(const CameraAxis *axis, int sign, int ahead) {
    return clamp_scroll(axis->at - (sign < 0 ? ahead : axis->window - 1 - ahead), axis->length,
                        axis->window);
}

static int far_ahead(const CameraAxis *axis) {
    return axis->margin + (axis->window - 1 - 2 * axis->margin) * FAR_PERCENT / 100;
}

/* Returns whether it scrolled. A first jump stops short of the middle, because a winding route
 * often turns back and all that is uncovered must be sent. A jump in the same direction as the last
 * goes farther. */
static bool jump(const CameraAxis *axis) {
    const int inside = axis->at - *axis->scroll, window = axis->window, margin = axis->margin;
    const int sign = inside < margin ? -1 : inside >= window - margin;
    const int near = MAX(margin, MIN(window / 2, margin + window * JUMP_PERCENT / 100));
    const int was = clamp_scroll(*axis->scroll, axis->length, window);
    *axis->scroll =
        sign ? scroll_for(axis, sign, sign == *axis->last_jump ? MAX(near, far_ahead(axis)) : near)
             : was;
    if (*axis->scroll != was) *axis->last_jump = sign;
    return *axis->scroll != was;
}

/* Scrolls this axis early because the other one has jumped. The corner that both uncover is then
 * sent only once. */
static void catch_up(const CameraAxis *axis) {
    const int scroll = scroll_for(axis, *axis->last_jump, far_ahead(axis));
    if ((scroll - *axis->scroll) * *axis->last_jump > axis->margin) *axis->scroll = scroll;
}

void view_follow(View *view, Cell cell) {
    const CameraAxis down = camera_axis(view, cell, true), across = camera_axis(view, cell, false);
    const bool went_down = jump(&down), went_across = jump(&across);
    if (went_down != went_across) catch_up(went_down ? &across : &down);
}

/* The cell at a character of the picture; it may lie outside the maze. */
static int cell_along(const View *view, int character, bool vertical) {
    if (has_pixels(view)) {
        const PixelAxis axis = pixel_axis(view, vertical);
        const int pixel = character * axis.unit + axis.unit / 2 - axis.offset - view->zoom.wall / 2;
        return character < 0 ? -1 : MAX(pixel, 0) / view->zoom.pitch;
    }
    const ViewScale scale = view_scale(view, vertical);
    character -= view->zoom.kind == ZOOM_OUTLINE;
    if (character < 0) return -1;
    const int64_t dot = (int64_t)character * scale.dots / scale.characters -
                        (vertical && view->zoom.kind == ZOOM_FAR && character);
    const int64_t before_first =
        view->zoom.kind <= ZOOM_NEAR && !view_has_lines(view) && !view->maze->tiles && dot;
    return (int)MIN(view->maze->tiles ? dot : (dot - before_first) / 2, MAX_SIDE);
}

Cell view_cell_at(const View *view, int y, int x) {
    const ScreenPos at = {y - view->area.top + view->scroll.y,
                          x - view->area.left + view->scroll.x};
    if (!rect_contains(view->area, y, x)) return NO_CELL;
    if (!maze_is_square(view->maze)) return graph_cell_at(view, at);
    const Place place = {cell_along(view, at.x, false), cell_along(view, at.y, true), view->floor};
    return maze_contains(view->maze, place) ? maze_cell(view->maze, place.x, place.y, place.z)
                                            : NO_CELL;
}

/* A wall may be thinner than a character, so it gets each one that it touches, but for the one in
 * the middle of a cell. */
static int pixel_dot_along(const View *view, int character, bool vertical) {
    const PixelAxis axis = pixel_axis(view, vertical);
    const int cell = cell_along(view, character, vertical),
              first = character * axis.unit - axis.offset - cell * view->zoom.pitch;
    if (view->maze->tiles) return cell;
    if (pixel_character(view, cell, vertical) == character) return 2 * cell + 1;
    return first < view->zoom.wall ? 2 * cell
                                   : 2 * cell + 1 + (first + axis.unit > view->zoom.pitch);
}

static int dot_along(const View *view, int character, bool vertical) {
    if (character < 0) return -1;
    if (has_pixels(view)) return pixel_dot_along(view, character, vertical);
    const int each = view_scale(view, vertical).characters;
    return view_has_lines(view) ? character / (2 * each) * 2 + (character % (2 * each) > 0)
                                : character / each;
}

ScreenPos view_dot_at(const View *view, int y, int x) {
    return (ScreenPos){dot_along(view, y - view->area.top + view->scroll.y, true),
                       dot_along(view, x - view->area.left + view->scroll.x, false)};
}

SceneWindow view_window(const View *view) {
    if (!maze_is_square(view->maze)) return graph_window(view);
    /* Many cells of a picture can share a character, and the front of a wall reaches down. */
    const int border = has_pixels(view) ? 1 : 0;
    const int top = cell_along(view, view->scroll.y - border, true) - 1,
              left = cell_along(view, view->scroll.x - border, false) - 1;
    return (SceneWindow){
        left, top, cell_along(view, view->scroll.x + view->area.columns, false) + 2 - left,
        cell_along(view, view->scroll.y + view->area.rows, true) + 2 - top, view->floor};
}
