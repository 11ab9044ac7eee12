/* Writes a PDF of lines, fills and text in shades of grey. Lengths are in points, from the top
 * left. A failure in drawing is remembered, and pdf_close reports it. */
#ifndef MAZEPLAY_FORMATS_IMAGE_PDF_H
#define MAZEPLAY_FORMATS_IMAGE_PDF_H

#include <mazeplay/base.h>

#include <stdio.h>

typedef struct Pdf Pdf;

enum { PDF_MAX_COORDINATE = 32767 };

/* Creates all pages at once, to be drawn on in any order. `title` may be NULL. */
Pdf *pdf_open(int pages, double width, double height, const char *title, Error *error);
void pdf_set_keywords(Pdf *pdf, const char *ascii);
void pdf_select_page(Pdf *pdf, int page);
/* Writes it unless `out` is NULL, and frees it. A failed write shows in ferror(out). */
bool pdf_close(Pdf *pdf, FILE *out, Error *error);

/* Moves the origin to x, y, scales, and rotates clockwise, until pdf_pop_transform. */
void pdf_push_transform(Pdf *pdf, double x, double y, double scale, unsigned quarter_turns);
void pdf_pop_transform(Pdf *pdf);

/* A path starts with pdf_begin_stroke or pdf_begin_fill, and ends with pdf_stroke or pdf_fill.
 * `grey` is 0 for black and 1 for white. pdf_path_to draws a line if `drawn`, and otherwise
 * moves. */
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

/* Text is UTF-8, and is cut off after this many characters. */
enum { PDF_MAX_TEXT = 255 };
/* Fails, and names the character, if the font lacks one. */
bool pdf_check_text(const char *text, Error *error);
double pdf_text_width(const Pdf *pdf, PdfFont font, const char *text);
/* `align` says which point of the baseline is at x, y: 0 is its left end, and 1 its right end. */
void pdf_text(Pdf *pdf, PdfFont font, double x, double y, double align, const char *text);

#endif
