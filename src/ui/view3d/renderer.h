/* The state of one first-person frame, and what the files that draw it share.
 *
 * Lengths are in cells, from the middle of the eye's cell: x to the east, y to the south, and z up
 * from the floor. Depth is the distance along the direction of view. */
#ifndef UI_VIEW3D_RENDERER_H
#define UI_VIEW3D_RENDERER_H

#include <mazeplay/engine/scene/letters.h>
#include <mazeplay/ui/view/common.h>
#include <mazeplay/ui/view/pixel_art.h>
#include <mazeplay/ui/view/scenery.h>
#include <mazeplay/ui/view3d.h>

#include <math.h>

#define WALL_HEIGHT 0.72F
#define EYE_HEIGHT 0.42F
#define HALF_CORRIDOR 0.4F /* the rest of a cell is wall */
#define QUARTER_TURN 1.57079633F
#define LANDMARK_SIZE 0.34F
#define LANDMARK_TOP 0.6F
#define SUN_HEIGHT 0.36F /* above the horizon, for each unit of distance */

/* Nothing beyond VIEW_RANGE is read, which is why a frame costs the same in any maze. */
enum { VIEW_RANGE = 24, CELLS_ACROSS = 2 * VIEW_RANGE + 3, MAX_SEE_THROUGH = 4, MAX_LABELS = 24 };
enum { DEPTHS_PER_CELL = 256, SKY_DEPTH = UINT16_MAX };

typedef struct {
    float x, y;
} Vec2;

/* Where the eye and the hunter are drawn at this moment of an animation. */
typedef struct {
    Cell cell;
    Vec2 offset;
    float angle;        /* in radians, clockwise from north */
    Cell hunter;        /* NO_CELL for none */
    Vec2 hunter_offset; /* from the middle of its cell */
    bool moving;
} CameraPose;

CameraPose camera_pose(const Game *game, FacingState state);

enum { NO_SHAPE = SHAPES };
/* What the renderer needs to know of a cell within range. */
typedef struct {
    bool loaded;
    uint8_t shape, id; /* of its piece, unless that is a hunter */
    uint8_t trail;     /* the sides through which the trail leaves it */
    uint8_t arrow;     /* 1 + the direction of a hint's arrow, or 0 */
    uint8_t walls;     /* a bit for each side that has one */
    uint8_t posts; /* a bit for each corner that has one: north-west, north-east, then the south */
    bool stairs_up, stairs_down;
    bool glows; /* an open goal is here or next to it, at glow_x, glow_y */
    int8_t glow_x, glow_y;
} CellInfo;

/* The letter or digit on a key, door, portal or racer, so that colour is never the only clue. */
typedef struct {
    int y, x;
    char glyph;
    Style style;
} SpriteLabel;

typedef struct PictureState PictureState;

typedef struct {
    const View3d *view;
    const Game *game;
    const SceneryLook *look;
    Raster raster;
    PictureState *picture; /* NULL unless the terminal shows pictures */
    int zoom;              /* the picture has this many pixels across for each of the raster's */
    bool wireframe;        /* each pixel is a character: `level` is the glyph, `hue` the style */
    bool flat_shading;     /* few colours: no textures, and the light changes in steps */
    CameraPose pose;
    Place place; /* of the pose's cell */
    Vec2 eye, ahead, right;
    float scale_x, scale_y; /* pixels for each cell of length, at a depth of 1 */
    float horizon, light_range;
    uint64_t seed;
    CellInfo cells[CELLS_ACROSS][CELLS_ACROSS];
    SpriteLabel labels[MAX_LABELS];
    int label_count;
} Renderer;

/* `x` and `y` count cells from the eye's. */
static inline Cell cell_from_eye(const Renderer *r, int x, int y) {
    return r->pose.cell + (Cell)y * r->game->board.maze.step[SOUTH] + (Cell)x;
}

static inline const CellInfo *cell_info(const Renderer *r, int x, int y) {
    return &r->cells[y + VIEW_RANGE + 1][x + VIEW_RANGE + 1];
}

/* Reads a cell from the game, unless that is already done in this frame. */
const CellInfo *load_cell(Renderer *r, int x, int y);
void load_hint_arrows(Renderer *r);
/* Where a cell is, relative to the eye's. False if it is on another floor. */
bool offset_from_eye(const Renderer *r, Cell cell, Vec2 *at);

/* The face of a wall, door, gate or bridge, where a ray meets it. */
typedef struct {
    float depth;
    float along;         /* the ray's offset along it, from the middle of the cell in front */
    float footprint;     /* how much of its length one column covers */
    int x, y;            /* the cell in front of it */
    Direction direction; /* in which the ray crossed it */
    uint8_t shape, id;   /* NO_SHAPE for a wall */
} WallFace;

/* One column of the picture. */
typedef struct {
    int column;
    Vec2 direction; /* its step for one cell of depth */
    bool hit;       /* whether it met a wall or door within range */
    WallFace face;
    WallFace see_through[MAX_SEE_THROUGH]; /* gates and bridges, the nearest first */
    int see_through_count;
} Ray;

void cast_ray(Renderer *r, int column, Ray *ray);
/* Whether neighbouring rays hit the same flat stretch of wall. */
bool is_same_face(const WallFace *a, const WallFace *b);

