#include "pdf_maze.h"
#include "vector.h"

#include <stdlib.h>
#include <string.h>

/* In points. A maze is rotated only if its cells would be smaller than PENCIL_CELL, and rotating
 * enlarges them by MIN_ROTATION_GAIN. */
enum { MAX_CELL = 48, PENCIL_CELL = 11, MIN_FONT_SIZE = 4 };
static const double LINE_SPACING = 1.6, MIN_ROTATION_GAIN = 1.25;

/* Everything is black, or a grey that a photocopy keeps apart from black. */
static double grey_of(VectorColour colour) {
    static const double greys[VEC_COLOURS] = {
        [VEC_ROUTE] = 0.55, [VEC_ICE] = 0.85, [VEC_BACKGROUND] = 1};
    return greys[colour];
}

static void begin_path(void *context, VectorColour colour, double width) {
    /* A route is drawn bolder, since it has no colour to set it apart. */
    pdf_begin_stroke(context, grey_of(colour), colour == VEC_ROUTE ? 1.6 * width : width,
                     colour == VEC_ROUTE);
}

static void path_to(void *context, Point to, bool drawn) {
    pdf_path_to(context, to.x, to.y, drawn);
}

static void end_path(void *context) {
    pdf_stroke(context);
}

static long parse_number(const char **at) {
    char *end;
    const long number = strtol(*at, &end, 10);
    *at = end;
    return number;
}

static void draw_symbol(void *context, const VectorSymbol *symbol, Point at, double size,
                        unsigned quarter_turns) {
    Pdf *pdf = context;
    long x = 0, y = 0;
    pdf_push_transform(pdf, at.x, at.y, size / 100, quarter_turns);
    pdf_begin_fill(pdf, grey_of(symbol->colour));
    for (const char *path = symbol->polygons; path && *path;) {
        const char command = *path++;
        if (command == 'z') continue;
        if (command != 'V') x = parse_number(&path);
        if (command != 'H') y = parse_number(&path);
        pdf_path_to(pdf, (double)x, (double)y, command != 'M');
    }
    pdf_fill(pdf);
    if (symbol->radius) pdf_disc(pdf, symbol->disc_x, 0, symbol->radius);
    pdf_fill(pdf);
    pdf_pop_transform(pdf);
}

static void draw_label(void *context, Point at, double size, VectorColour colour,
                       const char *text) {
    pdf_text(context, (PdfFont){size, grey_of(colour), true}, at.x, at.y, 0.5, text);
}

typedef struct {
    const VectorSymbol *symbol;
    const Piece *piece; /* NULL for a marker */
} PdfLegendEntry;

typedef struct {
    PdfLegendEntry entries[MARKER_COUNT + SHAPES];
    int count;
} PdfLegend;

static PdfLegend legend_for(const Drawing *drawing) {
    const Maze *maze = drawing->maze;
    const Piece *examples[SHAPES] = {NULL};
    bool shown[MARKER_COUNT] = {[MARKER_START] = true, [MARKER_GOAL] = true};
    PdfLegend legend = {0};
    for (Cell cell = 0; cell < maze->size; cell++)
        if (cell_stairs(maze, cell) != MAP_FLOOR)
            shown[stairs_marker(cell_stairs(maze, cell))] = true;
    for (size_t i = drawing->pieces->count; i--;) {
        const Piece *piece = &drawing->pieces->list[i], **example = &examples[piece->kind->shape];
        if (!*example || piece->id <= (*example)->id) *example = piece;
    }
    for (size_t marker = 0; marker < MARKER_COUNT; marker++)
        if (shown[marker])
            legend.entries[legend.count++] = (PdfLegendEntry){&MARKER_SYMBOLS[marker], NULL};
    for (size_t shape = 0; shape < SHAPES; shape++)
        if (examples[shape])
            legend.entries[legend.count++] =
                (PdfLegendEntry){&PIECE_SYMBOLS[shape], examples[shape]};
    return legend;
}

static double entry_width(const Pdf *pdf, PdfFont font, PdfLegendEntry entry) {
    return 3.3 * font.size + pdf_text_width(pdf, font, entry.symbol->meaning);
}

