/* Decodes JPEG, through libjpeg-turbo, which reports failure by longjmp. */
#include "decoder.h"

#include <jpeglib.h>

#include <jerror.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

/* Each scan of a progressive JPEG is a pass over the whole image, so their number is limited.
 * Cameras and editors make about ten. */
enum { MAX_SCANS = 64, EXIF_MARKER = JPEG_APP0 + 1 };

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf failure;
    Error *error;
    uint8_t *row;
} JpegReader;

static void on_error(j_common_ptr jpeg) {
    JpegReader *reader = jpeg->client_data;
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    error_set(reader->error, "the JPEG picture is damaged or cut short: %s", cause);
    longjmp(reader->failure, 1);
}

/* All warnings but these four are errors, because libjpeg would go on by inventing pixels, which
 * could be read as walls. */
static void on_message(j_common_ptr jpeg, int level) {
    const int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL)
        on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg) {
    JpegReader *reader = jpeg->client_data;
    if (reader->jpeg.input_scan_number <= MAX_SCANS) return;
    error_set(reader->error, "the JPEG picture has more than %d scans", MAX_SCANS);
    longjmp(reader->failure, 1);
}

static unsigned orientation_of(const struct jpeg_decompress_struct *jpeg) {
    static const char exif[] = "Exif\0";
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        if (marker->data_length > sizeof exif && memcmp(marker->data, exif, sizeof exif) == 0)
            return exif_orientation(marker->data + sizeof exif, marker->data_length - sizeof exif);
    return UPRIGHT;
}

/* Adobe's programs store CMYK inverted, with 0 for full ink. */
static void cmyk_to_rgba(uint8_t *row, size_t width, bool adobe) {
    const unsigned flip = adobe ? 0 : 255;
    for (uint8_t *pixel = row; pixel < row + width * RGBA; pixel += RGBA) {
        for (int i = 0; i < 3; i++)
            pixel[i] = (uint8_t)((pixel[i] ^ flip) * (pixel[3] ^ flip) / 255);
        pixel[3] = OPAQUE;
    }
}

static bool decode_rows(JpegReader *reader, const PixelSink *sink) {
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    const unsigned orientation = orientation_of(jpeg);
    const int length = (int)jpeg->image_width, rows = (int)jpeg->image_height;
    const int width = is_sideways(orientation) ? rows : length, height = length + rows - width;
    const bool cmyk = jpeg->out_color_space == JCS_CMYK;
    if (!image_check_size(width, height, MAX_RGB_PIXELS, reader->error) ||
        !sink->begin(sink->context, width, height, reader->error) ||
        !(reader->row = allocate((size_t)length, RGBA, reader->error)))
        return false;
    if (!cmyk) jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    for (int row = 0; row < rows; row++) {
        jpeg_read_scanlines(jpeg, &reader->row, 1);
        if (cmyk) cmyk_to_rgba(reader->row, (size_t)length, jpeg->saw_Adobe_marker);
        const PixelSpan stored = {0, row, 1, 0, length, reader->row};
        sink->write(sink->context, span_upright(stored, orientation, length, rows));
    }
    return true;
}

static bool decode_with(JpegReader *reader, const uint8_t *bytes, size_t length,
                        const PixelSink *sink) {
    if (setjmp(reader->failure)) return false;
    jpeg_create_decompress(&reader->jpeg);
    reader->jpeg.progress = &reader->progress;
    jpeg_mem_src(&reader->jpeg, bytes, length);
    jpeg_save_markers(&reader->jpeg, EXIF_MARKER, UINT16_MAX);
    jpeg_read_header(&reader->jpeg, TRUE);
    return decode_rows(reader, sink);
}

bool decode_jpeg(const uint8_t *bytes, size_t length, const PixelSink *sink, Error *error) {
    JpegReader reader = {.progress.progress_monitor = on_progress, .error = error};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.jpeg.client_data = &reader;
    reader.errors.error_exit = on_error;
    reader.errors.emit_message = on_message;
    const bool ok = decode_with(&reader, bytes, length, sink);
    jpeg_destroy_decompress(&reader.jpeg);
    free(reader.row);
    return ok;
}
