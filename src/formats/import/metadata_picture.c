/* A picture of our own, by its note, which mazeplay/picture.h describes. */
#include "metadata.h"
#include "picture.h"

#include <stdlib.h>
#include <string.h>

static void sample_walls(Maze *maze, const Bitmap *bitmap, const Metadata *note) {
    for (int y = 0; y < note->rows; y++) {
        for (int x = 0; x < note->columns; x++) {
            const bool wall = metadata_has_wall(note, bitmap, x, y);
            const bool inner_edge =
                x % 2 != y % 2 && x && y && x < 2 * maze->width && y < 2 * maze->height;
            if (maze->tiles && wall) maze->cells[maze_cell(maze, x, y, 0)] = CELL_SOLID;
            if (!maze->tiles && !wall && inner_edge)
                maze_carve(maze, maze_cell(maze, x / 2, y / 2, 0), x % 2 ? NORTH : WEST);
        }
    }
}

/* The door of a rectangle is in the border, which is never open. */
static void close_door(Maze *maze, int x, int y) {
    const Place at = {x / 2, y / 2, 0};
    const Direction side = x % 2 ? NORTH : WEST;
    if (maze_contains(maze, at) && x % 2 != y % 2)
        maze_build_wall(maze, maze_cell(maze, at.x, at.y, 0), side);
}

static bool place_item(Importer *reading, const MetadataItem *item) {
    Maze *maze = reading->maze;
    const int scale = maze->tiles ? 1 : 2;
    const Place at = {item->x / scale, item->y / scale, 0};
    if (item->kind == ITEM_DOOR && !maze->tiles) {
        close_door(maze, item->x, item->y);
        return true;
    }
    if (!maze_contains(maze, at)) return fail(reading->error, METADATA_DAMAGED);
    const Cell cell = maze_cell(maze, at.x, at.y, 0);
    if (item->kind == ITEM_DOOR) {
        if (cell != maze->start && !maze_is_goal(maze, cell)) maze->cells[cell] = CELL_SOLID;
        return true;
    }
    /* In the smallest black and white pictures, a mark fills its tile. */
    maze->cells[cell] &= (uint8_t)~CELL_SOLID;
    if (item->kind == ITEM_START) maze->start = cell;
    return item->kind == ITEM_START ||
           (item->kind == ITEM_GOAL ? maze_add_goal(maze, cell, reading->error)
                                    : importer_add_piece(reading, item->kind, cell));
}

static double middle_of(const Maze *maze, const ImageLayout *page, int cell) {
    const int dot = lattice_centre(maze, cell);
    return page->margin + (layout_offset(page, dot) + layout_offset(page, dot + 1)) / 2.0;
}

static bool place_cells(const Maze *maze, const ImageLayout *page, Placement *placement,
                        Error *error) {
    if (!placement_init(placement, maze, error)) return false;
    for (int x = 0; x < maze->width; x++) placement->centres[0][x] = middle_of(maze, page, x);
    for (int y = 0; y < maze->height; y++) placement->centres[1][y] = middle_of(maze, page, y);
    placement->corridor = page->cell_size;
    return true;
}

static bool read_by_note(Importer *reading, const Metadata *note, const Bitmap *bitmap,
                         Placement *placement) {
    Maze *maze = reading->maze;
    const int scale = note->tiles ? 1 : 2;
    if (note->floors > 1)
        return fail(reading->error, "a picture of several floors cannot be read back; JSON can");
    if (!maze_init(maze, note->columns / scale, note->rows / scale, 1, reading->error))
        return false;
    maze->tiles = note->tiles;
    sample_walls(maze, bitmap, note);
    for (size_t i = 0; i < note->count; i++)
        if (!place_item(reading, &note->items[i])) return false;
    if (note->tiles) maze_join_tiles(maze);
    return (!note->code || importer_set_code(reading, note->code, strlen(note->code))) &&
           place_cells(maze, &note->page, placement, reading->error) &&
           (!note->shaped || importer_remove_outside(reading));
}

bool read_picture_by_metadata(Importer *reading, const Bitmap *bitmap, const ImageFile *file,
                              Placement *placement, bool *fits) {
    Metadata note;
    bool ok = metadata_parse(bitmap->metadata, &note, fits, reading->error);
    *fits = ok && *fits && metadata_orient(&note, bitmap, &file->rgb, file->format == IMAGE_PBM);
    if (*fits) ok = read_by_note(reading, &note, bitmap, placement);
    /* The other readers see no pieces, and would solve it as a bare maze. */
    else if (ok && note.has_pieces)
        ok = fail(reading->error,
                  "this picture of a game has been changed, and its pieces cannot be read; its "
                  "code was %.300s",
                  note.code);
    free(note.items);
    return ok;
}
