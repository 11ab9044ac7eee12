/* One maze on a page of a PDF, with what explains it and its code. */
#ifndef WRITE_PLATE_H
#define WRITE_PLATE_H

#include "trace.h"

#include <mazeplay/formats/image/pdf.h>

typedef struct {
    double left, top, width, height;
} Box;

/* In black, and in greys that a photocopy keeps apart from it. */
Pen pdf_pen(Pdf *pdf);

typedef enum { LIE_AS_FITS, LIE_UPRIGHT, LIE_ON_ITS_SIDE } Lie;

typedef struct {
    Box box;
    double type_size; /* of the lines under the maze */
    bool explained;
    double least_cell; /* in points; a maze whose cells would be smaller is refused */
    Lie lie;
} Plate;

/* Leaves in `lie` how it was drawn. */
bool plate_draw(Pdf *pdf, Plate *plate, const Figure *figure, Error *error);

#endif
