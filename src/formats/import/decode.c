/* Turns the bytes of a text file into UTF-8 with "\n" line ends.
 *
 * The encoding is never guessed. A byte-order mark names it, and without one it is UTF-8. The
 * detection libraries (uchardet, ICU, libmagic) do not know code page 437, and uchardet takes some
 * short UTF-8 files for another encoding. */
#include <mazeplay/formats/image/decode.h>
#include <mazeplay/formats/import.h>

#include <errno.h>
#include <iconv.h>
#include <string.h>

/* The encoding that a byte-order mark names, or NULL for UTF-8. */
static const char *marked_encoding(const char *bytes, size_t length) {
    static const struct {
        const char *encoding, *mark;
        size_t length;
    } marks[] = {{"UTF-32LE", "\xff\xfe\0\0", 4},
                 {"UTF-32BE", "\0\0\xfe\xff", 4},
                 {"UTF-16LE", "\xff\xfe", 2},
                 {"UTF-16BE", "\xfe\xff", 2}};
    for (size_t i = 0; i < COUNT(marks); i++)
        if (length >= marks[i].length && memcmp(bytes, marks[i].mark, marks[i].length) == 0)
            return marks[i].encoding;
    return NULL;
}

static bool convert(const char *encoding, const char *bytes, size_t length, Text *utf8,
                    Error *error) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return fail(error, "this system cannot read %s: %s", encoding, strerror(errno));
    /* iconv does not write to its input, but does not declare it const. */
    union {
        const char *bytes;
        char *for_iconv;
    } in = {bytes};
    bool ok = true;
    for (size_t left = length; ok && left;) {
        char chunk[1 << 14], *out = chunk;
        size_t space = sizeof chunk;
        ok = iconv(converter, &in.for_iconv, &left, &out, &space) != (size_t)-1 || errno == E2BIG ||
             fail(error, "this %s text is damaged or cut short at byte %zu", encoding,
                  length - left + 1);
        text_append(utf8, chunk, sizeof chunk - space);
    }
    iconv_close(converter);
    return ok;
}

/* If the bytes from `start` to `end` finish with a character that must go, returns the new end. */
static char *replace_last_character(const char *start, char *end) {
    static const struct {
        const char *character;
        size_t length;
        bool ends_line;
    } special[] = {{"\ufeff", 3, false}, {"\xc2\x85", 2, true}, {"\u2028", 3, true}};
    for (size_t i = 0; i < COUNT(special); i++) {
        const size_t length = special[i].length;
        if ((size_t)(end - start) < length || end[-1] != special[i].character[length - 1] ||
            memcmp(end - length, special[i].character, length) != 0)
            continue;
        end -= length;
        if (special[i].ends_line) *end++ = '\n';
        break;
    }
    return end;
}

/* A line ends with LF after any number of CR, with CR alone, or with U+0085 or U+2028. Byte-order
 * marks are dropped wherever they are, since files get concatenated, and so is DOS's Ctrl-Z. */
static void normalise(Text *text) {
    char *to = text->bytes;
    for (const char *from = to; *from;) {
        if (*from == '\r') {
            const size_t returns = strspn(from, "\r");
            from += returns;
            if (*from != '\n') to = (char *)memset(to, '\n', returns) + returns;
        } else if (*from == '\x1a') from++;
        else if ((*to++ = *from++) & 0x80) to = replace_last_character(text->bytes, to);
    }
    *to = '\0';
    text->length = (size_t)(to - text->bytes);
}

bool text_decode(const char *bytes, size_t length, Text *utf8, Error *error) {
    const char *encoding = marked_encoding(bytes, length);
    if (!encoding) text_append(utf8, bytes, length);
    else if (!convert(encoding, bytes, length, utf8, error)) return false;
    if (!text_ok(utf8, error)) return false;
    if (strlen(utf8->bytes) < utf8->length)
        return fail(error, "this is neither text nor a picture in " IMAGE_FORMATS_READ
                           "; text in UTF-16 needs a byte-order mark");
    normalise(utf8);
    return true;
}
