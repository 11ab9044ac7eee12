/* The colours of a photo's paper and walls, and how each pixel compares with them. An ink is the
 * paper's colour minus the pixel's. */
#ifndef FORMATS_SCAN_PALETTE_H
#define FORMATS_SCAN_PALETTE_H

#include "strokes.h"

/* The walls are grey or of the most common hue, whichever has more strokes. Or they have many
 * colours. Or the likelier of those two belongs to a title or a route. */
typedef enum { LIKELIEST_COLOUR, EVERY_COLOUR, SECOND_COLOUR } WallColour;

typedef struct {
    FloatRgb paper;
    FloatRgb direction; /* of the walls' ink, with a length of 1 */
    float hue, chroma;
    float typical, darkest; /* darknesses of the walls */
    bool grey, any_colour;
} Palette;

/* Returns false if too few strokes have that colour. */
bool palette_choose(const Strokes *strokes, WallColour colour, Palette *palette);

/* Returns how dark the walls' ink would be in a pixel's place, up to DARKEST. */
enum { DARKEST = 255 - HUES };
uint8_t palette_darkness(const Palette *palette, FloatRgb ink);
/* Returns PAPER for what may be the walls' ink, or else one of these plus its hue. A tint is too
 * weak to tell by itself. */
enum { TINTS = 1, STRONG_HUES = TINTS + HUES };
uint8_t palette_class(const Palette *palette, FloatRgb ink);
/* Writes both for each pixel of a row in even light. */
void palette_read_row(const Palette *palette, const Rgb *row, int width, uint8_t *darkness,
                      uint8_t *classes);

#endif
