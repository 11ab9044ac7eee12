/* One maze on a page of a PDF, with what explains it and its code. */
#ifndef FORMATS_EXPORT_PDF_MAZE_H
#define FORMATS_EXPORT_PDF_MAZE_H

#include "vector.h"

#include <mazeplay/formats/image/pdf.h>

typedef struct {
    double left, top, width, height;
} PdfBox;

/* In black, and in greys that a photocopy keeps apart from it. */
VectorBackend pdf_backend(Pdf *pdf);

typedef enum { ROTATION_AUTO, ROTATION_NONE, ROTATION_SIDEWAYS } PdfRotation;

typedef struct {
    PdfBox box;
    double font_size; /* of the lines under the maze */
    bool has_legend;
    double min_cell; /* in points; a maze whose cells would be smaller is refused */
    PdfRotation rotation;
} PdfSlot;

/* Leaves in `lie` how it was drawn. */
bool pdf_draw_maze(Pdf *pdf, PdfSlot *plate, const MazeDocument *figure, Error *error);

#endif
