/* The classified pixels of one maze, and the steps that fit a grid to them. A step that finds no
 * maze fails with ERROR_UNSUITABLE, which tells the caller to try something else. */
#ifndef FORMATS_SCAN_WALL_IMAGE_H
#define FORMATS_SCAN_WALL_IMAGE_H

#include "hull.h"
#include "ink.h"

#define no_maze(error, cause) fail_as(ERROR_UNSUITABLE, error, NO_MAZE cause)
#define NO_MAZE "no maze: "
#define NO_WALLS "the picture has no walls"
#define NO_OUTER_WALL "the picture has no outer wall"
#define NO_GRID "its walls lie on no grid"
#define UNLIKE_A_MAZE "the picture shows no walls with corridors between them"

enum { MAX_PALE_LINES = 8 };

typedef struct {
    Plane plane;
    PixelBox box;   /* around the walls */
    const Ink *ink; /* what the pixels were classified from */
    float threshold;
    Hull hull;           /* of the walls */
    bool has_other_maze; /* other walls, about as large as these, were left out */
    /* isolate_maze sets `had_choice` if something beside the maze may or may not be a part of it.
     * With `generous` it decides each such case the other way, which mostly takes more in. */
    bool generous, had_choice;
    /* Around lines that were left out, but may be pieces of a wall that is too pale to be whole. */
    PixelBox pale_lines[MAX_PALE_LINES];
    int pale_line_count;
    double wall, corridor; /* the typical widths, in pixels */
    double corridor_ratio; /* the width of a wide corridor divided by that of a narrow one */
    double wall_ratio;     /* the width of a very thick wall divided by that of a thin one */
    double faint_share;    /* the fraction of the floor that is FAINT */
    double coloured_share; /* the fraction of it that has a hue */
    double fringe_share;   /* the fraction of the walls that have a hue beside them */
    double weak_share;     /* the fraction of the walls that are pale and near the threshold */
    size_t run_count;      /* of all that is as dark as a wall */
} WallImage;

void wall_image_free(WallImage *image);

/* Makes a SIGN of all that is no part of the maze: specks, titles, arrows, the table. */
bool isolate_maze(WallImage *image, Error *error);
/* Sets the widths, the ratios and the shares. */
bool measure_widths(WallImage *image, Error *error);
/* Whether a straight line from a point leaves the hull before it meets a wall. */
bool leads_outside(const WallImage *image, Point from, double bearing);
/* Whether lines like the walls go on in other colours all round the maze, which is then only a
 * part. */
bool has_coloured_walls_around(const WallImage *image);

/* Finds the slant at which the edges of the walls line up best. Unless the page is already
 * straight, it also gives `straight` its box and a new plane, which the caller frees. */
bool slant_find(const WallImage *image, Slant *slant, WallImage *straight, Error *error);

/* These convert points between the picture and the straightened page. */
Point slant_to_page(const Slant *slant, Point at);
Point slant_to_picture(const Slant *slant, Point at);

/* A range of pixels on one axis, such as a grid line. `to` is exclusive. */
typedef struct {
    int from, to;
} Band;
typedef struct {
    Band *list;
    int count;
} Bands;

/* Lists the peaks of a profile in order of position. Of two peaks less than `gap` apart the higher
 * wins. A band is one pixel wide, or with `broad` extends while the profile keeps a third of the
 * peak's height. The list has room for `length` bands. */
bool bands_pick(const uint32_t *profile, int length, int gap, bool broad, Bands *bands,
                Error *error);
/* Whether the spacings of the bands are all about multiples of `*unit`, which it also refines. */
bool bands_fit_unit(const Bands *bands, double *unit);
/* Inserts the bands that are missing where a spacing is several units. */
bool bands_fill_in(Bands *bands, double unit, Error *error);

static inline double band_middle(Band band) {
    return (band.from + band.to) / 2.0;
}

/* A maze as WALL and PAPER dots, laid out like the lattice of maze.h, with the pixel position of
 * each column and row. */
typedef struct {
    Plane dots;
    bool tiles;
    double *centres[2];
} DotGrid;

/* The caller frees the grid, also after a failure. */
bool dot_grid_init(DotGrid *grid, int columns, int rows, bool tiles, Error *error);
void dot_grid_free(DotGrid *grid);
bool fit_walls(const WallImage *image, DotGrid *grid, Error *error);
/* Whether walls and corridors are about as wide. */
bool looks_tiled(const WallImage *image);
/* `unit` is the approximate size of a tile. */
bool fit_tiles(const WallImage *image, double unit, DotGrid *grid, Error *error);
/* Tells the inside from the outside, and fills in the result except for the marks and the slant. */
bool dot_grid_to_maze(const DotGrid *grid, ScanResult *result, Error *error);
/* Runs every step for a maze on a square grid, except for finding its ends. */
bool fit_grid(const WallImage *image, ScanResult *result, Error *error);

#endif
