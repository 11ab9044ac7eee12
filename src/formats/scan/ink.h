/* Tells the walls of a photo from its paper, its marks and what is printed faintly over it. */
#ifndef SCAN_INK_H
#define SCAN_INK_H

#include "light.h"
#include "plane.h"

#define USUAL_CUT 0.45F

typedef struct {
    float red, green, blue;
} Colour;

typedef struct {
    Light light;
    Colour paper, wall;
    /* How dark a pixel has to be, as a share of the wall's darkness: the choices that would give
     * different walls, the faintest first. None if nothing is drawn. */
    float cuts[3];
    int cut_count;
} Inks;

/* With `runner_up` the walls are taken to have the second most likely colour. */
bool inks_measure(Inks *inks, const Photo *photo, bool light_walls, bool runner_up, Error *error);
/* The caller frees the plane, also after a failure. */
bool inks_sort(const Inks *inks, float cut, Plane *plane, Error *error);

/* In degrees from red, and the spread of its channels. */
float colour_hue(Colour colour);
float colour_strength(Colour colour);

#endif
