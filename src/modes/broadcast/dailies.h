/* Which games a viewer may not see. */
#ifndef MODES_BROADCAST_DAILIES_H
#define MODES_BROADCAST_DAILIES_H

#include <mazeplay/modes/viewer.h>

/* Sets `daily` and `daily_day` by the game in `live` itself, however the player came to it. */
void identify_daily(Viewer *viewer);
/* True, with the reason, if that is today's and the viewer has not finished it, or is to come. */
bool daily_is_barred(const Viewer *viewer, Sentence *reason);

#endif
