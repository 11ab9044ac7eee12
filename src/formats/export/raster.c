/* The png and pbm formats. The picture is drawn a band of rows at a time, and each band in tiles,
 * so that memory stays bounded and no tile is too wide for Cairo. */
#include "maze_image.h"

#include <mazeplay/base/palette.h>
#include <mazeplay/formats/export/pixel_buffer.h>

#include <stdlib.h>

enum { TILE_WIDTH = 512, TILE_HEIGHT = 256, MAX_BAND_BYTES = 8 << 20 };
/* Words are light, so that no reader takes them for wall. */
enum { PAPER = 0xffffff, WORDS_COLOUR = 0x969696, MIN_CAPTION_SIZE = 7 };
/* With smaller cells, smooth edges would only blur the route and swell the file. */
enum { MIN_SMOOTH_CELL = 7 };

typedef struct {
    MazeImage image;
    bool has_words;
    Font caption; /* of size 0 for none */
    PixelBuffer tile;
    Quantiser *quantiser; /* NULL for black and white */
    Palette palette;
    uint8_t wall, paper; /* their indexes */
    uint8_t *band;
    int band_height;
} RasterExport;

static Point caption_point(const ImageLayout *layout) {
    return (Point){(double)layout->width / 2, (double)layout->height - layout->margin * 0.09};
}

/* With no font installed, the maze is written without its words. */
static void choose_words(RasterExport *raster) {
    const Drawing *drawing = raster->image.drawing;
    const char *code = drawing->doc->hides_code ? NULL : drawing->doc->code;
    const Font font = {FACE_MONOSPACE, drawing->layout.margin * 0.3, WORDS_COLOUR};
    Error ignored;
    raster->has_words = font.size >= MIN_CAPTION_SIZE && (code || drawing->maze->floors > 1) &&
                        fonts_load(&ignored);
    if (!raster->has_words || !code) return;
    const Font fitted = font_fitted(font, code, 0.96 * (double)drawing->layout.width);
    if (fitted.size >= MIN_CAPTION_SIZE) raster->caption = fitted;
}

/* Leaves the area's pixels at the start of the tile, with no gaps between its rows. */
static bool draw_area(RasterExport *raster, ImageRect area, Error *error) {
    const Drawing *drawing = raster->image.drawing;
    const ImageLayout *layout = &drawing->layout;
    const PixelBuffer part = {raster->tile.pixels, area.width, area.height};
    const Point caption = caption_point(layout);
    cairo_t *cr = pixel_buffer_begin(&part, area.left, area.top);
    draw_set_colour(cr, PAPER);
    cairo.paint(cr);
    if (raster->has_words && area.top < layout->margin)
        maze_image_draw_labels(&raster->image, cr, WORDS_COLOUR);
    if (raster->caption.size > 0 && area.top + area.height > layout->height - layout->margin)
        draw_text(cr, raster->caption, caption.x, caption.y, ANCHOR_MIDDLE, drawing->doc->code);
    if (!raster->quantiser ||
        (layout->cell_size < MIN_SMOOTH_CELL && maze_is_square(drawing->maze)))
        cairo.set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    const bool ok = maze_image_draw(&raster->image, cr, area, error);
    return pixel_context_end(cr, error) && ok;
}

static bool sample_around(RasterExport *raster, Point middle, Error *error) {
    const int reach = MIN(TILE_HEIGHT / 2, 3 * raster->image.drawing->layout.margin / 2);
    const ImageRect area = {(int)middle.x - reach, (int)middle.y - reach, 2 * reach, 2 * reach};
    if (!draw_area(raster, area, error)) return false;
    quantiser_count(raster->quantiser, raster->tile.pixels,
                    (size_t)area.width * (size_t)area.height);
    return true;
}

static bool sample_cell(RasterExport *raster, Cell cell, Error *error) {
    const ImageRect area = maze_image_cell(&raster->image, cell);
    return sample_around(
        raster, (Point){area.left + area.width / 2.0, area.top + area.height / 2.0}, error);
}

