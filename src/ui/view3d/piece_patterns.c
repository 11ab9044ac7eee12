/* Doors, gates, bridges and ladders, and all that lies on the floor. */
#include "patterns.h"

#include <mazeplay/base/stroke_font.h>

static Relief timber(float inside, float along, float across, float level) {
    return (Relief){HUE_EARTH, level + 16 * wave_noise(across, along, 64, 4),
                    bevel(inside, 0.012F)};
}

static Relief iron(float inside, float level) {
    return (Relief){HUE_SLATE, level, 1.4F * bevel(inside, 0.012F)};
}

static Relief dressed_stone(float inside, float u, float v) {
    return (Relief){HUE_GREY, inside < 0.003F ? 55 : 150 + 14 * rough_noise(u, v, 8),
                    bevel(inside, 0.015F)};
}

/* How far a point is from the nearest of `count` lines in each cell. */
static float from_lines(float at, float count) {
    return fabsf(fraction(at * count + 0.5F) - 0.5F) / count;
}

/* Planks in the key's colour under an arch, with iron bands and a lock. */
static Relief door(float u, float v) {
    const float x = u - 0.5F, above = MAX(0, v - 0.4F), rim = length_of(x, 1.2F * above) - 0.3F;
    if (v > WALL_HEIGHT) return NOTHING;
    if (rim > 0.075F)
        return dressed_stone(MIN(rim - 0.075F, block_at(u, v, 5, 8, 0.5F).inside), u, v);
    if (rim > 0) {
        const float joint = above > 0 ? from_lines(atan2f(1.2F * above, x) / QUARTER_TURN, 3.5F) / 2
                                      : from_lines(v, 7.5F);
        Relief stone = dressed_stone(MIN(joint, MIN(rim, 0.075F - rim)), u, v);
        stone.level *= 1.2F;
        return stone;
    }
    const float lock = MIN(0.045F - fabsf(x - 0.2F), 0.06F - fabsf(v - 0.27F)),
                band = 0.022F - fabsf(fabsf(v - 0.325F) - 0.215F), plank = from_lines(x, 10),
                shade = 0.5F + 0.5F * smooth_step(0, 0.05F, -rim);
    if (length_of(x - 0.2F, v - 0.285F) < 0.016F ||
        (v > 0.232F && v < 0.285F && fabsf(x - 0.2F) < 0.25F * (0.295F - v)))
        return (Relief){HUE_GREY, 10, 0};
    if (lock > 0) return (Relief){HUE_GOLD, 185, bevel(lock, 0.012F)};
    if (band > 0) {
        const float stud = 0.011F - length_of(0.05F - plank, 0.022F - band);
        return (Relief){HUE_GREY, (stud > 0 ? 150.0F : 72.0F) * shade,
                        bevel(band, 0.006F) + bevel(stud, 0.011F)};
    }
    return (Relief){HUE_OWN, shade * (plank < 0.003F ? 70 : 170 + 12 * wave_noise(u, v, 128, 4)),
                    bevel(plank, 0.012F)};
}

static Relief door_plate(float u, float v, char letter) {
    const float inside = 0.44F - length_of(u - 0.5F, v - 0.5F);
    if (inside < 0) return shadow_at(-inside, 0.05F);
    if (inside < 0.06F) return (Relief){HUE_GOLD, 190, bevel(MIN(inside, 0.06F - inside), 0.03F)};
    const bool inked = glyph_covers(letter, (GlyphScale){70, 70, 42}, (int)(1000 * u) - 360,
                                    710 - (int)(1000 * v));
    return (Relief){HUE_OWN, inked ? 45 : 250, 0};
}

static Relief plate_a(float u, float v) {
    return door_plate(u, v, 'A');
}

static Relief plate_b(float u, float v) {
    return door_plate(u, v, 'B');
}

static Relief plate_c(float u, float v) {
    return door_plate(u, v, 'C');
}

static Relief plate_d(float u, float v) {
    return door_plate(u, v, 'D');
}

/* A portcullis whose points reach down to `bottom`. */
static Relief gate(float u, float v, float bottom) {
    const float x = u - 0.5F, frame = MAX(fabsf(x) - 0.345F, v - 0.65F),
                bar = MIN(0.016F, 0.3F * (v - bottom)) - from_lines(x, 10),
                rung = v < bottom + 0.08F ? -1 : 0.014F - from_lines(v - bottom - 0.12F, 5.5F);
    if (v > WALL_HEIGHT) return NOTHING;
    if (frame > 0) return (Relief){HUE_OWN, 150, bevel(MIN(frame, WALL_HEIGHT - v), 0.016F)};
    if (rung > 0) return iron(rung, bar > 0.008F && rung > 0.006F ? 225 : 130);
    return bar > 0 ? iron(bar, 165) : NOTHING;
}

