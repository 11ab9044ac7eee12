/* The note in a picture of our own, which mazeplay/picture.h describes. */
#ifndef FORMATS_IMPORT_METADATA_H
#define FORMATS_IMPORT_METADATA_H

#include <mazeplay/formats/image.h>

#define METADATA_DAMAGED "the picture's note of its start and goal is damaged"

enum { ITEM_DOOR = 1, ITEM_START, ITEM_GOAL };

typedef struct {
    char kind; /* one of those, or the letter of a piece */
    int x, y;  /* a dot of the lattice */
} MetadataItem;

typedef struct {
    bool tiles, shaped;
    int columns, rows, floors;
    ImageLayout page;
    const char *digest; /* of the walls, as it is spelled; NULL in a note from before 3.0 */
    MetadataItem *items;
    size_t count, capacity;
    bool has_pieces;
    bool corner_is_right,
        corner_is_below; /* where the corner of each dot that was its top left is now */
    const char *code;    /* of its game; NULL for a bare maze */
} Metadata;

/* Cuts up `text`, and points into it. `*is_ours` is false if it does not even begin as a note does.
 * One that is ours has a start and a goal, or this fails. The caller frees the items, also after a
 * failure. */
bool metadata_parse(char *text, Metadata *note, bool *is_ours, Error *error);

/* A program that mirrors or turns a picture keeps its note. This mirrors and turns the note to
 * match, and is false if it fits the pixels in none of the eight ways. The photo may be empty. */
bool metadata_orient(Metadata *note, const Bitmap *bitmap, const RgbImage *photo,
                     bool black_and_white);

/* Whether the pixels have a wall at this dot. */
bool metadata_has_wall(const Metadata *note, const Bitmap *bitmap, int x, int y);

#endif
