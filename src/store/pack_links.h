#ifndef STORE_PACK_LINKS_H
#define STORE_PACK_LINKS_H

#include <mazeplay/store/load.h>

/* Fills in `links` and `road_start`. An error names the file of the level that is at fault. */
bool pack_link_levels(Pack *pack, Error *error);

#endif
