/* The lattice of one floor as a grid of numbers, for spreadsheets and game engines. */
#include "drawing.h"

static char digit_at(const Drawing *drawing, int x, int y) {
    if (drawing_is_wall(drawing, x, y, 0) || lattice_is_outside(drawing->maze, x, y, 0)) return '1';
    return drawing_route_sides(drawing, x, y, 0) ? '2' : '0';
}

bool write_csv(FILE *out, const Drawing *drawing, Error *error) {
    const int rows = drawing->rows;
    for (int row = 0; row < rows && !ferror(out); row++) {
        flockfile(out);
        for (int x = 0; x < drawing->columns; x++) {
            putc_unlocked(digit_at(drawing, x, row), out);
            putc_unlocked(x + 1 < drawing->columns ? ',' : '\n', out);
        }
        funlockfile(out);
        if (!report_progress(drawing->doc->observer, (uint64_t)row, (uint64_t)rows, error))
            return false;
    }
    return true;
}
