/* Stands in for the files that need a library, so that the catalogue can be built for a machine
 * that has none. It never reads or writes a picture or a level file. */
#include "../../src/formats/export/drawing.h"
#include "../../src/formats/image/decoder.h"

#include <mazeplay/formats/import.h>

bool decode_png(const uint8_t *bytes, size_t length, const Sink *sink, Error *error) {
    (void)bytes, (void)length, (void)sink;
    return fail(error, "built without the libraries for pictures");
}

bool decode_jpeg(const uint8_t *bytes, size_t length, const Sink *sink, Error *error) {
    return decode_png(bytes, length, sink, error);
}

bool decode_gif(const uint8_t *bytes, size_t length, const Sink *sink, Error *error) {
    return decode_png(bytes, length, sink, error);
}

bool encode_photo(FILE *out, const Photo *photo, Error *error) {
    (void)photo;
    return encode_png(out, NULL, error);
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
