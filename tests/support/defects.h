/* Pictures with chosen faults. */
#ifndef TESTS_DEFECTS_H
#define TESTS_DEFECTS_H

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
    DEFECTS
} Defect;

static inline bool has_defect(unsigned defects, Defect defect) {
    return defects >> defect & 1;
}

/* Thin walls of some size, with gaps and no marks, and those faults that come of drawing. */
DrawStyle style_with(unsigned defects, Random *random);
/* Adds the other faults to a photo drawn with that pencil, and gives its file. */
Text degrade(RgbImage *photo, const DrawStyle *style, unsigned defects, Random *random);
/* Whether a maze on a grid is read with the same cells and ends, and with nothing to say. */
bool reads_correctly(const Text *file, const Maze *maze);
/* A maze of a random kind and size. */
Maze any_maze(Random *random, const char *more_code);

#endif
