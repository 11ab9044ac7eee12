/* Shows a PNG in the terminal, in place of writing its bytes there. */
#ifndef CLI_SHOW_PNG_H
#define CLI_SHOW_PNG_H

#include "args.h"

#define TOO_LARGE_TO_SHOW "this picture is too large for a terminal; give -o FILE"

/* Whether the command writes to a terminal that can show a picture, given --graphics. */
bool shows_pictures(const Args *args);

typedef bool PngWriter(FILE *out, const void *context, Error *error);
/* Needs shows_pictures. The picture is shrunk if it does not fit the window. */
bool show_png(PngWriter *write_png, const void *context, Error *error);

#endif
