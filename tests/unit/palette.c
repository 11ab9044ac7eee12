/* The colour quantiser. */
#include "check.h"

#include <mazeplay/base/palette.h>

enum { PIXELS = 100000 };

static uint32_t pixels[PIXELS];
static uint8_t indexes[PIXELS];

static Palette reduce(int counted, int colours) {
    Quantiser *quantiser = quantiser_new(&error);
    MUST(quantiser);
    quantiser_count(quantiser, pixels, (size_t)counted);
    const Palette palette = *quantiser_choose(quantiser, colours, 0);
    quantiser_map(quantiser, pixels, PIXELS, indexes);
    free(quantiser);
    return palette;
}

TEST(colours_that_fit_are_all_exact_whatever_the_top_byte) {
    for (uint32_t i = 0; i < PIXELS; i++) pixels[i] = i << 24 | (0x808000 + i * 7 % 256);
    const Palette palette = reduce(PIXELS, MAX_PALETTE_COLOURS);
    assert_int_equal(palette.count, MAX_PALETTE_COLOURS);
    for (int i = 0; i < PIXELS; i++)
        assert_int_equal(palette.colours[indexes[i]], pixels[i] & 0xffffff);
}

/* The flat colours differ by one level, and come after the noise has filled the histogram. */
TEST(flat_areas_stay_exact_among_noise_and_the_rest_comes_near) {
    enum { NOISE_FIRST = 10000, COUNTED = 90000 };
    for (uint32_t i = 0; i < PIXELS; i++)
        pixels[i] = i < NOISE_FIRST || i >= COUNTED ? (uint32_t)scramble(i) & 0xffffff
                                                    : 0x406080 + i / 100 % 2;
    const Palette palette = reduce(COUNTED, MAX_PALETTE_COLOURS);
    for (int i = 0; i < PIXELS; i++) {
        const uint32_t got = palette.colours[indexes[i]];
        const int most = i < NOISE_FIRST || i >= COUNTED ? 64 : 0;
        assert_in_range(colour_difference(got, pixels[i]), 0, most);
    }
}

TEST(a_rare_colour_is_merged_only_into_a_similar_one) {
    const Palette palette = {{0x808080, 0x888888, 0xff0000}, 3};
    uint8_t band[20] = {1, 2};
    palette_merge_rare(&palette, band, sizeof band);
    assert_int_equal(band[0], 0);
    assert_int_equal(band[1], 2);
}

RUN_TESTS(CASE(colours_that_fit_are_all_exact_whatever_the_top_byte),
          CASE(flat_areas_stay_exact_among_noise_and_the_rest_comes_near),
          CASE(a_rare_colour_is_merged_only_into_a_similar_one))
