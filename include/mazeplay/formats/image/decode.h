/* Pixels from picture files: PNG, JPEG, GIF, BMP and PBM. Every picture comes out upright. */
#ifndef MAZEPLAY_FORMATS_IMAGE_DECODE_H
#define MAZEPLAY_FORMATS_IMAGE_DECODE_H

#include <mazeplay/formats/image.h>

#define PICTURE_FORMATS_READ "PNG, JPEG, GIF, BMP or PBM"

typedef enum {
    PICTURE_PNG,
    PICTURE_PBM,
    PICTURE_GIF,
    PICTURE_BMP,
    PICTURE_JPEG,
    NO_PICTURE
} PictureFormat;

/* A file, whose bytes it borrows, and what has been decoded of it. */
typedef struct {
    PictureFormat format;
    const char *bytes;
    size_t length;
    Photo photo; /* on white paper, or on black if nothing would show on white */
    char *note;
} PictureFile;

/* Tells the format by the first bytes. Refuses one that is known and not read, by its name. */
bool picture_open(PictureFile *picture, const char *bytes, size_t length, Error *error);
/* Fills in the photo and the note, unless that is done. Fails with ERROR_OVER_BUDGET, before it
 * has taken any memory, for more than `most_pixels`. */
bool picture_develop(PictureFile *picture, int most_pixels, Error *error);
void picture_close(PictureFile *picture);

/* What the colours of a picture say of it. */
typedef struct {
    bool crisp;    /* next to no pixels lie between the wall's colour and the paper's */
    bool coloured; /* some have a third colour */
} Tones;

/* These two hold no more than the bitmap, which the caller frees, also after a failure. The first
 * sets the pixels of the darker of the two main colours. */
bool picture_walls(PictureFile *picture, Bitmap *bitmap, Tones *tones, Error *error);
/* Sets the opaque pixels if some are clear, and otherwise the dark ones. */
bool picture_shape(PictureFile *picture, Bitmap *bitmap, Error *error);

#endif
