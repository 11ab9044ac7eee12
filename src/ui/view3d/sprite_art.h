/* The pixel art of sprites, and of the landmarks on walls. */
#ifndef UI_VIEW3D_SPRITE_ART_H
#define UI_VIEW3D_SPRITE_ART_H

#include <mazeplay/ui/view/pixel_art.h>

extern const PixelArt KEY_ART, GEM_ART, STAR_ART, FLAG_ART, LADDER_ART, DOWN_ART, PORTAL_ART,
    LEVER_ART, SPARK_ART, GHOST_ART, RUNNER_ART, MINOTAUR_ART, BULL_ART, FLASK_ART, COINS_ART;

enum { LANDMARKS = 8 };
extern const PixelArt LANDMARK_ART[LANDMARKS];

#endif
