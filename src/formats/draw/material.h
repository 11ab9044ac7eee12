/* What the walls and the floor of each scenery are made of, in DRAW_SCREEN. */
#ifndef FORMATS_DRAW_MATERIAL_H
#define FORMATS_DRAW_MATERIAL_H

#include <mazeplay/formats/draw.h>

typedef enum { WALL_LEAVES, WALL_BLOCKS, WALL_BOULDERS, WALL_LOGS, WALL_PLATES } WallPattern;
typedef enum { FLOOR_PAVING, FLOOR_GRAVEL, FLOOR_GRASS, FLOOR_BOARDS } FloorPattern;

typedef struct {
    Colour wall; /* of its top; the other shades are mixed from this */
    WallPattern wall_pattern;
    int blocks_per_cell; /* along a wall */
    Colour floor;
    FloorPattern floor_pattern;
} Material;

const Material *material_of(Scenery scenery);
bool has_pale_floor(const Material *material);

/* The shades of a material. */
Colour second_floor_colour(const Material *material);
Colour floor_joint_colour(const Material *material);
Colour floor_detail_colour(const Material *material, bool light);
Colour wall_highlight_colour(const Material *material);

#endif
