/* Decoders for the two kinds of terminal image. They follow the specifications, share nothing with
 * the encoders, and fail the test on anything malformed. */
#ifndef TESTS_GRAPHICS_DECODE_H
#define TESTS_GRAPHICS_DECODE_H

#include "check.h"

/* Any other pixel is 0xRRGGBB. */
enum { NO_PIXEL = 1 << 24 };

/* The caller frees `pixels`. */
typedef struct {
    uint32_t *pixels;
    int width, height;
} DecodedImage;

DecodedImage blank_image(int width, int height);
/* `data` is what follows ESC P, and ends at an Escape. */
DecodedImage decode_sixel(const char *data, int registers);
/* The value of a key among the control data that follow ESC _ G: a number, or a letter. 0 if the
 * key is missing. */
int kitty_key(const char *control, char key);
/* The caller frees the bytes. */
Text from_base64(const Text *text);
/* `base64` is the payloads of all the chunks. */
DecodedImage decode_kitty(const char *control, const Text *base64);

#endif
