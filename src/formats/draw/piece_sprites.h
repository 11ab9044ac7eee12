/* The pictures of the pieces, and of the marks in a cell. */
#ifndef FORMATS_DRAW_PIECE_SPRITES_H
#define FORMATS_DRAW_PIECE_SPRITES_H

#include "sprite.h"

/* These lie on the floor. Their square reaches to the middle of the cell's walls. */
extern const SpritePart ICE_SHINE[], ICE_SPARKLE[], ICE_GRIT[], CRACK[], CRACK_PATCH[], HOLE[],
    BRIDGE[], UNDERPASS[], PAPER_BRIDGE[];

extern const SpritePart KEY[], DOOR_FRAME[], DOOR[], GEM[], PORTAL[], LEVER_BASE[], LEVER_HANDLE[],
    GATE_PILLARS[], GATE_LEAF[], OIL[], GOLD[];

extern const SpritePart START[], GOAL[], PAPER_GOAL[], PADLOCK[], STAIRS_UP[], STAIRS_DOWN[],
    FLAG[], CHALK[], SHIFT[], HOOFPRINTS[], SPEED_LINES[], ARROW[], SPARK[];

#endif
