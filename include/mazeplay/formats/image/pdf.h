/* Pages of lines, fills and text in shades of grey. Lengths are points, from the top left. A
 * failure in drawing sticks until pdf_close reports it. */
#ifndef MAZEPLAY_FORMATS_IMAGE_PDF_H
#define MAZEPLAY_FORMATS_IMAGE_PDF_H

#include <mazeplay/base.h>

#include <stdio.h>

typedef struct Pdf Pdf;

/* No coordinate can be larger. */
enum { PDF_MAX_COORDINATE = 32767 };

/* All pages are there from the start, and can be drawn on in any order. `title` may be NULL. */
Pdf *pdf_open(int pages, double width, double height, const char *title, Error *error);
void pdf_set_keywords(Pdf *pdf, const char *ascii);
void pdf_select_page(Pdf *pdf, int page);
/* Writes it unless `out` is NULL, and frees it. A failed write shows in ferror(out). */
bool pdf_close(Pdf *pdf, FILE *out, Error *error);

/* Until pdf_pop_transform the origin is here, scaled, and turned clockwise. */
void pdf_push_transform(Pdf *pdf, double x, double y, double scale, unsigned quarter_turns);
void pdf_pop_transform(Pdf *pdf);

/* A path is begun with its ink, 0 for black to 1 for white, and ended by the call of that name. */
void pdf_begin_stroke(Pdf *pdf, double grey, double width, bool round);
void pdf_begin_fill(Pdf *pdf, double grey);
void pdf_path_to(Pdf *pdf, double x, double y, bool drawn);
void pdf_disc(Pdf *pdf, double x, double y, double radius);
void pdf_stroke(Pdf *pdf);
void pdf_fill(Pdf *pdf);

typedef struct {
    double size, grey;
    bool bold;
} PdfFont;

/* Text is UTF-8, and at most this many characters are set. */
enum { PDF_MAX_TEXT = 255 };
/* Names the first character that the font lacks. */
bool pdf_check_text(const char *text, Error *error);
double pdf_text_width(const Pdf *pdf, PdfFont type, const char *text);
/* `along` says which point of its baseline is at x, y: 0 the left, 1 the right. */
void pdf_text(Pdf *pdf, PdfFont type, double x, double y, double along, const char *text);

#endif