static inline bool faces_eye(const Renderer *r, const WallFace *face) {
    const float squarely = face->direction % 2 ? r->ahead.x : r->ahead.y;
    return squarely * squarely >= 0.5F;
}

/* The offset along a face, rising from left to right on the screen. */
static inline float rightward(const WallFace *face) {
    return face->direction == NORTH || face->direction == EAST ? face->along : -face->along;
}

/* The point of a face at that offset along it, from the middle of the cell in front. */
static inline Vec2 point_on_face(const WallFace *face, float along) {
    const ScreenPos out = FLAT_STEPS[face->direction];
    return (Vec2){out.x ? HALF_CORRIDOR * (float)out.x : along,
                  out.y ? HALF_CORRIDOR * (float)out.y : along};
}

/* A bridge's deck runs from west to east. */
static inline bool looks_along_deck(const Renderer *r) {
    return r->ahead.x * r->ahead.x > 0.5F;
}

/* Rotates a point of a cell so that y points in that direction, and x to its right. */
static inline Vec2 to_local(Direction direction, Vec2 at) {
    const ScreenPos ahead = FLAT_STEPS[direction];
    return (Vec2){at.y * (float)ahead.x - at.x * (float)ahead.y,
                  at.x * (float)ahead.x + at.y * (float)ahead.y};
}

static inline Pixel *pixel_column(const Renderer *r, int column) {
    return r->raster.pixels + (size_t)column * (size_t)r->raster.height;
}

/* The screen row, with its fraction, of a height at a depth. */
static inline float row_of(const Renderer *r, float z, float depth) {
    return r->horizon + (EYE_HEIGHT - z) * r->scale_y / depth;
}

/* The inverse of row_of, for the middle of a row. */
static inline float height_at(const Renderer *r, int row, float depth) {
    return EYE_HEIGHT - ((float)row + 0.5F - r->horizon) * depth / r->scale_y;
}

/* The first row whose middle is below a height. */
static inline int row_under(const Renderer *r, float z, float depth) {
    return (int)clampf(row_of(r, z, depth) + 0.5F, 0, (float)r->raster.height);
}

static inline uint16_t encode_depth(float depth) {
    return (uint16_t)MIN(depth * DEPTHS_PER_CELL, SKY_DEPTH - 1.0F);
}

static inline Pixel glyph_pixel(Style style, char glyph, uint16_t depth) {
    return (Pixel){(uint8_t)style, (uint8_t)glyph, depth};
}

/* The brightness, about 0 to 1, at a squared distance from the eye. */
static inline float light_at(const Renderer *r, float squared) {
    return 1.04F * r->light_range * r->light_range / (r->light_range * r->light_range + squared);
}

/* The light on a floor or a ceiling. With flat shading it changes once for each cell of depth. */
static inline float plane_light(const Renderer *r, float depth, float squared_distance) {
    const float stepped = floorf(depth + 0.15F) + 0.35F;
    return light_at(r, r->flat_shading ? stepped * stepped : squared_distance);
}

/* Fog darkens the sky. */
static inline float sky_brightness(const Renderer *r) {
    return r->game->board.rules.strength[RULE_FOG] ? 0.45F : 1;
}

/* The brightness that a goal adds, at a point relative to the middle of a cell. */
static inline float glow_at(const CellInfo *info, float x, float y, float z) {
    if (!info->glows) return 0;
    x -= (float)info->glow_x;
    y -= (float)info->glow_y;
    return MAX(0, 1.1F / (1 + 2.2F * (x * x + y * y + z * z)) - 0.19F);
}

/* Texture coordinates follow the position in the maze. They wrap, so that a float stays precise. */
enum { TEXTURE_WRAP = 960 };
/* A point of a texture, and how much of the texture one pixel covers there. */
typedef struct {
    float u, v, du, dv;
} TextureSample;
/* A factor of brightness near 1. Detail that is finer than a pixel fades out, or it would
 * flicker. */
float texture_shade(const Texture *texture, TextureSample sample);

extern const PixelArt KEY_ART, GEM_ART, STAR_ART, FLAG_ART, LADDER_ART, DOWN_ART, PORTAL_ART,
    LEVER_ART, SPARK_ART, GHOST_ART, RUNNER_ART, MINOTAUR_ART, BULL_ART, FLASK_ART, COINS_ART;

enum { LANDMARKS = 8 };
extern const PixelArt LANDMARK_ART[LANDMARKS];

float light_on(const Renderer *r, const Ray *ray, const WallFace *face);
/* The picture that hangs on a face of a wall, to help the player find the way. NULL if it has
 * none. */
const PixelArt *landmark_on(const Renderer *r, const WallFace *face, Hue *hue);
/* `before` is the previous column's ray, or NULL for the first column. */
void paint_column(const Renderer *r, const Ray *ray, const Ray *before);
void paint_see_through(const Renderer *r, const Ray *ray);
/* `top` to `bottom` are the rows that the face takes. */
void paint_floor_and_sky(const Renderer *r, const Ray *ray, int top, int bottom);
/* A wireframe calls wireframe_column in place of paint_column, and then marks the floor. */
void wireframe_column(const Renderer *r, const Ray *ray, const Ray *before);
void wireframe_floor(const Renderer *r);

/* Gives the column and the depth of a point. False if it is behind the eye. */
bool project(const Renderer *r, Vec2 at, float *column, float *depth);
void paint_sprites(Renderer *r);

#endif