static Relief closed_gate(float u, float v) {
    return gate(u, v, 0);
}

static Relief open_gate(float u, float v) {
    return gate(u, v, 0.575F);
}

/* A handrail on balusters, with its foot at a `v` of 0. */
static Relief railing(float u, float v, float height) {
    const float rail = 0.016F - fabsf(v - height), baluster = 0.012F - from_lines(u, 10);
    if (rail > 0) return timber(rail, u, v, 215);
    return baluster > 0 && v < height ? timber(baluster, v, u, 170) : NOTHING;
}

/* The bridge as it is seen from the way that passes under it. */
static Relief bridge_side(float u, float v) {
    const float x = u - 0.5F, deck = v - 0.66F + 0.55F * x * x, pier = fabsf(x) - 0.34F,
                brace = 0.018F - fabsf(v + fabsf(x) - 0.8F) * 0.7F;
    if (deck > 0.075F) return railing(u, deck - 0.075F, 0.13F);
    if (deck > 0.05F) return timber(MIN(from_lines(u, 14), deck - 0.05F), v, u, 215);
    if (deck > 0) return timber(MIN(deck, 0.05F - deck), u, deck, 165);
    if (pier > 0) return timber(pier, v, u, 150);
    return brace > 0 ? timber(brace, v, u, 130) : NOTHING;
}

static Relief bridge_end(float u, float v) {
    const float aside = fabsf(fabsf(u - 0.5F) - 0.36F),
                knob = 0.036F - length_of(aside, v - 0.325F), post = MIN(0.03F - aside, 0.295F - v);
    if (knob > 0) return (Relief){HUE_EARTH, 205, bevel(knob, 0.036F)};
    return post > 0 ? timber(post, v, u, 185) : NOTHING;
}

static Relief bridge_rail(float u, float v) {
    return fabsf(u - 0.5F) < HALF_CORRIDOR ? railing(u, v, 0.25F) : NOTHING;
}

static Relief ladder(float u, float v) {
    const float aside = fabsf(u - 0.5F), side = 0.024F - fabsf(aside - 0.16F),
                rung = 0.018F - from_lines(v + 0.07F, 7);
    if (side > 0) return timber(side, v, u, 215);
    if (rung > 0 && aside < 0.16F) return timber(rung, u, v, 235);
    return side > -0.008F || (rung > -0.008F && aside < 0.16F) ? (Relief){HUE_EARTH, 40, 0}
                                                               : NOTHING;
}

static Relief bridge_deck(float u, float v) {
    const BlockPoint plank = block_at(u, 0.5F, 9, 1, 0);
    if (fabsf(v - 0.5F) > HALF_CORRIDOR) return (Relief){HUE_CLEAR, 0.2F * CLEAR_LEVEL, 0};
    return timber(plank.inside, v, u, plank.inside < 0.006F ? 45 : 195 + 22 * plank.random);
}

static Relief bridge_shadow(float u, float v) {
    (void)u;
    return shadow_at(fabsf(v - 0.5F) - 0.3F, 0.2F);
}

static Relief ice(float u, float v) {
    const float streak = fraction(2 * (u + v)), flaw = stone_at(u, v, 3, 3).inside,
                frost = smooth_step(0.46F, 0.5F, MAX(fabsf(u - 0.5F), fabsf(v - 0.5F)));
    return (Relief){HUE_ICE,
                    190 + 14 * rough_noise(u, v, 4) + 45 * smooth_step(0.005F, 0, flaw) +
                        45 * frost +
                        (streak < 0.1F || (streak > 0.16F && streak < 0.19F) ? 32.0F : 0),
                    0};
}

/* A pale slab that is broken in pieces, with the widest gaps in the middle. */
static Relief crack(float u, float v) {
    const float x = u - 0.5F, y = v - 0.5F, rim = 0.37F - MAX(fabsf(x), fabsf(y));
    const BlockPoint shard = stone_at(fraction(u + 0.015F * wave_noise(u, v, 16, 16)),
                                      fraction(v + 0.015F * wave_noise(v, u, 16, 16)), 5, 5);
    const float inside = MIN(rim, shard.inside - 0.018F + 0.036F * length_of(x, y));
    if (rim < 0) return shadow_at(-rim, 0.025F);
    return (Relief){HUE_SAND,
                    inside < 0.002F ? 14 : 190 + 22 * shard.random + 10 * rough_noise(u, v, 8),
                    bevel(inside, 0.015F)};
}

