#include "material.h"
#include "colour.h"

#include <mazeplay/base/rgb.h>

/* A wall and its floor differ in lightness as well as in hue. No floor is close to the colours of
 * ice, of a bridge or of the player. */
// clang-format off
static const Material MATERIALS[SCENERY_COUNT] = {
    [NO_SCENERY]        = {0xb4b0a8, WALL_BLOCKS,   2, 0x45484f, FLOOR_PAVING},
    [SCENERY_HEDGE]     = {0x3f9238, WALL_LEAVES,   4, 0xdcc695, FLOOR_GRAVEL},
    [SCENERY_MARSH]     = {0x6fae7c, WALL_LEAVES,   4, 0x5a5040, FLOOR_GRASS},
    [SCENERY_CASTLE]    = {0xa9b6cf, WALL_BLOCKS,   2, 0x4c4a52, FLOOR_PAVING},
    [SCENERY_CAVERN]    = {0x9a7cc4, WALL_BOULDERS, 3, 0x37324a, FLOOR_GRAVEL},
    [SCENERY_BRICK]     = {0xd2775a, WALL_BLOCKS,   3, 0x54443a, FLOOR_BOARDS},
    [SCENERY_COPPER]    = {0xdc9250, WALL_PLATES,   1, 0x30474a, FLOOR_PAVING},
    [SCENERY_SANDSTONE] = {0xf0d29a, WALL_BLOCKS,   2, 0x86603e, FLOOR_GRAVEL},
    [SCENERY_CELLAR]    = {0xbfa582, WALL_BOULDERS, 3, 0x4a423e, FLOOR_PAVING},
    [SCENERY_ICE]       = {0x4a70bc, WALL_BOULDERS, 2, 0xeeeae4, FLOOR_GRAVEL},
    [SCENERY_TIMBER]    = {0x8a5a34, WALL_LOGS,     1, 0x86b35e, FLOOR_GRASS},
    [SCENERY_NIGHT]     = {0x8e96e6, WALL_BLOCKS,   1, 0x262a4c, FLOOR_PAVING},
    [SCENERY_IRON]      = {0xa4aeb6, WALL_PLATES,   1, 0x4a403c, FLOOR_PAVING},
    [SCENERY_RUIN]      = {0x5f8468, WALL_BOULDERS, 2, 0xbdb49a, FLOOR_PAVING},
    [SCENERY_ARENA]     = {0xb4483a, WALL_LOGS,     1, 0xe4c88e, FLOOR_GRAVEL},
    [SCENERY_MARBLE]    = {0xf2ead8, WALL_BLOCKS,   1, 0x3e5660, FLOOR_PAVING}};
// clang-format on

const Material *material_of(Scenery scenery) {
    return &MATERIALS[scenery];
}

bool has_pale_floor(const Material *material) {
    return rgb_luma(material->floor) > 128;
}

Colour second_floor_colour(const Material *material) {
    return has_pale_floor(material) ? darker(material->floor, 6) : lighter(material->floor, 5);
}

Colour floor_joint_colour(const Material *material) {
    return darker(material->floor, has_pale_floor(material) ? 13 : 28);
}

Colour floor_detail_colour(const Material *material, bool light) {
    const bool is_pale = has_pale_floor(material);
    return light ? lighter(material->floor, is_pale ? 22 : 10)
                 : darker(material->floor, is_pale ? 14 : 18);
}

Colour wall_highlight_colour(const Material *material) {
    return material->wall_pattern == WALL_LEAVES ? mix(material->wall, 0xe0ff90, 38)
                                                 : lighter(material->wall, 34);
}
