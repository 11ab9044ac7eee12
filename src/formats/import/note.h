/* The note in a picture of our own, which mazeplay/picture.h describes. */
#ifndef READ_NOTE_H
#define READ_NOTE_H

#include <mazeplay/formats/image.h>

#define NOTE_DAMAGED "the picture's note of its start and goal is damaged"

enum { ITEM_DOOR = 1, ITEM_START, ITEM_GOAL };

typedef struct {
    char kind; /* one of those, or the letter of a piece */
    int x, y;  /* a dot of the lattice */
} NoteItem;

typedef struct {
    bool tiles, shaped;
    int columns, rows, floors;
    Page page;
    const char *digest; /* of the walls, as it is spelled; NULL in a note from before 3.0 */
    NoteItem *items;
    size_t count, capacity;
    bool has_pieces;
    bool from_right, from_below; /* where the corner of each dot that was its top left is now */
    const char *code;            /* of its game; NULL for a bare maze */
} Note;

/* Cuts up `text`, and points into it. `*is_ours` is false if it does not even begin as a note does.
 * One that is ours has a start and a goal, or this fails. The caller frees the items, also after a
 * failure. */
bool note_parse(char *text, Note *note, bool *is_ours, Error *error);

/* A program that mirrors or turns a picture keeps its note. This mirrors and turns the note to
 * match, and is false if it fits the pixels in none of the eight ways. The photo may be empty. */
bool note_fit(Note *note, const Bitmap *bitmap, const Photo *photo, bool black_and_white);

/* Whether the pixels have a wall at this dot. */
bool note_has_wall(const Note *note, const Bitmap *bitmap, int x, int y);

#endif
