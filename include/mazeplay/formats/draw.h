/* The one drawing of a board. Cairo draws a Scene, in a style for the screen or for paper, and that
 * gives the terminal's pictures, PNG, SVG, PDF and the frames of GIFs.
 *
 * Call cairo_load before anything here. */
#ifndef MAZEPLAY_FORMATS_DRAW_H
#define MAZEPLAY_FORMATS_DRAW_H

#include <mazeplay/engine/scene.h>
#include <mazeplay/library/cairo.h>

/* 0xRRGGBB */
typedef uint32_t Colour;

/* The ends are light enough not to be taken for walls in a grey copy. */
enum { PAPER_WALL = 0x111111, PAPER_START_GREEN = 0x2ebe6e, PAPER_GOAL_RED = 0xff5f46 };

typedef enum {
    DRAW_SCREEN, /* the scenery's materials, and walls with height and shadow */
    DRAW_PAPER,  /* flat black walls and coloured pieces, with no floor: the paper shows */
    DRAW_INK     /* the same in black, and greys that a photocopy keeps apart */
} DrawStyle;

typedef struct {
    DrawStyle style;
    SceneLayout layout;
    const Colour *colours; /* for each SceneColour; NULL for those of scene_colour */
    bool few_colours;      /* for a slow link: little texture, and no gradients of light */
    Colour ink;            /* of the walls on paper */
    bool round_walls;      /* on paper, square walls have round ends and corners */
    double route_width;    /* on paper; 0 for the usual share of a cell */
} DrawOptions;

/* Draws over what is there, and leaves the outside of the maze as it is. Only the cells that can
 * reach into the clip are visited, and but for rounding the pixels are the same whatever the clip.
 * For that, the scene's window must reach beyond the clip where the maze does: by one cell, or off
 * the square grid by GRAPH_WINDOW_MARGIN. */
enum { GRAPH_WINDOW_MARGIN = 2 };
void draw_scene(cairo_t *cr, const Scene *scene, const DrawOptions *options);

/* How many pixels beyond its own square a cell or an actor can change. */
static inline int draw_reach(const Scene *scene, int pitch) {
    return MAX(pitch * 3 / 4, 10) + (scene->graph ? pitch / 4 + 2 : 0);
}

/* For a legend: what a cell holds, or an actor, alone in the square that has its top left corner
 * at x, y. */
void draw_cell_symbol(cairo_t *cr, const SceneCell *cell, DrawStyle style, double x, double y,
                      double size);
void draw_actor_symbol(cairo_t *cr, const Actor *actor, DrawStyle style, double x, double y,
                       double size);

Colour scene_colour(SceneColour colour, DrawStyle style);
void draw_set_colour(cairo_t *cr, Colour colour);
void add_rounded_box(cairo_t *cr, double x, double y, double width, double height, double radius);

/* The thickness of the walls in DRAW_SCREEN. */
static inline int screen_wall_size(int pitch, bool tiles) {
    return tiles ? 0 : MAX(1, (pitch + 2) / 5);
}

/* The height of their front faces. Those of the bottom wall lie below the maze's last pixel. */
static inline int screen_wall_height(int pitch, bool tiles) {
    return tiles ? pitch / 4 : pitch / 7;
}

#endif
