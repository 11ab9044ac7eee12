/* Sixels, as in chapter 14 of the VT330/VT340 Programmer Reference Manual.
 *
 * An image is sent in bands of six rows. A band is painted once for each of its colours, and a
 * character says which of the six pixels of a column get that colour. */
#include "inline_colours.h"

#include <stdlib.h>
#include <string.h>

enum { BAND_ROWS = 6 };
/* A gap and a run, each with its count, and the choice of a colour. */
enum { MAX_RUN_BYTES = 24 };

/* Neighbouring columns in which one colour has the same pixels. */
typedef struct {
    int start, end;
    int next; /* the colour's next run, or 0 */
    uint8_t mask;
} Run;

typedef struct {
    int first, last, count;
} RunList;

typedef struct {
    int width, rows;
    uint8_t *indexes; /* of the palette, row by row, and one more row to work in */
    Run *runs;        /* from 1 */
    int run_count;
    RunList lists[MAX_PALETTE_COLOURS];
    uint8_t colours[MAX_PALETTE_COLOURS]; /* those that it has */
    int colour_count;
} SixelBand;

static void add_run(SixelBand *band, uint8_t colour, int start, int end, uint8_t mask) {
    RunList *list = &band->lists[colour];
    Run *last = &band->runs[list->last];
    if (list->count && last->end == start && last->mask == mask) {
        last->end = end;
        return;
    }
    band->runs[list->last = ++band->run_count] = (Run){start, end, 0, mask};
    if (list->count++) last->next = list->last;
    else {
        list->first = list->last;
        band->colours[band->colour_count++] = colour;
    }
}

static void add_columns(SixelBand *band, int start, int end) {
    const uint8_t *column = band->indexes + start;
    const size_t width = (size_t)band->width;
    for (int y = 0; y < band->rows;) {
        const uint8_t colour = column[(size_t)y * width];
        unsigned mask = 0;
        for (int row = 0; row < band->rows; row++)
            mask |= (unsigned)(column[(size_t)row * width] == colour) << row;
        /* A colour that is also further up has been added already. */
        if (!(mask & ((1U << y) - 1))) add_run(band, colour, start, end, (uint8_t)mask);
        while (mask >> y & 1) y++;
    }
}

static uint8_t *clear_spare_row(const SixelBand *band) {
    const size_t width = (unsigned)band->width;
    return memset(band->indexes + BAND_ROWS * width, 0, width);
}

static void find_runs(SixelBand *band) {
    const size_t width = (size_t)band->width;
    uint8_t *differs = clear_spare_row(band);
    for (int i = 0; i < band->colour_count; i++) band->lists[band->colours[i]] = (RunList){0};
    band->run_count = band->colour_count = 0;
    for (int y = 0; y < band->rows; y++) {
        const uint8_t *row = band->indexes + (size_t)y * width;
        for (size_t x = 1; x < width; x++) differs[x] |= row[x] ^ row[x - 1];
    }
    for (int x = 0, end = 0; x < band->width; x = end) {
        while (++end < band->width && !differs[end]) continue;
        add_columns(band, x, end);
    }
}

/* A frame can have 100,000 numbers, which is too many for printf. */
static char *put_number(char *at, char prefix, int number) {
    *at++ = prefix;
    for (int rest = number; rest >= 10; rest /= 10) at++;
    char *const end = at + 1;
    do *at-- = (char)('0' + number % 10);
    while (number /= 10);
    return end;
}

static inline char *put_sixels(char *at, unsigned mask, int count) {
    if (count > 3) at = put_number(at, '!', count);
    for (int i = count > 3 ? 1 : count; i > 0; i--) *at++ = (char)('?' + mask);
    return at;
}

/* Widens a run to take in the next, unless that would paint over a pixel that is finished. */
static inline bool join_runs(Run *run, const Run *next, const uint8_t *finished, unsigned *under) {
    const unsigned mask = run->mask | next->mask;
    unsigned found = *under;
    for (int x = run->end; x < next->end && !(found & mask); x++) found |= finished[x];
    if (found & mask) return false;
    *run = (Run){run->start, next->end, 0, (uint8_t)mask};
    *under = found;
    return true;
}

/* Paints one colour, from column `*x` on. It may also paint pixels that a later colour will take,
 * which makes its runs fewer and longer. */
