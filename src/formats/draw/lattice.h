/* The walls of a scene as a lattice of dots, so that thin walls and wall tiles are drawn alike.
 * engine/maze.h describes the lattice. */
#ifndef FORMATS_DRAW_LATTICE_H
#define FORMATS_DRAW_LATTICE_H

#include "canvas.h"

/* The dots of the canvas's cells, with the walls round them. */
static inline Range canvas_dots(const Canvas *canvas) {
    const Range cells = canvas->cells;
    return canvas->scene->tiles
               ? cells
               : (Range){2 * cells.left, 2 * cells.top, 2 * cells.right + 1, 2 * cells.bottom + 1};
}

/* The pixel at which a dot begins, from the corner of the maze. */
static inline int dot_offset(const Canvas *canvas, int dot) {
    const SceneLayout *layout = &canvas->layout;
    return canvas->scene->tiles ? dot * layout->pitch
                                : dot / 2 * layout->pitch + dot % 2 * layout->wall;
}

static inline Box dot_box(const Canvas *canvas, int x, int y) {
    const int left = dot_offset(canvas, x), top = dot_offset(canvas, y);
    return (Box){canvas->layout.left + left, canvas->layout.top + top,
                 dot_offset(canvas, x + 1) - left, dot_offset(canvas, y + 1) - top};
}

static inline bool has_wall(const Scene *scene, int x, int y, Direction side) {
    return scene_at(scene, x, y)->walls & side_bit(side);
}

static inline bool has_north_wall(const Scene *scene, int x, int y) {
    return has_wall(scene, x, y, NORTH) || has_wall(scene, x, y - 1, SOUTH);
}

static inline bool has_west_wall(const Scene *scene, int x, int y) {
    return has_wall(scene, x, y, WEST) || has_wall(scene, x - 1, y, EAST);
}

/* A post counts only if a wall touches it. */
static inline bool dot_is_wall(const Scene *scene, int x, int y) {
    if (scene->tiles) return scene_at(scene, x, y)->ground == GROUND_SOLID;
    if (x < 0 || y < 0) return false;
    const int column = x / 2, row = y / 2;
    if (x % 2 && y % 2) return scene_at(scene, column, row)->ground == GROUND_SOLID;
    if (x % 2) return has_north_wall(scene, column, row);
    if (y % 2) return has_west_wall(scene, column, row);
    return has_north_wall(scene, column, row) || has_west_wall(scene, column, row) ||
           has_north_wall(scene, column - 1, row) || has_west_wall(scene, column, row - 1);
}

#endif
