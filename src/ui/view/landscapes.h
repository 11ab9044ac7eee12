/* The landscape that the road map draws for each scenery. */
#ifndef UI_VIEW_LANDSCAPES_H
#define UI_VIEW_LANDSCAPES_H

#include <mazeplay/engine/game/scenery.h>
#include <mazeplay/ui/view/pixel_art.h>

enum { STARRY_SKY_LEVEL = 130 }; /* a sky that is darker than this has stars */

typedef struct {
    Hue sky;
    int sky_level;
    Hue ground;
    int ground_level;
    Hue hue;
    PixelArt art[2]; /* buildings or plants, for even and for odd stops */
} Landscape;

const Landscape *landscape_of(Scenery scenery);

#endif