static char *put_colour(char *at, const SixelBand *band, const Run *next, uint8_t *finished,
                        int *x) {
    Run run = {*x, *x, 0, 0};
    unsigned under = 0; /* the rows in which `run` has a finished pixel */
    for (; next > band->runs; next = band->runs + next->next) {
        if (!join_runs(&run, next, finished, &under)) {
            at =
                put_sixels(put_sixels(at, run.mask, run.end - run.start), 0, next->start - run.end);
            run = *next;
            under = 0;
            for (int i = next->start; i < next->end; i++) under |= finished[i];
        }
        for (int i = next->start; i < next->end; i++) finished[i] |= next->mask;
    }
    *x = run.end;
    return put_sixels(at, run.mask, run.end - run.start);
}

/* The colours with the most runs gain most from going first. */
static void sort_colours(SixelBand *band) {
    for (int i = 1; i < band->colour_count; i++) {
        const uint8_t colour = band->colours[i];
        int at = i;
        for (; at && band->lists[band->colours[at - 1]].count < band->lists[colour].count; at--)
            band->colours[at] = band->colours[at - 1];
        band->colours[at] = colour;
    }
}

static char *put_band(char *at, SixelBand *band) {
    uint8_t *finished = clear_spare_row(band);
    sort_colours(band);
    for (int i = 0, x = 0; i < band->colour_count; i++) {
        const Run *first = &band->runs[band->lists[band->colours[i]].first];
        if (first->start < x) {
            *at++ = '$';
            x = 0;
        }
        at = put_colour(put_number(at, '#', band->colours[i]), band, first, finished, &x);
    }
    return at;
}

static void put_header(Text *out, const Palette *palette, SixelOptions options) {
    /* The 1 leaves alone the pixels that are not painted: those of the last band's spare rows. */
    text_addf(out, "\033P0;1q\"1;1;%d;%d", options.width, options.height);
    for (int i = 0; i < palette->count; i++) {
        char bytes[24], *at = put_number(put_number(bytes, '#', i), ';', 2);
        for (int shift = 16; shift >= 0; shift -= 8)
            at =
                put_number(at, ';', (int)((palette->colours[i] >> shift & 0xff) * 100 + 127) / 255);
        text_append(out, bytes, (size_t)(at - bytes));
    }
}

static void map_band(SixelBand *band, Quantiser *quantiser, PixelArea area, int top, int height) {
    band->rows = MIN(BAND_ROWS, height - top);
    for (int y = 0; y < band->rows; y++) {
        uint8_t *row = band->indexes + (size_t)y * (size_t)band->width;
        quantiser_map(quantiser, row_of(area, (int64_t)(top + y) * area.height / height),
                      (size_t)area.width, row);
        for (int x = band->width > area.width ? band->width - 1 : 0; x > 0; x--)
            row[x] = row[(int64_t)x * area.width / band->width];
    }
}

bool encode_sixel(Text *out, PixelArea area, SixelOptions options, Error *error) {
    const size_t most_runs = (size_t)options.width * BAND_ROWS + 1;
    SixelBand band = {.width = options.width};
    Quantiser *quantiser = quantiser_new(error);
    char *bytes = NULL;
    const bool ok = quantiser &&
                    (band.indexes = allocate(BAND_ROWS + 1, (size_t)options.width, error)) &&
                    (band.runs = allocate(most_runs, sizeof *band.runs, error)) &&
                    (bytes = allocate(most_runs, MAX_RUN_BYTES, error));
    if (ok) {
        const Palette *palette = choose_colours(quantiser, area, options.colours, options.compact);
        put_header(out, palette, options);
        for (int top = 0; top < options.height; top += BAND_ROWS) {
            map_band(&band, quantiser, area, top, options.height);
            /* A colour costs about ten bytes in each band that has it. */
            if (options.compact)
                palette_merge_rare(palette, band.indexes, (size_t)band.rows * (size_t)band.width);
            find_runs(&band);
            if (top) text_add(out, "-");
            text_append(out, bytes, (size_t)(put_band(bytes, &band) - bytes));
        }
        text_add(out, "\033\\");
    }
    free(bytes);
    free(band.runs);
    free(band.indexes);
    free(quantiser);
    return ok && text_ok(out, error);
}
