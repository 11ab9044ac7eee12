#ifndef DESCENT_SPELLING_H
#define DESCENT_SPELLING_H

#include <mazeplay/engine/descent.h>

void deed_write(Text *text, Deed deed);
/* Takes one from `*at`. False if the letters there are none. */
bool deed_read(const char **at, Deed *deed);

#endif
