/* What the decoders share. A decoder passes its pixels to a sink row by row, so that the caller
 * chooses how much of the image to keep. */
#ifndef FORMATS_IMAGE_DECODER_H
#define FORMATS_IMAGE_DECODER_H

#include <mazeplay/formats/image/decode.h>

enum { RGBA = 4, OPAQUE = 255 };

/* `count` pixels of the upright picture, the first at x, y and each next one dx, dy further. */
typedef struct {
    int x, y, dx, dy, count;
    const uint8_t *rgba;
} PixelSpan;

typedef struct {
    /* Called before any memory is allocated for pixels. It may refuse the size. */
    bool (*begin)(void *context, int64_t width, int64_t height, Error *error);
    void (*write)(void *context, PixelSpan span);
    void *context;
    char **metadata; /* set if the image has any, unless it is set already */
} PixelSink;

typedef bool Decoder(const uint8_t *bytes, size_t length, const PixelSink *sink, Error *error);
Decoder decode_png, decode_jpeg, decode_gif, decode_bmp, decode_pbm, decode_webp, decode_svg,
    decode_pdf;
/* Calls the decoder of the file's format. */
bool image_decode(const ImageFile *file, const PixelSink *sink, Error *error);

/* EXIF numbers the eight orientations from 1. */
enum { UPRIGHT = 1 };
unsigned exif_orientation(const uint8_t *tiff, size_t length);
static inline bool is_sideways(unsigned orientation) {
    return orientation > 4;
}
/* Converts a span of a stored row to the upright image. `width` and `height` are as stored. */
PixelSpan span_upright(PixelSpan stored, unsigned orientation, int width, int height);

/* Reads a PBM straight into a bitmap, with no sink. */
bool read_pbm(const char *bytes, size_t length, Bitmap *bitmap, Error *error);

/* `size` is at most 4. */
static inline uint32_t read_uint(const uint8_t *bytes, size_t size, bool big_endian) {
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) number = number << 8 | bytes[big_endian ? i : size - 1 - i];
    return number;
}

/* One channel of a pixel, blended over a grey `background` from 0 to 255. */
static inline uint8_t blend_channel(const uint8_t *rgba, int channel, unsigned background) {
    return rgba[3] == OPAQUE
               ? rgba[channel]
               : (uint8_t)((rgba[channel] * (unsigned)rgba[3] + background * (255U - rgba[3])) /
                           255);
}

#endif
