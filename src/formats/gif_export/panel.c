#include "panel.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PITCH = 48, BETWEEN_FLOORS = 12, MIN_SYMBOL_SIZE = 11, MIN_STAIRS_SIZE = 4 };

/* `pitch` is the pixels from one cell to the next. At 1 there is no room for walls. */
static GifPanel lay_out(const Maze *maze, int pitch, int shrink, int across) {
    const int wall = maze->tiles ? pitch : pitch > 1 ? MAX(1, (pitch + 4) / 9) : 0;
    const ImageLayout layout =
        image_layout(lattice_span(maze, maze->width), lattice_span(maze, maze->height), 1, wall,
                     maze->tiles ? pitch : pitch - wall, 0);
    const int width = (layout.floor_width + shrink - 1) / shrink,
              height = (layout.floor_height + shrink - 1) / shrink,
              down = (maze->floors + across - 1) / across;
    const FrameRect area = {0, 0, across * (width + BETWEEN_FLOORS) - BETWEEN_FLOORS,
                            down * (height + BETWEEN_FLOORS) - BETWEEN_FLOORS};
    return (GifPanel){maze, layout, shrink, width, height, across, area};
}

GifPanel panel_fit(const Maze *maze, int width, int height) {
    /* `shrink` stays odd. Wall tiles and floor tiles alternate, so an even one would sample only
     * one kind. */
    for (int pitch = MAX_PITCH, shrink = 1;; pitch > 1 ? pitch-- : (shrink += 2)) {
        for (int across = maze->floors; across; across--) {
            const GifPanel panel = lay_out(maze, pitch, shrink, across);
            if (panel.area.width <= width && panel.area.height <= height) return panel;
        }
    }
}

static int floor_left(const GifPanel *panel, int z) {
    return panel->area.left + z % panel->across * (panel->floor_width + BETWEEN_FLOORS);
}

static int floor_top(const GifPanel *panel, int z) {
    return panel->area.top + z / panel->across * (panel->floor_height + BETWEEN_FLOORS);
}

static int dot_at(const GifPanel *panel, int pixel) {
    return layout_dot_at(&panel->layout, pixel * panel->shrink);
}

/* A passage takes the lower palette index of its two cells, so that a mark does not spill over. */
static uint8_t dot_colour(const Maze *maze, const uint8_t *colours, int x, int y, int z) {
    if (lattice_is_wall(maze, x, y, z) && !lattice_is_lone_post(maze, x, y, z)) return PAL_WALL;
    if (maze->shaped && lattice_is_outside(maze, x, y, z)) return PAL_BACKGROUND;
    if (maze->tiles) return colours[maze_cell(maze, x, y, z)];
    return MIN(colours[maze_cell(maze, x / 2, y / 2, z)],
               colours[maze_cell(maze, (x - 1) / 2, (y - 1) / 2, z)]);
}

static void paint_row(const GifPanel *panel, const uint8_t *colours, int y, int z,
                      uint8_t *pixels) {
    uint8_t colour = PAL_BACKGROUND;
    for (int pixel = 0, last = -1; pixel < panel->floor_width; pixel++) {
        const int x = dot_at(panel, pixel);
        if (x != last) colour = dot_colour(panel->maze, colours, last = x, y, z);
        pixels[pixel] = colour;
    }
}

static FrameRect grown(FrameRect area, int by) {
    return (FrameRect){area.left - by, area.top - by, area.width + 2 * by, area.height + 2 * by};
}

void panel_paint(const GifPanel *panel, const Frame *frame, const uint8_t *colours) {
    /* A symbol can reach beyond the maze, so a border is cleared too. */
    enum { REACH = MIN_SYMBOL_SIZE / 2 + 1 };
    frame_fill(frame, grown(panel->area, REACH), PAL_BACKGROUND);
    if (!panel_shows_walls(panel)) frame_fill(frame, grown(panel->area, 1), PAL_TEXT);
    for (int z = 0; z < panel->maze->floors; z++) {
        uint8_t *row = frame_pixel(frame, floor_left(panel, z), floor_top(panel, z));
        for (int pixel = 0; pixel < panel->floor_height; pixel++, row += FRAME_WIDTH) {
            if (pixel && dot_at(panel, pixel) == dot_at(panel, pixel - 1))
                memcpy(row, row - FRAME_WIDTH, (size_t)panel->floor_width);
            else paint_row(panel, colours, dot_at(panel, pixel), z, row);
        }
    }
}

static FrameRect square_of(const GifPanel *panel, Cell cell, int size) {
    const Place dot = lattice_dot(panel->maze, cell);
    const int inset = (panel->layout.cell_size - size) / 2;
    return (FrameRect){
        floor_left(panel, dot.z) + layout_offset(&panel->layout, dot.x) / panel->shrink + inset,
        floor_top(panel, dot.z) + layout_offset(&panel->layout, dot.y) / panel->shrink + inset,
        size, size};
}

FrameRect panel_square(const GifPanel *panel, Cell cell) {
    return square_of(panel, cell, MAX(panel->layout.cell_size, MIN_SYMBOL_SIZE));
}

void panel_path(const GifPanel *panel, const Frame *frame, const Route *path,
                const Pieces *pieces) {
    const int cell_size = panel->layout.cell_size, width = cell_size - 2 * (cell_size * 3 / 8);
    Cell cell = panel->maze->start;
    for (size_t i = 0; i < path->length; i++) {
        const FrameRect from = square_of(panel, cell, width);
        cell = path_next(panel->maze, pieces, cell, path->moves[i]);
        const FrameRect to = square_of(panel, cell, width);
        if (path->moves[i] < FLAT_DIRECTIONS)
            frame_fill(frame,
                       (FrameRect){MIN(from.left, to.left), MIN(from.top, to.top),
                                   abs(to.left - from.left) + width,
                                   abs(to.top - from.top) + width},
                       PAL_PATH);
    }
}

void panel_marks(const GifPanel *panel, const Frame *frame, bool ends) {
    const Maze *maze = panel->maze;
    const int cell_size = panel->layout.cell_size;
    for (Cell cell = 0; maze->floors > 1 && cell_size >= MIN_STAIRS_SIZE && cell < maze->size;
         cell++)
        if (maze->cells[cell] & CELL_EXITS & ~CELL_SIDES)
            frame_symbol(frame, square_of(panel, cell, cell_size), maze, cell, NULL);
    if (!ends) return;
    frame_symbol(frame, panel_square(panel, maze->start), maze, maze->start, NULL);
    for (size_t i = 0; i < maze->goal_count; i++)
        frame_symbol(frame, panel_square(panel, maze->goals[i]), maze, maze->goals[i], NULL);
}
