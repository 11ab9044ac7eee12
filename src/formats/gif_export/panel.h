/* A maze from above on a part of a cel, with its floors side by side. */
#ifndef FORMATS_GIF_EXPORT_PANEL_H
#define FORMATS_GIF_EXPORT_PANEL_H

#include "frame.h"

typedef struct {
    const Maze *maze;   /* may be changed for one of the same size and kind */
    ImageLayout layout; /* of one floor, before it is shrunk */
    int shrink;         /* more than 1 where a pixel has to stand for several cells */
    int across;         /* floors in a row */
    FrameRect area;     /* for the caller to move */
} GifPanel;

/* As large as fits. */
GifPanel panel_fit(const Maze *maze, int width, int height);
static inline bool panel_shows_walls(const GifPanel *panel) {
    return panel->layout.wall_size > 0;
}

/* The walls, and each cell in the ink that `inks` has for it. */
void panel_paint(const GifPanel *panel, const Frame *frame, const uint8_t *inks);
/* A line along a path from the start. `pieces` may be NULL for a path with no jump. */
void panel_path(const GifPanel *panel, const Frame *frame, const Route *path, const Pieces *pieces);
/* The stairs, and the start and the goals if `ends`. */
void panel_marks(const GifPanel *panel, const Frame *frame, bool ends);
/* The square of a cell, made large enough for what is put there to be seen. */
FrameRect panel_square(const GifPanel *panel, Cell cell);

#endif
