/* Turns a hue at a level of light into a colour that the terminal has. */
#ifndef UI_TERM_HUES_H
#define UI_TERM_HUES_H

#include <mazeplay/ui/term/pixels.h>

/* An index into the terminal's 256 colours, DEFAULT_COLOUR, or TRUE_COLOUR with 24 bits of RGB. */
typedef uint32_t TermColour;
enum { DEFAULT_COLOUR = 256, TRUE_COLOUR = 1 << 24 };

/* Each step of light across a picture is a change of colour to send, so there are few. */
enum { SHADES = 32 };

typedef struct {
    TermColour of[HUES][SHADES];
} Shades;

/* With 8 colours every shade of a hue is the same one. */
void shades_init(Shades *shades, int colours, bool true_colour);

/* The hue's middle tone, which is legible on dark and light backgrounds. -1 for the terminal's
 * default text colour. */
short hue_tone(Hue hue, int colours);

static inline TermColour shade_of(const Shades *shades, Pixel pixel) {
    return shades->of[pixel.hue][pixel.level / (256 / SHADES)];
}

#endif
