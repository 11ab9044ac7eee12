/* The note in a picture, which picture.h describes. */
#include "drawing.h"

static void note_cell(Text *note, const char *word, const Maze *maze, Cell cell) {
    const Place at = lattice_dot(maze, cell);
    text_addf(note, " %s,%d,%d", word, at.x, at.y);
}

static void note_gap(Text *note, const Maze *maze, const WallGap *gap) {
    if (gap->exists && lattice_is_wall(maze, gap->dot.x, gap->dot.y, gap->dot.z))
        text_addf(note, " door,%d,%d", gap->dot.x, gap->dot.y);
}

static uint32_t digest_walls(const Drawing *drawing, const ImageLayout *page) {
    uint32_t digest = 0;
    for (int y = 0; y < drawing->rows; y++)
        for (int x = 0; x < drawing->columns; x++)
            digest = metadata_digest(digest, layout_feature(page, drawing, x, y, 0) == MAP_WALL);
    return digest;
}

void metadata_write(Text *note, const Drawing *drawing, const ImageLayout *page, bool as_tiles) {
    const Maze *maze = drawing->maze;
    text_addf(note, "%s%s,%d,%d,%d,%d,%d,%d,%u", maze->shaped ? METADATA_SHAPED : "",
              as_tiles ? "tiles" : "walls", drawing->columns, drawing->rows, maze->floors,
              page->wall_size, page->cell_size, page->margin,
              (unsigned)digest_walls(drawing, page));
    note_gap(note, maze, &page->entrance);
    note_gap(note, maze, &page->exit);
    note_cell(note, "start", maze, maze->start);
    for (size_t i = 0; i < maze->goal_count; i++) note_cell(note, "goal", maze, maze->goals[i]);
    const MazeDocument *figure = drawing->doc;
    if (!figure->game || !figure->code) return;
    for (size_t i = 0; i < figure->game->pieces->count; i++) {
        const Piece *piece = &figure->game->pieces->list[i];
        note_cell(note, (char[]){piece_letter(piece), '\0'}, maze, piece->cell);
    }
    text_addf(note, " " GAME_CAPTION "%s", figure->code);
}
