/* Draws one maze in a box on a PDF page, with its legend and its code under it. */
#ifndef FORMATS_EXPORT_PDF_MAZE_H
#define FORMATS_EXPORT_PDF_MAZE_H

#include "drawing.h"

#include <mazeplay/formats/image/pdf.h>

typedef struct {
    double left, top, width, height;
} PdfBox;

typedef enum { ROTATION_AUTO, ROTATION_NONE, ROTATION_SIDEWAYS } PdfRotation;

typedef struct {
    PdfBox box;
    double font_size; /* of the legend and the code */
    bool has_legend;
    double min_cell; /* in points; a maze whose cells would be smaller is refused */
    PdfRotation rotation;
} PdfSlot;

/* Sets `slot->rotation` to the one that was used. */
bool pdf_draw_maze(Pdf *pdf, PdfSlot *slot, const MazeDocument *doc, Error *error);

#endif
