/* A maze from above on a part of a cel, with its floors side by side. */
#ifndef REEL_PANEL_H
#define REEL_PANEL_H

#include "cel.h"

typedef struct {
    const Maze *maze; /* may be changed for one of the same size and kind */
    Page page;        /* of one floor, before it is shrunk */
    int shrink;       /* more than 1 where a pixel has to stand for several cells */
    int across;       /* floors in a row */
    Area area;        /* for the caller to move */
} Panel;

/* As large as fits. */
Panel panel_fit(const Maze *maze, int width, int height);
static inline bool panel_shows_walls(const Panel *panel) {
    return panel->page.wall > 0;
}

/* The walls, and each cell in the ink that `inks` has for it. */
void panel_paint(const Panel *panel, const Cel *cel, const uint8_t *inks);
/* A line along a path from the start. `pieces` may be NULL for a path with no jump. */
void panel_path(const Panel *panel, const Cel *cel, const Route *path, const Pieces *pieces);
/* The stairs, and the start and the goals if `ends`. */
void panel_marks(const Panel *panel, const Cel *cel, bool ends);
/* The square of a cell, made large enough for what is put there to be seen. */
Area panel_square(const Panel *panel, Cell cell);

#endif
