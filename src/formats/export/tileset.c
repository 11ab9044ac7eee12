#include <mazeplay/formats/export/tileset.h>

#include <mazeplay/engine/rules.h>
#include <mazeplay/formats/export/legend.h>

#include <string.h>

/* The pieces in the order of their tiles, by their letters in text. */
static const char PIECE_LETTERS[] = "abcdABCD123456789$~HLTt%MU";

int tile_of_piece(const Piece *piece) {
    return FIRST_PIECE_TILE + (int)(strchr(PIECE_LETTERS, piece_letter(piece)) - PIECE_LETTERS);
}

static Point corner_of(int tile) {
    const int row = tile / TILESET_COLUMNS;
    return (Point){tile % TILESET_COLUMNS * TILE_SIZE, row * TILE_SIZE};
}

/* Draws the middle one of nine tiles that are all alike, so that copies of it join up. */
static bool draw_ground(cairo_t *cr, int tile, Error *error) {
    const Point corner = corner_of(tile);
    Maze maze;
    Scene scene = {0};
    bool ok = maze_init(&maze, 3, 3, 1, error);
    if (ok && tile == TILE_WALL) memset(maze.cells, CELL_SOLID, maze.size);
    if (ok) maze_join_tiles(&maze);
    if ((ok = ok && scene_begin(&scene, &maze, (SceneWindow){0, 0, 3, 3, 0}, NULL, error))) {
        const SceneLayout layout = {TILE_SIZE, 0, (int)corner.x - TILE_SIZE,
                                    (int)corner.y - TILE_SIZE};
        cairo.save(cr);
        cairo.rectangle(cr, corner.x, corner.y, TILE_SIZE, TILE_SIZE);
        cairo.clip(cr);
        draw_scene(cr, &scene, &(DrawOptions){DRAW_SCREEN, .layout = layout});
        cairo.restore(cr);
    }
    scene_free(&scene);
    maze_free(&maze);
    return ok;
}

static void draw_object(cairo_t *cr, int tile, Symbol symbol) {
    const Point corner = corner_of(tile);
    cairo.save(cr);
    cairo.rectangle(cr, corner.x, corner.y, TILE_SIZE, TILE_SIZE);
    cairo.clip(cr);
    draw_symbol(cr, &symbol, DRAW_SCREEN, corner.x, corner.y, TILE_SIZE);
    cairo.restore(cr);
}

static void draw_objects(cairo_t *cr) {
    static const unsigned features[] = {FEATURE_START, FEATURE_GOAL, FEATURE_UP, FEATURE_DOWN,
                                        FEATURE_UP | FEATURE_DOWN};
    const Legend kinds = rules_legend();
    for (size_t i = 0; i < COUNT(features); i++)
        draw_object(cr, TILE_START + (int)i, feature_symbol(features[i]));
    for (const char *letter = PIECE_LETTERS; *letter; letter++) {
        Piece piece;
        if (legend_read_letter(&kinds, *letter, &piece))
            draw_object(cr, tile_of_piece(&piece), piece_symbol(&piece));
    }
}

bool tileset_write(Text *png, Error *error) {
    if (!cairo_load(error)) return false;
    cairo_surface_t *surface = cairo.image_surface_create(
        CAIRO_FORMAT_ARGB32, TILESET_COLUMNS * TILE_SIZE, TILESET_ROWS * TILE_SIZE);
    cairo_t *cr = cairo.create(surface);
    draw_objects(cr);
    const bool ok =
        draw_ground(cr, TILE_FLOOR, error) && draw_ground(cr, TILE_WALL, error) &&
        cairo_check(cairo.status(cr), error) &&
        cairo_check(cairo.surface_write_to_png_stream(surface, cairo_append_to_text, png), error);
    cairo.destroy(cr);
    cairo.surface_destroy(surface);
    return ok;
}
