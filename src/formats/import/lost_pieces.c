/* Recognises a picture of a game that mazeplay drew, after another program has dropped its
 * metadata. Only that says where the pieces are, so the walls alone would give another route. */
#include "picture.h"

/* These are the colours in files that have been written, so a new look can only add to them. All
 * pieces but ice have a brown outline. Scaling blurs that, but not the body of a key or a gem. */
enum { PAPER, START, GOAL, ICE, OUTLINE, KEY, GEM, COLOUR_COUNT };
static const uint32_t COLOURS[COLOUR_COUNT] = {0xffffff, 0x2ebe6e, 0xff5f46, 0xcdeefb,
                                               0x966a14, 0xb97cf5, 0x5ce4f0};

static bool has_colour(const RgbImage *image, size_t i, int colour) {
    enum { TOLERANCE = 4 };
    return rgb_is_near(image->pixels[i], rgb_unpack(COLOURS[colour]), TOLERANCE);
}

/* The blurred edge of a blue route has the colour of ice too, but only along a line. */
static bool is_in_an_area_of_ice(const RgbImage *image, size_t i) {
    enum { REACH = 3 };
    const size_t width = (size_t)image->width;
    return i >= REACH * (width + 1) && has_colour(image, i - REACH, ICE) &&
           has_colour(image, i - REACH * width, ICE) &&
           has_colour(image, i - REACH * (width + 1), ICE);
}

bool check_no_lost_pieces(const RgbImage *image, Error *error) {
    enum { MIN_PIXELS = 8 };
    const size_t area = (size_t)image->width * (size_t)image->height;
    size_t counts[COLOUR_COUNT] = {0}, pieces = 0;
    for (size_t i = 0; i < area; i++) {
        int colour = 0;
        while (colour < COLOUR_COUNT && !has_colour(image, i, colour)) colour++;
        if (colour < COLOUR_COUNT && (colour != ICE || is_in_an_area_of_ice(image, i)))
            counts[colour]++;
    }
    for (int colour = ICE; colour < COLOUR_COUNT; colour++) pieces = MAX(pieces, counts[colour]);
    return 4 * counts[PAPER] < area || MIN(counts[START], counts[GOAL]) < MIN_PIXELS ||
           pieces < MAX(MIN_PIXELS, counts[START] / 32) ||
           fail(error,
                "this picture of a game has lost the metadata that places its pieces; give the "
                "game's code instead, or --crop 0,0,%d,%d for the walls alone",
                image->width - 1, image->height - 1);
}
