/* The histogram has an entry for each of the first colours that it meets, and for each colour that
 * comes in runs. The rest, which are mostly smoothed edges, share an entry with all that agree in
 * five bits of each channel. The palette then grows greedily, by the entry that is served worst. */
#include <mazeplay/base/palette.h>

#include <string.h>

enum { RGB_MASK = 0xffffff, HASH_BITS = 14, COARSE_COLOURS = 1 << 15 };
enum { ANY_EXACT_COLOURS = 768, EXACT_COLOURS = 3072, SHORTEST_RUN = 4 };
/* A pixel in a run is part of a flat area, and counts for this many of an edge. */
enum { FLAT_WEIGHT = 8 };
/* Entry 0 is not used, so that 0 can mean none. */
enum { MAX_ENTRIES = 1 + EXACT_COLOURS + COARSE_COLOURS };

typedef struct {
    uint32_t colour;
    uint32_t weight;
    uint32_t distance; /* to the nearest colour of the palette */
    uint8_t index;     /* of that colour */
} Entry;

struct Quantiser {
    Palette palette;
    size_t entry_count, exact_count;
    uint16_t exact[1 << HASH_BITS]; /* a hash table of entries, with linear probing */
    uint16_t coarse[COARSE_COLOURS];
    Entry entries[MAX_ENTRIES];
};

Quantiser *quantiser_new(Error *error) {
    return allocate(1, sizeof(Quantiser), error);
}

void quantiser_reset(Quantiser *quantiser) {
    memset(quantiser, 0, offsetof(Quantiser, entries));
}

static inline uint16_t *exact_slot(Quantiser *quantiser, uint32_t colour) {
    uint32_t at = colour * UINT32_C(0x9e3779b1) >> (32 - HASH_BITS);
    while (quantiser->exact[at] && quantiser->entries[quantiser->exact[at]].colour != colour)
        at = (at + 1) % COUNT(quantiser->exact);
    return &quantiser->exact[at];
}

static inline uint16_t *coarse_slot(Quantiser *quantiser, uint32_t colour) {
    return &quantiser
                ->coarse[(colour >> 9 & 0x7c00) | (colour >> 6 & 0x3e0) | (colour >> 3 & 0x1f)];
}

static uint16_t add_entry(Quantiser *quantiser, uint32_t colour) {
    quantiser->entries[++quantiser->entry_count] = (Entry){colour, 0, UINT32_MAX, 0};
    return (uint16_t)quantiser->entry_count;
}

void quantiser_count(Quantiser *quantiser, const uint32_t *row, size_t width) {
    for (size_t x = 0, end = 0; x < width; x = end) {
        while (++end < width && row[end] == row[x]) continue;
        const uint32_t colour = row[x] & RGB_MASK;
        const bool flat = end - x >= SHORTEST_RUN;
        uint16_t *slot = exact_slot(quantiser, colour);
        if (!*slot) {
            if (quantiser->exact_count < (flat ? EXACT_COLOURS : ANY_EXACT_COLOURS))
                quantiser->exact_count++;
            else slot = coarse_slot(quantiser, colour);
            if (!*slot) *slot = add_entry(quantiser, colour);
        }
        Entry *entry = &quantiser->entries[*slot];
        entry->weight +=
            (uint32_t)MIN((end - x) * (flat ? FLAT_WEIGHT : 1), UINT32_MAX - entry->weight);
    }
}

/* The square of the distance, with the channels weighted as the eye does. */
static inline uint32_t distance_between(uint32_t a, uint32_t b) {
    const int red = (int)(a >> 16) - (int)(b >> 16),
              green = (int)(a >> 8 & 0xff) - (int)(b >> 8 & 0xff),
              blue = (int)(a & 0xff) - (int)(b & 0xff);
    return (uint32_t)(3 * red * red + 4 * green * green + 2 * blue * blue);
}

/* Any error at all counts for something, since in a large area the least one shows as a seam. */
static inline uint64_t error_of(const Entry *entry) {
    enum { INEXACT = 64 };
    return entry->distance ? entry->weight * ((uint64_t)entry->distance + INEXACT) : 0;
}

/* Returns the entry that is then served worst. */
static const Entry *add_colour(Quantiser *quantiser, uint32_t colour) {
    const uint8_t index = (uint8_t)quantiser->palette.count++;
    Entry *const first = quantiser->entries + 1, *const end = first + quantiser->entry_count;
    const Entry *worst = quantiser->entries;
    uint64_t worst_error = 0;
    quantiser->palette.colours[index] = colour;
    for (Entry *entry = first; entry < end; entry++) {
        const uint32_t distance = distance_between(entry->colour, colour);
        if (distance < entry->distance) {
            entry->distance = distance;
            entry->index = index;
        }
        if (error_of(entry) > worst_error) worst_error = error_of(worst = entry);
    }
    return worst;
}

const Palette *quantiser_choose(Quantiser *quantiser, int max_colours, int tolerance) {
    const uint64_t tolerated = distance_between(0, (uint32_t)clamp(tolerance, 0, 255) * 0x010101);
    const Entry *next = quantiser->entries;
    for (size_t i = 1; i <= quantiser->entry_count; i++)
        if (quantiser->entries[i].weight > next->weight) next = &quantiser->entries[i];
    do next = add_colour(quantiser, next->colour);
    while (quantiser->palette.count < MIN(max_colours, MAX_PALETTE_COLOURS) &&
           error_of(next) > tolerated);
    return &quantiser->palette;
}

static uint16_t add_uncounted(Quantiser *quantiser, uint32_t colour) {
    const uint16_t added = add_entry(quantiser, colour);
    Entry *entry = &quantiser->entries[added];
    for (int i = 0; i < quantiser->palette.count; i++) {
        const uint32_t distance = distance_between(colour, quantiser->palette.colours[i]);
        if (distance < entry->distance) *entry = (Entry){colour, 0, distance, (uint8_t)i};
    }
    return added;
}

void quantiser_map(Quantiser *quantiser, const uint32_t *row, size_t width, uint8_t *indexes) {
    for (size_t x = 0; x < width;) {
        const uint32_t pixel = row[x], colour = pixel & RGB_MASK;
        uint16_t *slot = exact_slot(quantiser, colour);
        if (!*slot) slot = coarse_slot(quantiser, colour);
        if (!*slot) *slot = add_uncounted(quantiser, colour);
        const uint8_t index = quantiser->entries[*slot].index;
        do indexes[x] = index;
        while (++x < width && row[x] == pixel);
    }
}

void palette_merge_rare(const Palette *palette, uint8_t *indexes, size_t count) {
    enum { FEW = 6, SIMILAR = 0x303030 };
    size_t uses[MAX_PALETTE_COLOURS] = {0};
    uint8_t merged[MAX_PALETTE_COLOURS];
    for (size_t i = 0; i < count; i++) uses[indexes[i]]++;
    for (int rare = 0; rare < palette->count; rare++) {
        uint32_t nearest = distance_between(0, SIMILAR);
        merged[rare] = (uint8_t)rare;
        for (int common = 0; uses[rare] && uses[rare] <= FEW && common < palette->count; common++) {
            const uint32_t distance =
                distance_between(palette->colours[rare], palette->colours[common]);
            if (uses[common] <= FEW || distance >= nearest) continue;
            nearest = distance;
            merged[rare] = (uint8_t)common;
        }
    }
    for (size_t i = 0; i < count; i++) indexes[i] = merged[indexes[i]];
}
