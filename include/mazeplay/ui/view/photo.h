/* A photograph in a part of the window, at some zoom. Its dots are those of a real picture, or
 * else two to a character cell. Places are in pixels of the photograph. */
#ifndef MAZEPLAY_UI_VIEW_PHOTO_H
#define MAZEPLAY_UI_VIEW_PHOTO_H

#include <mazeplay/base/point.h>
#include <mazeplay/formats/image.h>
#include <mazeplay/ui/term/picture.h>

/* The mean of the pixels in a square, which may cover those at its edges only in part. Walls
 * then stay equally thick. The square must begin inside the image. */
uint32_t mean_colour(const RgbImage *image, double left, double top, double side);

/* What is in view. */
typedef struct {
    Point corner; /* the place at the top left of the area, which may lie outside the photograph */
    double scale; /* pixels to a dot */
    int width, height; /* in dots */
} PhotoFrame;

enum { BEYOND_PHOTO = 1 << 24 };

/* Set `image` and leave the rest zero, which shows all of it. */
typedef struct {
    const RgbImage *image;
    int zoom; /* two steps double the size */
    Rect area;
    CellSize cell; /* in dots */
    PhotoFrame frame;
    uint32_t *dots; /* row by row, as 0xRRGGBB or BEYOND_PHOTO */
    size_t capacity;
    PhotoFrame scaled; /* what `dots` holds */
} PhotoView;

/* Call before the others, and whenever the area may have changed. It must not be empty. */
void photo_view_place(PhotoView *view, Rect area, CellSize cell);
/* `anchor` stays where it is on the screen, as far as the edges of the photograph allow. */
void photo_view_zoom(PhotoView *view, int steps, Point anchor);
double photo_view_magnification(const PhotoView *view);
/* Pans until the place is at least `margin` rows, and twice as many columns, inside the area. */
void photo_view_follow(PhotoView *view, Point place, int margin);

/* The place in the photograph that is nearest to the middle of a cell of the window. */
Point photo_view_place_at(const PhotoView *view, int y, int x);
/* In dots from the corner of the area. A place that is far out of view is brought closer. */
Point photo_view_dot_of(const PhotoView *view, Point place);
/* The one cell of the window that shows a place. It may lie outside the area. */
Rect photo_view_cell_of(const PhotoView *view, Point place);

/* Brings `dots` up to date. */
bool photo_view_scale(PhotoView *view, Error *error);
/* Draws `dots` in characters, with as much contrast as they allow. Where there is colour for it,
 * the cells outside `bright` are darkened. */
void photo_view_put_text(const PhotoView *view, Ui *ui, Rect bright);
void photo_view_free(PhotoView *view);

#endif
