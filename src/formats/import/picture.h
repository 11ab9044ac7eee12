/* The readers of pictures. */
#ifndef READ_PICTURE_H
#define READ_PICTURE_H

#include "reading.h"

/* `*fits` is false if the note is not about this picture, and then nothing has been read. */
bool read_noted_picture(Reading *reading, const Bitmap *bitmap, const PictureFile *file,
                        Placement *placement, bool *fits);

/* For a drawing that is true to the pixel. The caller frees the finding, also after a failure. */
bool find_exact_maze(const Bitmap *bitmap, Finding *finding, bool *light_walls, Error *error);

/* It is sound if it has a way through, and no more gaps than that needs. */
bool judge_exact(Finding *finding, bool light_walls, Error *error);
bool needs_scanning(const Finding *exact, Tones tones);
bool is_better(const Finding *scanned, const Finding *exact, Tones tones);
/* Whether it counts at all, in a picture that is not crisp. */
bool is_plausible(const Finding *exact);
bool is_same_grid(const Maze *a, const Maze *b);

#endif
