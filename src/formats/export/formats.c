/* The table of formats, and the writers of those that take only a few lines. */
#include "drawing.h"

#include <inttypes.h>
#include <stdlib.h>

static bool write_checksum(FILE *out, const Drawing *drawing, Error *error) {
    (void)error;
    const char *code = drawing->doc->code;
    fprintf(out, "%s %016" PRIx64 "\n", code ? code : "-", maze_checksum(drawing->maze));
    return true;
}

static bool write_code(FILE *out, const Drawing *drawing, Error *error) {
    const char *code = drawing->doc->code;
    if (code) fprintf(out, "%s\n", code);
    return code || fail(error, "this maze has no code");
}

static char digit_at(const Drawing *drawing, int x, int y) {
    if (drawing_is_wall(drawing, x, y, 0) || lattice_is_outside(drawing->maze, x, y, 0)) return '1';
    return drawing_route_sides(drawing, x, y, 0) ? '2' : '0';
}

/* The lattice of one floor as a grid of numbers, for spreadsheets and game engines. */
static bool write_csv(FILE *out, const Drawing *drawing, Error *error) {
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

const ExportFormat FORMATS[FORMAT_COUNT] = {
    {"ascii", "txt", write_text, false, false, false, "posts and walls: +---+"},
    {"unicode", "", write_text, false, false, false, "box-drawing lines"},
    {"blocks", "", write_text, false, false, true, "a # for each wall tile"},
    {"json", "json", write_json, false, true, false, "one object a line, a hex digit a cell"},
    {"checksum", "", write_checksum, false, true, false, "the code and a 64-bit hash of the cells"},
    {"svg", "svg", write_svg, true, false, false,
     "a drawing to print, with the code as its caption"},
    {"png", "png", write_raster, true, false, false, "a colour picture, with that caption too"},
    {"pbm", "pbm", write_raster, true, false, true, "a black and white picture of tiles"},
    {"code", "", write_code, false, true, false, "one word that gives the same game, drawn or not"},
    {"csv", "csv", write_csv, false, false, true, "a grid of 0 for floor and 1 for wall"},
    {"pdf", "pdf", write_pdf, true, false, false, "a page to print, in black and white"},
    {"tmx", "tmx", write_tmx, true, false, true,
     "a map for Tiled and game engines, with its tileset"},
    {"stl", "stl", write_stl, true, false, false, "a solid for a 3D printer"},
};

bool maze_write(FILE *out, const ExportFormat *format, const MazeDocument *doc, Error *error) {
    if (format->needs_squares && !maze_is_square(doc->maze))
        return fail(error, "%s is made of squares, and cannot hold the %s grid; use %s",
                    format->name, GRIDS[doc->maze->grid].name,
                    format == &FORMATS[FORMAT_PBM] ? "png" : "json or ascii");
    if (doc->picture.wall && doc->maze->tiles)
        return fail(error,
                    "--wall is not for a tile maze, whose walls are whole cells; use --cell");
    Drawing drawing = drawing_of(doc, (FormatId)(format - FORMATS));
    if (format->is_image) drawing.layout = drawing_layout(&drawing);
    /* A PDF makes a drawing of its own, to fit its page. */
    const bool draws_route = !format->one_line && drawing.format != FORMAT_PDF;
    if (draws_route && !drawing_trace_route(&drawing, error)) return false;
    const bool ok = format->write(out, &drawing, error);
    free(drawing.route_sides);
    return ok;
}
