#include <mazeplay/ui/view/scenery.h>

// clang-format off
static const Texture
/*             height width  stagger joints variety grain */
    LEAVES  = {0.14F, 0.17F, 0.4F,   0,     0.14F,  0.055F, 0.22F},
    BLOCKS  = {0.18F, 0.4F,  0.5F,   0.36F, 0.09F,  0,      0},
    BRICKS  = {0.12F, 0.25F, 0.5F,   0.42F, 0.14F,  0,      0},
    BOULDER = {0.24F, 0.33F, 0.37F,  0.5F,  0.16F,  0.08F,  0.07F},
    ROCK    = {0.2F,  0.13F, 0.3F,   0,     0.2F,   0.07F,  0.1F},
    SLABS   = {0.36F, 0.5F,  0.5F,   -0.3F, 0.13F,  0,      0},
    PLANKS  = {1,     0.125F, 0,     0.45F, 0.13F,  0,      0},
    PLATES  = {0.24F, 0.25F, 0,      0.45F, 0.08F,  0,      0},
    FLUTES  = {0.6F,  0.1F,  0,      0.2F,  0.02F,  0,      0},
    PAVING  = {0.5F,  0.5F,  0,      0.3F,  0.1F,   0,      0},
    GRAVEL  = {1,     1,     0,      0.15F, 0.05F,  0.09F,  0.1F},
    BEAMS   = {1,     1,     0,      0.5F,  0.08F,  0,      0};

static const SceneryLook LOOKS[SCENERY_COUNT] = {
/*                         lines          wall                        floor                      top */
    [SCENERY_HEDGE]     = {WALLS_HEAVY,   {HUE_LEAF,   170, &LEAVES},  {HUE_SAND,  175, &GRAVEL}, {HUE_SKY,    240, NULL},    SKY_CLOUDS,  5},
    [SCENERY_MARSH]     = {WALLS_ROUNDED, {HUE_MOSS,   190, &LEAVES},  {HUE_STONE, 120, &GRAVEL}, {HUE_SLATE,  150, NULL},    SKY_CLOUDS,  4.5F},
    [SCENERY_CASTLE]    = {WALLS_DOUBLE,  {HUE_SLATE,  215, &BLOCKS},  {HUE_STONE, 130, &PAVING}, {HUE_SUNSET, 235, NULL},    SKY_CLOUDS,  4},
    [SCENERY_CAVERN]    = {WALLS_ROUNDED, {HUE_VIOLET, 175, &ROCK},    {HUE_GREY,  100, &GRAVEL}, {HUE_NIGHT,  90,  &ROCK},   SKY_CEILING, 3.5F},
    [SCENERY_BRICK]     = {WALLS_SQUARE,  {HUE_BRICK,  200, &BRICKS},  {HUE_STONE, 130, &PAVING}, {HUE_STONE,  85,  &BEAMS},  SKY_CEILING, 4},
    [SCENERY_COPPER]    = {WALLS_DOUBLE,  {HUE_COPPER, 195, &PLATES},  {HUE_GREY,  100, &PAVING}, {HUE_STONE,  75,  &BEAMS},  SKY_CEILING, 4},
    [SCENERY_SANDSTONE] = {WALLS_ROUNDED, {HUE_SAND,   235, &BLOCKS},  {HUE_STONE, 125, &GRAVEL}, {HUE_SUNSET, 245, NULL},    SKY_CLOUDS,  4.5F},
    [SCENERY_CELLAR]    = {WALLS_HEAVY,   {HUE_SAND,   195, &BOULDER}, {HUE_STONE, 110, &PAVING}, {HUE_STONE,  70,  &BEAMS},  SKY_CEILING, 2.6F},
    [SCENERY_ICE]       = {WALLS_HEAVY,   {HUE_ICE,    205, &SLABS},   {HUE_GREY,  115, &GRAVEL}, {HUE_NIGHT,  120, NULL},    SKY_STARS,   4.5F},
    [SCENERY_TIMBER]    = {WALLS_SQUARE,  {HUE_EARTH,  245, &PLANKS},  {HUE_STONE, 125, &GRAVEL}, {HUE_SKY,    235, NULL},    SKY_CLOUDS,  4.5F},
    [SCENERY_NIGHT]     = {WALLS_ROUNDED, {HUE_NIGHT,  205, &SLABS},   {HUE_GREY,  80,  &PAVING}, {HUE_SUNSET, 95,  NULL},    SKY_STARS,   4},
    [SCENERY_IRON]      = {WALLS_SQUARE,  {HUE_GREY,   165, &PLATES},  {HUE_STONE, 105, &PAVING}, {HUE_GREY,   60,  &BEAMS},  SKY_CEILING, 3.5F},
    [SCENERY_RUIN]      = {WALLS_HEAVY,   {HUE_MOSS,   215, &BOULDER}, {HUE_STONE, 135, &PAVING}, {HUE_SUNSET, 190, NULL},    SKY_STARS,   4},
    [SCENERY_ARENA]     = {WALLS_HEAVY,   {HUE_BRICK,  235, &PLANKS},  {HUE_SAND,  195, &GRAVEL}, {HUE_SKY,    240, NULL},    SKY_CLOUDS,  5},
    [SCENERY_MARBLE]    = {WALLS_DOUBLE,  {HUE_SAND,   255, &FLUTES},  {HUE_GREY,  120, &PAVING}, {HUE_SKY,    150, NULL},    SKY_STARS,   5}};
// clang-format on

const SceneryLook *scenery_look(Scenery scenery) {
    return &LOOKS[scenery ? scenery : SCENERY_HEDGE];
}

static bool shows_scenery(const Ui *ui, Scenery scenery) {
    return scenery && ui_settings(ui)->chosen[THEME] == THEME_JOURNEY;
}

Style scenery_style(const Ui *ui, Scenery scenery, Style otherwise) {
    return shows_scenery(ui, scenery) ? (Style)(STYLE_HUE + LOOKS[scenery].wall.hue) : otherwise;
}

WallStyle scenery_walls(const Ui *ui, Scenery scenery) {
    const WallStyle chosen = (WallStyle)ui_settings(ui)->chosen[WALLS];
    return chosen ? chosen : shows_scenery(ui, scenery) ? LOOKS[scenery].lines : WALLS_ROUNDED;
}
