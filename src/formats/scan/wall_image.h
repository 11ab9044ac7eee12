/* The walls of one maze on a plane, and the steps that make a maze of them. A step that finds no
 * maze fails with ERROR_NOT_FOUND, so that another way can be tried. */
#ifndef FORMATS_SCAN_WALL_IMAGE_H
#define FORMATS_SCAN_WALL_IMAGE_H

#include "plane.h"

#define no_maze(error, cause) fail_as(ERROR_NOT_FOUND, error, "no maze: " cause)
#define UNLIKE_A_MAZE "the picture shows no walls with corridors between them"

typedef struct {
    Plane plane;
    PixelBox box;        /* round the walls */
    bool has_other_maze; /* walls as large as these were left out */
    /* A line along one side, that touches nothing, is the outer wall or else a title's rule. */
    bool drops_lone_lines, has_lone_line;
    double wall, corridor; /* the usual widths */
    double corridor_ratio; /* how many times as wide as a narrow corridor a wide one is */
    double wall_ratio;     /* the same of a thin wall and a very thick one */
    double faint_share;    /* the share of the floor that is no clean paper */
} WallImage;

/* Wipes out the walls that are no part of the maze: titles, frames, specks, the table. */
bool isolate_maze(WallImage *image, Error *error);
/* Measures the widths. */
bool measure_widths(WallImage *image, Error *error);
void sort_widths(int *widths, int count);

/* Where the lines of one axis lie. */
typedef struct {
    int from, to;
} Band;
typedef struct {
    Band *list;
    int count;
} Bands;

/* The peaks of a profile, in order, the stronger winning where two are not `gap` apart. Each is one
 * place, or with `broad` as wide as it stands high. The list has room for one at each place. */
bool bands_pick(const uint32_t *profile, int length, int gap, bool broad, Bands *bands,
                Error *error);
/* Whether their spacings are multiples of about that unit, which it then makes exact. */
bool bands_fit_unit(const Bands *bands, double *unit);
/* Adds those that such a unit shows to be missing. */
bool bands_fill_in(Bands *bands, double unit, Error *error);

static inline double band_middle(Band band) {
    return (band.from + band.to) / 2.0;
}

/* A maze as dots that are WALL or PAPER, as in maze.h, with the middle of each column and row. */
typedef struct {
    Plane dots;
    bool tiles;
    double *centres[2];
} DotGrid;

/* The caller frees the lattice, also after a failure. */
bool dot_grid_init(DotGrid *grid, int columns, int rows, bool tiles, Error *error);
void dot_grid_free(DotGrid *grid);
bool fit_walls(const WallImage *image, DotGrid *grid, Error *error);
/* Whether walls and corridors are about as wide. */
bool looks_tiled(const WallImage *image);
/* `unit` is about the size of a tile. */
bool fit_tiles(const WallImage *image, double unit, DotGrid *grid, Error *error);
/* Tells its inside from its outside, and fills in all but the marks and the slant. */
bool dot_grid_to_maze(const DotGrid *grid, ScanResult *result, Error *error);

#endif
