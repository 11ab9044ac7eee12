/* What a lit hue comes to on a terminal. */
#ifndef UI_TERM_HUES_H
#define UI_TERM_HUES_H

#include <mazeplay/ui/term/pixels.h>

/* One of the terminal's 256, its own, or TRUE_COLOUR with 24 bits of red, green and blue. */
typedef uint32_t TermColour;
enum { DEFAULT_COLOUR = 256, TRUE_COLOUR = 1 << 24 };

/* Every step of light is a change of colour to send, so there are only this many. */
enum { SHADES = 32 };

typedef struct {
    TermColour of[HUES][SHADES];
} Shades;

/* With 8 colours every shade of a hue is the same one. */
void shades_init(Shades *shades, int colours, bool true_colour);

/* One that reads on dark and on light alike; -1 for the colour of the terminal's own text. */
short hue_tone(Hue hue, int colours);

static inline TermColour shade_of(const Shades *shades, Pixel pixel) {
    return shades->of[pixel.hue][pixel.level / (256 / SHADES)];
}

#endif
