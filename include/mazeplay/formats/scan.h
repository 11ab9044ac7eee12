/* Finds a maze in an inexact picture: a scan, a photograph, or a drawing with no grid. The importer
 * comes here when its own metadata and its pixel-exact reader give no trustworthy answer.
 *
 * The steps, and their files in src/formats/scan:
 * 1. Reduce the photo, and even out its light: reduce.c, light.c.
 * 2. Find the walls' colour, and classify each pixel as wall, paper or a hue: strokes.c, palette.c,
 *    ink.c.
 * 3. Tell the maze from titles, frames and the table; measure walls and corridors: isolate.c,
 *    widths.c.
 * 4. Straighten the page, and fit a grid of walls or tiles: read_on_grid.c, fit_grid.c.
 * 5. Or find the floor and its openings, and cover it with tiles: read_gridless.c, gridless_*.c.
 * 6. Take the start and the goal from patches, arrows and openings: ends.c, patches.c, arrows.c.
 * 7. Check the route against the pixels, and grade the reading: route_check.c, reading.c.
 *
 * guesses.c and thresholds.c repeat these steps until a reading passes, within a bound on their
 * work. A wrong route is worse than none, so a picture is refused if no reading does. Sizes are
 * judged relative to the corridor width, so the picture's scale does not matter. Even with no grid
 * the result is an ordinary Maze, which solvers and the game use as it is. A Placement maps its
 * cells back to pixels, where polyline.c smooths a route without crossing a wall.
 *
 * Nothing here is frozen, since a save holds the maze and not the picture. tests/bench/scans.c and
 * photos.c show the effect of a change. */
#ifndef MAZEPLAY_FORMATS_SCAN_H
#define MAZEPLAY_FORMATS_SCAN_H

#include <mazeplay/base/point.h>
#include <mazeplay/formats/image.h>
#include <mazeplay/formats/scan/unclear.h>

static inline Point pixel_centre(Place pixel) {
    return (Point){pixel.x + 0.5, pixel.y + 0.5};
}

static inline Place pixel_of_point(Point at) {
    return (Place){(int)at.x, (int)at.y, 0};
}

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
    /* The centre of a mark that touches the start's or the goal's opening from outside. */
    bool has_outer_mark[2];
    Point outer_marks[2];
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

/* The maze has both a start and a goal, unless `doubt` says why not. */
typedef struct {
    Maze maze;
    Placement placement;
    Gaps gaps;
    char doubt[200];
    bool has_marks;      /* both ends are given, or something but an opening seems to show one */
    bool ends_inside;    /* an end was given, or is marked in a corridor */
    bool end_was_moved;  /* a mark was not on the floor, so a part of it may have been taken for a
                            wall */
    bool guessed_order;  /* the two ends are plain, but not which of them is the start */
    bool well_formed;    /* the maze is connected, and on a grid has at most two gaps */
    bool has_other_maze; /* the picture seems to hold another maze too */
    Unclear unclear;     /* the cause of an ERROR_UNCLEAR */
} ScanResult;

/* Fails with ERROR_UNCLEAR if no reading passes the checks. A maze on a grid is returned even if
 * its ends are in doubt. The caller frees the result, also after a failure. */
bool scan_photo(const RgbImage *photo, const Ends *ends, ScanResult *result, Error *error);
/* Sets the start and the goal of a maze on a grid that another reader has found. With no `photo` it
 * looks for no marks. */
bool scan_ends(const RgbImage *photo, bool light_walls, const Ends *ends, ScanResult *result,
               Error *error);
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
