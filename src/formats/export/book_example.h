/* The solved mazes on the cover of a book and beside its rules. */
#ifndef FORMATS_EXPORT_BOOK_EXAMPLE_H
#define FORMATS_EXPORT_BOOK_EXAMPLE_H

#include "pdf.h"

/* `board` is a code, or a drawing as in a level file. The planner finds its route, so that an
 * example cannot disagree with the rules. */
bool draw_example(cairo_t *cr, const char *board, MazeLook look, PdfBox box, Error *error);

#endif
