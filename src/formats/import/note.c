#include "note.h"

#include <mazeplay/engine/maze/pieces.h>

#include <stdlib.h>
#include <string.h>

/* Takes `count` numbers from what is left of an item. */
static bool take_numbers(char **item, int *numbers, size_t count) {
    Error ignored;
    for (size_t i = 0; i < count; i++)
        if (!*item ||
            !parse_int("", next_piece(item, ','), 0, 2 * MAX_SIDE + 1, &numbers[i], &ignored))
            return false;
    return true;
}

static bool parse_heading(char *item, Note *note) {
    enum { COLUMNS, ROWS, FLOORS, WALL, ROOM, MARGIN, MEASURES };
    int m[MEASURES];
    const char *kind = next_piece(&item, ',');
    if (!take_numbers(&item, m, MEASURES) || !m[WALL] || !m[ROOM] || m[WALL] + m[ROOM] >= 1000)
        return false;
    note->shaped = has_prefix(kind, NOTE_SHAPED);
    note->tiles = same_word(kind + (note->shaped ? strlen(NOTE_SHAPED) : 0), "tiles");
    note->columns = m[COLUMNS];
    note->rows = m[ROWS];
    note->floors = m[FLOORS];
    note->page = page_measure(m[COLUMNS], m[ROWS], m[FLOORS], m[WALL], m[ROOM], m[MARGIN]);
    note->digest = item;
    return m[FLOORS] && (note->tiles || m[COLUMNS] & m[ROWS] & 1);
}

/* 0 for a word that no note has. */
static char kind_of(const char *word) {
    if (strlen(word) == 1 && *word > ' ') return *word;
    return (char)(same_word(word, "door")    ? ITEM_DOOR
                  : same_word(word, "start") ? ITEM_START
                  : same_word(word, "goal")  ? ITEM_GOAL
                                             : 0);
}

static bool parse_item(char *item, Note *note, Error *error) {
    int at[2];
    const char kind = kind_of(next_piece(&item, ','));
    if (!kind || !take_numbers(&item, at, COUNT(at)) || at[0] >= note->columns ||
        at[1] >= note->rows)
        return fail(error, NOTE_DAMAGED);
    NoteItem *items = reserve(note->items, &note->capacity, note->count + 1, sizeof *items, error);
    if (!items) return false;
    note->items = items;
    note->has_pieces |= kind > ITEM_GOAL;
    items[note->count++] = (NoteItem){kind, at[0], at[1]};
    return true;
}

static bool has_item(const Note *note, char kind) {
    for (size_t i = 0; i < note->count; i++)
        if (note->items[i].kind == kind) return true;
    return false;
}

bool note_parse(char *text, Note *note, bool *is_ours, Error *error) {
    *note = (Note){0};
    *is_ours = text && parse_heading(next_piece(&text, ' '), note);
    if (!*is_ours) return true;
    while (text && !note->code) {
        if (has_prefix(text, GAME_CAPTION)) note->code = text + strlen(GAME_CAPTION);
        else if (!parse_item(next_piece(&text, ' '), note, error)) return false;
    }
    if (note->has_pieces && !note->code)
        return fail(error, "the picture's note has pieces, but names no game");
    return (has_item(note, ITEM_START) && has_item(note, ITEM_GOAL)) || fail(error, NOTE_DAMAGED);
}

/* The margin is paper, whichever tone another program has given it. */
static bool is_dark(const Note *note, const Bitmap *bitmap, int x, int y) {
    return bitmap_get(bitmap, x, y) != (note->page.margin && bitmap_get(bitmap, 0, 0));
}

/* One way in which the picture may have been changed since the note was written. */
typedef struct {
    const Note *note;
    const Bitmap *bitmap;
    const Photo *photo;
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
    const Page *page = &trial->note->page;
    return moved(trial, page->margin + page_offset(page, x) + right,
                 page->margin + page_offset(page, y) + down, (int)page->width, (int)page->height);
}

/* No mark ever covers what was the top left pixel of a dot. */
static bool had_wall(const Trial *trial, int x, int y) {
    const Place pixel = pixel_of(trial, x, y, 0, 0);
    return is_dark(trial->note, trial->bitmap, pixel.x, pixel.y);
}

