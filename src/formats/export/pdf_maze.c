#include "pdf_maze.h"

#include <string.h>

/* In points. A maze is laid on its side only to save cells that would be too fine for a pencil. */
enum { MAX_CELL = 48, PENCIL_CELL = 11, MIN_FONT_SIZE = 4 };
static const double LINE_SPACING = 1.6, MIN_ROTATION_GAIN = 1.25;

typedef struct {
    const VectorSymbol *symbol;
    const Piece *piece; /* NULL for a sign */
} PdfLegendEntry;

typedef struct {
    PdfLegendEntry entries[MARKER_COUNT + SHAPES];
    int count;
} PdfLegend;

static PdfLegend legend_for(const Drawing *drawing) {
    const GameInfo *game = drawing->doc->game;
    const Piece *examples[SHAPES] = {NULL};
    bool shown[MARKER_COUNT] = {[MARKER_START] = true, [MARKER_GOAL] = true};
    PdfLegend key = {0};
    for (Cell cell = 0; cell < drawing->maze->size; cell++)
        if (drawing_stairs(drawing, cell) != MAP_FLOOR)
            shown[stairs_marker(drawing_stairs(drawing, cell))] = true;
    for (size_t i = game ? game->pieces->count : 0; i--;) {
        const Piece *piece = &game->pieces->list[i], **example = &examples[piece->kind->shape];
        if (!*example || piece->id <= (*example)->id) *example = piece;
    }
    for (size_t sign = 0; sign < MARKER_COUNT; sign++)
        if (shown[sign]) key.entries[key.count++] = (PdfLegendEntry){&MARKER_SYMBOLS[sign], NULL};
    for (size_t shape = 0; shape < SHAPES; shape++)
        if (examples[shape])
            key.entries[key.count++] = (PdfLegendEntry){&PIECE_SYMBOLS[shape], examples[shape]};
    return key;
}

static double entry_width(const Pdf *pdf, PdfFont type, PdfLegendEntry entry) {
    return 3.3 * type.size + pdf_text_width(pdf, type, entry.symbol->meaning);
}

/* Returns its height. With no `pen` it only measures. */
static double draw_legend(Pdf *pdf, const VectorBackend *pen, const PdfSlot *plate,
                          const PdfLegend *key, double top) {
    const PdfFont type = {.size = plate->font_size};
    double height = 0;
    for (int first = 0, end; first < key->count; first = end) {
        double width = entry_width(pdf, type, key->entries[first]);
        for (end = first + 1; end < key->count &&
                              width + entry_width(pdf, type, key->entries[end]) <= plate->box.width;
             end++)
            width += entry_width(pdf, type, key->entries[end]);
        height += LINE_SPACING * type.size;
        double x = plate->box.left + (plate->box.width - width) / 2;
        for (const PdfLegendEntry *entry = key->entries + first; pen && entry < key->entries + end;
             entry++) {
            const Point at = {x + 1.3 * type.size, top + height - 0.75 * type.size};
            if (entry->piece) vector_draw_piece(pen, entry->piece, at, 1.4 * type.size);
            else pen->symbol(pdf, entry->symbol, at, 1.4 * type.size, 0);
            pdf_text(pdf, type, x + 2.6 * type.size, at.y + 0.35 * type.size, 0,
                     entry->symbol->meaning);
            x += entry_width(pdf, type, *entry);
        }
    }
    return height;
}

/* The same for the code. It shrinks before it breaks, so that it can be copied in one piece. */
static double draw_code(Pdf *pdf, bool drawn, const PdfSlot *plate, const char *code, double top) {
    PdfFont type = {.size = 0.85 * plate->font_size, .grey = 0.3};
    double height = 0;
    if (!code) return 0;
    type.size = MAX(MIN_FONT_SIZE,
                    type.size * MIN(1, 0.99 * plate->box.width / pdf_text_width(pdf, type, code)));
    while (*code) {
        char line[PDF_MAX_TEXT + 1];
        size_t length = strlen(PRINT(line, "%.*s", PDF_MAX_TEXT, code));
        while (length > 1 && pdf_text_width(pdf, type, line) > plate->box.width)
            line[--length] = '\0';
        height += (height > 0 ? 1.15 : LINE_SPACING) * type.size;
        if (drawn)
            pdf_text(pdf, type, plate->box.left + plate->box.width / 2, top + height, 0.5, line);
        code += length;
    }
    return height;
}