static Relief hole(float u, float v) {
    const float out = MAX(fabsf(u - 0.5F), fabsf(v - 0.5F)) - PIT_HALF;
    const BlockPoint shard = stone_at(u, v, 11, 11);
    return out + 0.03F + 0.03F * shard.random < 0 ? (Relief){HUE_OWN, 0, 0} : crack(u, v);
}

static Relief stairwell(float u, float v) {
    const float out = MAX(fabsf(u - 0.5F), fabsf(v - 0.5F)) - PIT_HALF;
    if (out < 0) return (Relief){HUE_OWN, 0, 0};
    if (out > 0.06F) return shadow_at(out - 0.06F, 0.02F);
    Relief kerb = dressed_stone(MIN(out, 0.06F - out), u, v);
    kerb.level *= 1.35F;
    return kerb;
}

static Relief halo(float outside, float width) {
    return (Relief){HUE_CLEAR, CLEAR_LEVEL * (1 + 0.6F * smooth_step(width, 0, outside)), 0};
}

static Relief portal_base(float u, float v) {
    const float radius = length_of(u - 0.5F, v - 0.5F);
    if (radius > 0.3F) return halo(radius - 0.3F, 0.15F);
    return (Relief){HUE_OWN,
                    radius > 0.27F                   ? 220.0F
                    : from_lines(radius, 11) < 0.01F ? 160.0F
                                                     : 85.0F,
                    0};
}

/* A mosaic of the sun's rays. */
static Relief goal_base(float u, float v) {
    const float radius = length_of(u - 0.5F, v - 0.5F),
                ray = fraction(3 * atan2f(v - 0.5F, u - 0.5F) / QUARTER_TURN);
    if (radius > 0.34F) return shadow_at(radius - 0.34F, 0.015F);
    return (Relief){HUE_OWN,
                    radius > 0.3F     ? 215.0F
                    : radius > 0.285F ? 90.0F
                    : ray < 0.5F      ? 195.0F
                                      : 145.0F,
                    0};
}

/* It points towards a `v` of 1. */
static Relief arrow(float u, float v) {
    const float aside = fabsf(u - 0.5F), y = v - 0.5F,
                inside = MAX(MIN(y, 0.6F * (0.36F - y) - 0.8F * aside),
                             MIN(0.085F - aside, MIN(y + 0.32F, 0.15F - y)));
    if (inside < -0.018F) return halo(-inside, 0.09F);
    return (Relief){HUE_OWN, inside < 0 ? 60.0F : inside < 0.02F ? 245.0F : 190.0F, 0};
}

/* Ariadne's thread, along `v`. It winds, but always meets the middle and the edges of the cell. */
static Relief thread(float u, float v) {
    const float aside = fabsf(u - 0.5F - 0.022F * sinf(8 * QUARTER_TURN * v));
    if (aside > 0.011F) return shadow_at(aside, 0.024F);
    return (Relief){HUE_RED, fraction(30 * (u + v)) < 0.3F ? 170 : 235, 0};
}

Pattern *const PIECE_PATTERNS[DECAL_LANDMARK] = {[DECAL_DOOR] = door,
                                                 [DECAL_CLOSED_GATE] = closed_gate,
                                                 [DECAL_OPEN_GATE] = open_gate,
                                                 [DECAL_BRIDGE_SIDE] = bridge_side,
                                                 [DECAL_BRIDGE_END] = bridge_end,
                                                 [DECAL_BRIDGE_RAIL] = bridge_rail,
                                                 [DECAL_LADDER] = ladder,
                                                 [DECAL_BRIDGE_DECK] = bridge_deck,
                                                 [DECAL_BRIDGE_SHADOW] = bridge_shadow,
                                                 [DECAL_ICE] = ice,
                                                 [DECAL_CRACK] = crack,
                                                 [DECAL_HOLE] = hole,
                                                 [DECAL_STAIRWELL] = stairwell,
                                                 [DECAL_PORTAL] = portal_base,
                                                 [DECAL_GOAL] = goal_base,
                                                 [DECAL_ARROW] = arrow,
                                                 [DECAL_THREAD] = thread,
                                                 [DECAL_DOOR_PLATE] = plate_a,
                                                 plate_b,
                                                 plate_c,
                                                 plate_d};
