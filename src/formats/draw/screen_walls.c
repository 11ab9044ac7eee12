/* Draws walls with height, as if seen from the south and lit from the north-west. The top of a wall
 * lies where the wall is on the plan. Its front face and its shadow lie on the floor below. */
#include "lattice.h"

/* A smaller shape looks as round when it is made of boxes, which are much quicker to draw. */
enum { MIN_SIDE_FOR_ARCS = 10 };

/* One dot of wall. */
typedef struct {
    int x, y;
    Box top;
    bool has_face; /* no wall is in front of it */
} WallDot;

typedef void WallShape(const Canvas *canvas, WallDot wall, int variant);

/* Fills a shape of each wall as one path, so that translucent shapes do not add up. */
static void fill_walls(const Canvas *canvas, WallShape *add, int variant) {
    const Range dots = canvas_dots(canvas);
    FOR_EACH_IN(dots, x, y) {
        if (dot_is_wall(canvas->scene, x, y))
            add(canvas,
                (WallDot){x, y, dot_box(canvas, x, y), !dot_is_wall(canvas->scene, x, y + 1)},
                variant);
    }
    cairo.fill(canvas->cr);
}

static Box with_face(const Canvas *canvas, Box top) {
    top.height += canvas->wall_height;
    return top;
}

static Box face_of(const Canvas *canvas, Box top) {
    return (Box){top.x, top.y + top.height, top.width, canvas->wall_height};
}

static void add_shadow(const Canvas *canvas, WallDot wall, int reach) {
    const Box box = with_face(canvas, wall.top);
    add_box(canvas->cr, (Box){box.x, box.y + reach, box.width + reach, box.height});
}

static void add_body(const Canvas *canvas, WallDot wall, int outline) {
    add_box(canvas->cr, box_grown(with_face(canvas, wall.top), outline));
}

static void add_top(const Canvas *canvas, WallDot wall, int unused) {
    (void)unused;
    add_box(canvas->cr, wall.top);
}

/* The joints of the front face, and a dark line where it meets the floor. */
static void add_face_joints(const Canvas *canvas, WallDot wall, int unused) {
    const Box face = face_of(canvas, wall.top);
    const bool jointed =
        face.width > canvas->layout.wall && canvas->material->wall_pattern != WALL_LEAVES;
    const int count = jointed ? canvas->material->blocks_per_cell : 0;
    (void)unused;
    if (!wall.has_face) return;
    add_box(canvas->cr,
            (Box){face.x, face.y + face.height - canvas->line, face.width, canvas->line});
    for (int i = 0; i < count; i++)
        add_box(canvas->cr, (Box){face.x + (2 * i + 1) * face.width / (2 * count), face.y,
                                  canvas->line, face.height});
}

static void add_bush(const Canvas *canvas, Box block, uint32_t bits, int layer) {
    const double size = MAX(block.width, block.height), x = block.x + block.width / 2.0,
                 y = block.y + block.height / 2.0;
    const double right = size * ((int)(bits >> 4 & 7) - 3.5) / 40,
                 down = size * ((int)(bits >> 8 & 7) - 3.5) / 40;
    const Point light = {x + 2 * right - size / 8, y + 2 * down - size / 6};
    if (layer != HIGHLIGHTS) add_circle(canvas->cr, x + right, y + down, size * 0.62);
    else if (size >= MIN_SIDE_FOR_ARCS) add_circle(canvas->cr, light.x, light.y, size * 0.24);
    else add_box(canvas->cr, (Box){(int)floor(light.x) - 1, (int)floor(light.y) - 1, 3, 2});
}

static void add_highlight(const Canvas *canvas, Box block) {
    const int line = canvas->line;
    const bool upright = block.height > block.width;
    switch (canvas->material->wall_pattern) {
    case WALL_PLATES:
        add_box(canvas->cr, (Box){block.x + 2 * line, block.y + 2 * line, 2 * line, 2 * line});
        add_box(canvas->cr, (Box){block.x + block.width - 4 * line,
                                  block.y + block.height - 4 * line, 2 * line, 2 * line});
        break;
    case WALL_LOGS:
        add_box(canvas->cr,
                upright ? (Box){block.x + line, block.y + line, 2 * line, block.height - 2 * line}
                        : (Box){block.x + line, block.y + line, block.width - 2 * line, 2 * line});
        break;
    case WALL_BOULDERS:
        add_box(canvas->cr,
                (Box){block.x + block.width / 4, block.y + line, block.width / 3, line});
        break;
    default:
        add_box(canvas->cr, (Box){block.x, block.y, block.width, line});
        add_box(canvas->cr, (Box){block.x, block.y, line, block.height});
    }
}

