#include "metadata.h"

#include <mazeplay/engine/maze/pieces.h>

#include <stdlib.h>
#include <string.h>

/* Takes `count` numbers from what is left of an item. */
static bool take_numbers(char **item, int *numbers, size_t count) {
    Error ignored;
    for (size_t i = 0; i < count; i++)
        if (!*item ||
            !parse_int("", split_field(item, ','), 0, 2 * MAX_SIDE + 1, &numbers[i], &ignored))
            return false;
    return true;
}

static bool parse_heading(char *item, Metadata *note) {
    enum { COLUMNS, ROWS, FLOORS, WALL, ROOM, MARGIN, MEASURES };
    int m[MEASURES];
    const char *kind = split_field(&item, ',');
    if (!take_numbers(&item, m, MEASURES) || !m[WALL] || !m[ROOM] || m[WALL] + m[ROOM] >= 1000)
        return false;
    note->shaped = has_prefix(kind, METADATA_SHAPED);
    note->tiles = equals_nocase(kind + (note->shaped ? strlen(METADATA_SHAPED) : 0), "tiles");
    note->columns = m[COLUMNS];
    note->rows = m[ROWS];
    note->floors = m[FLOORS];
    note->page = image_layout(m[COLUMNS], m[ROWS], m[FLOORS], m[WALL], m[ROOM], m[MARGIN]);
    note->digest = item;
    return m[FLOORS] && (note->tiles || m[COLUMNS] & m[ROWS] & 1);
}

/* 0 for a word that no note has. */
static char kind_of(const char *word) {
    if (strlen(word) == 1 && *word > ' ') return *word;
    return (char)(equals_nocase(word, "door")    ? ITEM_DOOR
                  : equals_nocase(word, "start") ? ITEM_START
                  : equals_nocase(word, "goal")  ? ITEM_GOAL
                                                 : 0);
}

static bool parse_item(char *item, Metadata *note, Error *error) {
    int at[2];
    const char kind = kind_of(split_field(&item, ','));
    if (!kind || !take_numbers(&item, at, COUNT(at)) || at[0] >= note->columns ||
        at[1] >= note->rows)
        return fail(error, METADATA_DAMAGED);
    MetadataItem *items =
        reserve(note->items, &note->capacity, note->count + 1, sizeof *items, error);
    if (!items) return false;
    note->items = items;
    note->has_pieces |= kind > ITEM_GOAL;
    items[note->count++] = (MetadataItem){kind, at[0], at[1]};
    return true;
}

static bool has_item(const Metadata *note, char kind) {
    for (size_t i = 0; i < note->count; i++)
        if (note->items[i].kind == kind) return true;
    return false;
}

bool metadata_parse(char *text, Metadata *note, bool *is_ours, Error *error) {
    *note = (Metadata){0};
    *is_ours = text && parse_heading(split_field(&text, ' '), note);
    if (!*is_ours) return true;
    while (text && !note->code) {
        if (has_prefix(text, GAME_CAPTION)) note->code = text + strlen(GAME_CAPTION);
        else if (!parse_item(split_field(&text, ' '), note, error)) return false;
    }
    if (note->has_pieces && !note->code)
        return fail(error, "the picture's note has pieces, but names no game");
    return (has_item(note, ITEM_START) && has_item(note, ITEM_GOAL)) ||
           fail(error, METADATA_DAMAGED);
}

/* The margin is paper, whichever tone another program has given it. */
static bool is_dark(const Metadata *note, const Bitmap *bitmap, int x, int y) {
    return bitmap_get(bitmap, x, y) != (note->page.margin && bitmap_get(bitmap, 0, 0));
}

/* One way in which the picture may have been changed since the note was written. */
typedef struct {
    const Metadata *note;
    const Bitmap *bitmap;
    const RgbImage *photo;
    bool mirror_x, mirror_y, transpose;
} Trial;

/* From a place among `width` by `height` as it was written, to where that is now. */
static Place moved(const Trial *trial, int x, int y, int width, int height) {
    if (trial->mirror_x) x = width - 1 - x;
    if (trial->mirror_y) y = height - 1 - y;
    return trial->transpose ? (Place){y, x, 0} : (Place){x, y, 0};
}

/* The pixel that was so far right of and below the top left of a dot. */
static Place pixel_of(const Trial *trial, int x, int y, int right, int down) {
    const ImageLayout *page = &trial->note->page;
    return moved(trial, page->margin + layout_offset(page, x) + right,
                 page->margin + layout_offset(page, y) + down, (int)page->width, (int)page->height);
}

/* No mark ever covers what was the top left pixel of a dot. */
static bool had_wall(const Trial *trial, int x, int y) {
    const Place pixel = pixel_of(trial, x, y, 0, 0);
    return is_dark(trial->note, trial->bitmap, pixel.x, pixel.y);
}

