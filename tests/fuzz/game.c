/* Any text as a game's code either makes a valid board or is refused with a printable error. */
#include "fuzz.h"

enum { CHECK_BITS = 24, DIGIT_BITS = 6 };

/* Hardly any mutated word would pass its check, so this packs the bytes with a correct one. */
static void pack(const uint8_t *data, size_t size, Text *code) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    uint32_t check = 0xb704ce;
    text_add(code, "board:");
    for (size_t i = 0; i < size; i++) {
        const char *found = memchr(digits, data[i], sizeof digits - 1);
        const uint32_t digit = found ? (uint32_t)(found - digits) : data[i] & 0x3fU;
        text_append(code, &digits[digit], 1);
        check ^= digit << (CHECK_BITS - DIGIT_BITS);
        for (int bit = 0; bit < DIGIT_BITS; bit++)
            check = check << 1 ^ (check >> (CHECK_BITS - 1) ? 0x1864cfbU : 0);
    }
    for (int bits = CHECK_BITS; bits;)
        text_append(code, &digits[check >> (bits -= DIGIT_BITS) & 0x3f], 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text code = {0};
    Draft draft;
    Error error = {.text = ""};
    const bool packed = size && *data == '!';
    if (packed) pack(data + 1, size - 1, &code);
    else text_append(&code, (const char *)data, size);
    if (draft_parse(text_string(&code), &draft, &error)) require_valid_board(&draft);
    else {
        require_printable(&error);
        require(!packed || size == 1 || !strstr(error.text, "its check fails"));
    }
    draft_free(&draft);
    text_free(&code);
    return 0;
}
