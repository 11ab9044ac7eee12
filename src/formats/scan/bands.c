/* Finds the lines of a grid in a profile, which has a score for each pixel column or row. */
#include "wall_image.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int descending(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first < second) - (first > second);
}

static int by_place(const void *a, const void *b) {
    return ((const Band *)a)->from - ((const Band *)b)->from;
}

static Band band_around(const uint32_t *profile, int length, int peak) {
    Band band = {peak, peak + 1};
    while (band.from && 3 * profile[band.from - 1] >= profile[peak]) band.from--;
    while (band.to < length && 3 * profile[band.to] >= profile[peak]) band.to++;
    return band;
}

bool bands_pick(const uint32_t *profile, int length, int gap, bool broad, Bands *bands,
                Error *error) {
    uint64_t *order = allocate((size_t)length, sizeof *order, error);
    bool *taken = allocate((size_t)length, sizeof *taken, error);
    *bands = (Bands){allocate((size_t)length, sizeof(Band), error), 0};
    const bool ok = order && taken && bands->list;
    for (int i = 0; ok && i < length; i++) order[i] = (uint64_t)profile[i] << 32 | (uint32_t)i;
    if (ok) qsort(order, (size_t)length, sizeof *order, descending);
    for (int i = 0; ok && i < length && order[i] >> 32; i++) {
        const int peak = (int)(order[i] & UINT32_MAX);
        if (taken[peak]) continue;
        const Band band = broad ? band_around(profile, length, peak) : (Band){peak, peak + 1};
        const bool apart = !memchr(taken + band.from, true, (size_t)(band.to - band.from));
        const int reach = apart ? gap : 0;
        for (int at = MAX(0, band.from - reach); at < MIN(length, band.to + reach); at++)
            taken[at] = true;
        if (apart) bands->list[bands->count++] = band;
    }
    if (ok) qsort(bands->list, (size_t)bands->count, sizeof(Band), by_place);
    free(order);
    free(taken);
    return ok;
}

static double spacing_after(const Bands *bands, int i) {
    return band_middle(bands->list[i + 1]) - band_middle(bands->list[i]);
}

bool bands_fit_unit(const Bands *bands, double *unit) {
    double sum = 0, units = 0;
    int misfits = 0;
    for (int i = 0; i + 1 < bands->count; i++) {
        const double count = round(spacing_after(bands, i) / *unit);
        if (count < 1 || count > 2) continue;
        sum += spacing_after(bands, i);
        units += count;
    }
    if (units < 1) return false;
    *unit = sum / units;
    for (int i = 0; i + 1 < bands->count; i++) {
        const double spacing = spacing_after(bands, i), count = fmax(1, round(spacing / *unit));
        misfits += fabs(spacing - count * *unit) > fmax(1.1, *unit * (0.14 + 0.04 * count));
    }
    return 8 * misfits < bands->count;
}

bool bands_fill_in(Bands *bands, double unit, Error *error) {
    size_t count = 1;
    for (int i = 0; i + 1 < bands->count; i++)
        count += (size_t)fmax(1, round(spacing_after(bands, i) / unit));
    Bands full = {allocate(count, sizeof(Band), error), 0};
    if (!full.list) return false;
    for (int i = 0; i + 1 < bands->count; i++) {
        const Band band = bands->list[i], next = bands->list[i + 1];
        const int parts = (int)fmax(1, round(spacing_after(bands, i) / unit)),
                  width = MIN(band.to - band.from, next.to - next.from);
        full.list[full.count++] = band;
        for (int part = 1; part < parts; part++) {
            const int from = (int)lround(band_middle(band) +
                                         spacing_after(bands, i) * part / parts - width / 2.0);
            full.list[full.count++] = (Band){from, from + width};
        }
    }
    full.list[full.count++] = bands->list[bands->count - 1];
    free(bands->list);
    *bands = full;
    return true;
}
