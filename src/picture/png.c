/* PNG, both ways. libpng reports failure by longjmp, so each use of it sits in a function of its
 * own that owns nothing. */
#include "colours.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

static void on_error(png_structp png, png_const_charp message) {
    error_set(png_get_error_ptr(png), "the PNG picture is damaged or cut short: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

/* The picture is decoded twice and never held: once to count colours, once to sort pixels. */
typedef struct {
    const char *at, *end;
    Bitmap *bitmap;
    Error *error;
    uint8_t *row;
    bool counted;
    uint32_t counts[2][COLOUR_BINS]; /* on white paper, and on black */
    uint32_t clear;                  /* pixels that are less than half opaque */
    unsigned paper;
    bool by_opacity, is_set[COLOUR_BINS];
} Decoder;

static void supply(png_structp png, png_bytep data, size_t length) {
    Decoder *decoder = png_get_io_ptr(png);
    if ((size_t)(decoder->end - decoder->at) < length) png_error(png, "the file ends early");
    memcpy(data, decoder->at, length);
    decoder->at += length;
    /* libpng would allocate whatever length a chunk claims, before it finds the file shorter. */
    if (png_get_io_state(png) & PNG_IO_CHUNK_HDR &&
        png_get_uint_32(data) > (size_t)(decoder->end - decoder->at))
        png_error(png, "a chunk is longer than the file");
}

static unsigned colour_bin(const uint8_t *rgba, unsigned black_paper) {
    unsigned bin = 0;
    for (int i = 0; i < 3; i++)
        bin = bin << 4 |
              (rgba[3] == 255
                   ? rgba[i]
                   : (rgba[i] * rgba[3] + (black_paper ? 0U : 255U) * (255U - rgba[3])) / 255) >>
                  4;
    return bin;
}

/* Each pass of an interlaced picture is a smaller picture. */
static void decode_pass(png_structp png, Decoder *decoder, int pass, bool interlaced) {
    Bitmap *bitmap = decoder->bitmap;
    const uint32_t width = (uint32_t)bitmap->width, height = (uint32_t)bitmap->height;
    const uint32_t left = interlaced ? (uint32_t)PNG_PASS_START_COL(pass) : 0;
    const uint32_t across = interlaced ? (uint32_t)PNG_PASS_COL_OFFSET(pass) : 1;
    const uint32_t down = interlaced ? (uint32_t)PNG_PASS_ROW_OFFSET(pass) : 1;
    for (uint32_t y = interlaced ? (uint32_t)PNG_PASS_START_ROW(pass) : 0;
         y < height && left < width; y += down) {
        png_read_row(png, decoder->row, NULL);
        const uint8_t *pixel = decoder->row;
        for (uint32_t x = left; x < width; x += across, pixel += 4) {
            if (!decoder->counted) {
                decoder->counts[0][colour_bin(pixel, 0)]++;
                decoder->counts[1][colour_bin(pixel, 1)]++;
                decoder->clear += pixel[3] < 128;
            } else if (decoder->by_opacity ? pixel[3] >= 128
                                           : decoder->is_set[colour_bin(pixel, decoder->paper)])
                bitmap_set(bitmap, x, y);
        }
    }
}

static bool prepare(png_structp png, png_infop info, Decoder *decoder) {
    Bitmap *bitmap = decoder->bitmap;
    if (!bitmap_init(bitmap, png_get_image_width(png, info), png_get_image_height(png, info),
                     decoder->error) ||
        !(decoder->row = allocate((size_t)bitmap->width, 4, decoder->error)))
        return false;
    png_textp texts = NULL;
    for (int i = png_get_text(png, info, &texts, NULL); i--;)
        if (strcmp(texts[i].key, NOTE_KEYWORD) == 0)
            return (bitmap->note = copy_string(texts[i].text, decoder->error)) != NULL;
    return true;
}

static bool decode_with(png_structp png, png_infop info, Decoder *decoder) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_read_fn(png, decoder, supply);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_chunk_cache_max(png, 16);
    png_read_info(png, info);
    if (!decoder->counted && !prepare(png, info, decoder)) return false;
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    const bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++)
        decode_pass(png, decoder, pass, interlaced);
    png_read_end(png, NULL);
    return true;
}

static bool decode_once(Decoder *decoder, const char *bytes) {
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, decoder->error, on_error, on_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    decoder->at = bytes;
    const bool ok = info ? decode_with(png, info, decoder) : fail(decoder->error, "out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}

static void choose_pixels(Decoder *decoder, Pixels wanted) {
    const Bitmap *bitmap = decoder->bitmap;
    const uint32_t pixels = (uint32_t)bitmap->width * (uint32_t)bitmap->height;
    if (wanted == PIXELS_OF_SHAPE) {
        /* Rounded corners do not make a drawing on white paper a cut-out. */
        decoder->by_opacity = decoder->clear > pixels / 50;
        choose_dark_colours(decoder->counts[0], decoder->is_set);
        return;
    }
    /* White lines on nothing show only on black paper. */
    decoder->paper = decoder->counts[0][COLOUR_BINS - 1] == pixels;
    choose_wall_colours(decoder->counts[decoder->paper], decoder->is_set);
    /* A picture of ours may have no wall at all, and its marks are no walls even then. */
    for (size_t bin = 0; bitmap->note && bin < COLOUR_BINS; bin++)
        decoder->is_set[bin] &= bin / 256 == bin % 16;
}

bool decode_png(const char *bytes, size_t length, Pixels wanted, Bitmap *bitmap, Error *error) {
    Decoder *decoder = allocate(1, sizeof *decoder, error);
    if (!decoder) return false;
    decoder->end = bytes + length;
    decoder->bitmap = bitmap;
    decoder->error = error;
    bool ok = decode_once(decoder, bytes);
    if (ok) {
        choose_pixels(decoder, wanted);
        decoder->counted = true;
        ok = decode_once(decoder, bytes);
    }
    free(decoder->row);
    free(decoder);
    return ok;
}

/* The owner of the stream reports a failed write, and knows a closed pipe from a full disk. */
static void deliver(png_structp png, png_bytep data, size_t length) {
    fwrite(data, 1, length, png_get_io_ptr(png));
}

static bool write_row(png_structp png, const uint8_t *inks, Error *error) {
    if (setjmp(png_jmpbuf(png))) return fail(error, "out of memory while writing the PNG picture");
    png_write_row(png, inks);
    return true;
}

static bool write_header(png_structp png, png_infop info, const Painting *painting, char *note) {
    png_color palette[INKS];
    for (size_t i = 0; i < INKS; i++)
        palette[i] = (png_color){INK_TINTS[i].red, INK_TINTS[i].green, INK_TINTS[i].blue};
    char keyword[] = NOTE_KEYWORD;
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_IHDR(png, info, (png_uint_32)painting->width, (png_uint_32)painting->height, 4,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, INKS);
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

bool encode_png(FILE *out, const Painting *painting, Error *error) {
    /* libpng takes no text that is const. */
    char *note = copy_string(painting->note, error);
    uint8_t *inks = allocate((size_t)painting->width, 1, error);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (info) png_set_write_fn(png, out, deliver, NULL);
    bool ok = note && inks && (info || fail(error, "out of memory")) &&
              write_header(png, info, painting, note);
    for (int y = 0; ok && y < painting->height; y++)
        ok = painting->paint_row(painting->context, y, inks, error) && write_row(png, inks, error);
    ok = ok && write_trailer(png);
    png_destroy_write_struct(&png, &info);
    free(inks);
    free(note);
    return ok;
}
