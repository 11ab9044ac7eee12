/* Parses the metadata of a picture that mazeplay wrote, and matches it to the pixels. */
#include "metadata.h"

#include <mazeplay/engine/maze/pieces.h>

#include <stdlib.h>
#include <string.h>

/* Parses the next `count` comma-separated numbers of an item. */
static bool parse_numbers(char **item, int *numbers, size_t count) {
    Error ignored;
    for (size_t i = 0; i < count; i++)
        if (!*item ||
            !parse_int("", split_field(item, ','), 0, 2 * MAX_SIDE + 1, &numbers[i], &ignored))
            return false;
    return true;
}

static bool parse_heading(char *item, Metadata *meta) {
    enum { COLUMNS, ROWS, FLOORS, WALL, CELL, MARGIN, NUMBERS };
    int m[NUMBERS];
    const char *kind = split_field(&item, ',');
    if (!parse_numbers(&item, m, NUMBERS) || !m[WALL] || !m[CELL] || m[WALL] + m[CELL] >= 1000)
        return false;
    meta->shaped = has_prefix(kind, METADATA_SHAPED);
    meta->tiles = equals_nocase(kind + (meta->shaped ? strlen(METADATA_SHAPED) : 0), "tiles");
    meta->columns = m[COLUMNS];
    meta->rows = m[ROWS];
    meta->floors = m[FLOORS];
    meta->layout = image_layout(m[COLUMNS], m[ROWS], m[FLOORS], m[WALL], m[CELL], m[MARGIN]);
    meta->digest = item;
    return m[FLOORS] && (meta->tiles || m[COLUMNS] & m[ROWS] & 1);
}

/* Returns 0 for an unknown word. */
static char item_kind(const char *word) {
    static const char *const names[] = {"door", "start", "goal"};
    Error ignored;
    if (strlen(word) == 1 && *word > ' ') return *word;
    return (char)(ITEM_DOOR + FIND_NAME("", word, names, &ignored));
}

static bool parse_item(char *item, Metadata *meta, Error *error) {
    int at[2];
    const char kind = item_kind(split_field(&item, ','));
    if (!kind || !parse_numbers(&item, at, COUNT(at)) || at[0] >= meta->columns ||
        at[1] >= meta->rows)
        return fail(error, METADATA_DAMAGED);
    MetadataItem *items =
        reserve(meta->items, &meta->capacity, meta->count + 1, sizeof *items, error);
    if (!items) return false;
    meta->items = items;
    meta->has_pieces |= kind > ITEM_GOAL;
    items[meta->count++] = (MetadataItem){kind, at[0], at[1]};
    return true;
}

static bool has_item(const Metadata *meta, char kind) {
    for (size_t i = 0; i < meta->count; i++)
        if (meta->items[i].kind == kind) return true;
    return false;
}

bool metadata_parse(char *text, Metadata *meta, Error *error) {
    *meta = (Metadata){0};
    if (text && has_prefix(text, METADATA_INK)) split_field(&text, ' ');
    if (!text || !parse_heading(split_field(&text, ' '), meta)) return true;
    while (text && !meta->code) {
        if (has_prefix(text, GAME_CAPTION)) meta->code = text + strlen(GAME_CAPTION);
        else if (!parse_item(split_field(&text, ' '), meta, error)) return false;
    }
    if (meta->has_pieces && !meta->code)
        return fail(error, "the picture's note has pieces, but names no game");
    return (has_item(meta, ITEM_START) && has_item(meta, ITEM_GOAL)) ||
           fail(error, METADATA_DAMAGED);
}

/* The margin is always background, so a dark first pixel means that the picture was inverted. */
static bool is_dark(const Metadata *meta, const Bitmap *bitmap, int x, int y) {
    return bitmap_get(bitmap, x, y) != (meta->layout.margin && bitmap_get(bitmap, 0, 0));
}

/* The picture, under one assumption of how it was mirrored or turned after it was written. */
typedef struct {
    const Metadata *meta;
    const Bitmap *bitmap;
    const RgbImage *rgb;
    bool shows_marks; /* without RGB pixels, only the black marks of a PBM can be seen */
    bool mirror_x, mirror_y, transpose;
} OrientedImage;

/* Maps a position in the original `width` by `height` grid to its position now. */
static Place transform(const OrientedImage *image, int x, int y, int width, int height) {
    if (image->mirror_x) x = width - 1 - x;
    if (image->mirror_y) y = height - 1 - y;
    return image->transpose ? (Place){y, x, 0} : (Place){x, y, 0};
}

/* Where the pixel is now that was `right`, `down` from the top left of the dot x, y. */
static Place pixel_of(const OrientedImage *image, int x, int y, int right, int down) {
    const ImageLayout *layout = &image->meta->layout;
    return transform(image, layout->margin + layout_offset(layout, x) + right,
                     layout->margin + layout_offset(layout, y) + down, (int)layout->width,
                     (int)layout->height);
}

/* Samples the dot's original top left pixel, which no mark ever covers. */
static bool is_wall_dot(const OrientedImage *image, int x, int y) {
    const Place pixel = pixel_of(image, x, y, 0, 0);
    return is_dark(image->meta, image->bitmap, pixel.x, pixel.y);
}

