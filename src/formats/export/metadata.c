/* Writes the metadata of a PNG or PBM, which image.h describes. */
#include "drawing.h"

static void add_cell(Text *metadata, const char *word, const Maze *maze, Cell cell) {
    const Place at = lattice_dot(maze, cell);
    text_addf(metadata, " %s,%d,%d", word, at.x, at.y);
}

static void add_gap(Text *metadata, const Maze *maze, const WallGap *gap) {
    if (gap->exists && lattice_is_wall(maze, gap->dot.x, gap->dot.y, gap->dot.z))
        text_addf(metadata, " door,%d,%d", gap->dot.x, gap->dot.y);
}

static uint32_t digest_walls(const Drawing *drawing) {
    uint32_t digest = 0;
    for (int y = 0; y < drawing->rows; y++)
        for (int x = 0; x < drawing->columns; x++)
            digest = metadata_digest(digest, drawing_is_wall(drawing, x, y, 0));
    return digest;
}

void metadata_write(Text *metadata, const Drawing *drawing) {
    const Maze *maze = drawing->maze;
    const ImageLayout *layout = &drawing->layout;
    const MazeDocument *doc = drawing->doc;
    if (!maze_is_square(maze)) {
        text_add(metadata, GRIDS[maze->grid].name);
        if (doc->game && doc->code) text_addf(metadata, " " GAME_CAPTION "%s", doc->code);
        return;
    }
    if (doc->picture.has_ink) text_addf(metadata, METADATA_INK "%06x ", (unsigned)drawing->ink);
    text_addf(metadata, "%s%s,%d,%d,%d,%d,%d,%d,%u", maze->shaped ? METADATA_SHAPED : "",
              drawing->as_tiles ? "tiles" : "walls", drawing->columns, drawing->rows, maze->floors,
              layout->wall_size, layout->cell_size, layout->margin,
              (unsigned)digest_walls(drawing));
    add_gap(metadata, maze, &layout->entrance);
    add_gap(metadata, maze, &layout->exit);
    add_cell(metadata, "start", maze, maze->start);
    for (size_t i = 0; i < maze->goal_count; i++) add_cell(metadata, "goal", maze, maze->goals[i]);
    if (!doc->game || !doc->code) return;
    for (size_t i = 0; i < drawing->pieces->count; i++) {
        const Piece *piece = &drawing->pieces->list[i];
        add_cell(metadata, (char[]){piece_letter(piece), '\0'}, maze, piece->cell);
    }
    text_addf(metadata, " " GAME_CAPTION "%s", doc->code);
}
