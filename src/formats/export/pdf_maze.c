/* Fits a maze into a box on a page, with its arrows and the pictures at its ends. */
#include "maze_image.h"
#include "pdf.h"

#include <mazeplay/formats/export/legend.h>

#include <stdlib.h>

/* A maze is laid on its side only if its cells would be under PENCIL_CELL points, and that enlarges
 * them by MIN_ROTATION_GAIN. Far under the look's own limit, SMALL_ROTATION_GAIN will do. */
enum { PENCIL_CELL = 11 };
static const double MIN_ROTATION_GAIN = 1.25, SMALL_ROTATION_GAIN = 1.1;
/* In the layout's pixels. Cairo rounds to a 256th of a point, which would spoil a larger picture.
 */
enum { USUAL_PITCH = 100, MIN_PITCH = 2, MAX_PICTURE_SIDE = 32767 };
/* The margin holds the arrows and the names of the floors. It and the cartoons are shares of the
 * box, so that they can be seen however fine the maze is. */
static const double MARGIN_SHARE = 0.065, CARTOON_SHARE = 0.15;
/* In points, the size of a large dot or star. */
enum { LARGE_END = 14 };

static const unsigned END_FEATURES[CARTOON_ENDS] = {FEATURE_START, FEATURE_GOAL};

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
    } ends[CARTOON_ENDS];  /* the cartoons, or the large dot and star */
    bool has_spare_height; /* for the cartoons to stand above and below */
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

static bool marks_ends(const MazeLook *look) {
    return look->cartoon || look->large_ends;
}

/* The picture of an end stands behind the arrow, as far out as it must to be clear of the maze. If
 * there is height to spare it stands above or below, so that the maze has the whole width. */
static bool place_outside(MazeFit *fit, CartoonEnd end, GapArrow arrow, double size) {
    enum { MAX_STEPS = 24 };
    Point from = arrow.middle;
    double bearing = arrow.outward;
    if (fit->has_spare_height) {
        from.x = fmax(fit->low.x + size / 2, fmin(from.x, fit->high.x - size / 2));
        const double rise = cos(bearing), middle = maze_image_area(&fit->image).height / 2.0;
        bearing = (fabs(rise) > 0.1 ? rise > 0 : from.y < middle) ? 0 : FULL_TURN / 2;
    }
    for (int step = 0; step < MAX_STEPS; step++) {
        const Point middle =
            point_towards(from, bearing, 0.6 * (arrow.size + size) + step * size / 8);
        if (covers_maze(fit, middle, size) ||
            (end == CARTOON_GOAL && point_distance(middle, fit->ends[CARTOON_START].middle) < size))
            continue;
        fit->ends[end].middle = middle;
        fit->ends[end].size = size;
        include(fit, middle, size);
        return true;
    }
    return false;
}

/* With no gap, or no room outside it, an end is marked in its cell. */
static void place_end(MazeFit *fit, CartoonEnd end, double size) {
    const Maze *maze = fit->doc.maze;
    const ImageLayout *layout = &fit->drawing.layout;
    const WallGap *gap = end == CARTOON_START ? &layout->entrance : &layout->exit;
    bool outside = false;
    fit->ends[end].middle = cell_middle(fit, end == CARTOON_START ? maze->start : *maze->goals);
    fit->ends[end].size = 0.85 * layout->cell_size;
    if (gap->exists) {
        const GapArrow arrow = maze_image_arrow(&fit->image, gap);
        include(fit, arrow.middle, arrow.size);
        outside = marks_ends(fit->look) && place_outside(fit, end, arrow, size);
    }
    if (outside || fit->look->cartoon) fit->image.hidden_ends |= END_FEATURES[end];
}

/* It grows a little with large cells. An arrow that is wider than a cell would touch the walls of a
 * shape's outline, and it can be narrower if it is not the only mark outside. */
static int margin_for(const MazeFit *fit, double box_side) {
    const Maze *maze = fit->doc.maze;
    const double pitch = pitch_of(fit),
                 least = MARGIN_SHARE * (maze->floors > 1 ? 1.3 : 1) * box_side / fit->scale,
                 widest = marks_ends(fit->look) ? 1.6 : 2.4,
                 most = maze->shaped && maze->floors == 1 ? widest * pitch : MAX_PICTURE_SIDE;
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
    const double end_size = fit->look->cartoon ? CARTOON_SHARE * side : LARGE_END;
    fit->has_spare_height =
        fit->look->cartoon && !has_floors &&
        layout->floor_height * width / layout->floor_width + 3 * end_size < height;
    for (int round = 0; round < ROUNDS; round++) {
        layout->margin = margin_for(fit, side);
        const ImageRect whole = maze_image_area(&fit->image);
        const double unused = layout->margin * (has_floors ? 0.3 : 1);
        fit->low = (Point){unused, has_floors ? 0 : unused};
        fit->high = (Point){whole.width - unused, whole.height - unused};
        fit->image.hidden_ends = 0;
        for (CartoonEnd end = 0; end < CARTOON_ENDS; end++)
            place_end(fit, end, end_size / fit->scale);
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
    if (look->rotation == ROTATION_AUTO && cell < fmax(PENCIL_CELL, look->pencil_cell)) {
        const double sideways = fit_floors(fit, box, true);
        const bool far_too_fine = cell < 0.6 * look->pencil_cell;
        rotated = sideways > (far_too_fine ? SMALL_ROTATION_GAIN : MIN_ROTATION_GAIN) * cell;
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

static void draw_ends(cairo_t *cr, const MazeFit *fit) {
    for (CartoonEnd end = 0; end < CARTOON_ENDS; end++) {
        if (!(fit->image.hidden_ends & END_FEATURES[end])) continue;
        const Point middle = fit->ends[end].middle;
        /* A symbol leaves a margin in its square. */
        const double size = fit->ends[end].size, square = 1.4 * size;
        const Symbol symbol = feature_symbol(END_FEATURES[end]);
        if (fit->look->cartoon) draw_cartoon(cr, fit->look->cartoon, end, middle, size);
        else
            draw_symbol(cr, &symbol, fit->look->style, middle.x - square / 2, middle.y - square / 2,
                        square);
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
    draw_ends(cr, &fit);
    cairo.restore(cr);
    scene_free(&fit.image.scene);
    free(fit.drawing.route_sides);
    return ok;
}
