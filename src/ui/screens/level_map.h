/* The campaign's map. It shows the road or one side path, and below that the selected level. */
#ifndef UI_SCREENS_LEVEL_MAP_H
#define UI_SCREENS_LEVEL_MAP_H

#include "preview.h"

#include <mazeplay/ui/view/road_map.h>

typedef struct {
    const Pack *pack;
    const LevelProgress *progress;
    Level endless; /* depth 1 of the endless mode */
    bool has_side_paths;

    /* The road or the side path that is shown. `levels` has the level at each of its stops. */
    RoadMap road;
    RoadStop *stops;
    int *levels;
    int stop; /* the selected one */

    Preview preview;
    int previewed; /* the level that `preview` shows, or NO_LEVEL */
    /* Where the last frame drew these. An area with no rows was not drawn. */
    Rect signs, progress_bar, preview_area;
} LevelMap;

static inline int selected_level(const LevelMap *map) {
    return map->levels[map->stop];
}

static inline const Level *level_at(const LevelMap *map, int level) {
    return level < map->pack->count ? &map->pack->levels[level] : &map->endless;
}

static inline bool shows_road(const LevelMap *map) {
    return level_is_on_road(map->pack, *map->levels);
}

/* The first level of the side path that leaves at a stop, or NO_LEVEL. */
static inline int side_path_at(const LevelMap *map, int stop) {
    const int level = map->levels[stop];
    return level < map->pack->count ? map->pack->links[level].side_path : NO_LEVEL;
}

/* A Painter whose context is a LevelMap. */
void level_map_paint(Ui *ui, void *context);

#endif
