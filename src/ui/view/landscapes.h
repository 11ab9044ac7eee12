/* How each scenery looks from far away. */
#ifndef UI_VIEW_LANDSCAPES_H
#define UI_VIEW_LANDSCAPES_H

#include <mazeplay/engine/game/scenery.h>
#include <mazeplay/ui/view/pixel_art.h>

enum { STARLIT = 130 }; /* a sky that is darker has stars */

typedef struct {
    Hue sky;
    int sky_level;
    Hue ground;
    int ground_level;
    Hue hue;
    Art art[2]; /* what stands there, by turns */
} Land;

const Land *land_of(Scenery scenery);

#endif
