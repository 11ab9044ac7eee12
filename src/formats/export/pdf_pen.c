#include "plate.h"

#include <stdlib.h>

static double grey_of(Tone tone) {
    static const double greys[TONES] = {[TONE_ROUTE] = 0.55, [TONE_ICE] = 0.85, [TONE_PAPER] = 1};
    return greys[tone];
}

static void begin_strokes(void *context, Tone tone, double width) {
    /* With no colour to set it apart, a route has to be bolder. */
    pdf_begin_stroke(context, grey_of(tone), tone == TONE_ROUTE ? 1.6 * width : width,
                     tone == TONE_ROUTE);
}

static void stroke(void *context, Point to, bool drawn) {
    pdf_step(context, to.x, to.y, drawn);
}

static void end_strokes(void *context) {
    pdf_stroke(context);
}

static long take_number(const char **at) {
    char *end;
    const long number = strtol(*at, &end, 10);
    *at = end;
    return number;
}

static void stamp(void *context, const Symbol *symbol, Point at, double size,
                  unsigned quarter_turns) {
    Pdf *pdf = context;
    long x = 0, y = 0;
    pdf_enter(pdf, at.x, at.y, size / 100, quarter_turns);
    pdf_begin_fill(pdf, grey_of(symbol->tone));
    for (const char *path = symbol->polygons; path && *path;) {
        const char command = *path++;
        if (command == 'z') continue;
        if (command != 'V') x = take_number(&path);
        if (command != 'H') y = take_number(&path);
        pdf_step(pdf, (double)x, (double)y, command != 'M');
    }
    pdf_fill(pdf);
    if (symbol->radius) pdf_disc(pdf, symbol->disc_x, 0, symbol->radius);
    pdf_fill(pdf);
    pdf_leave(pdf);
}

static void label(void *context, Point at, double size, Tone tone, const char *text) {
    pdf_text(context, (Type){size, grey_of(tone), true}, at.x, at.y, 0.5, text);
}

Pen pdf_pen(Pdf *pdf) {
    return (Pen){pdf, begin_strokes, stroke, end_strokes, stamp, label, NULL};
}