/* The palette comes before the rows in a PNG, so it is chosen from the pixels around one of each
 * kind of symbol. */
static bool sample_symbols(RasterExport *raster, Error *error) {
    const Drawing *drawing = raster->image.drawing;
    const Maze *maze = drawing->maze;
    bool seen[UINT8_MAX + 1] = {false};
    bool ok = sample_cell(raster, maze->start, error) &&
              (!maze->goal_count || sample_cell(raster, maze->goals[0], error)) &&
              sample_around(raster, caption_point(&drawing->layout), error);
    for (size_t i = 0; ok && i < drawing->pieces->count; i++) {
        const Piece *piece = &drawing->pieces->list[i];
        const uint8_t letter = (uint8_t)piece_letter(piece);
        ok = seen[letter] || sample_cell(raster, piece->cell, error);
        seen[letter] = true;
    }
    for (Cell cell = 0; ok && maze->floors > 1 && cell < maze->size; cell++) {
        const MapFeature stairs = cell_stairs(maze, cell);
        ok = seen[stairs] || stairs == MAP_FLOOR || sample_cell(raster, cell, error);
        seen[stairs] = true;
    }
    return ok;
}

/* A large picture gets few colours, which halves its rows. */
static bool choose_palette(RasterExport *raster, Error *error) {
    enum { LARGE_PIXELS = 1 << 22, FEW_COLOURS = 16, TOLERANCE = 24 };
    const ImageLayout *layout = &raster->image.drawing->layout;
    const uint32_t wall = raster->image.drawing->ink, paper = PAPER,
                   route = scene_colour(COLOUR_HINT, DRAW_PAPER);
    if (!(raster->quantiser = quantiser_new(error))) return false;
    /* The samples may show no wall, or no route. */
    for (int i = 0; i < TILE_WIDTH; i++) {
        quantiser_count(raster->quantiser, &wall, 1);
        quantiser_count(raster->quantiser, &route, 1);
    }
    if (!sample_symbols(raster, error)) return false;
    raster->palette = *quantiser_choose(
        raster->quantiser,
        layout->width * layout->height > LARGE_PIXELS ? FEW_COLOURS : MAX_PALETTE_COLOURS,
        TOLERANCE);
    quantiser_map(raster->quantiser, &wall, 1, &raster->wall);
    quantiser_map(raster->quantiser, &paper, 1, &raster->paper);
    return true;
}

/* The grey of the route and any darker one become black, and ice is hatched. In small cells the
 * lighter greys are black too, since a piece's outline may be too fine to cover a pixel. */
static void threshold_row(const uint32_t *pixels, ImageRect row, int cell_size, uint8_t *bits) {
    enum { MIN_HATCHED = 0xd8, MAX_HATCHED = 0xf0, HATCH_PERIOD = 5, MIN_OUTLINED_CELL = 16 };
    const unsigned lightest_black = cell_size < MIN_OUTLINED_CELL
                                        ? MIN_HATCHED - 1
                                        : scene_colour(COLOUR_HINT, DRAW_INK) & 0xff;
    for (int x = 0; x < row.width; x++) {
        const unsigned grey = pixels[x] & 0xff;
        bits[x] = grey <= lightest_black || (grey >= MIN_HATCHED && grey <= MAX_HATCHED &&
                                             (row.left + x + row.top) % HATCH_PERIOD == 0);
    }
}

static bool draw_band(RasterExport *raster, int top, Error *error) {
    const ImageRect whole = maze_image_area(&raster->image);
    for (int left = 0; left < whole.width; left += TILE_WIDTH) {
        const ImageRect area = {left, top, MIN(TILE_WIDTH, whole.width - left),
                                MIN(raster->band_height, whole.height - top)};
        if (!report_progress(raster->image.drawing->doc->observer, (uint64_t)top,
                             (uint64_t)whole.height, error) ||
            !draw_area(raster, area, error))
            return false;
        for (int y = 0; y < area.height; y++) {
            const uint32_t *pixels = raster->tile.pixels + (ptrdiff_t)y * area.width;
            uint8_t *indexes = raster->band + (ptrdiff_t)y * whole.width + left;
            if (raster->quantiser)
                quantiser_map(raster->quantiser, pixels, (size_t)area.width, indexes);
            else
                threshold_row(pixels, (ImageRect){left, top + y, area.width, 1},
                              raster->image.drawing->layout.cell_size, indexes);
        }
    }
    return true;
}

