/* Fits a maze, its legend and its code into a box on a page. */
#include "maze_image.h"
#include "pdf.h"

#include <mazeplay/formats/export/legend.h>
#include <mazeplay/formats/export/pixel_buffer.h>

#include <stdlib.h>
#include <string.h>

/* In points. A maze is rotated only if its cells would be smaller than PENCIL_CELL, and rotating
 * enlarges them by MIN_ROTATION_GAIN. */
enum { MAX_CELL = 48, PENCIL_CELL = 11, MIN_FONT_SIZE = 4 };
static const double MIN_ROTATION_GAIN = 1.25;
/* In the layout's pixels. Cairo rounds to a 256th of a point, which would spoil anything finer. */
enum { MAX_PICTURE_SIDE = 32767 };

static const char *meaning_of(const Piece *piece) {
    static const char *const meanings[SHAPES] = {
        [SHAPE_KEY] = "a key opens the door with its letter",
        [SHAPE_DOOR] = "a door: fetch its key first",
        [SHAPE_GEM] = "gather every gem before the goal",
        [SHAPE_MONSTER] = "a beast that chases you",
        [SHAPE_ICE] = "ice: slide on until you are off it or are stopped",
        [SHAPE_BRIDGE] = "a bridge: go straight over or under it, and never turn",
        [SHAPE_PORTAL] = "a portal takes you to its twin",
        [SHAPE_LEVER] = "a lever opens the closed gates and closes the open ones",
        [SHAPE_GATE] = "a closed gate",
        [SHAPE_CRACK] = "a crack bears you only once"};
    const PieceShape shape = piece->kind->shape;
    return shape == SHAPE_GATE && piece->id ? "an open gate" : meanings[shape];
}

static void explain_stairs(PictureLegend *legend, const Maze *maze) {
    bool up = false, down = false, both = false;
    for (Cell cell = 0; maze->floors > 1 && cell < maze->size; cell++) {
        const MapFeature stairs = cell_stairs(maze, cell);
        up |= stairs == MAP_UP;
        down |= stairs == MAP_DOWN;
        both |= stairs == MAP_UP_AND_DOWN;
    }
    if (up)
        legend_add(legend, feature_symbol(FEATURE_UP),
                   "stairs up to the same spot on the next floor");
    if (down) legend_add(legend, feature_symbol(FEATURE_DOWN), "stairs down");
    if (both) legend_add(legend, feature_symbol(FEATURE_UP | FEATURE_DOWN), "stairs both ways");
}

/* Each shape is shown by its piece with the lowest id, and a gate in each state that it has. */
static void explain_pieces(PictureLegend *legend, const Pieces *pieces) {
    const Piece *examples[SHAPES][2] = {{NULL}};
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i],
                    **example =
                        &examples[piece->kind->shape][piece_is(piece, PIECE_TOGGLES) && piece->id];
        if (!*example || piece->id < (*example)->id) *example = piece;
    }
    for (size_t i = 0; i < (size_t)2 * SHAPES; i++) {
        const Piece *piece = examples[i / 2][i % 2];
        if (piece) legend_add(legend, piece_symbol(piece), meaning_of(piece));
    }
}

static void fill_legend(PictureLegend *legend, const Drawing *drawing) {
    legend_add(legend, feature_symbol(FEATURE_START), "start");
    legend_add(legend, feature_symbol(FEATURE_GOAL), "goal");
    explain_stairs(legend, drawing->maze);
    explain_pieces(legend, drawing->pieces);
}

/* Returns the code's height, and with no `cr` only measures. The font shrinks before the line is
 * broken, so that the code can be copied in one piece. */
static double draw_code(cairo_t *cr, const PdfSlot *slot, const char *code, double top) {
    if (!code) return 0;
    const PdfBox box = slot->box;
    Font font = font_fitted((Font){FACE_MONOSPACE, 0.85 * slot->font_size, INK_GREY}, code,
                            0.99 * box.width);
    font.size = MAX(MIN_FONT_SIZE, font.size);
    const size_t length = strlen(code), per_line = (size_t)(box.width / font_width(font, "M"));
    double height = 0.45 * font.size;
    for (size_t at = 0; at < length; at += per_line) {
        char line[MAX_LINE_BYTES];
        height += 1.15 * font.size;
        if (cr)
            draw_text(cr, font, box.left + box.width / 2, top + height, ANCHOR_MIDDLE,
                      PRINT(line, "%.*s", (int)per_line, code + at));
    }
    return height;
}

typedef struct {
    int across; /* floors in a row */
    bool rotated;
    double scale;
    double width, height; /* in the layout's pixels, before any rotation */
} PageFit;

