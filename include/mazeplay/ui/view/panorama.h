/* A road that runs from west to east through a row of sceneries. */
#ifndef MAZEPLAY_UI_VIEW_PANORAMA_H
#define MAZEPLAY_UI_VIEW_PANORAMA_H

#include <mazeplay/ui/view.h>

typedef struct {
    Scenery scenery;
    bool passed; /* the road is paved from here to the next */
} Waypoint;

typedef struct {
    Ui *ui;
    Rect area;
    const Waypoint *waypoints;
    int count;
    int scroll; /* the columns of it that are left of the area */
} Panorama;

/* The rows that the whole picture needs, and twice as many draw it twice as large. With fewer there
 * is only the road. */
enum { PANORAMA_ROWS = 9 };

/* The columns from one waypoint to the next. */
int panorama_pitch(const Panorama *panorama);
/* On the road, whether or not that is in the area. The row under it is in the picture too. */
Spot panorama_spot(const Panorama *panorama, int waypoint);
/* Keeps still until the waypoint nears an edge. */
void panorama_follow(Panorama *panorama, int waypoint);
/* Comes first in its frame. */
void panorama_paint(const Panorama *panorama);
/* One character of the road that leads on from a waypoint, where it is only a line. */
void put_stretch(Ui *ui, int y, int x, Waypoint from);

#endif
