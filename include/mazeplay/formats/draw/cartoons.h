/* The pictures at the start and the goal of a maze for children. */
#ifndef MAZEPLAY_FORMATS_DRAW_CARTOONS_H
#define MAZEPLAY_FORMATS_DRAW_CARTOONS_H

#include <mazeplay/formats/draw.h>

typedef enum { CARTOON_START, CARTOON_GOAL, CARTOON_ENDS } CartoonEnd;
typedef struct Cartoon Cartoon;

/* They take turns, so any number will do. */
const Cartoon *cartoon_at(int number);
/* Such as "Help the mouse find the cheese!" */
const char *cartoon_task(const Cartoon *cartoon);
void draw_cartoon(cairo_t *cr, const Cartoon *cartoon, CartoonEnd end, Point middle, double size);

#endif
