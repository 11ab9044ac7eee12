#include "palette.h"

/* A kind of ink is a hue bin together with its two neighbours, or one of these. */
enum { GREY = HUES, ANY_KIND, NO_KIND };
/* Distances in RGB space. */
static const float MIN_COLOUR_DISTANCE = 48, MIN_TINT = 20, MAX_BLEED = 100;

static float hue_of(FloatRgb ink) {
    return colour_hue(colour_times(ink, -1));
}

static int hue_bin(FloatRgb ink) {
    return (int)(hue_of(ink) / 30 + 0.5F) % HUES;
}

static bool is_of_kind(FloatRgb ink, int kind) {
    if (kind == ANY_KIND) return true;
    if (colour_chroma(ink) < MIN_COLOUR_DISTANCE) return kind == GREY;
    return kind != GREY && (hue_bin(ink) - kind + HUES + 1) % HUES <= 2;
}

/* Dark strokes count for more, so that a watermark does not outvote the walls. */
static float votes_of(const Stroke *stroke, int kind) {
    return is_of_kind(stroke->ink, kind) ? stroke->weight * colour_mean(stroke->ink) : 0;
}

static float count_votes(const Strokes *strokes, int kind) {
    float votes = 0;
    for (size_t i = 0; i < strokes->count; i++) votes += votes_of(&strokes->list[i], kind);
    return votes;
}

/* Returns NO_KIND if the choice has too few votes, or would be much like another. */
static int choose_kind(const Strokes *strokes, WallColour colour) {
    float votes[ANY_KIND + 1];
    int hue = 0;
    for (int kind = 0; kind <= ANY_KIND; kind++) {
        votes[kind] = count_votes(strokes, kind);
        if (kind < GREY && votes[kind] > votes[hue]) hue = kind;
    }
    const int first = votes[hue] > 1.5F * votes[GREY] ? hue : GREY;
    if (colour == EVERY_COLOUR) return votes[first] < 0.9F * votes[ANY_KIND] ? ANY_KIND : NO_KIND;
    const int kind = colour == LIKELIEST_COLOUR ? first : hue + GREY - first;
    return 6 * votes[kind] > votes[ANY_KIND] ? kind : NO_KIND;
}

/* Returns the mean of the strokes that lie between two shares of the votes, from faint to dark. */
static FloatRgb mean_ink(const Strokes *strokes, int kind, float from, float to) {
    const float all = count_votes(strokes, kind);
    FloatRgb sum = {0};
    float seen = 0, taken = 0;
    for (size_t i = 0; i < strokes->count && seen <= to * all; i++) {
        const float votes = votes_of(&strokes->list[i], kind);
        if ((seen += votes) < from * all) continue;
        sum = colour_plus(sum, strokes->list[i].ink, votes);
        taken += votes;
    }
    return colour_times(sum, 1 / MAX(taken, 1));
}

uint8_t palette_darkness(const Palette *palette, FloatRgb ink) {
    const float darkness =
        palette->any_colour ? colour_max(ink)
                            : colour_dot(ink, palette->direction) * colour_mean(palette->direction);
    return (uint8_t)clamp((int)darkness, 0, DARKEST);
}

/* Coloured walls may be any shade of their hue. JPEG smears a mark's colour over a grey wall, so
 * what is nearly black is at most a tint. */
uint8_t palette_class(const Palette *palette, FloatRgb ink) {
    const float along = colour_dot(ink, palette->direction),
                aside = colour_dot(ink, ink) - along * along;
    if (palette->any_colour)
        return colour_chroma(ink) >= MIN_COLOUR_DISTANCE ? (uint8_t)(TINTS + hue_bin(ink)) : PAPER;
    if (aside < MIN_TINT * MIN_TINT) return PAPER;
    const FloatRgb colour = colour_plus(palette->paper, ink, -1);
    const bool strong = aside >= MIN_COLOUR_DISTANCE * MIN_COLOUR_DISTANCE;
    if (!palette->grey)
        return strong && (colour_chroma(ink) < MIN_COLOUR_DISTANCE ||
                          colour_chroma(ink) > 2 * palette->chroma ||
                          hue_distance(hue_of(ink), palette->hue) >= SAME_HUE)
                   ? (uint8_t)(STRONG_HUES + hue_bin(ink))
                   : PAPER;
    if (strong && colour_dot(colour, colour) >= MAX_BLEED * MAX_BLEED)
        return (uint8_t)(STRONG_HUES + hue_bin(ink));
    return colour_chroma(colour) > 0.3F * colour_max(colour) ? (uint8_t)(TINTS + hue_bin(ink))
                                                             : PAPER;
}

void palette_read_row(const Palette *palette, const Rgb *row, int width, uint8_t *darkness,
                      uint8_t *classes) {
    for (int x = 0; x < width; x++) {
        const FloatRgb ink = colour_plus(palette->paper, colour_of(row[x]), -1);
        darkness[x] = palette_darkness(palette, ink);
        classes[x] = palette_class(palette, ink);
    }
}

bool palette_choose(const Strokes *strokes, WallColour colour, Palette *palette) {
    const int kind = choose_kind(strokes, colour);
    if (kind == NO_KIND) return false;
    const FloatRgb wall = mean_ink(strokes, kind, 0.3F, 0.7F);
    *palette =
        (Palette){.paper = strokes->paper,
                  .direction = colour_times(wall, 1 / sqrtf(colour_dot(wall, wall))),
                  .hue = hue_of(wall),
                  .chroma = colour_chroma(wall),
                  .grey = kind != ANY_KIND && colour_chroma(wall) < 0.75F * MIN_COLOUR_DISTANCE,
                  .any_colour = kind == ANY_KIND};
    palette->typical = palette_darkness(palette, wall);
    palette->darkest = palette_darkness(palette, mean_ink(strokes, kind, 0.8F, 1));
    return true;
}
