/* Tests the checksums of a PDF's compressed streams. Poppler does not, and its rendering reports no
 * errors, so it would draw a damaged page as far as it can: with walls missing or moved. A stream
 * that is not compressed has no checksum, and an encrypted one cannot be tested here. */
#include "vector.h"

#include <limits.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

/* A small file can inflate to any size. Beyond this many bytes in all, the rest goes untested. */
enum { MAX_INFLATED = 1 << 29 };

static bool starts_with(const uint8_t *at, const uint8_t *end, const char *word) {
    return (size_t)(end - at) >= strlen(word) && memcmp(at, word, strlen(word)) == 0;
}

/* Returns the place just after the first `word`, or NULL. */
static const uint8_t *find_after(const uint8_t *at, const uint8_t *end, const char *word) {
    for (; (at = memchr(at, *word, (size_t)(end - at))); at++)
        if (starts_with(at, end, word)) return at + strlen(word);
    return NULL;
}

static const uint8_t *skip_any(const uint8_t *at, const uint8_t *end, const char *set) {
    while (at < end && *at && strchr(set, *at)) at++;
    return at;
}

/* Whether the first filter is zlib's, in the text between the last stream and the next one. */
static bool is_deflated(const uint8_t *at, const uint8_t *end) {
    at = find_after(at, end, "/Filter");
    return at && starts_with(skip_any(at, end, " \t\r\n["), end, "/FlateDecode");
}

/* Advances `*at` past the data, and subtracts their inflated size from `*budget`. */
static bool check_stream(const uint8_t **at, const uint8_t *end, int64_t *budget, Error *error) {
    z_stream stream = {.next_in = *at, .avail_in = (uInt)MIN((size_t)(end - *at), UINT_MAX)};
    int status = inflateInit(&stream);
    while (status == Z_OK && *budget > 0) {
        Bytef discarded[1 << 14];
        stream.next_out = discarded;
        stream.avail_out = sizeof discarded;
        status = inflate(&stream, Z_NO_FLUSH);
        *budget -= (int64_t)(sizeof discarded - stream.avail_out);
    }
    *at = stream.next_in;
    inflateEnd(&stream);
    if (status == Z_MEM_ERROR) return fail(error, "out of memory");
    return status == Z_OK || status == Z_STREAM_END ||
           fail(error,
                "the PDF is damaged: a compressed part of it fails its checksum; get another "
                "copy, or save the page as a PNG if it looks right");
}

bool pdf_check_streams(const uint8_t *bytes, size_t length, Error *error) {
    const uint8_t *const end = bytes + length;
    int64_t budget = MAX_INFLATED;
    if (find_after(bytes, end, "/Encrypt")) return true;
    for (const uint8_t *at = bytes, *keyword;
         budget > 0 && (keyword = find_after(at, end, "stream"));) {
        const bool deflated = is_deflated(at, keyword);
        at = skip_any(keyword, end, " \r\n");
        /* A word in a string has no line end after it, and a stream may be empty. */
        if (deflated && at > keyword && at[-1] != ' ' && !starts_with(at, end, "endstream") &&
            !check_stream(&at, end, &budget, error))
            return false;
    }
    return true;
}
