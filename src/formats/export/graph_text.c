/* The ascii and unicode formats of a maze that is not square. It is drawn a band of rows at a time,
 * so that memory does not grow with its height. */
#include "drawing.h"

#include <mazeplay/formats/draw/characters.h>

#include <stdlib.h>
#include <string.h>

enum { BAND_ROWS = 32 };

typedef struct {
    uint8_t strokes;
    char symbol; /* or 0 */
} BandCharacter;

typedef struct {
    const Drawing *drawing;
    CharacterLayout layout;
    int top;
    BandCharacter *characters;
    CellList cells;
} Band;

static BandCharacter *band_character(const Band *band, CharacterPlace place) {
    const int row = place.row - band->top;
    return row < 0 || row >= BAND_ROWS
               ? NULL
               : &band->characters[(ptrdiff_t)row * band->layout.columns + place.column];
}

static void add_stroke(void *context, CharacterPlace place, unsigned stroke) {
    BandCharacter *character = band_character(context, place);
    if (character) character->strokes |= (uint8_t)stroke;
}

static void draw_cell(Band *band, Cell cell) {
    const Drawing *drawing = band->drawing;
    const Maze *maze = drawing->maze;
    const unsigned walls = maze_neighbourhood(maze, cell)->side_bits & ~maze->cells[cell];
    for (Direction side = NORTH; side < WAIT; side++)
        if (walls & side_bit(side)) trace_side(&band->layout, maze, cell, side, add_stroke, band);
    BandCharacter *middle = band_character(band, character_of_cell(&band->layout, maze, cell));
    const Piece *piece = pieces_at(drawing->pieces, cell);
    const MapFeature feature = cell_feature(maze, cell, piece);
    if (!middle) return;
    if (feature == MAP_PIECE) middle->symbol = piece_letter(piece);
    else if (feature != MAP_FLOOR) middle->symbol = (char)feature;
    else if (drawing->route_sides && drawing->route_sides[cell]) middle->symbol = MAP_ROUTE;
}

static bool draw_band(Band *band, Error *error) {
    const CharacterLayout *layout = &band->layout;
    const Point top = character_point(layout, (CharacterPlace){band->top - 1, 0}),
                bottom = character_point(layout,
                                         (CharacterPlace){band->top + BAND_ROWS, layout->columns});
    band->cells.count = 0;
    memset(band->characters, 0, (size_t)layout->columns * BAND_ROWS * sizeof *band->characters);
    if (!maze_list_cells(band->drawing->maze, (Point){0, top.y - MAX_CELL_RADIUS},
                         (Point){bottom.x, bottom.y + MAX_CELL_RADIUS}, &band->cells, error))
        return false;
    for (size_t i = 0; i < band->cells.count; i++) draw_cell(band, band->cells.cells[i]);
    return true;
}

static void print_row(FILE *out, const BandCharacter *row, int columns, bool unicode) {
    while (columns && !row[columns - 1].strokes && !row[columns - 1].symbol) columns--;
    for (int i = 0; i < columns; i++) {
        if (row[i].symbol) putc(row[i].symbol, out);
        else fputs(stroke_glyph(row[i].strokes, unicode), out);
    }
    putc('\n', out);
}

bool write_graph_text(FILE *out, const Drawing *drawing, Error *error) {
    const Maze *maze = drawing->maze;
    Band band = {drawing, .layout = character_layout(maze->grid, maze->width, maze->height,
                                                     CHARACTERS_MEDIUM)};
    const int rows = band.layout.rows, columns = band.layout.columns;
    band.characters = allocate((size_t)columns * BAND_ROWS, sizeof *band.characters, error);
    bool ok = band.characters;
    for (; ok && band.top < rows && !ferror(out); band.top += BAND_ROWS) {
        ok = draw_band(&band, error) &&
             report_progress(drawing->doc->observer, (uint64_t)band.top, (uint64_t)rows, error);
        for (int row = 0; ok && row < MIN(BAND_ROWS, rows - band.top); row++)
            print_row(out, band.characters + (ptrdiff_t)row * columns, columns,
                      drawing->format == FORMAT_UNICODE);
    }
    /* No reader knows these drawings, so the code is the only way back from one. */
    if (ok && drawing->doc->code) fprintf(out, GAME_CAPTION "%s\n", drawing->doc->code);
    free(band.characters);
    free(band.cells.cells);
    return ok;
}
