#include "graphics_decode.h"

#include <ctype.h>
#include <zlib.h>

DecodedImage blank_image(int width, int height) {
    const size_t count = (size_t)width * (size_t)height;
    const DecodedImage image = {allocate(count, sizeof *image.pixels, &error), width, height};
    MUST(image.pixels);
    for (size_t i = 0; i < count; i++) image.pixels[i] = NO_PIXEL;
    return image;
}

/* Reads numbers with semicolons between them, and returns how many there were. */
static int read_numbers(const char **at, int numbers[5]) {
    int count = 0;
    for (char *end;; (*at)++) {
        REQUIRE(count < 5 && isdigit((unsigned char)**at), "bad parameters at %.20s", *at);
        numbers[count++] = (int)strtol(*at, &end, 10);
        *at = end;
        if (*end != ';') return count;
    }
}

static uint32_t from_percent(const int *channels) {
    uint32_t rgb = 0;
    for (int i = 0; i < 3; i++) {
        assert_in_range(channels[i], 0, 100);
        rgb = rgb << 8 | (uint32_t)(channels[i] * 255 + 50) / 100;
    }
    return rgb;
}

static void paint_sixel(const DecodedImage *image, int x, int top, int bits, uint32_t colour) {
    for (int y = top; bits; y++, bits >>= 1) {
        if (!(bits & 1)) continue;
        REQUIRE(x < image->width && y < image->height, "a sixel at %d,%d is outside", x, y);
        REQUIRE(colour != NO_PIXEL, "a colour is used that was not defined");
        image->pixels[y * image->width + x] = colour;
    }
}

DecodedImage decode_sixel(const char *data, int registers) {
    uint32_t palette[256], colour = NO_PIXEL;
    int numbers[5] = {0}, x = 0, top = 0;
    for (size_t i = 0; i < COUNT(palette); i++) palette[i] = NO_PIXEL;
    REQUIRE(has_prefix(data, "0;1q\""), "no transparent sixel image: %.20s", data);
    const char *at = strchr(data, '"') + 1;
    REQUIRE(read_numbers(&at, numbers) == 4 && numbers[0] == numbers[1], "bad raster attributes");
    const DecodedImage image = blank_image(numbers[2], numbers[3]);
    while (*at != '\033') {
        char c = *at++;
        if (c == '#') {
            const int count = read_numbers(&at, numbers);
            assert_in_range(numbers[0], 0, MIN(registers, 256) - 1);
            assert_true(count == 1 || (count == 5 && numbers[1] == 2));
            if (count == 5) palette[numbers[0]] = from_percent(numbers + 2);
            colour = palette[numbers[0]];
        } else if (c == '$' || c == '-') {
            x = 0;
            top += c == '-' ? 6 : 0;
            REQUIRE(top < image.height, "a band begins below the image");
        } else {
            numbers[0] = 1;
            if (c == '!' && read_numbers(&at, numbers)) c = *at++;
            assert_in_range(c, '?', '~');
            while (numbers[0]--) paint_sixel(&image, x++, top, c - '?', colour);
        }
    }
    return image;
}

int kitty_key(const char *control, char key) {
    for (const char *at = control; isalpha((unsigned char)*at); at += *at == ',') {
        if (*at == key)
            return isalpha((unsigned char)at[2]) ? at[2] : (int)strtol(at + 2, NULL, 10);
        at += strcspn(at, ",;\033");
    }
    return 0;
}

Text from_base64(const Text *text) {
    Text bytes = {0};
    unsigned bits = 0, count = 0;
    assert_int_equal(text->length % 4, 0);
    for (const char *at = text_string(text); *at && *at != '='; at++) {
        const int c = (unsigned char)*at;
        REQUIRE(isalnum(c) || c == '+' || c == '/', "byte %d is no base64", c);
        bits = bits << 6 | (unsigned)(isupper(c)   ? c - 'A'
                                      : islower(c) ? c - 'a' + 26
                                      : isdigit(c) ? c - '0' + 52
                                                   : 62 + (c == '/'));
        if ((count += 6) >= 8) text_append(&bytes, &(char){(char)(bits >> (count -= 8))}, 1);
    }
    return bytes;
}

DecodedImage decode_kitty(const char *control, const Text *base64) {
    assert_int_equal(kitty_key(control, 'f'), 24);
    assert_int_equal(kitty_key(control, 'o'), 'z');
    const DecodedImage image = blank_image(kitty_key(control, 's'), kitty_key(control, 'v'));
    const size_t count = (size_t)image.width * (size_t)image.height;
    Text packed = from_base64(base64);
    uLongf length = 3 * count;
    uint8_t *rgb = allocate(count, 3, &error);
    MUST(rgb);
    assert_int_equal(uncompress(rgb, &length, (const Bytef *)packed.bytes, packed.length), Z_OK);
    assert_int_equal(length, 3 * count);
    for (size_t i = 0; i < count; i++)
        image.pixels[i] = (uint32_t)(rgb[3 * i] << 16 | rgb[3 * i + 1] << 8 | rgb[3 * i + 2]);
    free(rgb);
    text_free(&packed);
    return image;
}
