/* What the files that draw a scene share.
 *
 * Positions are the layout's pixels. Walls and floors keep to whole pixels, which is sharp, quick
 * to draw, and makes few colours to send. */
#ifndef FORMATS_DRAW_CANVAS_H
#define FORMATS_DRAW_CANVAS_H

#include "material.h"
#include "sprite.h"

typedef struct {
    int x, y, width, height;
} Box;

/* From `left` and `top` up to, but not including, `right` and `bottom`. */
typedef struct {
    int left, top, right, bottom;
} Range;

typedef struct {
    cairo_t *cr;
    const Scene *scene;
    const DrawOptions *options;
    const Material *material;
    SceneLayout layout;
    bool screen;     /* the style is DRAW_SCREEN */
    int wall_height; /* 0 on paper */
    int line;        /* the width of a fine line */
    Range cells;     /* the square cells that can reach into the clip; empty on any other grid */
    Point low, high; /* whatever can reach into the clip has its position between these */
} Canvas;

#define FOR_EACH_IN(range, x, y)                                                                   \
    for (int(y) = (range).top; (y) < (range).bottom; (y)++)                                        \
        for (int(x) = (range).left; (x) < (range).right; (x)++)

static inline bool reaches_clip(const Canvas *canvas, Point position) {
    return point_in_box(position, canvas->low, canvas->high);
}

/* Goes through the indexes of the cells that can reach into the clip, in a scene that lists them.
 */
#define FOR_EACH_LISTED(canvas, i)                                                                 \
    for (size_t(i) = 0; (i) < (canvas)->scene->listed.count; (i)++)                                \
        if (reaches_clip(canvas, (canvas)->scene->positions[i]))

/* Calls `draw` for each of those cells, on any grid. */
typedef void CellDrawer(const Canvas *canvas, const SceneCell *cell, Point position);
static inline void draw_each_cell(const Canvas *canvas, CellDrawer *draw) {
    const Scene *scene = canvas->scene;
    FOR_EACH_IN(canvas->cells, x, y) draw(canvas, scene_at(scene, x, y), (Point){x, y});
    FOR_EACH_LISTED(canvas, i) draw(canvas, &scene->cells[i], scene->positions[i]);
}

/* A cell between its walls. */
static inline Box cell_box(const Canvas *canvas, int x, int y) {
    const SceneLayout *layout = &canvas->layout;
    return (Box){layout->left + x * layout->pitch + layout->wall,
                 layout->top + y * layout->pitch + layout->wall, layout->pitch - layout->wall,
                 layout->pitch - layout->wall};
}

/* A cell up to the middle of its walls. These squares cover the floor with no gap. */
static inline Box cell_square(const Canvas *canvas, int x, int y) {
    const Box box = cell_box(canvas, x, y);
    const int half = canvas->layout.wall / 2;
    return (Box){box.x - half, box.y - half, canvas->layout.pitch, canvas->layout.pitch};
}

static inline Box box_grown(Box box, int by) {
    return (Box){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

/* The middle of the floor that is seen of a cell, whose top is hidden by the wall's face. */
static inline Point cell_middle(const Canvas *canvas, double x, double y) {
    const SceneLayout *layout = &canvas->layout;
    const double half = (layout->pitch + layout->wall) / 2.0;
    return (Point){layout->left + x * layout->pitch + half,
                   layout->top + y * layout->pitch + half + canvas->wall_height / 3.0};
}

static inline void add_box(cairo_t *cr, Box box) {
    cairo.rectangle(cr, box.x, box.y, box.width, box.height);
}

/* Fills the current path. */
static inline void fill_with(cairo_t *cr, Colour colour) {
    draw_set_colour(cr, colour);
    cairo.fill(cr);
}

/* Random bits that depend only on a place, so that a texture does not change between frames. */
static inline uint32_t noise_bits(int x, int y, int salt) {
    return (uint32_t)scramble((uint64_t)(uint32_t)x << 36 ^ (uint64_t)(uint32_t)y << 12 ^
                              (uint32_t)salt);
}

static inline Colour canvas_colour(const Canvas *canvas, int colour) {
    const DrawOptions *options = canvas->options;
    return options->colours ? options->colours[colour]
                            : scene_colour((SceneColour)colour, options->style);
}

/* Where a sprite stands in a cell, at the usual size. On paper it keeps clear of the walls, so that
 * neither a person nor the reader of pictures takes it for part of one. */
static inline SpritePlace place_in_cell(const Canvas *canvas, double x, double y) {
    const double inside = canvas->layout.pitch - canvas->layout.wall;
    return (SpritePlace){.cr = canvas->cr,
                         .style = canvas->options->style,
                         .middle = cell_middle(canvas, x, y),
                         .size = canvas->screen ? inside : 0.78 * inside};
}

void draw_actor_at(const Actor *actor, SpritePlace place, bool has_torch);
/* With a margin, the outline and the front of the outer wall are inside the clip too. */
void clip_to_maze(const Canvas *canvas, int margin);

/* Cairo takes more than linear time over a long path, and an XML parser may refuse one. So a path
 * is stroked once it has this many lines or cells. */
enum { PARTS_PER_STROKE = 256 };

/* The top of a wall is made of blocks: stones, bushes, logs or plates. Each is drawn in one of two
 * shades, and then gets a highlight. */
enum { PLAIN_BLOCKS, PALE_BLOCKS, HIGHLIGHTS };

enum { FOG = 0x101422, MIN_PITCH_FOR_DETAIL = 14 };

/* A pebble, a tuft of grass or a scratch, at a random place in a cell's square. */
void add_floor_detail(const Canvas *canvas, Box square, uint32_t bits);

/* What is laid over a cell with this light: a warm colour near the torch, and a dark one far from
 * it. With few colours all that is in sight has one shade, so that a step changes only what comes
 * into sight or leaves it. */
typedef struct {
    Colour colour;
    int percent; /* of opacity */
} Shade;
Shade shade_of(const Canvas *canvas, int light);

/* Strokes a layer of paths, or its dark outline. The caller adds the lines of each cell after
 * path_pen_begin_cell, and strokes once more at the end. */
typedef struct {
    const Canvas *canvas;
    bool outline;
    int colour, cells;
} PathPen;
PathPen path_pen(const Canvas *canvas, int layer, bool outline);
void path_pen_begin_cell(PathPen *pen, int colour);
bool path_has_outline(const Canvas *canvas, int layer);
/* For a path that reaches no side of its cell. */
void add_path_spot(const Canvas *canvas, Point position);

/* The layers, from the bottom up. */
void draw_floor(const Canvas *canvas);
void draw_flat_pieces(const Canvas *canvas);
void draw_fills(const Canvas *canvas);
/* With `on_bridges`, only the parts that pass over a bridge. */
void draw_path_layers(const Canvas *canvas, bool on_bridges);
void draw_paper_walls(const Canvas *canvas);
void draw_screen_walls(const Canvas *canvas);
void draw_bridges(const Canvas *canvas);
void draw_light(const Canvas *canvas);
void draw_standing_pieces(const Canvas *canvas);
void draw_labels(const Canvas *canvas);
void draw_actors(const Canvas *canvas, bool below);
void draw_bursts(const Canvas *canvas);
void draw_cursors(const Canvas *canvas);

#endif
