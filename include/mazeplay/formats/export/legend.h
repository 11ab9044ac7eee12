/* The symbols of a board, each by itself, and a key to them for PDF pages and GIFs. */
#ifndef MAZEPLAY_FORMATS_EXPORT_LEGEND_H
#define MAZEPLAY_FORMATS_EXPORT_LEGEND_H

#include <mazeplay/formats/draw/text.h>

typedef enum {
    SYMBOL_CELL,
    SYMBOL_ACTOR,
    SYMBOL_SQUARE,
    SYMBOL_LINE,
    SYMBOL_DISC,
    SYMBOL_NUMBER
} SymbolKind;

typedef struct {
    SymbolKind kind;
    SceneCell cell;
    ActorKind actor;
    Colour colour; /* of a square, a line, a disc or a number */
} Symbol;

Symbol feature_symbol(unsigned features);
Symbol actor_symbol(ActorKind actor);
Symbol piece_symbol(const Piece *piece);
/* Draws it in the square that has its top left corner at x, y. */
void draw_symbol(cairo_t *cr, const Symbol *symbol, DrawStyle style, double x, double y,
                 double size);

typedef struct {
    Symbol symbol;
    const char *meaning;
} LegendEntry;

typedef struct {
    DrawStyle style;
    Font font;
    LegendEntry entries[2 * SHAPES];
    int count;
} PictureLegend;

/* Does nothing if an entry has that meaning already. */
void legend_add(PictureLegend *legend, Symbol symbol, const char *meaning);
/* Draws the entries in centred lines, and returns their height. With no `cr` it only measures. */
double legend_draw(cairo_t *cr, const PictureLegend *legend, double left, double top, double width);

#endif
