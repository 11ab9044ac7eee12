/* Reads a picture that mazeplay wrote: the walls from its pixels, and all else from its
 * metadata. */
#include "metadata.h"
#include "picture.h"

#include <stdlib.h>
#include <string.h>

static void sample_walls(Maze *maze, const Bitmap *bitmap, const Metadata *meta) {
    for (int y = 0; y < meta->rows; y++) {
        for (int x = 0; x < meta->columns; x++) {
            const bool wall = metadata_has_wall(meta, bitmap, x, y);
            const bool inner_edge =
                x % 2 != y % 2 && x && y && x < 2 * maze->width && y < 2 * maze->height;
            if (maze->tiles && wall) maze->cells[maze_cell(maze, x, y, 0)] = CELL_SOLID;
            if (!maze->tiles && !wall && inner_edge)
                maze_carve(maze, maze_cell(maze, x / 2, y / 2, 0), x % 2 ? NORTH : WEST);
        }
    }
}

static bool place_item(Importer *importer, const MetadataItem *item) {
    Maze *maze = importer->maze;
    const int scale = maze->tiles ? 1 : 2;
    const Place at = {item->x / scale, item->y / scale, 0};
    /* A door is the gap that the picture has by the start or the goal. In a shaped maze it was
     * sampled as a passage. A rectangle's door is in the border, which is never carved. */
    if (item->kind == ITEM_DOOR && !maze->tiles) {
        if (maze_contains(maze, at) && item->x % 2 != item->y % 2)
            maze_build_wall(maze, maze_cell(maze, at.x, at.y, 0), item->x % 2 ? NORTH : WEST);
        return true;
    }
    if (!maze_contains(maze, at)) return fail(importer->error, METADATA_DAMAGED);
    const Cell cell = maze_cell(maze, at.x, at.y, 0);
    if (item->kind == ITEM_DOOR) {
        if (cell != maze->start && !maze_is_goal(maze, cell)) maze->cells[cell] = CELL_SOLID;
        return true;
    }
    /* In the smallest black and white pictures, a mark fills its tile. */
    maze->cells[cell] &= (uint8_t)~CELL_SOLID;
    if (item->kind == ITEM_START) maze->start = cell;
    return item->kind == ITEM_START ||
           (item->kind == ITEM_GOAL ? maze_add_goal(maze, cell, importer->error)
                                    : importer_add_piece(importer, item->kind, cell));
}

static double cell_centre(const Maze *maze, const ImageLayout *layout, int cell) {
    const int dot = lattice_centre(maze, cell);
    return layout->margin + (layout_offset(layout, dot) + layout_offset(layout, dot + 1)) / 2.0;
}

static bool place_cells(const Maze *maze, const ImageLayout *layout, Placement *placement,
                        Error *error) {
    if (!placement_init(placement, maze, error)) return false;
    for (int x = 0; x < maze->width; x++) placement->centres[0][x] = cell_centre(maze, layout, x);
    for (int y = 0; y < maze->height; y++) placement->centres[1][y] = cell_centre(maze, layout, y);
    placement->corridor = layout->cell_size;
    return true;
}

static bool read_maze(Importer *importer, const Metadata *meta, const Bitmap *bitmap,
                      Placement *placement) {
    Maze *maze = importer->maze;
    const int scale = meta->tiles ? 1 : 2;
    if (meta->floors > 1) return fail(importer->error, SEVERAL_FLOORS);
    if (!maze_init(maze, meta->columns / scale, meta->rows / scale, 1, importer->error))
        return false;
    maze->tiles = meta->tiles;
    sample_walls(maze, bitmap, meta);
    for (size_t i = 0; i < meta->count; i++)
        if (!place_item(importer, &meta->items[i])) return false;
    if (meta->tiles) maze_join_tiles(maze);
    return (!meta->code || importer_set_code(importer, meta->code, strlen(meta->code))) &&
           place_cells(maze, &meta->layout, placement, importer->error) &&
           (!meta->shaped || importer_remove_outside(importer));
}

bool read_picture_by_metadata(Importer *importer, const Bitmap *bitmap, const ImageFile *file,
                              Placement *placement, bool *fits) {
    Metadata meta;
    *fits = false;
    if (!check_no_graph_caption(bitmap->metadata, "a picture of a game", importer->error))
        return false;
    bool ok = metadata_parse(bitmap->metadata, &meta, importer->error);
    *fits = ok && meta.count && metadata_orient(&meta, bitmap, file);
    if (*fits) ok = read_maze(importer, &meta, bitmap, placement);
    /* The other readers see no pieces, and would solve it as a bare maze. */
    else if (ok && meta.has_pieces)
        ok = fail(importer->error,
                  "this picture of a game has been changed, and its pieces cannot be read; its "
                  "code was %.300s",
                  meta.code);
    free(meta.items);
    return ok;
}
