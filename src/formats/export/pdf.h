/* A PDF whose pages are drawn in order, and a maze in a box on one of them. Lengths are in points,
 * from the top left. */
#ifndef FORMATS_EXPORT_PDF_H
#define FORMATS_EXPORT_PDF_H

#include <mazeplay/formats/draw/text.h>
#include <mazeplay/formats/export.h>

/* Everything is black, or a grey that a photocopy keeps. */
enum { INK_BLACK = 0x000000, INK_GREY = 0x4d4d4d };

typedef struct {
    cairo_t *cr;
    FILE *out; /* a failed write shows in ferror(out) */
} Pdf;

/* Loads the fonts too. `title` and `keywords` may be NULL. `pdf` must not move until it is
 * closed. */
bool pdf_open(Pdf *pdf, FILE *out, const PaperSize *paper, const char *title, const char *keywords,
              Error *error);
/* Pass false for `ok` after a failure. That keeps its error, and leaves the file unfinished. */
bool pdf_close(Pdf *pdf, bool ok, Error *error);

typedef struct {
    double left, top, width, height;
} PdfBox;

typedef enum { ROTATION_AUTO, ROTATION_NONE, ROTATION_SIDEWAYS } PdfRotation;

typedef struct {
    PdfBox box;
    double font_size; /* of the legend and the code */
    bool has_legend;
    double min_cell; /* a maze whose cells would be smaller is refused */
    PdfRotation rotation;
} PdfSlot;

/* Draws the maze with its legend and its code under it. Sets `slot->rotation` to the one that was
 * used. */
bool pdf_draw_maze(cairo_t *cr, PdfSlot *slot, const MazeDocument *doc, Error *error);

#endif
