/* Decodes PNG, JPEG, WebP, GIF, BMP and PBM files, and draws an SVG or the first page of a PDF. An
 * EXIF orientation is applied, so every image comes out upright. BMP is decoded by our own code,
 * because no small library reads it. */
#ifndef MAZEPLAY_FORMATS_IMAGE_DECODE_H
#define MAZEPLAY_FORMATS_IMAGE_DECODE_H

#include <mazeplay/formats/image.h>

#define IMAGE_FORMATS_READ "PNG, JPEG, WebP, GIF, BMP, PBM, SVG or PDF"

/* The size at which an SVG or a PDF is drawn. */
enum { MAX_VECTOR_PIXELS = 12000000 };

typedef enum {
    IMAGE_PNG,
    IMAGE_PBM,
    IMAGE_GIF,
    IMAGE_BMP,
    IMAGE_JPEG,
    IMAGE_WEBP,
    IMAGE_SVG,
    IMAGE_PDF,
    NOT_AN_IMAGE
} ImageFormat;

/* An image file, and what has been decoded of it so far. It borrows `bytes`. */
typedef struct {
    ImageFormat format;
    const char *bytes;
    size_t length;
    RgbImage rgb; /* transparency becomes white, or black if the image would then be blank */
    char *metadata;
} ImageFile;

/* Detects the format by the first bytes; it may be NOT_AN_IMAGE. Fails, and names the format, for
 * one that is recognised but not supported. */
bool image_open(ImageFile *file, const char *bytes, size_t length, Error *error);
/* Fills in `rgb` and `metadata`, unless that is already done. Fails with ERROR_OVER_BUDGET, before
 * it allocates the pixels, if there are more than `max_pixels`. */
bool image_load_rgb(ImageFile *file, int max_pixels, Error *error);
void image_close(ImageFile *file);

static inline bool image_is_vector(const ImageFile *file) {
    return file->format == IMAGE_SVG || file->format == IMAGE_PDF;
}

typedef struct {
    Text words; /* the text of an SVG, or a PDF's subject and the text of its first page */
    bool is_our_book;
} Captions;
/* The file must be an SVG or a PDF. The caller frees the words, also after a failure. */
bool image_read_captions(const ImageFile *file, Captions *captions, Error *error);

typedef struct {
    bool crisp;    /* almost no pixels lie between the wall and the background colour */
    bool coloured; /* some pixels have a third colour */
} ColourStats;

/* These two need memory only for the bitmap, which the caller frees, also after a failure. The
 * first sets the pixels that have the darker of the two main colours. */
bool image_wall_bitmap(ImageFile *file, Bitmap *bitmap, ColourStats *stats, Error *error);
/* Sets the opaque pixels if the image has transparency, and otherwise the dark ones. */
bool image_shape_bitmap(ImageFile *file, Bitmap *bitmap, Error *error);

#endif
