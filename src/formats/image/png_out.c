/* Writing PNG. libpng reports failure by longjmp, so each use of it sits in a function of its own
 * that owns nothing. */
#include <mazeplay/formats/image.h>

#include <png.h>
#include <stdlib.h>
#include <zlib.h>

static void on_error(png_structp png, png_const_charp message) {
    error_set(png_get_error_ptr(png), "cannot make the PNG picture: %s", message);
    png_longjmp(png, 1);
}

/* The owner of the stream reports a failed write, and knows a closed pipe from a full disk. */
static void write_bytes(png_structp png, png_bytep data, size_t length) {
    fwrite(data, 1, length, png_get_io_ptr(png));
}

static bool begin(FILE *out, png_structp *png, png_infop *info, Error *error) {
    *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
    *info = *png ? png_create_info_struct(*png) : NULL;
    if (*info) png_set_write_fn(*png, out, write_bytes, NULL);
    return *info || fail(error, "out of memory");
}

static bool write_row(png_structp png, const uint8_t *row) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_write_row(png, row);
    return true;
}

static bool write_header(png_structp png, png_infop info, const RowSource *painting, char *note) {
    png_color palette[PAL_COUNT];
    for (size_t i = 0; i < PAL_COUNT; i++)
        palette[i] =
            (png_color){IMAGE_PALETTE[i].red, IMAGE_PALETTE[i].green, IMAGE_PALETTE[i].blue};
    char keyword[] = METADATA_KEYWORD;
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_IHDR(png, info, (png_uint_32)painting->width, (png_uint_32)painting->height, 4,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, PAL_COUNT);
    png_set_text(
        png, info,
        &(png_text){.compression = PNG_TEXT_COMPRESSION_NONE, .key = keyword, .text = note}, 1);
    png_write_info(png, info);
    png_set_packing(png);
    return true;
}

static bool write_trailer(png_structp png) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_write_end(png, NULL);
    return true;
}

bool encode_png(FILE *out, const RowSource *painting, Error *error) {
    /* libpng takes no text that is const. */
    char *note = copy_string(painting->metadata, error);
    uint8_t *inks = allocate((size_t)painting->width, 1, error);
    png_structp png;
    png_infop info;
    bool ok =
        begin(out, &png, &info, error) && note && inks && write_header(png, info, painting, note);
    for (int y = 0; ok && y < painting->height; y++)
        ok = painting->paint_row(painting->context, y, inks, error) && write_row(png, inks);
    ok = ok && write_trailer(png);
    png_destroy_write_struct(&png, &info);
    free(inks);
    free(note);
    return ok;
}

/* A photograph's grain packs no better for a longer search, which takes several times as long. */
static bool write_rgb_header(png_structp png, png_infop info, const RgbImage *photo) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_IHDR(png, info, (png_uint_32)photo->width, (png_uint_32)photo->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    return true;
}

bool encode_rgb_png(FILE *out, const RgbImage *photo, Error *error) {
    _Static_assert(sizeof(Rgb) == 3, "a row of tints is a row of RGB");
    png_structp png;
    png_infop info;
    bool ok = begin(out, &png, &info, error) && write_rgb_header(png, info, photo);
    for (size_t y = 0; ok && y < (size_t)photo->height; y++)
        ok = write_row(png, (const uint8_t *)(photo->pixels + y * (size_t)photo->width));
    ok = ok && write_trailer(png);
    png_destroy_write_struct(&png, &info);
    return ok;
}
