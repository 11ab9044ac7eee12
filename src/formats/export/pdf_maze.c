/* Fits a maze into a box on a page, with its arrows and its cartoons. */
#include "maze_image.h"
#include "pdf.h"

#include <stdlib.h>

/* A maze is laid on its side only if its cells would be under PENCIL_CELL points, and that enlarges
 * them by MIN_ROTATION_GAIN. */
enum { PENCIL_CELL = 11 };
static const double MIN_ROTATION_GAIN = 1.25;
/* In the layout's pixels. Cairo rounds to a 256th of a point, which would spoil a larger picture.
 */
enum { USUAL_PITCH = 100, MIN_PITCH = 2, MAX_PICTURE_SIDE = 32767 };
/* The margin holds the arrows and the names of the floors. It and the cartoons are shares of the
 * box, so that they can be seen however fine the maze is. */
static const double MARGIN_SHARE = 0.065, CARTOON_SHARE = 0.15;

/* It holds pointers into itself, and must not be moved. Its lengths are the layout's pixels. */
typedef struct {
    MazeDocument doc;
    Drawing drawing;
    MazeImage image;
    const MazeLook *look;
    double scale;    /* points to the pixel */
    Point low, high; /* the corners of all that is drawn */
    struct {
        Point middle;
        double size;
    } cartoons[CARTOON_ENDS];
} MazeFit;

static int pitch_of(const MazeFit *fit) {
    return fit->drawing.layout.wall_size + fit->drawing.layout.cell_size;
}

static void set_layout(MazeFit *fit, double wall_share) {
    const Maze *maze = fit->doc.maze;
    const Point extent = maze_extent(maze);
    /* The gaps between hexagons and in rings are half as wide as a square's. */
    if (maze->grid == GRID_HEX || maze->grid == GRID_POLAR) wall_share = fmin(wall_share, 0.14);
    const int pitch = clamp((int)(MAX_PICTURE_SIDE / 1.5 / fmax(extent.x * maze->floors, extent.y)),
                            MIN_PITCH, USUAL_PITCH),
              wall = maze->tiles ? 0 : MAX(1, (int)lround(wall_share * pitch));
    fit->doc.picture = (PictureOptions){wall, pitch - wall, true, fit->look->ink};
    fit->drawing = drawing_of(&fit->doc, FORMAT_PDF);
    ImageLayout *layout = &fit->drawing.layout;
    *layout = drawing_layout(&fit->drawing);
    if (fit->look->closed) layout->entrance.exists = layout->exit.exists = false;
}

static void include(MazeFit *fit, Point middle, double size) {
    fit->low =
        (Point){fmin(fit->low.x, middle.x - size / 2), fmin(fit->low.y, middle.y - size / 2)};
    fit->high =
        (Point){fmax(fit->high.x, middle.x + size / 2), fmax(fit->high.y, middle.y + size / 2)};
}

static Point cell_middle(const MazeFit *fit, Cell cell) {
    const ImageRect area = maze_image_cell(&fit->image, cell);
    return (Point){area.left + area.width / 2.0, area.top + area.height / 2.0};
}

static bool covers_maze(const MazeFit *fit, Point middle, double size) {
    const Maze *maze = fit->doc.maze;
    const double reach = 0.6 * size + (maze->grid == GRID_TRIANGLE ? 1.1 : 0.8) * pitch_of(fit);
    for (Cell cell = 0; cell < maze->size; cell++)
        if (!maze_is_solid(maze, cell) && point_distance(middle, cell_middle(fit, cell)) < reach)
            return true;
    for (int floor = 0; maze->floors > 1 && floor < maze->floors; floor++) {
        const FloorLabel label = maze_image_floor_label(&fit->image, floor);
        if (point_distance(middle, label.at) < 0.6 * size + 2 * label.size) return true;
    }
    return false;
}

/* A cartoon stands behind the arrow, as far out as it must to be clear of the maze. Where there is
 * no room near the arrow, it stands in its cell. */
static void place_end(MazeFit *fit, CartoonEnd end, double cartoon_size) {
    enum { MAX_STEPS = 12 };
    const Maze *maze = fit->doc.maze;
    const ImageLayout *layout = &fit->drawing.layout;
    const WallGap *gap = end == CARTOON_START ? &layout->entrance : &layout->exit;
    fit->cartoons[end].middle = cell_middle(fit, end == CARTOON_START ? maze->start : *maze->goals);
    fit->cartoons[end].size = 0.85 * layout->cell_size;
    if (!gap->exists) return;
    const GapArrow arrow = maze_image_arrow(&fit->image, gap);
    include(fit, arrow.middle, arrow.size);
    if (!fit->look->cartoon) return;
    for (int step = 0; step < MAX_STEPS; step++) {
        const Point middle =
            point_towards(arrow.middle, arrow.outward,
                          0.6 * (arrow.size + cartoon_size) + step * cartoon_size / 8);
        if (covers_maze(fit, middle, cartoon_size) ||
            (end == CARTOON_GOAL &&
             point_distance(middle, fit->cartoons[CARTOON_START].middle) < cartoon_size))
            continue;
        fit->cartoons[end].middle = middle;
        fit->cartoons[end].size = cartoon_size;
        include(fit, middle, cartoon_size);
        return;
    }
}

/* It grows a little with large cells. An arrow that is wider than a cell would touch the walls of a
 * shape's outline. */
static int margin_for(const MazeFit *fit, double box_side) {
    const Maze *maze = fit->doc.maze;
    const double pitch = pitch_of(fit),
                 least = MARGIN_SHARE * (maze->floors > 1 ? 1.3 : 1) * box_side / fit->scale,
                 most = maze->shaped && maze->floors == 1 ? 2.4 * pitch : MAX_PICTURE_SIDE;
    return (int)ceil(fmin(most, fmax(least, fmin(pitch, 1.5 * least))));
}

