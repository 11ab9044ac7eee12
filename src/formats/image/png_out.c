/* Encodes PNG. libpng reports failure by longjmp, so it is called only from functions that own no
 * memory. */
#include <mazeplay/formats/image.h>

#include <png.h>
#include <stdlib.h>
#include <zlib.h>

static void on_error(png_structp png, png_const_charp message) {
    error_set(png_get_error_ptr(png), "cannot make the PNG picture: %s", message);
    png_longjmp(png, 1);
}

/* A failed write is left in ferror() for the owner of the stream, who can tell a closed pipe from a
 * full disk. */
static void write_bytes(png_structp png, png_bytep data, size_t length) {
    fwrite(data, 1, length, png_get_io_ptr(png));
}

static bool begin(FILE *out, png_structp *png, png_infop *info, Error *error) {
    *png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
    *info = *png ? png_create_info_struct(*png) : NULL;
    if (*info) png_set_write_fn(*png, out, write_bytes, NULL);
    return *info || fail(error, "out of memory");
}

static bool write_indexed(png_structp png, png_infop info, const RowSource *source, char *metadata,
                          Error *error) {
    const int count = source->colour_count;
    png_color palette[PNG_MAX_PALETTE_LENGTH];
    for (int i = 0; i < count; i++) {
        const Rgb colour = rgb_unpack(source->palette[i]);
        palette[i] = (png_color){colour.red, colour.green, colour.blue};
    }
    char keyword[] = METADATA_KEYWORD;
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_IHDR(png, info, (png_uint_32)source->width, (png_uint_32)source->height,
                 count <= 4    ? 2
                 : count <= 16 ? 4
                               : 8,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, count);
    png_set_text(
        png, info,
        &(png_text){.compression = PNG_TEXT_COMPRESSION_NONE, .key = keyword, .text = metadata}, 1);
    png_write_info(png, info);
    png_set_packing(png);
    for (int y = 0; y < source->height; y++) {
        const uint8_t *pixels = source->row(source->context, y, error);
        if (!pixels) return false;
        png_write_row(png, pixels);
    }
    png_write_end(png, NULL);
    return true;
}

bool encode_png(FILE *out, const RowSource *source, Error *error) {
    /* libpng wants text that is not const. */
    char *metadata = copy_string(source->metadata, error);
    png_structp png;
    png_infop info;
    const bool ok = begin(out, &png, &info, error) && metadata &&
                    write_indexed(png, info, source, metadata, error);
    png_destroy_write_struct(&png, &info);
    free(metadata);
    return ok;
}

/* Uses run-length compression only. A full search takes several times as long, and does no better
 * on the noise of a photograph. */
static bool write_rgb(png_structp png, png_infop info, const RgbImage *image) {
    _Static_assert(sizeof(Rgb) == 3, "a row of Rgb has no padding");
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_strategy(png, Z_RLE);
    png_write_info(png, info);
    for (size_t y = 0; y < (size_t)image->height; y++)
        png_write_row(png, (const uint8_t *)(image->pixels + y * (size_t)image->width));
    png_write_end(png, NULL);
    return true;
}

bool encode_rgb_png(FILE *out, const RgbImage *image, Error *error) {
    png_structp png;
    png_infop info;
    const bool ok = begin(out, &png, &info, error) && write_rgb(png, info, image);
    png_destroy_write_struct(&png, &info);
    return ok;
}
