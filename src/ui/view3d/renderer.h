/* What the painters of the view from inside share. Lengths are in cells, from the middle of the
 * cell that the eye is in: x to the east, y to the south, and z up from the floor. */
#ifndef UI_VIEW3D_RENDERER_H
#define UI_VIEW3D_RENDERER_H

#include "sprite_art.h"

#include <mazeplay/ui/view/common.h>
#include <mazeplay/ui/view/scenery.h>
#include <mazeplay/ui/view3d.h>

#define WALL_HEIGHT 0.72F
#define EYE_HEIGHT 0.42F
#define HALF_CORRIDOR 0.4F /* the rest of a cell is wall */
#define QUARTER_TURN 1.57079633F

/* Nothing farther off than RANGE is looked at, which is why a frame costs the same in any maze. */
enum { RANGE = 24, SURVEY_SIDE = 2 * RANGE + 3, MOST_PANES = 4, MOST_TAGS = 24 };
enum { DEPTHS_PER_CELL = 256, SKY_DEPTH = UINT16_MAX };

typedef struct {
    float x, y;
} Vector;

typedef struct {
    Cell cell;
    Vector at;
    float angle;         /* clockwise from north */
    Cell hunter;         /* NO_CELL for none */
    Vector hunter_shift; /* from the middle of its cell */
    bool moving;
} Pose;

Pose pose_of(const Game *game, FacingState facing_state);

enum { NO_SHAPE = SHAPES };
/* A cell within range, as it is now. */
typedef struct {
    bool surveyed;
    uint8_t shape, id; /* of its piece, unless that hunts */
    uint8_t thread;    /* the sides through which the trail leaves it */
    uint8_t arrow;     /* 1 + the way that a hint points, or 0 */
    bool descends;     /* stairs lead down */
    bool glows;        /* a goal is here, or next to it */
    int8_t glow_x, glow_y;
} Square;

/* The letter or number on a thing, so that no colour has to be told from another. */
typedef struct {
    int y, x;
    char glyph;
    Style style;
} Tag;

typedef struct {
    const View3d *inside;
    const Game *game;
    const SceneryLook *look;
    Raster raster;
    bool
        outlined; /* a pixel is a whole character, whose `level` is its glyph and `hue` its style */
    bool flat;    /* few colours: no textures, and light in steps */
    Pose pose;
    Place place; /* of the pose's cell */
    Vector eye, ahead, right;
    float across, down; /* pixels for a length at a depth of 1 */
    float horizon, reach;
    uint64_t seed;
    Square squares[SURVEY_SIDE][SURVEY_SIDE];
    Tag tags[MOST_TAGS];
    int tag_count;
} Sight;

/* `x` and `y` count cells from the eye's. */
static inline Cell sight_cell(const Sight *sight, int x, int y) {
    return sight->pose.cell + (Cell)y * sight->game->board.maze.step[SOUTH] + (Cell)x;
}

static inline const Square *square_at(const Sight *sight, int x, int y) {
    return &sight->squares[y + RANGE + 1][x + RANGE + 1];
}

/* Fills in a square of the maze the first time that it is asked for. */
const Square *survey(Sight *sight, int x, int y);
void survey_hint(Sight *sight);
/* False on another floor. */
bool sight_locate(const Sight *sight, Cell cell, Vector *at);

typedef struct {
    float depth;
    float along;       /* the ray's place on it, from the middle of the cell beside it */
    float slant;       /* how much of it the column covers */
    int x, y;          /* that cell */
    Direction way;     /* in which the ray went through it */
    uint8_t shape, id; /* NO_SHAPE for a wall */
} Face;

/* One column of the picture. */
typedef struct {
    int column;
    Vector way; /* for each cell of depth */
    bool ends;  /* within range */
    Face end;
    Face panes[MOST_PANES]; /* what it passed through, the nearest first */
    int pane_count;
} Ray;

void cast_ray(Sight *sight, int column, Ray *ray);
/* Whether neighbouring rays end on one flat stretch. */
bool is_same_face(const Face *a, const Face *b);

static inline bool faces_the_eye(const Sight *sight, const Face *face) {
    const float squarely = face->way % 2 ? sight->ahead.x : sight->ahead.y;
    return squarely * squarely >= 0.5F;
}

static inline Pixel *column_of(const Sight *sight, int column) {
    return sight->raster.pixels + (size_t)column * (size_t)sight->raster.height;
}

/* The row, with its fraction, of a height at a depth. */
static inline float row_of(const Sight *sight, float z, float depth) {
    return sight->horizon + (EYE_HEIGHT - z) * sight->down / depth;
}

/* The other way round, for the middle of a row. */
static inline float height_at(const Sight *sight, int row, float depth) {
    return EYE_HEIGHT - ((float)row + 0.5F - sight->horizon) * depth / sight->down;
}

/* The first row whose middle is below a height. */
static inline int row_under(const Sight *sight, float z, float depth) {
    return (int)within(row_of(sight, z, depth) + 0.5F, 0, (float)sight->raster.height);
}

static inline uint16_t depth_code(float depth) {
    return (uint16_t)MIN(depth * DEPTHS_PER_CELL, SKY_DEPTH - 1.0F);
}

static inline Pixel glyph_pixel(Style style, char glyph, uint16_t depth) {
    return (Pixel){(uint8_t)style, (uint8_t)glyph, depth};
}

/* What is left of the light at the square of a distance. */
static inline float light_at(const Sight *sight, float squared) {
    return 1.04F * sight->reach * sight->reach / (sight->reach * sight->reach + squared);
}

/* What a goal adds to it, at a place measured from the middle of a square. */
static inline float glow_at(const Square *square, float x, float y, float z) {
    if (!square->glows) return 0;
    x -= (float)square->glow_x;
    y -= (float)square->glow_y;
    return MAX(0, 1.1F / (1 + 2.2F * (x * x + y * y + z * z)) - 0.19F);
}

/* A patch of a surface: where it is, and how much of it one pixel covers. */
typedef struct {
    float u, v, across, down;
} Patch;
/* About 1. Detail that is finer than the pixels fades, where it would flicker. */
float bond_shade(const Bond *bond, Patch patch);

/* NULL if that face of a wall has none. */
const Art *landmark_on(const Sight *sight, const Face *face, Hue *hue);
/* `before` is NULL for the first column. */
void paint_face(const Sight *sight, const Ray *ray, const Ray *before);
void paint_panes(const Sight *sight, const Ray *ray);
/* `top` to `bottom` are the rows that the face takes. */
void paint_floor_and_sky(const Sight *sight, const Ray *ray, int top, int bottom);
/* The same in lines. */
void outline_column(const Sight *sight, const Ray *ray, const Ray *before);
void outline_floor(const Sight *sight);

/* Where a point is on the screen. False if it is behind the eye. */
bool project(const Sight *sight, Vector at, float *column, float *depth);
void paint_figures(Sight *sight);

#endif
