/* Makes pictures of mazes with chosen defects, to test the scanner. */
#ifndef TESTS_DEFECTS_H
#define TESTS_DEFECTS_H

#include "drawings.h"
#include "encoders.h"

/* A set of defects has bit 1 << defect for each. */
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

/* Returns a random style with thin walls, gaps and no marks, and the defects that arise in
 * drawing. */
DrawStyle style_with(unsigned defects, Random *random);
/* Applies the remaining defects to a photo drawn in that style, and encodes it as PNG or JPEG. */
Text degrade(RgbImage *photo, const DrawStyle *style, unsigned defects, Random *random);
/* Whether the file is read as the same maze, with the same ends and without a notice. */
bool reads_correctly(const Text *file, const Maze *maze);
/* Generates a maze with a random algorithm and size. `more_code` is appended to its code. */
Maze any_maze(Random *random, const char *more_code);

#endif
