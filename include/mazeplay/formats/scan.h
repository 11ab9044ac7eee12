/* Finds a maze in an inexact picture: a scan, a photograph, or a drawing with no grid. The importer
 * comes here when its own metadata and its pixel-exact reader give no trustworthy answer.
 *
 * The steps, and their files in src/formats/scan:
 * 1. Even out the light, and classify each pixel as wall, paper or a hue: light.c, ink.c.
 * 2. Erase titles, frames and the background; measure walls and corridors: isolate.c, widths.c.
 * 3. Straighten the page, find the lines of walls or tiles, and tell inside from outside:
 *    slant.c, fit_walls.c, fit_tiles.c, lattice.c.
 * 4. Or, if there is no grid, find the floor and its openings and cover it with tiles:
 *    gridless.c, gridless_floor.c, gridless_tiles.c.
 * 5. Take the start and the goal from coloured patches: patches.c, marks.c.
 *
 * scan.c repeats these steps with a few thresholds and wall colours until the maze is connected.
 * Sizes are judged relative to the corridor width, so the picture's scale does not matter. Even
 * with no grid the result is an ordinary Maze, which solvers and the game use as it is. A Placement
 * maps its cells back to pixels, where polyline.c smooths a route without crossing a wall.
 *
 * Nothing here is frozen, since a save holds the maze and not the picture. tests/bench/scans.c
 * shows the effect of a change. */
#ifndef MAZEPLAY_FORMATS_SCAN_H
#define MAZEPLAY_FORMATS_SCAN_H

#include <mazeplay/base/point.h>
#include <mazeplay/formats/image.h>

/* An image with one byte per pixel, row by row. */
typedef struct {
    uint8_t *pixels;
    int width, height;
} Plane;

/* The rotation and perspective of a page in its picture. With x and y measured from `centre` in
 * units of `size`, the page's vertical lines are where (x + tilt[0] * y) / (1 + taper[0] * y) is
 * constant. Its horizontal lines are the same with index 1, and x and y swapped. */
typedef struct {
    Point centre;
    double size; /* 0 if the page lies straight */
    double tilt[2], taper[2];
    Point origin; /* the top left corner of the straightened page */
} Slant;

/* The floor of a maze with no grid, as squares of `scale` pixels starting at `left`, `top`. Each
 * square holds three times its distance from the nearest wall, or 0 if it is not walkable. */
typedef struct {
    Plane clearance;
    int scale, left, top;
} FloorMap;

/* Where a maze lies in its picture. */
typedef struct {
    double *centres[2]; /* the x of each column and the y of each row, on the straightened page */
    Slant slant;
    double corridor;    /* the width of a corridor, in pixels */
    FloorMap floor_map; /* empty for a maze on a grid */
    Point ends[2];      /* with no grid: the exact start and goal, which need not be tile centres */
} Placement;

static inline bool has_no_grid(const Placement *placement) {
    return placement->floor_map.clearance.pixels;
}

/* Allocates the centres. The caller frees the placement, also after a failure. */
bool placement_init(Placement *placement, const Maze *maze, Error *error);
void placement_free(Placement *placement);
/* Returns the centre of a cell in the picture. */
Point placement_point(const Placement *placement, const Maze *maze, Cell cell);
/* Returns the cell that a point lies in, or NO_CELL if it is outside the grid. */
Cell placement_cell(const Placement *placement, const Maze *maze, Point at);

enum { MAX_LISTED_GAPS = 6 };

/* The gaps in an outer wall. Adjacent open cells count as one gap. */
typedef struct {
    uint32_t count;
    Cell first[MAX_LISTED_GAPS], last[MAX_LISTED_GAPS]; /* the end cells of the first few gaps */
    uint32_t bottom_count, bottom_cells, other_cells;
} Gaps;

/* Why the start and the goal may be wrong, so that the user can be told. */
typedef enum {
    DOUBT_NONE,
    DOUBT_PATCHES, /* there are coloured patches, but not clearly a start and a goal */
    DOUBT_SYMBOLS, /* there are dots or letters in the colour of the walls */
    DOUBT_CENTRE,  /* there is one way in and no mark, so the goal was put in the middle */
} EndsDoubt;

/* The maze has a start or a goal only if the picture marks it, or if it has no grid. */
typedef struct {
    Maze maze;
    Placement placement;
    Gaps gaps;
    EndsDoubt doubt;
    bool well_formed;    /* the maze is connected and has at most two gaps */
    bool has_other_maze; /* the picture seems to hold another maze too */
} ScanResult;

/* `ends` are in pixels, and are used only if there is no grid. The caller frees the result, also
 * after a failure. */
bool scan_photo(const RgbImage *photo, const Ends *ends, ScanResult *result, Error *error);
/* Sets the start and the goal from coloured patches, for a maze that another reader has found. */
bool scan_marks(const RgbImage *photo, bool light_walls, ScanResult *result, Error *error);
void scan_result_free(ScanResult *result);

/* A line through the picture; {0} is empty. */
typedef struct {
    Point *points;
    size_t count, capacity;
} Polyline;

/* Turns a route from the maze's start into a smooth line down the middle of the corridors. The
 * caller frees the line's points, also after a failure. */
bool polyline_from_route(const Placement *placement, const Maze *maze, const Route *route,
                         Polyline *line, Error *error);
/* Turns a line into moves from pixel to pixel. With no grid, every such pixel is on the floor. */
bool polyline_to_moves(const Polyline *line, Route *moves, Error *error);

#endif
