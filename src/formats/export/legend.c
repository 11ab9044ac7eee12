#include <mazeplay/formats/export/legend.h>

#include <math.h>
#include <string.h>

/* As multiples of the font's size. */
static const double LINE_HEIGHT = 1.8, SYMBOL_SIZE = 1.6, BEFORE_WORDS = 0.4, BETWEEN_ENTRIES = 1;

Symbol feature_symbol(unsigned features) {
    return (Symbol){
        .cell = {.features = (uint16_t)features, .ground = GROUND_FLOOR, .light = LIGHT_FULL}};
}

Symbol actor_symbol(ActorKind actor) {
    return (Symbol){SYMBOL_ACTOR, feature_symbol(0).cell, .actor = actor};
}

Symbol piece_symbol(const Piece *piece) {
    if (piece_is(piece, PIECE_HUNTER)) return actor_symbol(hunter_kind(piece));
    Symbol symbol = feature_symbol(0);
    cell_set_piece(&symbol.cell, *piece);
    return symbol;
}

void draw_symbol(cairo_t *cr, const Symbol *symbol, DrawStyle style, double x, double y,
                 double size) {
    const Actor actor = {.size = 1, .kind = (uint8_t)symbol->actor, .facing = SOUTH};
    switch (symbol->kind) {
    case SYMBOL_CELL: draw_cell_symbol(cr, &symbol->cell, style, x, y, size); return;
    case SYMBOL_ACTOR: draw_actor_symbol(cr, &actor, style, x, y, size); return;
    case SYMBOL_NUMBER:
        draw_text(cr, (Font){FACE_BOLD, 0.7 * size, symbol->colour}, x + size / 2, y + 0.73 * size,
                  ANCHOR_MIDDLE, "7");
        return;
    case SYMBOL_SQUARE:
        cairo.rectangle(cr, x + size * 0.1, y + size * 0.1, size * 0.8, size * 0.8);
        break;
    case SYMBOL_LINE: cairo.rectangle(cr, x, y + size * 0.38, size, size * 0.24); break;
    case SYMBOL_DISC: cairo.arc(cr, x + size / 2, y + size / 2, size * 0.36, 0, 2 * M_PI); break;
    }
    draw_set_colour(cr, symbol->colour);
    cairo.fill(cr);
}

void legend_add(PictureLegend *legend, Symbol symbol, const char *meaning) {
    for (int i = 0; i < legend->count; i++)
        if (strcmp(legend->entries[i].meaning, meaning) == 0) return;
    if (legend->count < (int)COUNT(legend->entries))
        legend->entries[legend->count++] = (LegendEntry){symbol, meaning};
}

static double entry_width(Font font, const LegendEntry *entry) {
    return (SYMBOL_SIZE + BEFORE_WORDS) * font.size + font_width(font, entry->meaning);
}

static void draw_line(cairo_t *cr, const PictureLegend *legend, int first, int end, double x,
                      double middle) {
    const Font font = legend->font;
    const double size = SYMBOL_SIZE * font.size;
    for (const LegendEntry *entry = legend->entries + first; entry < legend->entries + end;
         entry++) {
        draw_symbol(cr, &entry->symbol, legend->style, x, middle - size / 2, size);
        draw_text(cr, font, x + size + BEFORE_WORDS * font.size, middle + 0.33 * font.size,
                  ANCHOR_LEFT, entry->meaning);
        x += entry_width(font, entry) + BETWEEN_ENTRIES * font.size;
    }
}

double legend_draw(cairo_t *cr, const PictureLegend *legend, double left, double top,
                   double width) {
    const Font font = legend->font;
    double height = 0;
    for (int first = 0, end; first < legend->count; first = end) {
        double used = entry_width(font, &legend->entries[first]);
        for (end = first + 1; end < legend->count; end++) {
            const double more =
                BETWEEN_ENTRIES * font.size + entry_width(font, &legend->entries[end]);
            if (used + more > width) break;
            used += more;
        }
        height += LINE_HEIGHT * font.size;
        if (cr)
            draw_line(cr, legend, first, end, left + (width - used) / 2,
                      top + height - LINE_HEIGHT * font.size / 2);
    }
    return height;
}
