/* Pixels from picture files: PNG, JPEG, GIF, BMP and PBM. Every picture comes out upright. */
#ifndef MAZEPLAY_FORMATS_IMAGE_DECODE_H
#define MAZEPLAY_FORMATS_IMAGE_DECODE_H

#include <mazeplay/formats/image.h>

#define IMAGE_FORMATS_READ "PNG, JPEG, GIF, BMP or PBM"

typedef enum { IMAGE_PNG, IMAGE_PBM, IMAGE_GIF, IMAGE_BMP, IMAGE_JPEG, NOT_AN_IMAGE } ImageFormat;

/* A file, whose bytes it borrows, and what has been decoded of it. */
typedef struct {
    ImageFormat format;
    const char *bytes;
    size_t length;
    RgbImage rgb; /* on white paper, or on black if nothing would show on white */
    char *metadata;
} ImageFile;

/* Tells the format by the first bytes. Refuses one that is known and not read, by its name. */
bool image_open(ImageFile *picture, const char *bytes, size_t length, Error *error);
/* Fills in the photo and the note, unless that is done. Fails with ERROR_OVER_BUDGET, before it
 * has taken any memory, for more than `most_pixels`. */
bool image_load_rgb(ImageFile *picture, int most_pixels, Error *error);
void image_close(ImageFile *picture);

/* What the colours of a picture say of it. */
typedef struct {
    bool crisp;    /* next to no pixels lie between the wall's colour and the paper's */
    bool coloured; /* some have a third colour */
} ColourStats;

/* These two hold no more than the bitmap, which the caller frees, also after a failure. The first
 * sets the pixels of the darker of the two main colours. */
bool image_wall_bitmap(ImageFile *picture, Bitmap *bitmap, ColourStats *tones, Error *error);
/* Sets the opaque pixels if some are clear, and otherwise the dark ones. */
bool image_shape_bitmap(ImageFile *picture, Bitmap *bitmap, Error *error);

#endif
