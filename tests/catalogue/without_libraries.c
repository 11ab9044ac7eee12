/* Stands in for the files that need libpng, libharu and inih, so that the catalogue can be built
 * for a machine that has none. It never reads or writes a picture or a level file. */
#include "../../src/write/drawing.h"

#include <mazeplay/read.h>

bool decode_png(const char *bytes, size_t length, Pixels wanted, Bitmap *bitmap, Error *error) {
    (void)bytes, (void)length, (void)wanted, (void)bitmap;
    return fail(error, "built without libpng");
}

bool encode_png(FILE *out, const Painting *painting, Error *error) {
    (void)out, (void)painting;
    return fail(error, "built without libpng");
}

bool write_pdf(FILE *out, const Drawing *drawing, Error *error) {
    (void)out, (void)drawing;
    return fail(error, "built without libharu");
}

bool ini_read(const char *bytes, size_t length, IniEntry *entry, void *context, Error *error) {
    (void)bytes, (void)length, (void)entry, (void)context;
    return fail(error, "built without inih");
}