static bool has_the_digest(const Trial *trial) {
    const Note *note = trial->note;
    uint32_t digest = 0;
    char spelled[16];
    for (int y = 0; y < note->rows; y++)
        for (int x = 0; x < note->columns; x++) digest = note_digest(digest, had_wall(trial, x, y));
    return strcmp(note->digest, PRINT(spelled, "%u", (unsigned)digest)) == 0;
}

/* Whether a dot has any pixel that is not paper, or with `wanted` one of about that colour. */
static bool has_ink(const Trial *trial, const NoteItem *item, const Tint *wanted) {
    enum { NEAR = 48 };
    const Photo *photo = trial->photo;
    const int size = trial->note->page.room;
    for (int i = 0; i < size * size; i++) {
        const Place at = pixel_of(trial, item->x, item->y, i % size, i / size);
        if (at.x < 0 || at.y < 0 || at.x >= trial->bitmap->width || at.y >= trial->bitmap->height)
            continue;
        if (!photo->pixels) {
            if (is_dark(trial->note, trial->bitmap, at.x, at.y)) return true;
            continue;
        }
        const Tint tint = photo->pixels[(size_t)at.y * (size_t)photo->width + (size_t)at.x],
                   other = wanted ? *wanted : *photo->pixels;
        const bool near = abs(tint.red - other.red) + abs(tint.green - other.green) +
                              abs(tint.blue - other.blue) <
                          NEAR;
        if (near == (wanted != NULL)) return true;
    }
    return false;
}

/* In a huge picture a mark may be too small to cover a pixel. A bitmap shows only black marks. */
static bool shows_mark(const Trial *trial, const NoteItem *item, bool black_and_white) {
    enum { SMALLEST_END = 4, SMALLEST_PIECE = 5 };
    const Page *page = &trial->note->page;
    const bool is_end = item->kind == ITEM_START || item->kind == ITEM_GOAL;
    return (trial->photo->pixels || black_and_white) &&
           MIN(page->room, page->margin) >= (is_end ? SMALLEST_END : SMALLEST_PIECE);
}

enum { NO_FIT, FITS, HAS_START_COLOUR = 1, HAS_DIGEST = 2 };

/* NO_FIT unless every door is open and every mark is there. More evidence adds to FITS. */
static int score(const Trial *trial, bool black_and_white) {
    const Note *note = trial->note;
    const Page *page = &note->page;
    int points = FITS;
    if (trial->bitmap->width != (trial->transpose ? page->height : page->width) ||
        trial->bitmap->height != (trial->transpose ? page->width : page->height))
        return NO_FIT;
    if (note->floors > 1) return FITS;
    for (const NoteItem *item = note->items; item < note->items + note->count; item++) {
        if (item->kind == ITEM_DOOR
                ? had_wall(trial, item->x, item->y) && page->room > 1
                : shows_mark(trial, item, black_and_white) && !has_ink(trial, item, NULL))
            return NO_FIT;
        if (item->kind == ITEM_START && trial->photo->pixels &&
            has_ink(trial, item, &INK_TINTS[INK_START]))
            points = FITS + HAS_START_COLOUR;
    }
    return points + (note->digest && has_the_digest(trial) ? HAS_DIGEST : 0);
}

bool note_fit(Note *note, const Bitmap *bitmap, const Photo *photo, bool black_and_white) {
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
    for (NoteItem *item = note->items; item < note->items + note->count; item++) {
        const Place now = moved(&best, item->x, item->y, note->columns, note->rows);
        *item = (NoteItem){item->kind, now.x, now.y};
    }
    const int columns = best.transpose ? note->rows : note->columns;
    const Page page = note->page;
    note->rows += note->columns - columns;
    note->columns = columns;
    note->page = page_measure(columns, note->rows, note->floors, page.wall, page.room, page.margin);
    note->from_right = best.transpose ? best.mirror_y : best.mirror_x;
    note->from_below = best.transpose ? best.mirror_x : best.mirror_y;
    return true;
}

bool note_has_wall(const Note *note, const Bitmap *bitmap, int x, int y) {
    const Page *page = &note->page;
    return is_dark(note, bitmap,
                   page->margin + page_offset(page, x + note->from_right) - note->from_right,
                   page->margin + page_offset(page, y + note->from_below) - note->from_below);
}
