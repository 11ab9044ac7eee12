#include "panel.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST_PITCH = 48, BETWEEN_FLOORS = 12, SMALLEST_MARK = 11, SMALLEST_STAIRS = 4 };

static int shrunk(const Panel *panel, int pixels) {
    return (pixels + panel->shrink - 1) / panel->shrink;
}

/* `pitch` is from one cell to the next, and 1 leaves no room for a wall. */
static Panel lay_out(const Maze *maze, int pitch, int shrink, int across) {
    const int wall = maze->tiles ? pitch : pitch > 1 ? MAX(1, (pitch + 4) / 9) : 0;
    Panel panel = {maze,
                   page_measure(lattice_span(maze, maze->width), lattice_span(maze, maze->height),
                                1, wall, maze->tiles ? pitch : pitch - wall, 0),
                   shrink,
                   across,
                   {0}};
    const int down = (maze->floors + across - 1) / across;
    panel.area.width =
        across * (shrunk(&panel, panel.page.floor_width) + BETWEEN_FLOORS) - BETWEEN_FLOORS;
    panel.area.height =
        down * (shrunk(&panel, panel.page.floor_height) + BETWEEN_FLOORS) - BETWEEN_FLOORS;
    return panel;
}

Panel panel_fit(const Maze *maze, int width, int height) {
    /* An odd shrink meets both the walls and the floors of tiles that take turns. */
    for (int pitch = WIDEST_PITCH, shrink = 1;; pitch > 1 ? pitch-- : (shrink += 2)) {
        for (int across = maze->floors; across; across--) {
            const Panel panel = lay_out(maze, pitch, shrink, across);
            if (panel.area.width <= width && panel.area.height <= height) return panel;
        }
    }
}

static int floor_left(const Panel *panel, int z) {
    return panel->area.left +
           z % panel->across * (shrunk(panel, panel->page.floor_width) + BETWEEN_FLOORS);
}

static int floor_top(const Panel *panel, int z) {
    return panel->area.top +
           z / panel->across * (shrunk(panel, panel->page.floor_height) + BETWEEN_FLOORS);
}

static int dot_at(const Panel *panel, int pixel) {
    return page_dot_at(&panel->page, pixel * panel->shrink);
}

/* Between two cells it is the ink that comes first, so that a mark does not spill over. */
static uint8_t dot_ink(const Maze *maze, const uint8_t *inks, int x, int y, int z) {
    if (lattice_is_wall(maze, x, y, z) && !lattice_is_lone_post(maze, x, y, z)) return INK_WALL;
    if (maze->shaped && lattice_is_outside(maze, x, y, z)) return INK_PAPER;
    if (maze->tiles) return inks[maze_cell(maze, x, y, z)];
    return MIN(inks[maze_cell(maze, x / 2, y / 2, z)],
               inks[maze_cell(maze, (x - 1) / 2, (y - 1) / 2, z)]);
}

static void paint_row(const Panel *panel, const uint8_t *inks, int y, int z, uint8_t *pixels) {
    uint8_t ink = INK_PAPER;
    for (int pixel = 0, last = -1; pixel < shrunk(panel, panel->page.floor_width); pixel++) {
        const int x = dot_at(panel, pixel);
        if (x != last) ink = dot_ink(panel->maze, inks, last = x, y, z);
        pixels[pixel] = ink;
    }
}

void panel_paint(const Panel *panel, const Cel *cel, const uint8_t *inks) {
    /* A mark can reach beyond the maze. */
    enum { REACH = SMALLEST_MARK / 2 + 1 };
    const Area area = panel->area;
    cel_fill(cel,
             (Area){area.left - REACH, area.top - REACH, area.width + 2 * REACH,
                    area.height + 2 * REACH},
             INK_PAPER);
    if (!panel_shows_walls(panel))
        cel_fill(cel, (Area){area.left - 1, area.top - 1, area.width + 2, area.height + 2},
                 WASH_TEXT);
    for (int z = 0; z < panel->maze->floors; z++) {
        uint8_t *row =
            cel->pixels + (ptrdiff_t)floor_top(panel, z) * CEL_WIDTH + floor_left(panel, z);
        for (int pixel = 0; pixel < shrunk(panel, panel->page.floor_height);
             pixel++, row += CEL_WIDTH) {
            if (pixel && dot_at(panel, pixel) == dot_at(panel, pixel - 1))
                memcpy(row, row - CEL_WIDTH, (size_t)shrunk(panel, panel->page.floor_width));
            else paint_row(panel, inks, dot_at(panel, pixel), z, row);
        }
    }
}

static Area square_of(const Panel *panel, Cell cell, int size) {
    const Place dot = lattice_dot(panel->maze, cell);
    const int inset = (panel->page.room - size) / 2;
    return (Area){
        floor_left(panel, dot.z) + page_offset(&panel->page, dot.x) / panel->shrink + inset,
        floor_top(panel, dot.z) + page_offset(&panel->page, dot.y) / panel->shrink + inset, size,
        size};
}

Area panel_square(const Panel *panel, Cell cell) {
    return square_of(panel, cell, MAX(panel->page.room, SMALLEST_MARK));
}

void panel_path(const Panel *panel, const Cel *cel, const Route *path, const Pieces *pieces) {
    const int room = panel->page.room, width = room - 2 * (room * 3 / 8);
    Cell cell = panel->maze->start;
    for (size_t i = 0; i < path->length; i++) {
        const Area from = square_of(panel, cell, width);
        cell = path_next(panel->maze, pieces, cell, path->moves[i]);
        const Area to = square_of(panel, cell, width);
        if (path->moves[i] < FLAT_DIRECTIONS)
            cel_fill(cel,
                     (Area){MIN(from.left, to.left), MIN(from.top, to.top),
                            abs(to.left - from.left) + width, abs(to.top - from.top) + width},
                     WASH_PATH);
    }
}

void panel_marks(const Panel *panel, const Cel *cel, bool ends) {
    const Maze *maze = panel->maze;
    const int room = panel->page.room;
    for (Cell cell = 0; maze->floors > 1 && room >= SMALLEST_STAIRS && cell < maze->size; cell++)
        if (maze->cells[cell] & CELL_EXITS & ~CELL_SIDES)
            cel_stamp(cel, square_of(panel, cell, room), maze, cell, NULL);
    if (!ends) return;
    cel_stamp(cel, panel_square(panel, maze->start), maze, maze->start, NULL);
    for (size_t i = 0; i < maze->goal_count; i++)
        cel_stamp(cel, panel_square(panel, maze->goals[i]), maze, maze->goals[i], NULL);
}
