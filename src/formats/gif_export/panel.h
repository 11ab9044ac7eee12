/* A maze from above in a part of a frame, with its floors side by side.
 *
 * Each floor keeps its pixels from one frame to the next. If its cells are large enough they come
 * from a scene, and only the parts that have changed are drawn again. Otherwise the panel is a map,
 * on which each pixel has the colour of its cell. */
#ifndef FORMATS_GIF_EXPORT_PANEL_H
#define FORMATS_GIF_EXPORT_PANEL_H

#include "frame.h"

#include <mazeplay/formats/image.h>

typedef struct {
    PixelBuffer image; /* with the panel's border around it */
    Scene shown;
} PanelFloor;

typedef struct {
    const Maze *maze; /* may be swapped for one of the same size and kind */
    DrawStyle style;
    ImageLayout layout;            /* of one floor, before it is shrunk */
    int shrink;                    /* more than 1 where a pixel has to stand for several cells */
    int floor_width, floor_height; /* after it is shrunk */
    int border;                    /* the room that figures and shadows need around a floor */
    int across;                    /* floors in a row */
    FrameRect area;                /* without the outer border; the caller sets `left` and `top` */
    PanelFloor floors[MAX_FLOORS];
    Scene next;
} GifPanel;

/* Where an algorithm is at work, or the player on a map. */
extern const Symbol CURSOR_SYMBOL;

/* The largest panel that fits in that many pixels. A map is in DRAW_PAPER, whatever `style` is. */
GifPanel panel_fit(const Maze *maze, DrawStyle style, int width, int height);
bool panel_init(GifPanel *panel, Error *error);
void panel_free(GifPanel *panel);

bool panel_is_map(const GifPanel *panel);
static inline bool panel_shows_walls(const GifPanel *panel) {
    return panel->layout.wall_size > 0;
}

/* The caller describes a floor in `panel->next`, and panel_update draws that. */
bool panel_begin_scene(GifPanel *panel, int floor, const Game *explorer, Error *error);
bool panel_update(GifPanel *panel, Error *error);
/* For a map. `colours` has a SceneColour for each cell. */
void panel_update_map(const GifPanel *panel, const uint8_t *colours);

/* Copies the floors into the frame. */
void panel_paint(const GifPanel *panel, cairo_t *cr);
/* Draws over that, in the frame. The symbol is enlarged if it would be too small to see. */
void panel_symbol(const GifPanel *panel, cairo_t *cr, Cell cell, Symbol symbol);
/* Adds to a map any path from the start, the stairs, and if `ends` the start and the goals.
 * `pieces` may be NULL if the path uses no portal. */
void panel_annotate_map(const GifPanel *panel, cairo_t *cr, const Route *path, const Pieces *pieces,
                        bool ends);

#endif
