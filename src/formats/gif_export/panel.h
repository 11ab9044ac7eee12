/* Draws a maze from above in a part of a frame, with its floors side by side. */
#ifndef FORMATS_GIF_EXPORT_PANEL_H
#define FORMATS_GIF_EXPORT_PANEL_H

#include "frame.h"

typedef struct {
    const Maze *maze;              /* may be swapped for one of the same size and kind */
    ImageLayout layout;            /* of one floor, before it is shrunk */
    int shrink;                    /* more than 1 where a pixel has to stand for several cells */
    int floor_width, floor_height; /* after it is shrunk */
    int across;                    /* floors in a row */
    FrameRect area;                /* the caller sets `left` and `top` */
} GifPanel;

/* The largest panel that fits in that many pixels. */
GifPanel panel_fit(const Maze *maze, int width, int height);
static inline bool panel_shows_walls(const GifPanel *panel) {
    return panel->layout.wall_size > 0;
}

/* Paints the walls, and each cell in its colour from `colours`. */
void panel_paint(const GifPanel *panel, const Frame *frame, const uint8_t *colours);
/* Paints a path from the start. `pieces` may be NULL if the path uses no portal. */
void panel_path(const GifPanel *panel, const Frame *frame, const Route *path, const Pieces *pieces);
/* Paints the stairs, and also the start and the goals if `ends`. */
void panel_marks(const GifPanel *panel, const Frame *frame, bool ends);
/* The square of a cell, enlarged if a symbol in it would be too small to see. */
FrameRect panel_square(const GifPanel *panel, Cell cell);

#endif
