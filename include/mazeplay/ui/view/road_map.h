/* A road that runs from west to east through a row of sceneries. */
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
    int scroll; /* the columns of it that are left of the area */
} RoadMap;

/* The rows that the whole picture needs, and twice as many draw it twice as large. With fewer there
 * is only the road. */
enum { ROAD_MAP_ROWS = 9 };

/* The columns from one waypoint to the next. */
int road_map_pitch(const RoadMap *road);
/* On the road, whether or not that is in the area. The row under it is in the picture too. */
ScreenPos road_map_position(const RoadMap *road, int waypoint);
/* Keeps still until the waypoint nears an edge. */
void road_map_follow(RoadMap *road, int waypoint);
/* Comes first in its frame. */
void road_map_paint(const RoadMap *road);
/* One character of the road that leads on from a waypoint, where it is only a line. */
void put_road_segment(Ui *ui, int y, int x, RoadStop from);

#endif
