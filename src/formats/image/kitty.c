/* kitty's graphics protocol: deflated RGB in base64, in chunks. Files and shared memory are faster,
 * but this is the one way that every terminal with the protocol takes, and that works over SSH. */
#include "inline_colours.h"

#include <stdlib.h>
#include <zlib.h>

/* In base64 that is 4096, the most that the protocol allows. */
enum { CHUNK_BYTES = 3072 };

typedef struct {
    z_stream stream;
    Text *out;
    bool started; /* the first chunk is out */
    Bytef chunk[CHUNK_BYTES];
    Quantiser *quantiser; /* NULL to keep every colour */
    const Palette *palette;
    Bytef *row; /* in RGB, followed by its indexes in the palette */
} KittyEncoder;

static void put_chunk(KittyEncoder *encoder, bool more) {
    text_addf(encoder->out, "%sq=2,m=%d;", encoder->started ? "\033_G" : "", more);
    text_add_base64(encoder->out, encoder->chunk, CHUNK_BYTES - encoder->stream.avail_out);
    text_add(encoder->out, "\033\\");
    encoder->started = true;
    encoder->stream.next_out = encoder->chunk;
    encoder->stream.avail_out = CHUNK_BYTES;
}

static void convert_row(const KittyEncoder *encoder, const uint32_t *pixels, size_t width) {
    Bytef *at = encoder->row, *const indexes = at + 3 * width;
    const uint32_t *colours = encoder->quantiser ? encoder->palette->colours : NULL;
    if (colours) quantiser_map(encoder->quantiser, pixels, width, indexes);
    for (size_t x = 0; x < width; x++) {
        const uint32_t pixel = colours ? colours[indexes[x]] : pixels[x];
        *at++ = (Bytef)(pixel >> 16);
        *at++ = (Bytef)(pixel >> 8);
        *at++ = (Bytef)pixel;
    }
}

static bool pack_row(KittyEncoder *encoder, int width, bool last) {
    encoder->stream.next_in = encoder->row;
    encoder->stream.avail_in = 3 * (uInt)width;
    for (;;) {
        if (!encoder->stream.avail_out) put_chunk(encoder, true);
        const int result = deflate(&encoder->stream, last ? Z_FINISH : Z_NO_FLUSH);
        if (result != Z_OK) return result == Z_STREAM_END;
        if (!last && !encoder->stream.avail_in) return true;
    }
}

bool encode_kitty(Text *out, PixelArea area, const char *keys, bool compact, Error *error) {
    KittyEncoder encoder = {.out = out,
                            .stream = {.next_out = encoder.chunk, .avail_out = CHUNK_BYTES}};
    bool ok = (encoder.row = allocate((size_t)area.width, 4, error)) &&
              (!compact || (encoder.quantiser = quantiser_new(error))) &&
              deflateInit(&encoder.stream, compact ? Z_DEFAULT_COMPRESSION : Z_BEST_SPEED) == Z_OK;
    if (ok && compact)
        encoder.palette = choose_colours(encoder.quantiser, area, MAX_PALETTE_COLOURS, true);
    text_addf(out, "\033_Ga=T,f=24,o=z,s=%d,v=%d,%s,", area.width, area.height, keys);
    for (int y = 0; ok && y < area.height; y++) {
        convert_row(&encoder, row_of(area, y), (size_t)area.width);
        ok = pack_row(&encoder, area.width, y + 1 == area.height);
    }
    if (ok) put_chunk(&encoder, false);
    deflateEnd(&encoder.stream);
    free(encoder.quantiser);
    free(encoder.row);
    return (ok || fail(error, "out of memory")) && text_ok(out, error);
}