typedef struct {
    int across; /* floors in a row */
    bool rotated;
    double scale;
    double width, height; /* in the page's pixels, before any turn */
} PageFit;

static PageFit fit_floors(const ImageLayout *page, int floors, double width, double height) {
    PageFit best = {.across = 1, .scale = -1};
    for (int across = 1; across <= floors; across++) {
        const int down = (floors + across - 1) / across;
        PageFit fit = {.across = across,
                       .width = (double)across * (page->floor_width + page->margin) + page->margin,
                       .height = (double)down * (page->floor_height + 2 * page->margin)};
        /* Only the inner part of the margin holds an arrow. */
        fit.scale = MIN(width / (fit.width - 0.7 * page->margin),
                        height / (fit.height - (floors > 1 ? 0 : 0.5) * page->margin));
        if (fit.scale > best.scale) best = fit;
    }
    return best;
}

static PageFit fit_page(const ImageLayout *page, int floors, PdfRotation lie, double width,
                        double height) {
    const double pitch = page->wall_size + page->cell_size;
    PageFit fit = fit_floors(page, floors, width, height);
    const PageFit turned = fit_floors(page, floors, height, width);
    if (lie == ROTATION_AUTO
            ? fit.scale * pitch < PENCIL_CELL && turned.scale > MIN_ROTATION_GAIN * fit.scale
            : lie == ROTATION_SIDEWAYS) {
        fit = turned;
        fit.rotated = true;
    }
    fit.scale = MIN(fit.scale, MAX_CELL / pitch);
    return fit;
}

bool pdf_draw_maze(Pdf *pdf, PdfSlot *plate, const MazeDocument *figure, Error *error) {
    const Maze *maze = figure->maze;
    const Drawing drawing = drawing_of(figure);
    const ImageLayout page = drawing_layout(&drawing, false);
    const PdfLegend key = plate->has_legend ? legend_for(&drawing) : (PdfLegend){0};
    const VectorBackend pen = pdf_backend(pdf);
    const PdfBox box = plate->box;
    /* That of a large drawn maze would crowd the maze out. */
    const char *code =
        draw_code(pdf, false, plate, figure->code, 0) < box.height / 5 ? figure->code : NULL;
    const double key_height = draw_legend(pdf, NULL, plate, &key, 0),
                 room = box.height - key_height - draw_code(pdf, false, plate, code, 0);
    const PageFit fit = fit_page(&page, maze->floors, plate->rotation, box.width, room);
    plate->rotation = fit.rotated ? ROTATION_SIDEWAYS : ROTATION_NONE;
    if (MAX(fit.width, fit.height) > PDF_MAX_COORDINATE ||
        fit.scale * (page.wall_size + page.cell_size) <= plate->min_cell)
        return fail(error, "%dx%d is too fine to print at this size; %s", maze->width, maze->height,
                    plate->min_cell > 0 ? "give a smaller size, or put fewer on a page"
                                        : "use svg");
    const double half_width = fit.scale * fit.width / 2, half_height = fit.scale * fit.height / 2;
    pdf_push_transform(pdf, box.left + box.width / 2 - (fit.rotated ? half_height : half_width),
                       box.top + room / 2 + (fit.rotated ? half_width : -half_height), fit.scale,
                       fit.rotated ? WEST : NORTH);
    const bool ok = vector_draw_maze(&pen, &drawing, &page, fit.across, error);
    pdf_pop_transform(pdf);
    draw_legend(pdf, &pen, plate, &key, box.top + room);
    draw_code(pdf, true, plate, code, box.top + room + key_height);
    return ok;
}
