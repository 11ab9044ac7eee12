/* Numbers the cells of a polar maze.
 *
 * Ring 0 is the middle cell. Any other ring has four times as many cells as its number, rounded up
 * to a power of two, so that a cell is between 0.8 and 1.6 times as wide as it is deep. The rings
 * that have the same size form a band. */
#include "graph.h"

enum { MIDDLE = 1 };

/* The last ring of the band that a ring is in. */
static int band_end(int ring) {
    int end = 1;
    while (end < ring) end *= 2;
    return end;
}

/* The first cell of that band. Each band after the second has four times the cells of the last. */
static Cell band_start(int end) {
    return MIDDLE + (end == 1 ? 1 : 5 + 8 * (uint32_t)(end * end / 4 - 1) / 3);
}

int polar_ring_size(int ring) {
    return ring ? 4 * band_end(ring) : 1;
}

Cell polar_cell(int ring, int index) {
    const int end = band_end(ring);
    return ring ? band_start(end) + (Cell)((ring - end / 2 - 1) * 4 * end + index) : MIDDLE;
}

Place polar_place(Cell cell) {
    if (cell <= MIDDLE) return (Place){(int)cell - MIDDLE, 0, 0};
    int end = 1;
    while (band_start(2 * end) <= cell) end *= 2;
    const int offset = (int)(cell - band_start(end));
    return (Place){end / 2 + 1 + offset / (4 * end), offset % (4 * end), 0};
}
