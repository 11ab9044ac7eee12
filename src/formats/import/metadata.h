/* The metadata in a picture that mazeplay wrote. formats/image.h describes its syntax, and messages
 * call it the picture's note. */
#ifndef FORMATS_IMPORT_METADATA_H
#define FORMATS_IMPORT_METADATA_H

#include <mazeplay/formats/image/decode.h>

#define METADATA_DAMAGED "the picture's note of its start and goal is damaged"

enum { ITEM_DOOR = 1, ITEM_START, ITEM_GOAL };

typedef struct {
    char kind; /* an ITEM_ constant, or the letter of a piece */
    int x, y;  /* a dot of the lattice */
} MetadataItem;

typedef struct {
    bool tiles, shaped;
    int columns, rows, floors;
    ImageLayout layout;
    const char *digest; /* of the walls, in decimal; NULL in pictures from before 3.0 */
    MetadataItem *items;
    size_t count, capacity;
    bool has_pieces;
    /* Where the top left corner of each dot lies after the picture was mirrored or turned. */
    bool corner_is_right, corner_is_below;
    const char *code; /* the game's code; NULL for a maze without rules */
} Metadata;

/* Splits `text` in place, and keeps pointers into it. There are no items if the heading is not
 * mazeplay's. Metadata of ours without a start and a goal is an error. The caller frees the items,
 * also after a failure. */
bool metadata_parse(char *text, Metadata *meta, Error *error);

/* An editor that mirrors or turns a picture keeps its metadata. This transforms the metadata to
 * match the pixels, and returns false if none of the eight orientations does. */
bool metadata_orient(Metadata *meta, const Bitmap *bitmap, const ImageFile *file);

/* Whether the pixels have a wall at this dot. */
bool metadata_has_wall(const Metadata *meta, const Bitmap *bitmap, int x, int y);

#endif
