/* Writes the metadata of a PNG or PBM, which image.h describes. */
#include "drawing.h"

#include <inttypes.h>

uint64_t document_id(const MazeDocument *doc) {
    const Maze *maze = doc->maze;
    uint64_t id = maze_checksum(maze) ^ maze->start;
    for (size_t i = 0; i < maze->goal_count; i++) id = scramble(id) ^ maze->goals[i];
    return scramble(id) ^ scramble_text(doc->code ? doc->code : "");
}

static void add_cell(Text *metadata, const char *word, const Maze *maze, Cell cell) {
    const Place at = lattice_dot(maze, cell);
    text_addf(metadata, " %s,%d,%d", word, at.x, at.y);
}

static void add_gap(Text *metadata, const Maze *maze, const WallGap *gap) {
    if (gap->exists && lattice_is_wall(maze, gap->dot.x, gap->dot.y, gap->dot.z))
        text_addf(metadata, " door,%d,%d", gap->dot.x, gap->dot.y);
}

/* A picture of several floors is never read back, so its digest is free to cover all of them. */
static uint32_t digest_walls(const Drawing *drawing) {
    if (drawing->maze->floors > 1) return (uint32_t)maze_checksum(drawing->maze);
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
        text_addf(metadata, "%s,%016" PRIx64, GRIDS[maze->grid].name, document_id(doc));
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
