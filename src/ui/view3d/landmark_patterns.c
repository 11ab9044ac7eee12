/* What hangs on the walls of a picture: the things of LANDMARK_ART, in the same order. */
#include "patterns.h"

#define SHADOW 0.05F

static Relief raised(int hue, float level, float inside) {
    return (Relief){hue, level, bevel(inside, 0.03F)};
}

static Relief torch(float u, float v) {
    const float x = u - 0.5F, rise = (v - 0.55F) / 0.42F, sway = x - 0.035F * sinf(7 * rise) * rise,
                flame = rise < 0 || rise > 1 ? -1 : 0.3F * sqrtf(rise) * (1 - rise) - fabsf(sway),
                cup = MIN(0.05F + 0.55F * (v - 0.44F) - fabsf(x), 0.07F - fabsf(v - 0.51F)),
                handle = MIN(0.018F + 0.06F * v - fabsf(x), 0.21F - fabsf(v - 0.25F)),
                bracket = MIN(0.08F - fabsf(x), 0.025F - fabsf(v - 0.27F));
    if (cup > 0 || bracket > 0) return raised(HUE_GREY, 85, MAX(cup, bracket));
    if (flame > 0.035F) return (Relief){HUE_GOLD, 190 + 1100 * (flame - 0.035F), 0};
    if (flame > 0) return (Relief){HUE_COPPER, 215, 0};
    if (handle > 0) return raised(HUE_EARTH, 150, handle);
    return (Relief){
        HUE_CLEAR,
        CLEAR_LEVEL * (1 + 0.55F * smooth_step(0.36F, 0, length_of(0.75F * x, v - 0.64F))), 0};
}

static Relief banner(float u, float v) {
    const float aside = fabsf(u - 0.5F), pole = MIN(0.42F - aside, 0.028F - fabsf(v - 0.92F)),
                cloth = MIN(MIN(0.3F - aside, 0.92F - v), 0.8F * (v - 0.26F + 0.7F * aside)),
                fold = 22 * sinf(26 * u) * (1.1F - v);
    if (pole > 0) return raised(HUE_EARTH, 170, pole);
    if (cloth < 0) return shadow_at(-MAX(cloth, pole), SHADOW);
    const bool gilt =
        fabsf(cloth - 0.045F) < 0.012F || fabsf(fabsf(v + aside - 0.62F) - 0.06F) < 0.03F;
    return (Relief){gilt && cloth > 0.033F ? HUE_GOLD : HUE_OWN,
                    (gilt && cloth > 0.033F ? 195.0F : 150.0F) + fold, 0};
}

static Relief shield(float u, float v) {
    const float aside = fabsf(u - 0.5F),
                inside = MIN(0.9F - v, 0.62F - length_of(aside + 0.26F, MAX(0, 0.62F - v)));
    if (inside < 0) return shadow_at(-inside, SHADOW);
    if (inside < 0.05F) return raised(HUE_GREY, 175, MIN(inside, 0.05F - inside));
    return (Relief){MIN(aside, fabsf(v - 0.6F)) < 0.05F ? HUE_SAND : HUE_OWN,
                    MIN(aside, fabsf(v - 0.6F)) < 0.05F ? 240 : 165, 0.4F * inside};
}

static Relief window(float u, float v) {
    const float aside = fabsf(u - 0.5F),
                inside = MIN(v - 0.06F, 0.5F - length_of(aside + 0.16F, MAX(0, v - 0.48F))),
                mullion = 0.018F - MIN(aside, fabsf(v - 0.5F));
    if (inside < 0) return shadow_at(-inside, SHADOW);
    if (inside < 0.07F) return raised(HUE_GREY, 160, MIN(inside, 0.07F - inside));
    if (mullion > 0) return raised(HUE_GREY, 120, mullion);
    const BlockPoint pane = block_at(u + 0.6F * v, 1 + u - 0.6F * v, 7, 7, 0);
    return (Relief){HUE_OWN, pane.inside < 0.008F ? 60 : 160 + 70 * v + 25 * pane.random, 0};
}

static Relief eye(float u, float v) {
    const float x = u - 0.5F, y = v - 0.5F, radius = length_of(x, y),
                inside = 0.53F - length_of(x, fabsf(y) + 0.28F);
    if (inside < 0) return shadow_at(-inside, SHADOW);
    if (inside < 0.045F) return raised(HUE_GOLD, 160, MIN(inside, 0.045F - inside));
    if (length_of(x + 0.05F, y - 0.06F) < 0.028F) return (Relief){HUE_SAND, 255, 0};
    if (radius < 0.08F) return (Relief){HUE_GREY, 15, 0};
    return radius < 0.18F ? (Relief){HUE_OWN, 270 - 850 * radius, 0}
                          : raised(HUE_SAND, 240, inside - 0.045F);
}

static Relief flower(float u, float v) {
    const float x = u - 0.5F, y = v - 0.63F, radius = length_of(x, y),
                petal = 0.17F + 0.14F * fabsf(cosf(3 * atan2f(y, x))) - radius,
                stem = MIN(0.018F - fabsf(x), 0.25F - fabsf(v - 0.3F)),
                leaf = 0.05F - length_of(0.4F * (fabsf(x) - 0.13F), v - 0.1F - 0.6F * fabsf(x));
    if (radius < 0.085F) return raised(HUE_GOLD, 215, 0.085F - radius);
    if (petal > 0) return raised(HUE_OWN, 130 + 330 * radius, petal);
    if (MAX(stem, leaf) > 0) return raised(HUE_LEAF, 195, MAX(stem, leaf));
    return shadow_at(-MAX(petal, MAX(stem, leaf)), SHADOW);
}

static Relief moon(float u, float v) {
    const float inside =
        MIN(0.41F - length_of(u - 0.5F, v - 0.5F), length_of(u - 0.67F, v - 0.58F) - 0.33F);
    return inside < 0 ? shadow_at(-inside, SHADOW) : raised(HUE_OWN, 205, inside);
}

static Relief spiral(float u, float v) {
    const float inside = 0.43F - MAX(fabsf(u - 0.5F), fabsf(v - 0.5F));
    if (inside < 0) return shadow_at(-inside, SHADOW);
    if (inside < 0.06F) return raised(HUE_GREY, 130, MIN(inside, 0.06F - inside));
    const char code =
        art_at(&LANDMARK_ART[LANDMARKS - 1], (u - 0.16F) / 0.68F, (0.84F - v) / 0.68F);
    return inside > 0.09F && code == '#' ? (Relief){HUE_OWN, 190, 0.01F}
                                         : (Relief){HUE_GREY, 45, 0};
}

Pattern *const LANDMARK_PATTERNS[LANDMARKS] = {torch, banner, shield, window,
                                               eye,   flower, moon,   spiral};