static bool digest_matches(const OrientedImage *image) {
    const Metadata *meta = image->meta;
    uint32_t digest = 0;
    char digits[16];
    for (int y = 0; y < meta->rows; y++)
        for (int x = 0; x < meta->columns; x++)
            digest = metadata_digest(digest, is_wall_dot(image, x, y));
    return strcmp(meta->digest, PRINT(digits, "%u", (unsigned)digest)) == 0;
}

/* Whether an item's dot has a pixel close to `wanted`, or, if that is NULL, any pixel that is not
 * background. */
static bool has_ink(const OrientedImage *image, const MetadataItem *item, const Rgb *wanted) {
    enum { NEAR = 48 };
    const RgbImage *rgb = image->rgb;
    const int size = image->meta->layout.cell_size;
    for (int i = 0; i < size * size; i++) {
        const Place at = pixel_of(image, item->x, item->y, i % size, i / size);
        if (at.x < 0 || at.y < 0 || at.x >= image->bitmap->width || at.y >= image->bitmap->height)
            continue;
        if (!rgb->pixels) {
            if (is_dark(image->meta, image->bitmap, at.x, at.y)) return true;
            continue;
        }
        const Rgb pixel = rgb->pixels[(size_t)at.y * (size_t)rgb->width + (size_t)at.x],
                  other = wanted ? *wanted : *rgb->pixels;
        const bool near = abs(pixel.red - other.red) + abs(pixel.green - other.green) +
                              abs(pixel.blue - other.blue) <
                          NEAR;
        if (near == (wanted != NULL)) return true;
    }
    return false;
}

/* In a huge picture a mark may be too small to cover a pixel. */
static bool is_mark_visible(const OrientedImage *image, const MetadataItem *item) {
    enum { SMALLEST_END = 4, SMALLEST_PIECE = 5 };
    const ImageLayout *layout = &image->meta->layout;
    const bool is_end = item->kind == ITEM_START || item->kind == ITEM_GOAL;
    return image->shows_marks &&
           MIN(layout->cell_size, layout->margin) >= (is_end ? SMALLEST_END : SMALLEST_PIECE);
}

enum { NO_FIT, FITS, HAS_START_COLOUR = 1, HAS_DIGEST = 2 };

/* Returns NO_FIT unless the size is right, every door is open and every mark is present. Otherwise
 * it returns FITS plus points for further evidence. */
static int score(const OrientedImage *image) {
    const Metadata *meta = image->meta;
    const ImageLayout *layout = &meta->layout;
    static const Rgb start_colour = {46, 190, 110}; /* in every version's pictures */
    int points = FITS;
    if (image->bitmap->width != (image->transpose ? layout->height : layout->width) ||
        image->bitmap->height != (image->transpose ? layout->width : layout->height))
        return NO_FIT;
    if (meta->floors > 1) return FITS;
    for (const MetadataItem *item = meta->items; item < meta->items + meta->count; item++) {
        if (item->kind == ITEM_DOOR ? is_wall_dot(image, item->x, item->y) && layout->cell_size > 1
                                    : is_mark_visible(image, item) && !has_ink(image, item, NULL))
            return NO_FIT;
        if (item->kind == ITEM_START && image->rgb->pixels && has_ink(image, item, &start_colour))
            points = FITS + HAS_START_COLOUR;
    }
    return points + (meta->digest && digest_matches(image) ? HAS_DIGEST : 0);
}

bool metadata_orient(Metadata *meta, const Bitmap *bitmap, const ImageFile *file) {
    enum { ORIENTATIONS = 8 };
    const RgbImage *rgb = &file->rgb;
    const bool shows_marks = rgb->pixels || file->format == IMAGE_PBM;
    const int max_score =
        FITS + (rgb->pixels ? HAS_START_COLOUR : 0) + (meta->digest ? HAS_DIGEST : 0);
    OrientedImage best = {0};
    int best_score = NO_FIT;
    for (unsigned way = 0; way < ORIENTATIONS && best_score < max_score; way++) {
        const OrientedImage image = {meta, bitmap, rgb, shows_marks, way & 1, way & 2, way & 4};
        const int points = score(&image);
        if (points > best_score) best = image;
        best_score = MAX(best_score, points);
    }
    if (best_score == NO_FIT) return false;
    for (MetadataItem *item = meta->items; item < meta->items + meta->count; item++) {
        const Place now = transform(&best, item->x, item->y, meta->columns, meta->rows);
        *item = (MetadataItem){item->kind, now.x, now.y};
    }
    const int columns = best.transpose ? meta->rows : meta->columns;
    const ImageLayout layout = meta->layout;
    meta->rows += meta->columns - columns;
    meta->columns = columns;
    meta->layout = image_layout(columns, meta->rows, meta->floors, layout.wall_size,
                                layout.cell_size, layout.margin);
    meta->corner_is_right = best.transpose ? best.mirror_y : best.mirror_x;
    meta->corner_is_below = best.transpose ? best.mirror_x : best.mirror_y;
    return true;
}

bool metadata_has_wall(const Metadata *meta, const Bitmap *bitmap, int x, int y) {
    const ImageLayout *layout = &meta->layout;
    return is_dark(
        meta, bitmap,
        layout->margin + layout_offset(layout, x + meta->corner_is_right) - meta->corner_is_right,
        layout->margin + layout_offset(layout, y + meta->corner_is_below) - meta->corner_is_below);
}
