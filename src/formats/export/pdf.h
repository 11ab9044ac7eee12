/* A PDF whose pages are drawn in order, and a maze in a box on one of them. Lengths are in points,
 * from the top left. */
#ifndef FORMATS_EXPORT_PDF_H
#define FORMATS_EXPORT_PDF_H

#include <mazeplay/formats/draw/cartoons.h>
#include <mazeplay/formats/draw/text.h>
#include <mazeplay/formats/export.h>

/* The greys are ones that a photocopy keeps. */
enum { INK_BLACK = 0x000000, INK_GREY = 0x4d4d4d, INK_PALE = 0x8c8c8c };

typedef struct {
    cairo_t *cr;
    FILE *out; /* a failed write shows in ferror(out) */
} Pdf;

/* Any may be NULL. */
typedef struct {
    const char *title, *author, *keywords, *subject;
} PdfInfo;

/* Loads the fonts too. `pdf` must not move until it is closed. */
bool pdf_open(Pdf *pdf, FILE *out, const PaperSize *paper, PdfInfo info, Error *error);
/* Pass false for `ok` after a failure. That keeps its error, and leaves the file unfinished. */
bool pdf_close(Pdf *pdf, bool ok, Error *error);

typedef struct {
    double left, top, width, height;
} PdfBox;

/* What the margins leave of a page. The first page is 1, and lies on the right of the binding. */
PdfBox pdf_page_box(const PaperSize *paper, int page);

static inline PdfBox box_inset(PdfBox box, double by) {
    return (PdfBox){box.left + by, box.top + by, box.width - 2 * by, box.height - 2 * by};
}

/* Takes that much off the top of a box. */
static inline void box_advance(PdfBox *box, double height) {
    box->top += height;
    box->height -= height;
}

typedef enum { ROTATION_AUTO, ROTATION_NONE, ROTATION_SIDEWAYS } PdfRotation;

typedef struct {
    DrawStyle style;
    Colour ink, route;
    double wall_share; /* of the distance from one cell to the next */
    double max_wall, max_cell, max_route;
    bool round_walls;
    bool closed; /* the outer wall has no gaps */
    PdfRotation rotation;
    double pencil_cell; /* with finer cells the maze may be laid on its side; 0 for the usual */
    /* Either of these takes the place of the dot and the star in their cells. */
    const Cartoon *cartoon; /* may be NULL */
    bool large_ends;        /* a larger dot and star stand outside the gaps */
} MazeLook;

/* How a maze would lie in a box. */
typedef struct {
    double cell; /* from one to the next */
    PdfRotation rotation;
} MazeMeasure;
MazeMeasure pdf_measure_maze(const MazeDocument *doc, const MazeLook *look, PdfBox box);
/* Draws it in the middle of the box. */
bool pdf_draw_maze(cairo_t *cr, const MazeDocument *doc, const MazeLook *look, PdfBox box,
                   Error *error);

/* These two draw at the bottom of a box, and take their room off it. The legend explains the pieces
 * and the stairs, and with `ends` the start and goal. */
void pdf_draw_legend(cairo_t *cr, const MazeDocument *doc, DrawStyle style, bool ends,
                     double font_size, PdfBox *box);
void pdf_draw_code(cairo_t *cr, const char *code, double font_size, PdfBox *box);

#endif
