/* A picture of our own, by its note, which mazeplay/picture.h describes. */
#include "picture.h"

#include <string.h>

enum { COLUMNS, ROWS, FLOORS, WALL, ROOM, MARGIN, MEASURES };

/* Returns the word at the head of the next item, or NULL if the item is not whole. */
static const char *next_item(char **rest, int *numbers, size_t count) {
    char *item = next_piece(rest, ' ');
    const char *word = next_piece(&item, ',');
    Error ignored;
    for (size_t i = 0; i < count; i++)
        if (!item ||
            !parse_int("", next_piece(&item, ','), 0, 2 * MAX_SIDE + 1, &numbers[i], &ignored))
            return NULL;
    return word;
}

/* The margin is paper, whichever tone another program has given it. */
static void sample_walls(Maze *maze, const Bitmap *bitmap, const Page *page) {
    const bool paper = page->margin && bitmap_get(bitmap, 0, 0);
    for (int y = 0; y < lattice_span(maze, maze->height); y++) {
        for (int x = 0; x < lattice_span(maze, maze->width); x++) {
            const bool wall = bitmap_get(bitmap, page->margin + page_offset(page, x),
                                         page->margin + page_offset(page, y)) != paper;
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
    if (maze_holds(maze, at) && x % 2 != y % 2)
        maze_build_wall(maze, maze_cell(maze, at.x, at.y, 0), side);
}

static bool place_items(Reading *reading, char *rest) {
    Maze *maze = reading->maze;
    const int scale = maze->tiles ? 1 : 2;
    while (rest) {
        int at[2];
        if (has_prefix(rest, GAME_CAPTION))
            return reading_caption(reading, rest + strlen(GAME_CAPTION),
                                   strlen(rest) - strlen(GAME_CAPTION));
        const char *word = next_item(&rest, at, COUNT(at));
        if (word && same_word(word, "door") && !maze->tiles) {
            close_door(maze, at[0], at[1]);
            continue;
        }
        if (!word || !maze_holds(maze, (Place){at[0] / scale, at[1] / scale, 0}))
            return fail(reading->error, "the picture's note of its start and goal is damaged");
        const Cell cell = maze_cell(maze, at[0] / scale, at[1] / scale, 0);
        if (same_word(word, "door")) {
            if (cell != maze->start && !maze_is_goal(maze, cell)) maze->cells[cell] = CELL_SOLID;
            continue;
        }
        /* In the smallest black and white pictures, a mark fills its tile. */
        maze->cells[cell] &= (uint8_t)~CELL_SOLID;
        if (same_word(word, "start")) maze->start = cell;
        else if (!(strlen(word) == 1 ? reading_piece(reading, *word, cell)
                                     : maze_add_goal(maze, cell, reading->error)))
            return false;
    }
    return !reading->extras->pieces.count ||
           fail(reading->error, "the picture's note has pieces, but names no game");
}

static double middle_of(const Maze *maze, const Page *page, int cell) {
    const int dot = lattice_centre(maze, cell);
    return page->margin + (page_offset(page, dot) + page_offset(page, dot + 1)) / 2.0;
}

static bool place_cells(const Maze *maze, const Page *page, Placement *placement, Error *error) {
    if (!placement_init(placement, maze, error)) return false;
    for (int x = 0; x < maze->width; x++) placement->middles[0][x] = middle_of(maze, page, x);
    for (int y = 0; y < maze->height; y++) placement->middles[1][y] = middle_of(maze, page, y);
    placement->room = page->room;
    return true;
}

/* A program that turns or mirrors a picture keeps its note, which then tells of another. */
static bool start_has_moved(const Maze *maze, const Page *page, const Photo *photo) {
    enum { SMALLEST_MARK = 6 };
    if (!photo->pixels || maze->start == NO_CELL || MIN(page->room, page->margin) < SMALLEST_MARK)
        return false;
    const Place at = maze_place(maze, maze->start);
    const size_t x = (size_t)middle_of(maze, page, at.x), y = (size_t)middle_of(maze, page, at.y);
    return memcmp(&photo->pixels[y * (size_t)photo->width + x], photo->pixels, sizeof(Tint)) == 0;
}

bool read_noted_picture(Reading *reading, const Bitmap *bitmap, const Photo *photo,
                        Placement *placement, bool *fits) {
    char *rest = bitmap->note;
    int m[MEASURES];
    const char *kind = rest ? next_item(&rest, m, MEASURES) : NULL;
    *fits = kind && m[WALL] && m[ROOM] && m[WALL] + m[ROOM] < 1000;
    if (!*fits) return true;
    const Page page = page_measure(m[COLUMNS], m[ROWS], m[FLOORS], m[WALL], m[ROOM], m[MARGIN]);
    const bool shaped = has_prefix(kind, NOTE_SHAPED);
    const bool tiles = same_word(kind + (shaped ? strlen(NOTE_SHAPED) : 0), "tiles");
    *fits = page.width == bitmap->width && page.height == bitmap->height && m[FLOORS] &&
            (tiles || m[COLUMNS] & m[ROWS] & 1);
    if (!*fits) return true;
    if (m[FLOORS] > 1)
        return fail(reading->error, "a picture of several floors cannot be read back; JSON can");
    if (!maze_init(reading->maze, m[COLUMNS] / (2 - tiles), m[ROWS] / (2 - tiles), 1,
                   reading->error))
        return false;
    reading->maze->tiles = tiles;
    sample_walls(reading->maze, bitmap, &page);
    if (!place_items(reading, rest)) return false;
    if (start_has_moved(reading->maze, &page, photo) && !reading->extras->placed) {
        maze_free(reading->maze);
        *fits = false;
        return true;
    }
    if (tiles) maze_join_tiles(reading->maze);
    return place_cells(reading->maze, &page, placement, reading->error) &&
           (!shaped || reading_cut_outside(reading));
}