/* What stands round the maze has its size in points, so in pixels it depends on the scale. A few
 * rounds settle both. */
static void fit_across(MazeFit *fit, int across, double width, double height) {
    enum { ROUNDS = 5 };
    ImageLayout *layout = &fit->drawing.layout;
    const double side = fmin(width, height), largest = fit->look->max_cell / pitch_of(fit);
    const bool has_floors = fit->doc.maze->floors > 1;
    fit->image.across = across;
    fit->scale = fmin(largest, fmin(width / layout->floor_width, height / layout->floor_height));
    for (int round = 0; round < ROUNDS; round++) {
        layout->margin = margin_for(fit, side);
        const ImageRect whole = maze_image_area(&fit->image);
        const double unused = layout->margin * (has_floors ? 0.3 : 1);
        fit->low = (Point){unused, has_floors ? 0 : unused};
        fit->high = (Point){whole.width - unused, whole.height - unused};
        for (CartoonEnd end = 0; end < CARTOON_ENDS; end++)
            place_end(fit, end, CARTOON_SHARE * side / fit->scale);
        fit->scale = fmin(
            largest, fmin(width / (fit->high.x - fit->low.x), height / (fit->high.y - fit->low.y)));
    }
}

/* Tries each number of floors in a row. Returns the points from one cell to the next. */
static double fit_floors(MazeFit *fit, PdfBox box, bool rotated) {
    const double width = fmax(1, rotated ? box.height : box.width),
                 height = fmax(1, rotated ? box.width : box.height);
    int best = 1;
    double best_scale = 0;
    for (int across = 1; across <= fit->doc.maze->floors; across++) {
        fit_across(fit, across, width, height);
        if (fit->scale >= best_scale) best = across;
        best_scale = fmax(best_scale, fit->scale);
    }
    if (best != fit->image.across) fit_across(fit, best, width, height);
    return fit->scale * pitch_of(fit);
}

/* Returns whether the maze is laid on its side. */
static bool fit_maze(MazeFit *fit, const MazeDocument *doc, const MazeLook *look, PdfBox box) {
    *fit = (MazeFit){*doc, .look = look};
    fit->image = (MazeImage){&fit->drawing, look->style, .round_walls = look->round_walls};
    set_layout(fit, look->wall_share);
    bool rotated = look->rotation == ROTATION_SIDEWAYS;
    double cell = fit_floors(fit, box, rotated);
    if (look->rotation == ROTATION_AUTO && cell < PENCIL_CELL) {
        const double sideways = fit_floors(fit, box, true);
        rotated = sideways > MIN_ROTATION_GAIN * cell;
        if (rotated) cell = sideways;
    }
    set_layout(fit, fmin(look->wall_share, look->max_wall / cell));
    fit_floors(fit, box, rotated);
    return rotated;
}

MazeMeasure pdf_measure_maze(const MazeDocument *doc, const MazeLook *look, PdfBox box) {
    MazeFit fit;
    const bool rotated = fit_maze(&fit, doc, look, box);
    return (MazeMeasure){fit.scale * pitch_of(&fit), rotated ? ROTATION_SIDEWAYS : ROTATION_NONE};
}

static bool draw_tile(MazeImage *image, ImageRect tile, void *cr, Error *error) {
    return maze_image_draw(image, cr, tile, error) && cairo_check(cairo.status(cr), error);
}

static void draw_cartoons(cairo_t *cr, const MazeFit *fit) {
    for (CartoonEnd end = 0; fit->look->cartoon && end < CARTOON_ENDS; end++) {
        const Point middle = fit->cartoons[end].middle;
        const double size = fit->cartoons[end].size;
        /* In its cell it replaces the usual mark, unless the route has to be seen there. */
        if (!fit->doc.route) {
            cairo.arc(cr, middle.x, middle.y, 0.4 * size, 0, FULL_TURN);
            draw_set_colour(cr, 0xffffff);
            cairo.fill(cr);
        }
        draw_cartoon(cr, fit->look->cartoon, end, middle, size);
    }
}

bool pdf_draw_maze(cairo_t *cr, const MazeDocument *doc, const MazeLook *look, PdfBox box,
                   Error *error) {
    const Maze *maze = doc->maze;
    Colour colours[SCENE_COLOURS] = {[COLOUR_HINT] = look->route};
    MazeFit fit;
    const bool rotated = fit_maze(&fit, doc, look, box);
    if (fmax(fit.high.x, fit.high.y) > MAX_PICTURE_SIDE)
        return fail(error, "%s is too fine to print at this size; use svg",
                    grid_size_text(maze->grid, maze->width, maze->height).text);
    fit.image.colours = colours;
    fit.image.route_width = fmin(fit.drawing.layout.cell_size / 3.0, look->max_route / fit.scale);
    cairo.save(cr);
    cairo.translate(cr, box.left + box.width / 2, box.top + box.height / 2);
    if (rotated) cairo.transform(cr, &(cairo_matrix_t){.yx = -1, .xy = 1});
    cairo.scale(cr, fit.scale, fit.scale);
    cairo.translate(cr, -(fit.low.x + fit.high.x) / 2, -(fit.low.y + fit.high.y) / 2);
    const bool ok = drawing_trace_route(&fit.drawing, error) &&
                    maze_image_each_tile(&fit.image, draw_tile, cr, error);
    maze_image_draw_labels(&fit.image, cr, INK_BLACK);
    draw_cartoons(cr, &fit);
    cairo.restore(cr);
    scene_free(&fit.image.scene);
    free(fit.drawing.route_sides);
    return ok;
}
