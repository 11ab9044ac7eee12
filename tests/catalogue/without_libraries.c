/* Stands in for the two files that need libpng and inih, so that the catalogue can be built for a
 * machine that has neither. It never reads a picture or a level file. */
#include <mazeplay/picture.h>
#include <mazeplay/read.h>

bool decode_png(const char *bytes, size_t length, Pixels wanted, Bitmap *bitmap, Error *error) {
    (void)bytes, (void)length, (void)wanted, (void)bitmap;
    return fail(error, "built without libpng");
}

bool encode_png(FILE *out, const Painting *painting, Error *error) {
    (void)out, (void)painting;
    return fail(error, "built without libpng");
}

bool ini_read(const char *bytes, size_t length, IniEntry *entry, void *context, Error *error) {
    (void)bytes, (void)length, (void)entry, (void)context;
    return fail(error, "built without inih");
}
