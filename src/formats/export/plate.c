#include "plate.h"

#include <string.h>

/* In points. A maze is laid on its side only to save cells that would be too fine for a pencil. */
enum { LARGEST_CELL = 48, PENCIL_CELL = 11, SMALLEST_TYPE = 4 };
static const double LEADING = 1.6, GAIN_FROM_TURNING = 1.25;

typedef struct {
    const Symbol *symbol;
    const Piece *piece; /* NULL for a sign */
} Entry;

typedef struct {
    Entry entries[SIGNS + SHAPES];
    int count;
} Key;

static Key key_for(const Drawing *drawing) {
    const GameFacts *game = drawing->figure->game;
    const Piece *examples[SHAPES] = {NULL};
    bool shown[SIGNS] = {[SIGN_START] = true, [SIGN_GOAL] = true};
    Key key = {0};
    for (Cell cell = 0; cell < drawing->maze->size; cell++)
        if (drawing_stairs(drawing, cell) != DOT_FLOOR)
            shown[stairs_sign(drawing_stairs(drawing, cell))] = true;
    for (size_t i = game ? game->pieces->count : 0; i--;) {
        const Piece *piece = &game->pieces->list[i], **example = &examples[piece->kind->shape];
        if (!*example || piece->id <= (*example)->id) *example = piece;
    }
    for (size_t sign = 0; sign < SIGNS; sign++)
        if (shown[sign]) key.entries[key.count++] = (Entry){&SIGN_SYMBOLS[sign], NULL};
    for (size_t shape = 0; shape < SHAPES; shape++)
        if (examples[shape])
            key.entries[key.count++] = (Entry){&PIECE_SYMBOLS[shape], examples[shape]};
    return key;
}

static double entry_width(const Pdf *pdf, Type type, Entry entry) {
    return 3.3 * type.size + pdf_text_width(pdf, type, entry.symbol->meaning);
}

/* Returns its height. With no `pen` it only measures. */
static double set_key(Pdf *pdf, const Pen *pen, const Plate *plate, const Key *key, double top) {
    const Type type = {.size = plate->type_size};
    double height = 0;
    for (int first = 0, end; first < key->count; first = end) {
        double width = entry_width(pdf, type, key->entries[first]);
        for (end = first + 1; end < key->count &&
                              width + entry_width(pdf, type, key->entries[end]) <= plate->box.width;
             end++)
            width += entry_width(pdf, type, key->entries[end]);
        height += LEADING * type.size;
        double x = plate->box.left + (plate->box.width - width) / 2;
        for (const Entry *entry = key->entries + first; pen && entry < key->entries + end;
             entry++) {
            const Point at = {x + 1.3 * type.size, top + height - 0.75 * type.size};
            if (entry->piece) trace_piece(pen, entry->piece, at, 1.4 * type.size);
            else pen->stamp(pdf, entry->symbol, at, 1.4 * type.size, 0);
            pdf_text(pdf, type, x + 2.6 * type.size, at.y + 0.35 * type.size, 0,
                     entry->symbol->meaning);
            x += entry_width(pdf, type, *entry);
        }
    }
    return height;
}

/* The same for the code. It shrinks before it breaks, so that it can be copied in one piece. */
static double set_code(Pdf *pdf, bool drawn, const Plate *plate, const char *code, double top) {
    Type type = {.size = 0.85 * plate->type_size, .grey = 0.3};
    double height = 0;
    if (!code) return 0;
    type.size = MAX(SMALLEST_TYPE,
                    type.size * MIN(1, 0.99 * plate->box.width / pdf_text_width(pdf, type, code)));
    while (*code) {
        char line[PDF_LONGEST_TEXT + 1];
        size_t length = strlen(PRINT(line, "%.*s", PDF_LONGEST_TEXT, code));
        while (length > 1 && pdf_text_width(pdf, type, line) > plate->box.width)
            line[--length] = '\0';
        height += (height > 0 ? 1.15 : LEADING) * type.size;
        if (drawn)
            pdf_text(pdf, type, plate->box.left + plate->box.width / 2, top + height, 0.5, line);
        code += length;
    }
    return height;
}

typedef struct {
    int across; /* floors in a row */
    bool turned;
    double scale;
    double width, height; /* in the page's pixels, before any turn */
} Fit;

static Fit fit_floors(const Page *page, int floors, double width, double height) {
    Fit best = {.across = 1, .scale = -1};
    for (int across = 1; across <= floors; across++) {
        const int down = (floors + across - 1) / across;
        Fit fit = {.across = across,
                   .width = (double)across * (page->floor_width + page->margin) + page->margin,
                   .height = (double)down * (page->floor_height + 2 * page->margin)};
        /* Only the inner part of the margin holds an arrow. */
        fit.scale = MIN(width / (fit.width - 0.7 * page->margin),
                        height / (fit.height - (floors > 1 ? 0 : 0.5) * page->margin));
        if (fit.scale > best.scale) best = fit;
    }
    return best;
}

static Fit fit_page(const Page *page, int floors, Lie lie, double width, double height) {
    const double pitch = page->wall + page->room;
    Fit fit = fit_floors(page, floors, width, height);
    const Fit turned = fit_floors(page, floors, height, width);
    if (lie == LIE_AS_FITS
            ? fit.scale * pitch < PENCIL_CELL && turned.scale > GAIN_FROM_TURNING * fit.scale
            : lie == LIE_ON_ITS_SIDE) {
        fit = turned;
        fit.turned = true;
    }
    fit.scale = MIN(fit.scale, LARGEST_CELL / pitch);
    return fit;
}

bool plate_draw(Pdf *pdf, Plate *plate, const Figure *figure, Error *error) {
    const Maze *maze = figure->maze;
    const Drawing drawing = drawing_of(figure);
    const Page page = page_for(&drawing, false);
    const Key key = plate->explained ? key_for(&drawing) : (Key){0};
    const Pen pen = pdf_pen(pdf);
    const Box box = plate->box;
    /* That of a large drawn maze would crowd the maze out. */
    const char *code =
        set_code(pdf, false, plate, figure->code, 0) < box.height / 5 ? figure->code : NULL;
    const double key_height = set_key(pdf, NULL, plate, &key, 0),
                 room = box.height - key_height - set_code(pdf, false, plate, code, 0);
    const Fit fit = fit_page(&page, maze->floors, plate->lie, box.width, room);
    plate->lie = fit.turned ? LIE_ON_ITS_SIDE : LIE_UPRIGHT;
    if (MAX(fit.width, fit.height) > PDF_REACH ||
        fit.scale * (page.wall + page.room) <= plate->least_cell)
        return fail(error, "%dx%d is too fine to print at this size; %s", maze->width, maze->height,
                    plate->least_cell > 0 ? "give a smaller size, or put fewer on a page"
                                          : "use svg");
    const double half_width = fit.scale * fit.width / 2, half_height = fit.scale * fit.height / 2;
    pdf_enter(pdf, box.left + box.width / 2 - (fit.turned ? half_height : half_width),
              box.top + room / 2 + (fit.turned ? half_width : -half_height), fit.scale,
              fit.turned ? WEST : NORTH);
    const bool ok = trace_drawing(&pen, &drawing, &page, fit.across, error);
    pdf_leave(pdf);
    set_key(pdf, &pen, plate, &key, box.top + room);
    set_code(pdf, true, plate, code, box.top + room + key_height);
    return ok;
}
