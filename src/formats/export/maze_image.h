/* The picture of a maze that PNG, PBM, SVG and PDF share: its floors, drawn by draw_scene, and the
 * arrows at its gaps. It is measured in the pixels of its ImageLayout, and is drawn an area at a
 * time, so that the scene stays small however large the maze is. */
#ifndef FORMATS_EXPORT_MAZE_IMAGE_H
#define FORMATS_EXPORT_MAZE_IMAGE_H

#include "drawing.h"

#include <mazeplay/base/point.h>
#include <mazeplay/formats/draw/text.h>

typedef struct {
    const Drawing *drawing;
    DrawStyle style;
    const Colour *colours; /* these three are as in DrawOptions */
    bool round_walls;
    double route_width;
    unsigned hidden_ends; /* FEATURE_START and FEATURE_GOAL, if the caller marks them itself */
    int across;           /* floors in a row */
    Scene scene;          /* the owner frees it */
} MazeImage;

typedef struct {
    int left, top, width, height;
} ImageRect;

/* The whole picture, with its margins. */
ImageRect maze_image_area(const MazeImage *image);
/* The floor of a cell, without its walls. */
ImageRect maze_image_cell(const MazeImage *image, Cell cell);

/* The arrow at a gap in the outer wall. */
typedef struct {
    Point middle;
    double size;
    double outward; /* the bearing that leads out through the gap */
} GapArrow;
GapArrow maze_image_arrow(const MazeImage *image, const WallGap *gap);

/* Draws all that reaches into the area, and does not clip it. */
bool maze_image_draw(MazeImage *image, cairo_t *cr, ImageRect area, Error *error);

/* Cuts the picture into tiles, calls `draw` for each, and reports progress. */
typedef bool TileHandler(MazeImage *image, ImageRect tile, void *context, Error *error);
bool maze_image_each_tile(MazeImage *image, TileHandler *draw, void *context, Error *error);

/* The words above a floor. */
typedef struct {
    Point at; /* the middle of the baseline */
    double size;
    char text[24];
} FloorLabel;

FloorLabel maze_image_floor_label(const MazeImage *image, int floor);
/* Draws nothing if there is only one floor. */
void maze_image_draw_labels(const MazeImage *image, cairo_t *cr, Colour colour);

#endif