static bool has_the_digest(const Trial *trial) {
    const Metadata *note = trial->note;
    uint32_t digest = 0;
    char spelled[16];
    for (int y = 0; y < note->rows; y++)
        for (int x = 0; x < note->columns; x++)
            digest = metadata_digest(digest, had_wall(trial, x, y));
    return strcmp(note->digest, PRINT(spelled, "%u", (unsigned)digest)) == 0;
}

/* Whether a dot has any pixel that is not paper, or with `wanted` one of about that colour. */
static bool has_ink(const Trial *trial, const MetadataItem *item, const Rgb *wanted) {
    enum { NEAR = 48 };
    const RgbImage *photo = trial->photo;
    const int size = trial->note->page.cell_size;
    for (int i = 0; i < size * size; i++) {
        const Place at = pixel_of(trial, item->x, item->y, i % size, i / size);
        if (at.x < 0 || at.y < 0 || at.x >= trial->bitmap->width || at.y >= trial->bitmap->height)
            continue;
        if (!photo->pixels) {
            if (is_dark(trial->note, trial->bitmap, at.x, at.y)) return true;
            continue;
        }
        const Rgb tint = photo->pixels[(size_t)at.y * (size_t)photo->width + (size_t)at.x],
                  other = wanted ? *wanted : *photo->pixels;
        const bool near = abs(tint.red - other.red) + abs(tint.green - other.green) +
                              abs(tint.blue - other.blue) <
                          NEAR;
        if (near == (wanted != NULL)) return true;
    }
    return false;
}

/* In a huge picture a mark may be too small to cover a pixel. A bitmap shows only black marks. */
static bool shows_mark(const Trial *trial, const MetadataItem *item, bool black_and_white) {
    enum { SMALLEST_END = 4, SMALLEST_PIECE = 5 };
    const ImageLayout *page = &trial->note->page;
    const bool is_end = item->kind == ITEM_START || item->kind == ITEM_GOAL;
    return (trial->photo->pixels || black_and_white) &&
           MIN(page->cell_size, page->margin) >= (is_end ? SMALLEST_END : SMALLEST_PIECE);
}

enum { NO_FIT, FITS, HAS_START_COLOUR = 1, HAS_DIGEST = 2 };

/* NO_FIT unless every door is open and every mark is there. More evidence adds to FITS. */
static int score(const Trial *trial, bool black_and_white) {
    const Metadata *note = trial->note;
    const ImageLayout *page = &note->page;
    int points = FITS;
    if (trial->bitmap->width != (trial->transpose ? page->height : page->width) ||
        trial->bitmap->height != (trial->transpose ? page->width : page->height))
        return NO_FIT;
    if (note->floors > 1) return FITS;
    for (const MetadataItem *item = note->items; item < note->items + note->count; item++) {
        if (item->kind == ITEM_DOOR
                ? had_wall(trial, item->x, item->y) && page->cell_size > 1
                : shows_mark(trial, item, black_and_white) && !has_ink(trial, item, NULL))
            return NO_FIT;
        if (item->kind == ITEM_START && trial->photo->pixels &&
            has_ink(trial, item, &IMAGE_PALETTE[PAL_START]))
            points = FITS + HAS_START_COLOUR;
    }
    return points + (note->digest && has_the_digest(trial) ? HAS_DIGEST : 0);
}

bool metadata_orient(Metadata *note, const Bitmap *bitmap, const RgbImage *photo,
                     bool black_and_white) {
    enum { WAYS = 8 };
    const int enough =
        FITS + (photo->pixels ? HAS_START_COLOUR : 0) + (note->digest ? HAS_DIGEST : 0);
    Trial best = {0};
    int most = NO_FIT;
    for (unsigned way = 0; way < WAYS && most < enough; way++) {
        const Trial trial = {note, bitmap, photo, way & 1, way & 2, way & 4};
        const int points = score(&trial, black_and_white);
        if (points > most) best = trial;
        most = MAX(most, points);
    }
    if (most == NO_FIT) return false;
    for (MetadataItem *item = note->items; item < note->items + note->count; item++) {
        const Place now = moved(&best, item->x, item->y, note->columns, note->rows);
        *item = (MetadataItem){item->kind, now.x, now.y};
    }
    const int columns = best.transpose ? note->rows : note->columns;
    const ImageLayout page = note->page;
    note->rows += note->columns - columns;
    note->columns = columns;
    note->page = image_layout(columns, note->rows, note->floors, page.wall_size, page.cell_size,
                              page.margin);
    note->corner_is_right = best.transpose ? best.mirror_y : best.mirror_x;
    note->corner_is_below = best.transpose ? best.mirror_x : best.mirror_y;
    return true;
}

bool metadata_has_wall(const Metadata *note, const Bitmap *bitmap, int x, int y) {
    const ImageLayout *page = &note->page;
    return is_dark(
        note, bitmap,
        page->margin + layout_offset(page, x + note->corner_is_right) - note->corner_is_right,
        page->margin + layout_offset(page, y + note->corner_is_below) - note->corner_is_below);
}
