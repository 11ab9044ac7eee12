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
} Packer;

static void put_chunk(Packer *packer, bool more) {
    text_addf(packer->out, "%sq=2,m=%d;", packer->started ? "\033_G" : "", more);
    text_add_base64(packer->out, packer->chunk, CHUNK_BYTES - packer->stream.avail_out);
    text_add(packer->out, "\033\\");
    packer->started = true;
    packer->stream.next_out = packer->chunk;
    packer->stream.avail_out = CHUNK_BYTES;
}

static void convert_row(const Packer *packer, const uint32_t *pixels, size_t width) {
    Bytef *at = packer->row, *const indexes = at + 3 * width;
    const uint32_t *colours = packer->quantiser ? packer->palette->colours : NULL;
    if (colours) quantiser_map(packer->quantiser, pixels, width, indexes);
    for (size_t x = 0; x < width; x++) {
        const uint32_t pixel = colours ? colours[indexes[x]] : pixels[x];
        *at++ = (Bytef)(pixel >> 16);
        *at++ = (Bytef)(pixel >> 8);
        *at++ = (Bytef)pixel;
    }
}

static bool pack_row(Packer *packer, int width, bool last) {
    packer->stream.next_in = packer->row;
    packer->stream.avail_in = 3 * (uInt)width;
    for (;;) {
        if (!packer->stream.avail_out) put_chunk(packer, true);
        const int result = deflate(&packer->stream, last ? Z_FINISH : Z_NO_FLUSH);
        if (result != Z_OK) return result == Z_STREAM_END;
        if (!last && !packer->stream.avail_in) return true;
    }
}

bool encode_kitty(Text *out, PixelArea area, const char *keys, bool compact, Error *error) {
    Packer packer = {.out = out, .stream = {.next_out = packer.chunk, .avail_out = CHUNK_BYTES}};
    bool ok = (packer.row = allocate((size_t)area.width, 4, error)) &&
              (!compact || (packer.quantiser = quantiser_new(error))) &&
              deflateInit(&packer.stream, compact ? Z_DEFAULT_COMPRESSION : Z_BEST_SPEED) == Z_OK;
    if (ok && compact)
        packer.palette = choose_colours(packer.quantiser, area, MAX_PALETTE_COLOURS, true);
    text_addf(out, "\033_Ga=T,f=24,o=z,s=%d,v=%d,%s,", area.width, area.height, keys);
    for (int y = 0; ok && y < area.height; y++) {
        convert_row(&packer, row_of(area, y), (size_t)area.width);
        ok = pack_row(&packer, area.width, y + 1 == area.height);
    }
    if (ok) put_chunk(&packer, false);
    deflateEnd(&packer.stream);
    free(packer.quantiser);
    free(packer.row);
    return (ok || fail(error, "out of memory")) && text_ok(out, error);
}
