#include "canvas.h"

#include <stdlib.h>
#include <string.h>

bool canvas_init(WindowCanvas *canvas, Rect window, CellSize cell, Error *error) {
    const size_t count = (size_t)window.rows * (size_t)window.columns;
    *canvas = (WindowCanvas){.rows = window.rows, .columns = window.columns, .cell = cell};
    if ((canvas->cells = allocate(count, sizeof *canvas->cells, error)) &&
        (canvas->pixels = allocate(count * (size_t)cell.width * (size_t)cell.height,
                                   sizeof *canvas->pixels, error)))
        return true;
    canvas_free(canvas);
    return false;
}

void canvas_free(WindowCanvas *canvas) {
    free(canvas->pixels);
    free(canvas->cells);
    *canvas = (WindowCanvas){0};
}

PixelArea canvas_area(const WindowCanvas *canvas, Rect cells) {
    const CellSize cell = canvas->cell;
    const int stride = canvas->columns * cell.width;
    return (PixelArea){canvas->pixels + (size_t)cells.top * (size_t)cell.height * (size_t)stride +
                           (size_t)cells.left * (size_t)cell.width,
                       cells.columns * cell.width, cells.rows * cell.height, stride};
}

static inline uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

/* Each row is hashed by itself, so that the processor can work on several at once. */
uint64_t canvas_hash(const WindowCanvas *canvas, int y, int x) {
    const PixelArea area = canvas_area(canvas, (Rect){y, x, 1, 1});
    uint64_t hash = 1;
    for (int i = 0; i < area.height; i++) {
        const uint32_t *row = area.pixels + (size_t)i * (size_t)area.stride;
        uint64_t of_row = area.width % 2 ? row[area.width - 1] & 0xffffff : 0;
        for (int at = 0; at + 1 < area.width; at += 2) {
            uint64_t pair;
            memcpy(&pair, row + at, sizeof pair);
            of_row = mix(of_row + 1, pair & UINT64_C(0xffffff00ffffff));
        }
        hash = mix(hash, of_row);
    }
    return hash | 1;
}

/* A strip is a row or a column of cells. Text or the edge of the canvas blocks it. */
typedef enum { BLOCKED, UNCHANGED, CHANGED } StripState;

static StripState strip_state(const WindowCanvas *canvas, Rect strip) {
    StripState found = UNCHANGED;
    if (strip.left < 0 || strip.left + strip.columns > canvas->columns ||
        strip.top + strip.rows > canvas->rows)
        return BLOCKED;
    for (int y = strip.top; y < strip.top + strip.rows; y++)
        for (int x = strip.left; x < strip.left + strip.columns; x++) {
            if (!canvas_cell(canvas, y, x)->visible) return BLOCKED;
            if (needs_sending(canvas_cell(canvas, y, x))) found = CHANGED;
        }
    return found;
}

/* How many steps a row or column of cells must move to meet a change. 0 if it meets none within
 * `limit` steps, or meets text first. */
static int steps_to_change(const WindowCanvas *canvas, Rect strip, int down, int right, int limit) {
    for (int steps = 1; steps <= limit; steps++) {
        strip.top += down;
        strip.left += right;
        const StripState found = strip_state(canvas, strip);
        if (found != UNCHANGED) return found == CHANGED ? steps : 0;
    }
    return 0;
}

Rect canvas_find_patch(const WindowCanvas *canvas, int y, int x, PatchLimits limits) {
    for (Rect patch = {y, x, 1, 1};;) {
        const int across = MIN(1 + limits.reach, limits.columns - patch.columns),
                  along = MIN(1 + limits.reach / 2, limits.rows - patch.rows);
        const Rect left = {y, patch.left, patch.rows, 1},
                   right = {y, patch.left + patch.columns - 1, patch.rows, 1},
                   bottom = {y + patch.rows - 1, patch.left, 1, patch.columns};
        int steps;
        if ((steps = steps_to_change(canvas, right, 0, 1, across))) patch.columns += steps;
        else if ((steps = steps_to_change(canvas, left, 0, -1, across))) {
            patch.left -= steps;
            patch.columns += steps;
        } else if ((steps = steps_to_change(canvas, bottom, 1, 0, along))) patch.rows += steps;
        else return patch;
    }
}
