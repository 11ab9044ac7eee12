/* The map of the campaign: a road through its chapters, with the chosen level under it. */
#ifndef UI_SCREENS_LEVEL_MAP_H
#define UI_SCREENS_LEVEL_MAP_H

#include "preview.h"

#include <mazeplay/ui/view/road_map.h>

typedef struct {
    const Pack *pack;
    LevelProgress *merits;
    Level endless; /* its first depth */
    int selected;  /* pack->count stands for the endless maze */
    RoadMap road;  /* with a waypoint for each of those */
    Preview preview;
    int previewed; /* the level that it is of; -1 for none */
    /* Where the last frame had them. Either may have no rows. */
    Rect progress_bar, preview_area;
} LevelMap;

static inline const Level *level_at(const LevelMap *map, int level) {
    return level < map->pack->count ? &map->pack->levels[level] : &map->endless;
}

/* A Painter of a LevelMap. */
void level_map_paint(Ui *ui, void *context);

#endif
