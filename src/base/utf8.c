/* Single characters of UTF-8, through iconv. Unlike mbrtoc32 it needs no locale, and glibc and musl
 * have the conversion between UTF-8 and UCS-4 built in, so it works in a static program too. */
#include <mazeplay/base.h>

#include <arpa/inet.h>
#include <errno.h>
#include <iconv.h>
#include <locale.h>
#include <stdatomic.h>
#include <string.h>
#include <wchar.h>

enum { MAX_CHARACTER = 0x10ffff };

typedef struct {
    const char *to, *from;
    _Atomic(iconv_t) idle; /* kept open between calls; a thread takes it out while it is in use */
} Conversion;

/* Converts as much of `in` as fits in the four bytes of `out`, and returns how many it filled.
 * `*length` is the size of `in`, and afterwards the number of its bytes that were converted. */
static size_t convert(Conversion *conversion, char *in, size_t *length, char *out) {
    const int saved_errno = errno; /* callers may read it after they have set an Error */
    iconv_t converter = atomic_exchange(&conversion->idle, NULL);
    size_t left = *length, space = 4;
    if (!converter) converter = iconv_open(conversion->to, conversion->from);
    if ((intptr_t)converter != -1) {
        /* The counts show whether a character was converted, so the result is not needed. */
        iconv(converter, &in, &left, &out, &space);
        if ((converter = atomic_exchange(&conversion->idle, converter))) iconv_close(converter);
    }
    errno = saved_errno;
    *length -= left;
    return 4 - space;
}

uint32_t utf8_next(const char **at, const char *end) {
    static Conversion decoding = {.to = "UCS-4BE", .from = "UTF-8"};
    const uint8_t first = (uint8_t)(*at)[0];
    if (first < 0x80) {
        ++*at;
        return first;
    }
    char in[4];
    uint32_t big_endian = 0;
    size_t length = MIN((size_t)(end - *at), sizeof in);
    const bool valid = convert(&decoding, memcpy(in, *at, length), &length, (char *)&big_endian) &&
                       ntohl(big_endian) <= MAX_CHARACTER;
    *at += valid ? length : 1;
    return valid ? ntohl(big_endian) : REPLACEMENT_CHARACTER;
}

size_t utf8_put(uint32_t character, char *bytes) {
    static Conversion encoding = {.to = "UTF-8", .from = "UCS-4BE"};
    uint32_t big_endian = htonl(character);
    size_t length = sizeof big_endian;
    const size_t written =
        character < 0x80 ? 0 : convert(&encoding, (char *)&big_endian, &length, bytes);
    if (!written) *bytes = (char)(character < 0x80 ? character : '?');
    return MAX(written, 1);
}

bool utf8_has(const char *string, uint32_t character) {
    char bytes[5] = {0};
    utf8_put(character, bytes);
    return strstr(string, bytes);
}

/* wcwidth knows only ASCII outside a UTF-8 locale, and a server often runs in none. */
static locale_t utf8_locale(void) {
    static _Atomic(locale_t) kept;
    locale_t locale = atomic_load(&kept);
    if (locale) return locale;
    if (!(locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0))) locale = LC_GLOBAL_LOCALE;
    atomic_store(&kept, locale);
    return locale;
}

int character_width(uint32_t character) {
    if (character >= ' ' && character < 0x7f) return 1;
    const locale_t before = uselocale(utf8_locale());
    const int width = wcwidth((wchar_t)character);
    uselocale(before);
    return width < 0 ? 1 : width;
}

int text_width(const char *text) {
    int width = 0;
    for (const char *end = text + strlen(text); text < end;)
        width += character_width(utf8_next(&text, end));
    return width;
}

int padded_width(const char *text, int columns) {
    return (int)strlen(text) + MAX(0, columns - text_width(text));
}

void make_printable(char *string) {
    const char *at = string, *const end = string + strlen(string);
    while (at < end) {
        const char *from = at;
        const uint32_t c = utf8_next(&at, end);
        const bool is_bidi = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
        if (c < 0x20 || (c >= 0x7f && c < 0xa0) || c == REPLACEMENT_CHARACTER || is_bidi)
            *string++ = '?';
        else
            while (from < at) *string++ = *from++;
    }
    *string = '\0';
}
