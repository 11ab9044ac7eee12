/* The encoders for a terminal, on pixels that no board has. */
#include "graphics_decode.h"

#include <mazeplay/formats/image/inline.h>

static const int SIZES[][2] = {{1, 1}, {1, 13}, {2, 6}, {87, 7}, {300, 40}, {11000, 2}};

/* Noise, runs of many lengths, and repeated rows. The colours are exact in sixels too. */
static DecodedImage make_image(const int size[2]) {
    const DecodedImage image = blank_image(size[0], size[1]);
    for (int i = 0, run = 0; i < image.width * image.height; i++) {
        const uint64_t random = scramble((uint64_t)i + 1);
        const uint32_t colour =
            (uint32_t)(random % 6 << 16 | random / 6 % 6 << 8 | random / 36 % 6) * 51;
        if (i >= image.width && i / image.width % 3 == 1 && random >> 32 & 63)
            image.pixels[i] = image.pixels[i - image.width];
        else if (run-- > 0) image.pixels[i] = image.pixels[i - 1];
        else {
            image.pixels[i] = colour;
            run = random >> 40 & 7 ? 0 : (int)(random >> 48) % 120;
        }
    }
    return image;
}

static void assert_same_and_free(DecodedImage image, DecodedImage decoded, Text *encoded) {
    assert_true(image.width == decoded.width && image.height == decoded.height);
    assert_memory_equal(image.pixels, decoded.pixels,
                        sizeof *image.pixels * (size_t)image.width * (size_t)image.height);
    free(image.pixels);
    free(decoded.pixels);
    text_free(encoded);
}

static PixelArea area_of(DecodedImage image) {
    return (PixelArea){image.pixels, image.width, image.height, image.width};
}

TEST(sixels_decode_to_the_same_pixels) {
    for (size_t i = 0; i < COUNT(SIZES); i++) {
        const DecodedImage image = make_image(SIZES[i]);
        Text out = {0};
        MUST(encode_sixel(&out, area_of(image),
                          (SixelOptions){image.width, image.height, 256, false}, &error));
        assert_same_and_free(image, decode_sixel(out.bytes + 2, 256), &out);
    }
}

TEST(the_chunks_for_kitty_decode_to_the_same_pixels) {
    for (size_t i = 0; i < COUNT(SIZES); i++) {
        const DecodedImage image = make_image(SIZES[i]);
        Text out = {0}, payload = {0};
        MUST(encode_kitty(&out, area_of(image), "C=1", false, &error));
        for (const char *at = out.bytes; (at = strchr(at, ';')); at++)
            text_append(&payload, at + 1, strcspn(at + 1, "\033"));
        assert_same_and_free(image, decode_kitty(out.bytes + 3, &payload), &out);
        text_free(&payload);
    }
}

RUN_TESTS(CASE(sixels_decode_to_the_same_pixels),
          CASE(the_chunks_for_kitty_decode_to_the_same_pixels))