static PageFit fit_floors(const ImageLayout *layout, int floors, double width, double height) {
    PageFit best = {.across = 1, .scale = -1};
    for (int across = 1; across <= floors; across++) {
        const int down = (floors + across - 1) / across;
        PageFit fit = {.across = across,
                       .width =
                           (double)across * (layout->floor_width + layout->margin) + layout->margin,
                       .height = (double)down * (layout->floor_height + 2 * layout->margin)};
        /* Only the inner part of the margin holds an arrow. */
        fit.scale = MIN(width / (fit.width - 0.7 * layout->margin),
                        height / (fit.height - (floors > 1 ? 0 : 0.5) * layout->margin));
        if (fit.scale > best.scale) best = fit;
    }
    return best;
}

static PageFit fit_page(const ImageLayout *layout, int floors, PdfRotation rotation, double width,
                        double height) {
    const double pitch = layout->wall_size + layout->cell_size;
    PageFit fit = fit_floors(layout, floors, width, height);
    const PageFit rotated = fit_floors(layout, floors, height, width);
    if (rotation == ROTATION_AUTO
            ? fit.scale * pitch < PENCIL_CELL && rotated.scale > MIN_ROTATION_GAIN * fit.scale
            : rotation == ROTATION_SIDEWAYS) {
        fit = rotated;
        fit.rotated = true;
    }
    fit.scale = MIN(fit.scale, MAX_CELL / pitch);
    return fit;
}

static bool draw_tile(MazeImage *image, ImageRect tile, void *cr, Error *error) {
    return maze_image_draw(image, cr, tile, error) && cairo_check(cairo.status(cr), error);
}

static bool draw_fitted(cairo_t *cr, const Drawing *drawing, PageFit fit, Point middle,
                        Error *error) {
    MazeImage image = {drawing, DRAW_INK, .across = fit.across};
    cairo.save(cr);
    cairo.translate(cr, middle.x, middle.y);
    if (fit.rotated) cairo.transform(cr, &(cairo_matrix_t){.yx = -1, .xy = 1});
    cairo.scale(cr, fit.scale, fit.scale);
    cairo.translate(cr, -fit.width / 2, -fit.height / 2);
    const bool ok = maze_image_each_tile(&image, draw_tile, cr, error);
    maze_image_draw_labels(&image, cr, INK_BLACK);
    cairo.restore(cr);
    scene_free(&image.scene);
    return ok;
}

static bool draw_in_slot(cairo_t *cr, PdfSlot *slot, const Drawing *drawing, Error *error) {
    const Maze *maze = drawing->maze;
    const ImageLayout *layout = &drawing->layout;
    const PdfBox box = slot->box;
    PictureLegend legend = {DRAW_INK, .font = {FACE_PLAIN, slot->font_size, INK_BLACK}};
    if (slot->has_legend) fill_legend(&legend, drawing);
    /* The code of a large drawn maze is left out, or it would crowd the maze off the page. */
    const char *code =
        draw_code(NULL, slot, drawing->doc->code, 0) < box.height / 5 ? drawing->doc->code : NULL;
    const double legend_height = legend_draw(NULL, &legend, 0, 0, box.width),
                 maze_height = box.height - legend_height - draw_code(NULL, slot, code, 0);
    const PageFit fit = fit_page(layout, maze->floors, slot->rotation, box.width, maze_height);
    slot->rotation = fit.rotated ? ROTATION_SIDEWAYS : ROTATION_NONE;
    if (MAX(fit.width, fit.height) > MAX_PICTURE_SIDE ||
        fit.scale * (layout->wall_size + layout->cell_size) <= slot->min_cell)
        return fail(error, "%s is too fine to print at this size; %s",
                    grid_size_text(maze->grid, maze->width, maze->height).text,
                    slot->min_cell > 0 ? "give a smaller size, or put fewer on a page" : "use svg");
    if (!draw_fitted(cr, drawing, fit, (Point){box.left + box.width / 2, box.top + maze_height / 2},
                     error))
        return false;
    legend_draw(cr, &legend, box.left, box.top + maze_height, box.width);
    draw_code(cr, slot, code, box.top + maze_height + legend_height);
    return true;
}

bool pdf_draw_maze(cairo_t *cr, PdfSlot *slot, const MazeDocument *doc, Error *error) {
    Drawing drawing = drawing_of(doc, FORMAT_PDF);
    drawing.layout = drawing_layout(&drawing);
    const bool ok = drawing_trace_route(&drawing, error) && draw_in_slot(cr, slot, &drawing, error);
    free(drawing.route_sides);
    return ok;
}
