#include <mazeplay/base.h>

#include <string.h>

uint32_t utf8_next(const char **at, const char *end) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t) * (*at)++;
    if (lead < 0x80) return lead;
    const int more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
    if (lead < 0xc0 || lead > 0xf4 || end - *at < more) return REPLACEMENT_CHARACTER;
    uint32_t character = lead & (0x3fU >> more);
    for (int i = 0; i < more; i++) {
        const uint8_t byte = (uint8_t)(*at)[i];
        if ((byte & 0xc0) != 0x80) return REPLACEMENT_CHARACTER;
        character = character << 6 | (byte & 0x3fU);
    }
    const bool surrogate = character >= 0xd800 && character < 0xe000;
    if (character < least[more] || character > 0x10ffff || surrogate) return REPLACEMENT_CHARACTER;
    *at += more;
    return character;
}

size_t utf8_put(uint32_t character, char *bytes) {
    static const uint8_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    const size_t more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    for (size_t i = more; i > 0; i--, character >>= 6) bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(lead[more] | character);
    return more + 1;
}

bool utf8_has(const char *string, uint32_t character) {
    char bytes[5] = {0};
    utf8_put(character, bytes);
    return strstr(string, bytes);
}

void make_printable(char *string) {
    const char *at = string, *const end = string + strlen(string);
    while (at < end) {
        const char *from = at;
        const uint32_t c = utf8_next(&at, end);
        const bool reorders = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
        if (c < 0x20 || (c >= 0x7f && c < 0xa0) || c == REPLACEMENT_CHARACTER || reorders)
            *string++ = '?';
        else
            while (from < at) *string++ = *from++;
    }
    *string = '\0';
}
