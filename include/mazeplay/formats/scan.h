/* Finds a maze in a picture that is not exact: a scan, a photograph, a drawing with no grid. */
#ifndef MAZEPLAY_FORMATS_SCAN_H
#define MAZEPLAY_FORMATS_SCAN_H

#include <mazeplay/base/point.h>
#include <mazeplay/formats/image.h>

/* A byte for each pixel, row by row. */
typedef struct {
    uint8_t *pixels;
    int width, height;
} Plane;

/* How a page lies in its picture. In units of `size` from `centre`, the walls across axis 0 are
 * where (x + tilt * y) / (1 + taper * y) is constant, and likewise for axis 1. That covers a turned
 * page and one that is seen at an angle. */
typedef struct {
    Point centre;
    double size; /* 0 if the page lies straight */
    double tilt[2], taper[2];
    Point origin; /* of the straightened page */
} Slant;

/* The floor of a maze with no grid, in squares of `scale` pixels from `left`, `top`. Each holds
 * three times its distance from the nearest wall, or 0 where one may not go. */
typedef struct {
    Plane clearance;
    int scale, left, top;
} FloorMap;

/* Where a maze lies in its picture. */
typedef struct {
    double *centres[2]; /* of each column and each row of cells, on the straightened page */
    Slant slant;
    double corridor;    /* the width of a corridor */
    FloorMap floor_map; /* empty for a maze on a grid */
    Point ends[2]; /* with no grid: the start and the goal, which need not be in a tile's middle */
} Placement;

static inline bool has_no_grid(const Placement *placement) {
    return placement->floor_map.clearance.pixels;
}

/* Makes room for the middles. The caller frees the placement, also after a failure. */
bool placement_init(Placement *placement, const Maze *maze, Error *error);
void placement_free(Placement *placement);
/* The middle of a cell. */
Point placement_point(const Placement *placement, const Maze *maze, Cell cell);

enum { MAX_LISTED_GAPS = 6 };

/* The gaps in an outer wall. Those next to each other count once. */
typedef struct {
    uint32_t count;
    Cell first[MAX_LISTED_GAPS],
        last[MAX_LISTED_GAPS]; /* the cells at the two ends of the first few */
    uint32_t bottom_count, bottom_cells, other_cells;
} Gaps;

/* What there is to say of the ends, if anything. */
typedef enum {
    DOUBT_NONE,
    DOUBT_PATCHES, /* there are coloured patches, and they are not plainly a start and a goal */
    DOUBT_SYMBOLS, /* there are dots or letters in the walls' own ink */
    DOUBT_CENTRE,  /* there is one way in and no mark, so the goal was put in the middle */
} EndsDoubt;

/* The maze has a start or a goal only where the picture marks one, or has no grid. */
typedef struct {
    Maze maze;
    Placement placement;
    Gaps gaps;
    EndsDoubt doubt;
    bool well_formed;    /* it is all of one piece, and has at most two gaps */
    bool has_other_maze; /* the picture seems to hold another maze too */
} ScanResult;

/* `ends` count only with no grid, and are pixels. The caller frees the finding, also after a
 * failure. */
bool scan_photo(const RgbImage *photo, const Ends *ends, ScanResult *result, Error *error);
/* For a maze that was found some other way: takes its ends from coloured patches. */
bool scan_marks(const RgbImage *photo, bool light_walls, ScanResult *result, Error *error);
void scan_result_free(ScanResult *result);

/* A line through the picture; {0} is empty. */
typedef struct {
    Point *points;
    size_t count, capacity;
} Polyline;

/* A route from the maze's start as a smooth line down the middle of the corridors. The caller
 * frees its points, also after a failure. */
bool polyline_from_route(const Placement *placement, const Maze *maze, const Route *route,
                         Polyline *line, Error *error);
/* Its moves from pixel to pixel. With no grid, none of those pixels is wall or outside. */
bool polyline_to_moves(const Polyline *line, Route *moves, Error *error);

#endif
