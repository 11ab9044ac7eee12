/* kitty's graphics protocol: deflated RGB in base64, in chunks. Files and shared memory are faster,
 * but this is the one way that every terminal with the protocol takes, and that works over SSH. */
#include <mazeplay/formats/image/inline.h>

#include <stdlib.h>
#include <zlib.h>

/* In base64 that is 4096, the most that the protocol allows. */
enum { CHUNK_BYTES = 3072 };

typedef struct {
    z_stream stream;
    Text *out;
    bool started; /* the first chunk is out */
    Bytef chunk[CHUNK_BYTES];
} Packer;

static void put_chunk(Packer *packer, bool more) {
    text_addf(packer->out, "%sq=2,m=%d;", packer->started ? "\033_G" : "", more);
    text_add_base64(packer->out, packer->chunk, CHUNK_BYTES - packer->stream.avail_out);
    text_add(packer->out, "\033\\");
    packer->started = true;
    packer->stream.next_out = packer->chunk;
    packer->stream.avail_out = CHUNK_BYTES;
}

static bool pack_row(Packer *packer, Bytef *row, size_t length, bool last) {
    packer->stream.next_in = row;
    packer->stream.avail_in = (uInt)length;
    for (;;) {
        if (!packer->stream.avail_out) put_chunk(packer, true);
        const int result = deflate(&packer->stream, last ? Z_FINISH : Z_NO_FLUSH);
        if (result != Z_OK) return result == Z_STREAM_END;
        if (!last && !packer->stream.avail_in) return true;
    }
}

bool encode_kitty(Text *out, PixelArea area, const char *keys, bool compact, Error *error) {
    const size_t length = 3 * (size_t)area.width;
    Packer packer = {.out = out};
    Bytef *row = allocate(length, 1, error);
    if (!row) return false;
    bool ok = deflateInit(&packer.stream, compact ? Z_DEFAULT_COMPRESSION : Z_BEST_SPEED) == Z_OK;
    packer.stream.next_out = packer.chunk;
    packer.stream.avail_out = CHUNK_BYTES;
    text_addf(out, "\033_Ga=T,f=24,o=z,s=%d,v=%d,%s,", area.width, area.height, keys);
    for (int y = 0; ok && y < area.height; y++) {
        const uint32_t *pixel = area.pixels + (size_t)y * (size_t)area.stride;
        for (Bytef *at = row; at < row + length; at += 3, pixel++) {
            at[0] = (Bytef)(*pixel >> 16);
            at[1] = (Bytef)(*pixel >> 8);
            at[2] = (Bytef)*pixel;
        }
        ok = pack_row(&packer, row, length, y + 1 == area.height);
    }
    if (ok) put_chunk(&packer, false);
    deflateEnd(&packer.stream);
    free(row);
    return (ok || fail(error, "out of memory")) && text_ok(out, error);
}
