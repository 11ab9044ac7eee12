/* How each scenery looks, from above and from inside. */
#ifndef MAZEPLAY_UI_VIEW_SCENERY_H
#define MAZEPLAY_UI_VIEW_SCENERY_H

#include <mazeplay/ui/term/pixels.h>
#include <mazeplay/ui/view.h>

/* How a surface is laid: in courses of blocks, with a grain over them. Lengths are in cells, and
 * the strengths are parts of its brightness. */
typedef struct {
    float height, width, stagger;
    float joints;  /* dark; bright if this is negative */
    float variety; /* from block to block */
    float grain_size, grain;
} Bond;

typedef struct {
    Hue hue;
    int level;
    const Bond *bond;
} Surface;

typedef enum { ROOFED, CLOUDS, STARS } Overhead;

typedef struct {
    WallStyle lines;
    Surface wall, floor, top; /* the last is a ceiling, or the hue and level of the horizon */
    Overhead overhead;
    float reach; /* how many cells away the light has fallen to a half */
} SceneryLook;

const SceneryLook *scenery_look(Scenery scenery);

#endif
