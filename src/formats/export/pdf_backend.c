/* The vector back end for PDF. */
#include "pdf_maze.h"

#include <stdlib.h>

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

VectorBackend pdf_backend(Pdf *pdf) {
    return (VectorBackend){pdf, begin_path, path_to, end_path, draw_symbol, draw_label, NULL};
}
