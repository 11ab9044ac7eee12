/* The campaign's map: a road from west to east, with each stop in its own scenery. */
#ifndef MAZEPLAY_UI_VIEW_ROAD_MAP_H
#define MAZEPLAY_UI_VIEW_ROAD_MAP_H

#include <mazeplay/ui/view.h>

typedef struct {
    Scenery scenery;
    bool passed; /* the road is paved from here to the next */
} RoadStop;

typedef struct {
    Ui *ui;
    Rect area;
    const RoadStop *stops;
    int count;
    int scroll; /* how many of its columns are left of the area */
} RoadMap;

/* The rows that the picture needs. With twice as many it is twice as large, and with fewer only the
 * road is drawn. */
enum { ROAD_MAP_ROWS = 9 };

/* The columns from one stop to the next. */
int road_map_pitch(const RoadMap *road);
/* Where a stop is on the screen, even if outside the area. The picture includes the row under
 * it. */
ScreenPos road_map_position(const RoadMap *road, int stop);
/* Scrolls only when the stop nears an edge. */
void road_map_follow(RoadMap *road, int stop);
/* Call it before anything else is drawn in the frame. */
void road_map_paint(const RoadMap *road);
/* Draws one character of the road after a stop, as a plain line. */
void put_road_segment(Ui *ui, int y, int x, RoadStop from);

#endif
