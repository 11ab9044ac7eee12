/* The walls, floors, ceilings and clouds of each scenery. */
#include "patterns.h"

#define POST_HALF (0.5F - HALF_CORRIDOR)

/* How far a point of a wall is inside the post between two cells. Negative outside it. */
static float inside_post(float u) {
    return fabsf(u - 0.5F) - HALF_CORRIDOR;
}

static Relief masonry(BlockPoint block, float u, float v, float joint, float roughness) {
    const float grain = rough_noise(u, v, 8),
                inside = block.inside - joint + 0.004F * roughness * grain;
    if (inside < 0) return (Relief){HUE_OWN, 82 + 14 * grain, 0};
    return (Relief){HUE_OWN, 168 + 20 * block.random + 9 * grain,
                    bevel(inside, 0.012F * (1 + roughness)) + 0.005F * roughness * grain};
}

/* Puts a pillar at each end of a wall, so that its cells can be counted. */
static Relief with_pillars(Relief wall, float u, float v, float courses) {
    const float inside = inside_post(u);
    if (inside < 0) {
        wall.level *= 0.62F + 0.38F * smooth_step(0, 0.05F, -inside);
        return wall;
    }
    BlockPoint block = block_at(0.5F, v, 1, courses / WALL_HEIGHT, 0);
    block.inside = MIN(block.inside, inside);
    block.random = 0.7F + 0.4F * block.random;
    return masonry(block, u, v, 0.002F, 0.5F);
}

static Relief overgrown(Relief stone, float u, float v, float amount) {
    const float growth = rough_noise(v, u, 4) + 0.25F * wave_noise(u, v, 64, 64) + amount;
    if (growth > 0.5F)
        return (Relief){HUE_LEAF, 0.45F * stone.level + 55 * MIN(growth, 1.0F), stone.height};
    stone.level *= 1 - 0.25F * smooth_step(0.2F, 0.5F, growth);
    return stone;
}

/* Each square of a grid has one leaf, at a random angle and distance. The nearest leaf shows. */
static Relief leaves(float u, float v) {
    enum { ACROSS = 30 };
    const float x = u * ACROSS, y = v * ACROSS;
    Relief top = {HUE_OWN, 48, 0};
    float nearest = -2;
    for (int i = (int)x - 1; i <= (int)x + 1; i++)
        for (int j = (int)y - 1; j <= (int)y + 1; j++) {
            const int column = (i + ACROSS) % ACROSS, row = (j + ACROSS) % ACROSS;
            const float near = noise_at(column + 5, row + 1);
            if (near <= nearest) continue;
            const float dx = x - (float)i - 0.5F - 0.35F * noise_at(column + 50, row),
                        dy = y - (float)j - 0.5F - 0.35F * noise_at(column, row + 50),
                        sine = 0.95F * noise_at(column + 90, row + 90),
                        cosine = sqrtf(1 - sine * sine), along = dx * sine + dy * cosine,
                        aside = dx * cosine - dy * sine,
                        inside = 0.56F - 0.5F * along * along - fabsf(aside);
            if (inside < 0) continue;
            nearest = near;
            top.level = (150 + 48 * near + 22 * noise_at(column / 3, row / 3) +
                         (aside < 0 ? 13.0F : -9.0F)) *
                        (inside < 0.07F ? 0.8F : 1);
        }
    return top;
}

static Relief hedge(float u, float v) {
    const BlockPoint blossom = block_at(u, v, 7, 7, 0.5F);
    const float petal = length_of(blossom.x - 0.05F * noise_at((int)(blossom.random * 99), 1),
                                  blossom.y - 0.05F * noise_at((int)(blossom.random * 99), 2));
    if (blossom.random > 0.5F && petal < 0.009F)
        return (Relief){HUE_SAND, petal < 0.003F ? 170 : 255, 0};
    return leaves(u, v);
}

static Relief reeds(float u, float v) {
    Relief top = {HUE_OWN, 45, 0};
    for (int layer = 0; layer < 4; layer++) {
        const float lean = (float)(layer % 2 * 2 - 1) * (0.03F + 0.03F * (float)layer),
                    across = 34 - 6 * (float)layer,
                    x = (u + 1 + lean * v * v + 0.012F * wave_noise(u, v, 8, 2)) * across;
        const float random = noise_at((int)x % (int)across, layer + 1), aside = fraction(x) - 0.5F,
                    tall = 1.15F - 0.2F * (float)layer + 0.22F * random,
                    half = 0.34F * MIN(1.0F, 4 * (tall - v));
        if (fabsf(aside) < half)
            top.level = 92 + 22 * (float)layer + 14 * random + 50 * v - 70 * aside;
    }
    return top;
}

