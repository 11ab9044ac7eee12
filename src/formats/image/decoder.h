/* What the decoders share. None holds its picture: each hands the pixels on as they come. */
#ifndef FORMATS_IMAGE_DECODER_H
#define FORMATS_IMAGE_DECODER_H

#include <mazeplay/formats/image.h>

enum { RGBA = 4, OPAQUE = 255 };

/* `count` pixels of the upright picture, the first at x, y and each next one dx, dy further. */
typedef struct {
    int x, y, dx, dy, count;
    const uint8_t *rgba;
} PixelSpan;

typedef struct {
    /* Comes before any memory is taken for pixels, and may refuse their number. */
    bool (*begin)(void *context, int64_t width, int64_t height, Error *error);
    void (*write)(void *context, PixelSpan span);
    void *context;
    char **metadata; /* set if the picture has one, and it is not set yet */
} PixelSink;

typedef bool Decoder(const uint8_t *bytes, size_t length, const PixelSink *sink, Error *error);
Decoder decode_png, decode_jpeg, decode_gif, decode_bmp, decode_pbm;

/* EXIF numbers the eight ways in which a picture can be stored from 1. */
enum { UPRIGHT = 1 };
unsigned exif_orientation(const uint8_t *tiff, size_t length);
static inline bool is_sideways(unsigned orientation) {
    return orientation > 4;
}
/* Where a part of a stored row lies in the upright picture. The size is the stored one. */
PixelSpan span_upright(PixelSpan stored, unsigned orientation, int width, int height);

/* A PBM is a bitmap as it stands. */
bool read_pbm(const char *bytes, size_t length, Bitmap *bitmap, Error *error);

/* Of up to four bytes. */
static inline uint32_t read_uint(const uint8_t *bytes, size_t size, bool big_endian) {
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) number = number << 8 | bytes[big_endian ? i : size - 1 - i];
    return number;
}

/* One channel of a pixel, as it shows on paper of that level. */
static inline uint8_t blend_channel(const uint8_t *rgba, int channel, unsigned paper) {
    return rgba[3] == OPAQUE
               ? rgba[channel]
               : (uint8_t)((rgba[channel] * (unsigned)rgba[3] + paper * (255U - rgba[3])) / 255);
}

#endif
