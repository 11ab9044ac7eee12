/* Pictures with chosen faults. */
#ifndef TESTS_SPOILERS_H
#define TESTS_SPOILERS_H

#include "drawings.h"
#include "encoders.h"

/* Each is a bit in a set. */
typedef enum {
    COMPRESSED,
    RESIZED,
    WATERMARKED,
    TITLED,
    SHADOWED,
    ASKEW,
    GRAINY,
    RAGGED,
    UNEVEN,
    TINTED,
    NEGATIVE,
    FAULTS
} Fault;

static inline bool has_fault(unsigned faults, Fault fault) {
    return faults >> fault & 1;
}

/* Thin walls of some size, with gaps and no marks, and those faults that come of drawing. */
Pencil pencil_with(unsigned faults, Random *random);
/* Adds the other faults to a photo drawn with that pencil, and gives its file. */
Text spoil(Photo *photo, const Pencil *pencil, unsigned faults, Random *random);
/* Whether a maze on a grid is read with the same cells and ends, and with nothing to say. */
bool reads_right(const Text *file, const Maze *maze);
/* A maze of a random kind and size. */
Maze any_maze(Random *random, const char *more_code);

#endif