static Relief ashlar(float u, float v) {
    return with_pillars(masonry(block_at(u, v, 4, 6 / WALL_HEIGHT, 0.5F), u, v, 0.003F, 1), u, v,
                        4);
}

static Relief sandstone(float u, float v) {
    Relief stone = masonry(block_at(u, v, 3, 4 / WALL_HEIGHT, 0.5F), u, v, 0.002F, 1.2F);
    stone.level += 10 * wave_noise(u, v + 0.03F * wave_noise(u, v, 4, 4), 2, 64);
    return stone;
}

static Relief bricks(float u, float v) {
    const BlockPoint brick = block_at(u, v, 7, 12 / WALL_HEIGHT, 0.5F);
    return with_pillars(masonry(brick, u, v, 0.003F, 0.4F), u, v, 6);
}

static Relief rubble(float u, float v) {
    return masonry(stone_at(u, v, 6, 9), u, v, 0.004F, 1.6F);
}

static Relief ruin(float u, float v) {
    const Relief stone = masonry(block_at(u, v, 4, 5 / WALL_HEIGHT, 0.4F), u, v, 0.005F, 2);
    return overgrown(stone, u, v, 0.5F - 0.7F * v);
}

/* Each facet slopes its own way. */
static Relief rock(float u, float v) {
    const BlockPoint facet = stone_at(fraction(u + 0.02F * wave_noise(u, v, 8, 8)), v, 6, 4);
    const float grain = rough_noise(u, v, 8);
    return (Relief){HUE_OWN,
                    (160 + 20 * facet.random + 130 * facet.y) *
                        (0.55F + 0.45F * smooth_step(0, 0.012F, facet.inside)),
                    0.45F * facet.inside + 0.008F * grain};
}

static Relief plates(float u, float v) {
    const BlockPoint plate = block_at(u + 0.9F, v, 5, 3 / WALL_HEIGHT, 0);
    const float rivet = length_of(fabsf(plate.x) - 0.075F, fabsf(plate.y) - 0.095F);
    Relief metal = {HUE_OWN,
                    162 + 14 * plate.random + 120 * (plate.y - plate.x) +
                        9 * wave_noise(u, v, 64, 2) + 8 * rough_noise(u, v, 4),
                    bevel(plate.inside, 0.008F) + 1.5F * bevel(0.011F - rivet, 0.011F)};
    if (plate.inside < 0.002F) metal.level = 55;
    if (inside_post(u) < 0) return with_pillars(metal, u, v, 1);
    /* The pillar is a pipe, with a flange at each joint. */
    const float round = (fraction(u + 0.5F) - 0.5F) / POST_HALF,
                flange =
                    0.016F - fabsf(fraction(v * 3 / WALL_HEIGHT + 0.5F) - 0.5F) * WALL_HEIGHT / 3;
    return (Relief){HUE_OWN,
                    70 + 100 * sqrtf(MAX(0, 1 - round * round)) +
                        55 * smooth_step(0.35F, 0, fabsf(round + 0.3F)),
                    bevel(flange, 0.006F)};
}

static Relief wood(BlockPoint plank, float along, float across) {
    const float grain =
        wave_noise(across + 0.02F * wave_noise(across, along, 8, 4), along + plank.random, 128, 4);
    return (Relief){HUE_OWN, plank.inside < 0.003F ? 55 : 165 + 18 * plank.random + 15 * grain,
                    bevel(plank.inside, 0.012F)};
}

static Relief fence(float u, float v) {
    const float rail = 0.03F - fabsf(fabsf(v - 0.36F) - 0.22F), post = inside_post(u);
    if (post > 0) return wood((BlockPoint){post, 0, 0, -0.9F}, v, u);
    const float nail = length_of((fraction(u * 10) - 0.5F) / 10, 0.03F - rail);
    if (nail < 0.006F) return (Relief){HUE_OWN, 60, 0.007F};
    Relief board = rail > 0 ? wood((BlockPoint){rail, 0, 0, 0.5F}, u, v)
                            : wood(block_at(u, 0.25F + v / 2, 10, 1, 0), v, u);
    if (rail < 0) board.level *= 0.65F + 0.35F * smooth_step(0, 0.03F, -rail);
    return with_pillars(board, u, v, 1);
}

