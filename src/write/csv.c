/* The lattice as a grid of numbers, for spreadsheets and game engines. */
#include "drawing.h"

static char digit_at(const Drawing *drawing, int x, int y, int z) {
    const Maze *maze = drawing->maze;
    if (lattice_is_wall(maze, x, y, z) || lattice_is_outside(maze, x, y, z)) return '1';
    return drawing_route_sides(drawing, x, y, z) ? '2' : '0';
}

bool write_csv(FILE *out, const Drawing *drawing, Error *error) {
    const int rows = drawing->rows * drawing->maze->floors;
    for (int row = 0; row < rows && !ferror(out); row++) {
        flockfile(out);
        if (row && row % drawing->rows == 0) putc_unlocked('\n', out);
        for (int x = 0; x < drawing->columns; x++) {
            putc_unlocked(digit_at(drawing, x, row % drawing->rows, row / drawing->rows), out);
            putc_unlocked(x + 1 < drawing->columns ? ',' : '\n', out);
        }
        funlockfile(out);
        if (!drawing_progress(drawing, (uint64_t)row, (uint64_t)rows, error)) return false;
    }
    return true;
}
