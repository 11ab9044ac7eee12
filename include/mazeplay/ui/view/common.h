/* What the view from above shares with the first-person view. */
#ifndef MAZEPLAY_UI_VIEW_COMMON_H
#define MAZEPLAY_UI_VIEW_COMMON_H

#include <mazeplay/ui/view.h>

/* The step in y and x of each compass direction. */
extern const ScreenPos FLAT_STEPS[FLAT_DIRECTIONS];

/* A key has the colour of its door, and a portal that of its twin. Both go by id. */
extern const Tint KEY_TINTS[], PORTAL_TINTS[];
/* Of a closed gate, and of an open one. */
extern const Tint GATE_TINTS[];

#endif