/* The importer takes a dark colour for wall, and one near the ink, such as ice beside pale blue. */
static bool looks_like_wall(const RasterExport *raster, uint8_t index) {
    enum { MIN_LIGHT = 0x90, INK_TOLERANCE = 15 };
    if (!raster->quantiser) return index;
    const Rgb colour = rgb_unpack(raster->palette.colours[index]),
              ink = rgb_unpack(raster->image.drawing->ink);
    return index == raster->wall || MAX(colour.red, MAX(colour.green, colour.blue)) < MIN_LIGHT ||
           rgb_is_near(colour, ink, INK_TOLERANCE);
}

/* The importer tells wall from floor by each dot's top left pixel, which a piece may have covered,
 * or a route in the colour of the walls. It reads only pictures of one floor. */
static void restore_corners(const RasterExport *raster, int y, uint8_t *row) {
    const Drawing *drawing = raster->image.drawing;
    const ImageLayout *layout = &drawing->layout;
    const int inside = y - layout->margin, dot = layout_dot_at(layout, inside);
    if (inside < 0 || inside >= layout->floor_height || inside != layout_offset(layout, dot))
        return;
    for (int x = 0; x < drawing->columns; x++) {
        uint8_t *corner = row + layout->margin + layout_offset(layout, x);
        if (drawing_is_wall(drawing, x, dot, 0)) *corner = raster->wall;
        else if (looks_like_wall(raster, *corner)) *corner = raster->paper;
    }
}

static const uint8_t *get_row(void *context, int y, Error *error) {
    RasterExport *raster = context;
    const Drawing *drawing = raster->image.drawing;
    uint8_t *row = raster->band + y % raster->band_height * drawing->layout.width;
    if (row == raster->band && !draw_band(raster, y, error)) return NULL;
    if ((drawing->pieces->count || drawing->doc->picture.has_ink) && maze_is_square(drawing->maze))
        restore_corners(raster, y, row);
    return row;
}

bool write_raster(FILE *out, const Drawing *drawing, Error *error) {
    const bool black_and_white = drawing->format == FORMAT_PBM;
    const ImageLayout *layout = &drawing->layout;
    if (!image_check_size(layout->width, layout->height, MAX_IMAGE_PIXELS, error)) return false;
    if (black_and_white && layout->cell_size < 4 && (drawing->path || drawing->pieces->count))
        return fail(error, "this maze is too large to show %s in black and white; use png",
                    drawing->path ? "a route" : "pieces");
    RasterExport raster = {
        {drawing, black_and_white ? DRAW_INK : DRAW_PAPER, .across = drawing->maze->floors},
        .wall = 1,
        .band_height = (int)MIN(TILE_HEIGHT, MAX_BAND_BYTES / layout->width)};
    Text metadata = {0};
    metadata_write(&metadata, drawing);
    if (!black_and_white) choose_words(&raster);
    bool ok = text_ok(&metadata, error) &&
              pixel_buffer_init(&raster.tile, TILE_WIDTH, TILE_HEIGHT, error) &&
              (raster.band = allocate((size_t)raster.band_height, (size_t)layout->width, error)) &&
              (black_and_white || choose_palette(&raster, error));
    const RowSource source = {
        layout->width,        layout->height, metadata.bytes, raster.palette.colours,
        raster.palette.count, get_row,        &raster};
    ok = ok && (black_and_white ? encode_pbm : encode_png)(out, &source, error);
    free(raster.quantiser);
    free(raster.band);
    free(raster.tile.pixels);
    scene_free(&raster.image.scene);
    text_free(&metadata);
    return ok;
}
