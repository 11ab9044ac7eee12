/* Text in any common encoding, to UTF-8. */
#include <mazeplay/formats/image/decode.h>
#include <mazeplay/formats/import.h>

#include <string.h>

typedef struct {
    const char *at, *end;
    enum { UTF8, LATIN1, CP437, WIDE } kind;
    size_t unit; /* of WIDE, in bytes */
    bool big_endian;
} Source;

/* The line and block characters of code page 437, from 0xb0. */
static const char DOS_GRAPHICS[] = "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀";

static uint32_t next_unit(Source *source) {
    uint32_t unit = 0;
    if ((size_t)(source->end - source->at) < source->unit) {
        source->at = source->end;
        return REPLACEMENT_CHARACTER;
    }
    for (size_t i = 0; i < source->unit; i++)
        unit = unit << 8 | (uint8_t)source->at[source->big_endian ? i : source->unit - 1 - i];
    source->at += source->unit;
    return unit;
}

static uint32_t next_character(Source *source) {
    if (source->kind == UTF8) return utf8_next(&source->at, source->end);
    uint32_t c = next_unit(source);
    if (source->kind == CP437 && c >= 0xb0 && c < 0xe0) {
        const char *glyph = DOS_GRAPHICS + (size_t)3 * (c - 0xb0);
        return utf8_next(&glyph, glyph + 3);
    }
    if (source->kind == CP437 && c >= 0xf9) return c == 0xff ? ' ' : c == 0xfe ? 0x25a0 : 0xb7;
    if (c >= 0xd800 && c < 0xdc00) c = 0x10000 + ((c & 0x3ff) << 10 | (next_unit(source) & 0x3ff));
    return c > 0x10ffff || (c >= 0xd800 && c < 0xe000) ? REPLACEMENT_CHARACTER : c;
}

static Source guess_encoding(const char *bytes, size_t length) {
    Source source = {bytes, bytes + length, WIDE, 4, false};
    uint8_t b[4] = {1, 1, 1, 1};
    memcpy(b, bytes, MIN(length, sizeof b));
    source.big_endian = !b[0] && !b[1];
    if (source.big_endian || (!b[2] && !b[3] && b[0] == 0xff)) return source;
    source.unit = 2;
    source.big_endian = (b[0] == 0xfe && b[1] == 0xff) || (!b[0] && !b[2]);
    if (source.big_endian || (b[0] == 0xff && b[1] == 0xfe) || (!b[1] && !b[3])) return source;
    /* With no byte-order mark, box-drawing shows UTF-16 by its high byte and the zero of "\n". */
    if (memchr(bytes, 0, length) && (b[1] == 0x25 || b[0] == 0x25)) {
        source.big_endian = b[1] != 0x25;
        return source;
    }
    size_t good = 0, bad = 0, dos = 0;
    for (const char *at = bytes; at < source.end;) {
        if ((uint8_t)*at < 0x80) {
            at++;
            continue;
        }
        dos += strchr("\xb1\xb2\xb3\xba\xc4\xcd\xdb\xfe", *at) != NULL;
        const char *lead = at;
        utf8_next(&at, source.end);
        ++*(at == lead + 1 ? &bad : &good);
    }
    source.unit = 1;
    source.kind = bad <= good ? UTF8 : 4 * dos > bad ? CP437 : LATIN1;
    return source;
}

bool text_decode(const char *bytes, size_t length, Text *utf8, Error *error) {
    Source source = guess_encoding(bytes, length);
    char chunk[4096];
    size_t used = 0;
    /* A line ends with any number of CR and one LF, or with CR alone. */
    for (size_t returns = 0; source.at < source.end || returns;) {
        const Source before = source;
        uint32_t c = source.at < source.end ? next_character(&source) : '\n';
        if (c == 0) return fail(error, "this is neither text nor a picture in " IMAGE_FORMATS_READ);
        if (c == '\r') returns++;
        if (c == '\r' || c == 0xfeff || c == 0x1a) continue;
        if (returns && c != '\n') source = before;
        if (returns || c == 0x85 || c == 0x2028) c = '\n';
        for (size_t lines = source.at == before.at && returns ? returns : 1; lines; lines--) {
            used += utf8_put(c, chunk + used);
            if (used + 4 <= sizeof chunk) continue;
            text_append(utf8, chunk, used);
            used = 0;
        }
        returns = 0;
    }
    text_append(utf8, chunk, used);
    return text_ok(utf8, error);
}