/* Two boxes that cross leave the corners out. */
static void add_rounded_block(const Canvas *canvas, Box block, uint32_t bits) {
    const int side = MIN(block.width, block.height);
    if (side >= MIN_SIDE_FOR_ARCS) {
        add_rounded_box(canvas->cr, block.x, block.y, block.width, block.height,
                        side * (0.25 + 0.05 * (bits >> 4 & 3)));
        return;
    }
    add_box(canvas->cr, (Box){block.x + 1, block.y, block.width - 2, block.height});
    add_box(canvas->cr, (Box){block.x, block.y + 1, block.width, block.height - 2});
}

static void add_block(const Canvas *canvas, Box block, uint32_t bits, int layer) {
    const WallPattern pattern = canvas->material->wall_pattern;
    if (layer != HIGHLIGHTS && layer != (int)(bits & 1)) return;
    if (pattern == WALL_LEAVES) add_bush(canvas, block, bits, layer);
    else if (layer == HIGHLIGHTS) add_highlight(canvas, block);
    else if (pattern == WALL_BOULDERS || pattern == WALL_LOGS) {
        add_rounded_block(canvas, block, bits);
    } else add_box(canvas->cr, block);
}

static void add_blocks(const Canvas *canvas, WallDot wall, int layer) {
    const Box top = wall.top;
    const bool tiles = canvas->scene->tiles;
    const int count =
        tiles ? MIN(canvas->material->blocks_per_cell, 2) : canvas->material->blocks_per_cell;
    const int joint = canvas->material->wall_pattern == WALL_LEAVES ? 0 : canvas->line;
    const Range blocks = {0, 0, tiles || wall.x % 2 ? count : 1, tiles || wall.y % 2 ? count : 1};
    FOR_EACH_IN(blocks, column, row) {
        const int left = column * top.width / blocks.right,
                  above = row * top.height / blocks.bottom;
        /* A joint is left only between blocks, and not at the wall's edge. */
        const bool more_right =
                       column + 1 < blocks.right || dot_is_wall(canvas->scene, wall.x + 1, wall.y),
                   more_below = row + 1 < blocks.bottom || !wall.has_face;
        const Box block = {top.x + left, top.y + above,
                           (column + 1) * top.width / blocks.right - left - more_right * joint,
                           (row + 1) * top.height / blocks.bottom - above - more_below * joint};
        add_block(canvas, block, noise_bits(wall.x, wall.y, 8 * row + column), layer);
    }
}

/* Shadows fall only inside the maze, since what is outside is not ours to darken. */
static void draw_shadows(const Canvas *canvas) {
    cairo.save(canvas->cr);
    clip_to_maze(canvas, 0);
    set_translucent(canvas->cr, SHADOW, 0.2);
    fill_walls(canvas, add_shadow, canvas->layout.pitch / 8);
    if (!canvas->options->few_colours) fill_walls(canvas, add_shadow, canvas->layout.pitch / 16);
    cairo.restore(canvas->cr);
}

static void paint_walls(const Canvas *canvas, WallShape *add, int variant, Colour colour) {
    draw_set_colour(canvas->cr, colour);
    fill_walls(canvas, add, variant);
}

void draw_screen_walls(const Canvas *canvas) {
    const Colour wall = canvas->material->wall;
    const bool plain = canvas->layout.pitch < MIN_PITCH_FOR_DETAIL;
    if (!plain) {
        draw_shadows(canvas);
        paint_walls(canvas, add_body, canvas->line, darker(wall, 80));
    }
    paint_walls(canvas, add_body, 0, darker(wall, 48));
    if (!plain) paint_walls(canvas, add_face_joints, 0, darker(wall, 64));
    paint_walls(canvas, add_top, 0, plain ? wall : darker(wall, 30));
    if (plain) return;
    /* There are thousands of curves here, and they need not be exact. */
    cairo.save(canvas->cr);
    /* The fog ends at the maze's outline, so a leaf beyond that would stay bright. */
    if (canvas->scene->foggy) clip_to_maze(canvas, canvas->line);
    cairo.set_tolerance(canvas->cr, 0.4);
    cairo.set_antialias(canvas->cr,
                        canvas->options->few_colours ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_FAST);
    paint_walls(canvas, add_blocks, PLAIN_BLOCKS, darker(wall, 4));
    paint_walls(canvas, add_blocks, PALE_BLOCKS, lighter(wall, 6));
    paint_walls(canvas, add_blocks, HIGHLIGHTS, wall_highlight_colour(canvas->material));
    cairo.restore(canvas->cr);
}
