/* Decodes a WebP picture, or the first frame of an animation, through libwebp. */
#include "decoder.h"

#include <mazeplay/library.h>

#include <stdlib.h>
#include <string.h>
#include <webp/decode.h>
#include <webp/demux.h>

// clang-format off
#define WEBP_FUNCTIONS(X)                                                                          \
    X(DecodeRGBAInto)                                                                              \
    X(DemuxDelete)                                                                                 \
    X(DemuxGetChunk)                                                                               \
    X(DemuxGetFrame)                                                                               \
    X(DemuxInternal)                                                                               \
    X(DemuxReleaseChunkIterator)                                                                   \
    X(DemuxReleaseIterator)
// clang-format on

static struct {
#define WEBP_MEMBER(name) __typeof__(WebP##name) *(name);
    WEBP_FUNCTIONS(WEBP_MEMBER)
} webp;

#define DAMAGED "the WebP picture is damaged or cut short"

/* libwebpdemux brings libwebp with it, whose own file name differs between versions. */
static bool webp_load(Error *error) {
#define ENTRY(name) {"WebP" #name, &webp.name},
    static const LibraryFunction functions[] = {WEBP_FUNCTIONS(ENTRY)};
    return library_load(LIBRARY_FILE("webpdemux", "2"), "reading WebP", functions, COUNT(functions),
                        error);
}

static unsigned orientation_of(const WebPDemuxer *file) {
    /* Some programs keep the heading that EXIF has in a JPEG. */
    static const char heading[] = "Exif\0";
    WebPChunkIterator found;
    if (!webp.DemuxGetChunk(file, "EXIF", 1, &found)) return UPRIGHT;
    const WebPData exif = found.chunk;
    const size_t skipped =
        exif.size > sizeof heading && memcmp(exif.bytes, heading, sizeof heading) == 0
            ? sizeof heading
            : 0;
    const unsigned orientation = exif_orientation(exif.bytes + skipped, exif.size - skipped);
    webp.DemuxReleaseChunkIterator(&found);
    return orientation;
}

/* libwebp cannot give a row at a time, so the whole frame is in memory for a moment. */
static bool decode_frame(const WebPIterator *frame, unsigned orientation, const PixelSink *sink,
                         Error *error) {
    const int length = frame->width, rows = frame->height;
    const int width = is_sideways(orientation) ? rows : length, height = length + rows - width;
    const size_t row_bytes = (size_t)length * RGBA;
    uint8_t *pixels = NULL;
    const bool ok = image_check_size(width, height, MAX_RGB_PIXELS, error) &&
                    sink->begin(sink->context, width, height, error) &&
                    (pixels = allocate(row_bytes, (size_t)rows, error)) &&
                    (webp.DecodeRGBAInto(frame->fragment.bytes, frame->fragment.size, pixels,
                                         row_bytes * (size_t)rows, (int)row_bytes) ||
                     fail(error, DAMAGED));
    for (int row = 0; ok && row < rows; row++) {
        const PixelSpan stored = {0, row, 1, 0, length, pixels + (size_t)row * row_bytes};
        sink->write(sink->context, span_upright(stored, orientation, length, rows));
    }
    free(pixels);
    return ok;
}

bool decode_webp(const uint8_t *bytes, size_t length, const PixelSink *sink, Error *error) {
    if (!webp_load(error)) return false;
    const WebPData data = {bytes, length};
    /* This is all that WebPDemux does, which is inline and so cannot be loaded. */
    WebPDemuxer *file = webp.DemuxInternal(&data, false, NULL, WEBP_DEMUX_ABI_VERSION);
    if (!file) return fail(error, DAMAGED);
    WebPIterator frame;
    bool ok = webp.DemuxGetFrame(file, 1, &frame) || fail(error, DAMAGED);
    if (ok) {
        ok = decode_frame(&frame, orientation_of(file), sink, error);
        webp.DemuxReleaseIterator(&frame);
    }
    webp.DemuxDelete(file);
    return ok;
}
