/* The campaign screen: a road through the chapters, with the selected level shown below it. */
#ifndef UI_SCREENS_LEVEL_MAP_H
#define UI_SCREENS_LEVEL_MAP_H

#include "preview.h"

#include <mazeplay/ui/view/road_map.h>

typedef struct {
    const Pack *pack;
    LevelProgress *progress; /* one for each level */
    Level endless;           /* depth 1 of the endless mode */
    int selected;            /* a level index; pack->count means the endless mode */
    RoadMap road;            /* has a stop for each level, and one for the endless mode */
    Preview preview;
    int previewed; /* the level that `preview` shows, or -1 */
    /* Where the last frame drew these. An area with no rows was not drawn. */
    Rect progress_bar, preview_area;
} LevelMap;

static inline const Level *level_at(const LevelMap *map, int level) {
    return level < map->pack->count ? &map->pack->levels[level] : &map->endless;
}

/* A Painter whose context is a LevelMap. */
void level_map_paint(Ui *ui, void *context);

#endif
