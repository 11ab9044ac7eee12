/* The pictures of those who move. Legs are apart from bodies, so that they can walk. */
#ifndef FORMATS_DRAW_ACTOR_SPRITES_H
#define FORMATS_DRAW_ACTOR_SPRITES_H

#include "sprite.h"

/* The tint is the colour of the clothes. From the side, a person faces east. */
extern const SpritePart PERSON_LEG[], PERSON_ARM[], PERSON_BODY[], PERSON_FRONT[], PERSON_BACK[],
    PERSON_SIDE[], TORCH[], NAME_TAG[], GHOST[];

extern const SpritePart MINOTAUR_LEG[], MINOTAUR[], MINOTAUR_AWAKE[], MINOTAUR_RESTING[];
/* It faces east. */
extern const SpritePart BULL_LEG[], BULL[];

#endif
