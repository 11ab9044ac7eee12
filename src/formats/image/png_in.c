/* Decodes PNG. libpng reports failure by longjmp, so it is called only from functions that own no
 * memory. */
#include "decoder.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static void on_error(png_structp png, png_const_charp message) {
    error_set(png_get_error_ptr(png), "the PNG picture is damaged or cut short: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

typedef struct {
    const uint8_t *at, *end;
    const PixelSink *sink;
    Error *error;
    uint8_t *row;
    unsigned orientation;
} PngReader;

/* Some programs put the eXIf chunk after the pixels, where libpng would come to it too late. */
static unsigned orientation_of(const uint8_t *bytes, size_t length) {
    enum { SIGNATURE = 8, HEADER = 8, CHECK = 4 };
    for (size_t at = SIGNATURE; at + HEADER + CHECK <= length;) {
        const size_t size = read_uint(bytes + at, 4, true);
        if (size > length - at - HEADER - CHECK) break;
        if (memcmp(bytes + at + 4, "eXIf", 4) == 0)
            return exif_orientation(bytes + at + HEADER, size);
        at += HEADER + size + CHECK;
    }
    return UPRIGHT;
}

static void read_bytes(png_structp png, png_bytep data, size_t length) {
    PngReader *reader = png_get_io_ptr(png);
    if ((size_t)(reader->end - reader->at) < length) png_error(png, "the file ends early");
    memcpy(data, reader->at, length);
    reader->at += length;
    /* libpng would allocate whatever length a chunk claims, before it finds the file shorter. */
    if (png_get_io_state(png) & PNG_IO_CHUNK_HDR &&
        png_get_uint_32(data) > (size_t)(reader->end - reader->at))
        png_error(png, "a chunk is longer than the file");
}

/* Each pass of an interlaced picture is a smaller picture. */
static void decode_pass(png_structp png, png_infop info, const PngReader *reader, int pass) {
    const bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    const int width = (int)png_get_image_width(png, info),
              height = (int)png_get_image_height(png, info);
    PixelSpan span = {0, 0, 1, 0, width, reader->row};
    if (interlaced)
        span = (PixelSpan){PNG_PASS_START_COL(pass),   PNG_PASS_START_ROW(pass),
                           PNG_PASS_COL_OFFSET(pass),  0,
                           PNG_PASS_COLS(width, pass), reader->row};
    for (; span.y < height && span.count && (interlaced || !pass);
         span.y += interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1) {
        png_read_row(png, reader->row, NULL);
        reader->sink->write(reader->sink->context,
                            span_upright(span, reader->orientation, width, height));
    }
}

/* The limit is generous: metadata holds only a few positions, and a game's pieces and code. */
static bool inflate_metadata(const uint8_t *compressed, size_t length, char **metadata,
                             Error *error) {
    enum { MAX_METADATA = 8 << 20 };
    uLongf size = MAX_METADATA;
    char *text = allocate(MAX_METADATA + 1, 1, error);
    const bool ok = text && (uncompress((Bytef *)text, &size, compressed, (uLong)length) != Z_OK
                                 ? fail(error, "the note is damaged")
                                 : (*metadata = copy_string(text, error)) != NULL);
    free(text);
    return ok;
}

/* The first letter of a text chunk's name gives its form: tEXt is plain, zTXt is compressed, and
 * iTXt has a flag for compression, a method and two strings before the text. */
static bool read_metadata(const png_unknown_chunk *chunk, char **metadata, Error *error) {
    const uint8_t form = chunk->name[0];
    if (chunk->size < sizeof METADATA_KEYWORD + 2 ||
        memcmp(chunk->data, METADATA_KEYWORD, sizeof METADATA_KEYWORD) != 0)
        return true;
    const uint8_t *text = chunk->data + sizeof METADATA_KEYWORD;
    const uint8_t *const end = chunk->data + chunk->size;
    const bool compressed = form == 'z' || (form == 'i' && *text);
    text += form == 'i' ? 2 : form == 'z';
    for (int strings = form == 'i' ? 2 : 0; strings && text < end;) strings -= !*text++;
    const size_t length = (size_t)(end - text);
    if (compressed) return inflate_metadata(text, length, metadata, error);
    if ((*metadata = allocate(length + 1, 1, error))) memcpy(*metadata, text, length);
    return *metadata;
}

/* Receives the ancillary chunks one at a time, before or after the pixels. Left to itself, libpng
 * would inflate and keep every text. */
static int on_chunk(png_structp png, png_unknown_chunkp chunk) {
    const PngReader *reader = png_get_user_chunk_ptr(png);
    const bool is_text = memcmp(chunk->name + 2, "Xt", 2) == 0;
    /* A name that starts with a capital marks a critical chunk, which cannot be skipped. */
    if (!is_text) return chunk->name[0] & 0x20 ? 1 : -1;
    Error cause;
    if (!*reader->sink->metadata && !read_metadata(chunk, reader->sink->metadata, &cause))
        png_error(png, cause.text);
    return 1;
}

static bool decode_with(png_structp png, png_infop info, PngReader *reader) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_set_read_fn(png, reader, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_chunk_malloc_max(png, PNG_UINT_31_MAX);
    /* Every chunk but those that give the pixels goes to on_chunk. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_read_user_chunk_fn(png, reader, on_chunk);
    png_read_info(png, info);
    const uint32_t width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    const bool sideways = is_sideways(reader->orientation);
    if (!reader->sink->begin(reader->sink->context, sideways ? height : width,
                             sideways ? width : height, reader->error) ||
        !(reader->row = allocate(width, RGBA, reader->error)))
        return false;
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, OPAQUE, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
        decode_pass(png, info, reader, pass);
    png_read_end(png, info);
    return true;
}

bool decode_png(const uint8_t *bytes, size_t length, const PixelSink *sink, Error *error) {
    PngReader reader = {bytes, bytes + length, sink, error, NULL, orientation_of(bytes, length)};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    const bool ok = info ? decode_with(png, info, &reader) : fail(error, "out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    free(reader.row);
    return ok;
}
