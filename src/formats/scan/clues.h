/* Finds what in a picture may show the start or the goal, and chooses the two. */
#ifndef FORMATS_SCAN_CLUES_H
#define FORMATS_SCAN_CLUES_H

#include "reduce.h"
#include "wall_image.h"

/* `count` goes on when the list is full. */
typedef struct {
    Point list[MAX_LISTED_GAPS];
    uint32_t count;
} Places;

void places_add(Places *places, Point at);
/* Returns the index of the nearest place, or -1 if none is within `reach`. */
int places_nearest(const Places *places, Point at, double reach);

/* What the search needs to know of a maze, with or without a grid. */
typedef struct {
    const Reduction *reduction;
    const WallImage *image; /* NULL if there are no marks to look for */
    double corridor;
    /* Whether a point is on the maze's floor. It may move it to the centre of its cell. */
    bool (*is_inside)(const void *context, Point *at);
    const void *context;
    Places openings;
    Places thin_places; /* where only a hairline closes a thick outer wall */
    Places rooms;       /* a room in the middle of the maze, if it has one */
    Places cracks;      /* gaps in the outer wall that are much narrower than a corridor */
} EndSearch;

/* A dash points at the maze as an arrow does, but has no clear head. */
typedef enum {
    CLUE_PATCH,
    CLUE_ARROW_IN,
    CLUE_ARROW_OUT,
    CLUE_DASH,
    CLUE_SYMBOL,
    CLUE_OPENING,
    CLUE_ROOM
} ClueKind;
enum { NO_OPENING = -1, MAX_CLUES = 64 };

typedef struct {
    ClueKind kind;
    Point at;      /* on the floor */
    int opening;   /* the index of the opening that it is in or beside, or NO_OPENING */
    bool outside;  /* it is drawn outside the maze, and `at` is the opening's place */
    uint32_t area; /* of a patch, or of the square around an arrow */
    /* These two are for a patch. */
    Point centre;
    float hue;
} Clue;

typedef struct {
    Clue list[MAX_CLUES];
    int count;
} Clues;

/* Sets a clue's place from that of a thing whose radius is `size`. Returns false if it is neither
 * in the maze nor beside an opening. */
bool clue_locate(const EndSearch *search, Point at, double size, Clue *clue);
/* Does nothing if the list is full, or has a clue at the same place. */
void clues_add(const EndSearch *search, Clues *clues, Clue clue);

/* These add their finds in reading order. A patch is coloured, and a symbol is a dot or a letter in
 * the colour of the walls. */
bool patches_find(const EndSearch *search, Clues *clues, Error *error);
bool symbols_find(const EndSearch *search, Clues *clues, Error *error);
bool arrows_find(const EndSearch *search, Clues *arrows, Clues *dashes, Error *error);
/* Whether a blob is a dot or a letter, rather than a speck, a line or a large area. */
bool is_compact(const Blob *blob, const Plane *plane, double corridor);

/* Whether a blob is a line about as long as a corridor is wide, or longer. */
bool is_like_a_wall(const Blob *blob, double corridor);

enum { START, GOAL };

/* Takes each end from `given`, which is in pixels of the original, or else from the clues. If they
 * are not plain it sets the result's `doubt`, and not the ends. It fails with ERROR_UNCLEAR for a
 * given end that is not in the maze. */
bool ends_choose(const EndSearch *search, const Ends *given, Clue ends[2], ScanResult *result,
                 Error *error);
/* The same for a maze on a grid, where `given` may also be in cells. Sets its start and goal. */
bool grid_find_ends(const Reduction *reduction, const WallImage *image, const Ends *given,
                    ScanResult *result, Error *error);

#endif
