/* Lines of text on a Cairo surface, set by Pango in the fonts that are installed. Pango is loaded
 * on first use, as Cairo is. Text is never hinted, so its width is in proportion to its size. */
#ifndef MAZEPLAY_FORMATS_DRAW_TEXT_H
#define MAZEPLAY_FORMATS_DRAW_TEXT_H

#include <mazeplay/formats/draw.h>

typedef enum { FACE_PLAIN, FACE_BOLD, FACE_MONOSPACE, FACE_SERIF, FACES } FontFace;

typedef struct {
    FontFace face;
    double size;
    Colour colour;
} Font;

/* The point of the baseline that is given. */
typedef enum { ANCHOR_LEFT, ANCHOR_MIDDLE, ANCHOR_RIGHT } TextAnchor;

/* Takes a name of CSS, or hex digits with or without a #. It needs no font. */
bool colour_parse(const char *name, Colour *colour, Error *error);

/* Loads Cairo and Pango, and fails if no font is installed. Call it before anything below. */
bool fonts_load(Error *error);

/* Longer text would overflow Pango's coordinates. It is infinitely wide, and is not drawn. */
enum { MAX_LINE_BYTES = 4096 };

/* Fails unless the text is one line of UTF-8. Names a character that no font has. */
bool fonts_check(const char *text, Error *error);
double font_width(Font font, const char *text);
/* The font, made smaller if the text would be wider than `width`. */
Font font_fitted(Font font, const char *text, double width);
void draw_text(cairo_t *cr, Font font, double x, double y, TextAnchor anchor, const char *text);
/* Breaks the text into lines of that width, and returns their height. With no `cr` it only
 * measures. */
double draw_paragraph(cairo_t *cr, Font font, double left, double top, double width,
                      TextAnchor anchor, const char *text);

#endif