static Relief ice_blocks(float u, float v) {
    const BlockPoint block = block_at(u, v, 3, 3 / WALL_HEIGHT, 0.5F);
    const float streak = fraction(2.5F * (block.x - 0.6F * block.y) + block.random),
                frost = smooth_step(0.035F, 0, block.inside + 0.012F * rough_noise(u, v, 16)),
                flaw = smooth_step(0.003F, 0, stone_at(u, v, 5, 4).inside);
    if (v > WALL_HEIGHT - 0.03F - 0.025F * wave_noise(u, 0, 16, 1))
        return (Relief){HUE_OWN, 235, 0.02F};
    return (Relief){HUE_OWN,
                    142 + 12 * block.random - 130 * block.y + 14 * rough_noise(u, v, 4) +
                        48 * frost + 20 * flaw +
                        (streak < 0.1F || (streak > 0.15F && streak < 0.18F) ? 20.0F : 0),
                    bevel(block.inside, 0.012F)};
}

static Relief slabs(float u, float v) {
    return with_pillars(masonry(block_at(u, v, 3, 3 / WALL_HEIGHT, 0.5F), u, v, 0.003F, 0.6F), u, v,
                        2);
}

static float veined(float u, float v) {
    const float vein = fabsf(fraction(2 * u + 3 * v + 0.6F * rough_noise(u, v, 4)) - 0.5F);
    return 188 - 20 * smooth_step(0.06F, 0, vein) - 16 * vein;
}

/* Panels between fluted pillars, under a frieze with a meander. */
static Relief marble(float u, float v) {
    static const char *const meander[] = {"########", "       #", "###### #", "#    # #",
                                          "# #### #", "# #    #", "# ######", "#       "};
    const float frieze = (0.69F - v) * 96, post = inside_post(u),
                panel = MIN(0.32F - fabsf(u - 0.5F), 0.21F - fabsf(v - 0.34F));
    Relief stone = {HUE_OWN, veined(u, v), 0};
    if (post > 0) {
        const float end = fabsf(v - WALL_HEIGHT / 2) - 0.29F;
        stone.height =
            end > 0
                ? 0.012F + bevel(0.0175F - fabsf(fraction(end / 0.035F) - 0.5F) * 0.035F, 0.015F)
                : 0.01F * fabsf(fraction(u * 25 + 0.5F) - 0.5F) * 2;
        return stone;
    }
    if (frieze >= 0 && frieze < 8)
        stone.level = meander[(int)frieze][(int)(u * 96) % 8] == '#' ? 195 : 95;
    stone.height = bevel(0.014F - fabsf(panel), 0.012F) + bevel(0.08F - v, 0.015F);
    return with_pillars(stone, u, v, 1);
}

/* Darkens the joint between two cells of a floor, so that they can be counted. */
static Relief with_cell_edges(Relief floor, float u, float v) {
    floor.level *=
        0.72F + 0.28F * smooth_step(0.497F, 0.475F, MAX(fabsf(u - 0.5F), fabsf(v - 0.5F)));
    return floor;
}

static Relief gravel(float u, float v) {
    const BlockPoint pebble = stone_at(u, v, 26, 26);
    const float size = 0.014F * pebble.random,
                from_middle = length_of(pebble.x, pebble.y) / MAX(size, 0.001F);
    /* A floor is seen from every side, so a pebble is not lit from one: it would look like
     * a dent. */
    const float shade = pebble.random < 0.4F || from_middle > 1.3F ? 0
                        : from_middle > 1                          ? -26
                                          : 48 - 30 * from_middle * from_middle;
    return with_cell_edges((Relief){HUE_OWN, MATERIAL_LEVEL + 15 * rough_noise(u, v, 8) + shade, 0},
                           u, v);
}

static Relief cobbles(float u, float v) {
    return with_cell_edges(masonry(stone_at(u, v, 8, 8), u, v, 0.003F, 0.7F), u, v);
}

static Relief paving(float u, float v) {
    return with_cell_edges(masonry(block_at(u, v, 3, 3, 0), u, v, 0.004F, 0.7F), u, v);
}

static Relief mossy_paving(float u, float v) {
    return overgrown(paving(u, v), u, v, 0.05F);
}

static Relief chequers(float u, float v) {
    const BlockPoint tile = block_at(u, v, 4, 4, 0);
    const float shade = tile.inside < 0.003F                ? 0.5F
                        : ((int)(u * 4) + (int)(v * 4)) % 2 ? 1.2F
                                                            : 0.8F;
    return with_cell_edges((Relief){HUE_OWN, shade * veined(u, v), 0}, u, v);
}