/* Returns the legend's height. With no `backend` it only measures. */
static double draw_legend(Pdf *pdf, const VectorBackend *backend, const PdfSlot *slot,
                          const PdfLegend *legend, double top) {
    const PdfFont font = {.size = slot->font_size};
    double height = 0;
    for (int first = 0, end; first < legend->count; first = end) {
        double width = entry_width(pdf, font, legend->entries[first]);
        for (end = first + 1;
             end < legend->count &&
             width + entry_width(pdf, font, legend->entries[end]) <= slot->box.width;
             end++)
            width += entry_width(pdf, font, legend->entries[end]);
        height += LINE_SPACING * font.size;
        double x = slot->box.left + (slot->box.width - width) / 2;
        for (const PdfLegendEntry *entry = legend->entries + first;
             backend && entry < legend->entries + end; entry++) {
            const Point at = {x + 1.3 * font.size, top + height - 0.75 * font.size};
            if (entry->piece) vector_draw_piece(backend, entry->piece, at, 1.4 * font.size);
            else draw_symbol(pdf, entry->symbol, at, 1.4 * font.size, 0);
            pdf_text(pdf, font, x + 2.6 * font.size, at.y + 0.35 * font.size, 0,
                     entry->symbol->meaning);
            x += entry_width(pdf, font, *entry);
        }
    }
    return height;
}

/* Returns the code's height, and only measures unless `drawn`. The font shrinks before the line is
 * broken, so that the code can be copied in one piece. */
static double draw_code(Pdf *pdf, bool drawn, const PdfSlot *slot, const char *code, double top) {
    PdfFont font = {.size = 0.85 * slot->font_size, .grey = 0.3};
    double height = 0;
    if (!code) return 0;
    font.size = MAX(MIN_FONT_SIZE,
                    font.size * MIN(1, 0.99 * slot->box.width / pdf_text_width(pdf, font, code)));
    while (*code) {
        char line[PDF_MAX_TEXT + 1];
        size_t length = strlen(PRINT(line, "%.*s", PDF_MAX_TEXT, code));
        while (length > 1 && pdf_text_width(pdf, font, line) > slot->box.width)
            line[--length] = '\0';
        height += (height > 0 ? 1.15 : LINE_SPACING) * font.size;
        if (drawn)
            pdf_text(pdf, font, slot->box.left + slot->box.width / 2, top + height, 0.5, line);
        code += length;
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

bool pdf_draw_maze(Pdf *pdf, PdfSlot *slot, const MazeDocument *doc, Error *error) {
    const Maze *maze = doc->maze;
    Drawing drawing = drawing_of(doc, FORMAT_PDF);
    drawing.layout = drawing_layout(&drawing);
    const ImageLayout layout = drawing.layout;
    const PdfLegend legend = slot->has_legend ? legend_for(&drawing) : (PdfLegend){0};
    const VectorBackend backend = {pdf,         begin_path, path_to, end_path,
                                   draw_symbol, draw_label, NULL};
    const PdfBox box = slot->box;
    /* The code of a large drawn maze is left out, or it would crowd the maze off the page. */
    const char *code =
        draw_code(pdf, false, slot, doc->code, 0) < box.height / 5 ? doc->code : NULL;
    const double legend_height = draw_legend(pdf, NULL, slot, &legend, 0),
                 maze_height = box.height - legend_height - draw_code(pdf, false, slot, code, 0);
    const PageFit fit = fit_page(&layout, maze->floors, slot->rotation, box.width, maze_height);
    slot->rotation = fit.rotated ? ROTATION_SIDEWAYS : ROTATION_NONE;
    if (MAX(fit.width, fit.height) > PDF_MAX_COORDINATE ||
        fit.scale * (layout.wall_size + layout.cell_size) <= slot->min_cell)
        return fail(error, "%dx%d is too fine to print at this size; %s", maze->width, maze->height,
                    slot->min_cell > 0 ? "give a smaller size, or put fewer on a page" : "use svg");
    const double half_width = fit.scale * fit.width / 2, half_height = fit.scale * fit.height / 2;
    pdf_push_transform(pdf, box.left + box.width / 2 - (fit.rotated ? half_height : half_width),
                       box.top + maze_height / 2 + (fit.rotated ? half_width : -half_height),
                       fit.scale, fit.rotated ? WEST : NORTH);
    const bool ok = vector_draw_maze(&backend, &drawing, fit.across, error);
    pdf_pop_transform(pdf);
    draw_legend(pdf, &backend, slot, &legend, box.top + maze_height);
    draw_code(pdf, true, slot, code, box.top + maze_height + legend_height);
    return ok;
}