static Relief tread_plate(float u, float v) {
    const BlockPoint stud = block_at(u, v, 14, 14, 0);
    const float turn = ((int)(u * 14) + (int)(v * 14)) % 2 ? 1 : -1,
                inside =
                    0.012F - length_of(0.3F * (stud.x + turn * stud.y), stud.x - turn * stud.y);
    return with_cell_edges((Relief){HUE_OWN,
                                    165 + 16 * rough_noise(u, v, 4) + (inside > 0 ? 22.0F : 0),
                                    bevel(inside, 0.01F)},
                           u, v);
}

static Relief beams(float u, float v) {
    const float beam = MAX(inside_post(u), inside_post(v));
    if (beam > 0)
        return inside_post(u) > inside_post(v) ? wood((BlockPoint){beam, 0, 0, 1.5F}, v, u)
                                               : wood((BlockPoint){beam, 0, 0, 1.5F}, u, v);
    Relief board = wood(block_at(u, 0.25F + v / 2, 10, 1, 0), v, u);
    board.level *= 0.5F + 0.4F * smooth_step(0, 0.15F, -beam);
    return board;
}

/* The level is how dense they are. */
static Relief clouds(float u, float v) {
    const float density = rough_noise(u, v, 4) + 0.08F * wave_noise(u, v, 64, 64);
    return (Relief){HUE_OWN, MAX_LEVEL * smooth_step(0.02F, 0.55F, density), 0};
}

static Relief plain_wall(float u, float v) {
    const bool trim = v < 0.06F || v > WALL_HEIGHT - 0.04F;
    return (Relief){HUE_OWN, inside_post(u) > 0 ? 190 : trim ? 135 : MATERIAL_LEVEL, 0};
}

static Relief plain_floor(float u, float v) {
    return (Relief){HUE_OWN, MAX(fabsf(u - 0.5F), fabsf(v - 0.5F)) > 0.485F ? 125 : MATERIAL_LEVEL,
                    0};
}

static float ragged(float u) {
    return 0.025F + 0.014F * wave_noise(u, 0, 8, 1) + 0.011F * wave_noise(u, 0, 64, 1);
}

static float spiky(float u) {
    return (0.07F + 0.04F * noise_at((int)(u * 34), 1)) * (1 - 2 * fabsf(fraction(u * 34) - 0.5F));
}

static float battlements(float u) {
    return fabsf(fraction(u * 3) - 0.5F) > 0.2F ? WALL_HEIGHT / 8 : 0;
}

static float pickets(float u) {
    return inside_post(u) > 0 ? 0.06F : 0.04F * (1 - 2 * fabsf(fraction(u * 10) - 0.5F));
}

static float broken(float u) {
    return 0.02F * (1 + noise_at((int)(u * 4), 7)) + 0.5F * ragged(u);
}

const SceneryPatterns *scenery_patterns(Scenery scenery, bool flat) {
    static const SceneryPatterns plain = {plain_wall, plain_floor, plain_floor, NULL};
    static const SceneryPatterns patterns[SCENERY_COUNT] = {
        [SCENERY_HEDGE] = {hedge, gravel, clouds, ragged},
        [SCENERY_MARSH] = {reeds, mossy_paving, clouds, spiky},
        [SCENERY_CASTLE] = {ashlar, cobbles, clouds, battlements},
        [SCENERY_CAVERN] = {rock, gravel, rock, NULL},
        [SCENERY_BRICK] = {bricks, paving, beams, NULL},
        [SCENERY_COPPER] = {plates, tread_plate, beams, NULL},
        [SCENERY_SANDSTONE] = {sandstone, gravel, clouds, NULL},
        [SCENERY_CELLAR] = {rubble, paving, beams, NULL},
        [SCENERY_ICE] = {ice_blocks, gravel, clouds, ragged},
        [SCENERY_TIMBER] = {fence, gravel, clouds, pickets},
        [SCENERY_NIGHT] = {slabs, cobbles, clouds, NULL},
        [SCENERY_IRON] = {plates, tread_plate, beams, NULL},
        [SCENERY_RUIN] = {ruin, mossy_paving, clouds, broken},
        [SCENERY_ARENA] = {fence, gravel, clouds, NULL},
        [SCENERY_MARBLE] = {marble, chequers, clouds, NULL}};
    return flat ? &plain : &patterns[scenery ? scenery : SCENERY_HEDGE];
}
