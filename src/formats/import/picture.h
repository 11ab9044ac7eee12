/* The readers of pictures. */
#ifndef FORMATS_IMPORT_PICTURE_H
#define FORMATS_IMPORT_PICTURE_H

#include "importer.h"

/* `*fits` is false if the note is not about this picture, and then nothing has been read. */
bool read_picture_by_metadata(Importer *reading, const Bitmap *bitmap, const ImageFile *file,
                              Placement *placement, bool *fits);

/* For a drawing that is true to the pixel. The caller frees the finding, also after a failure. */
bool find_exact_maze(const Bitmap *bitmap, ScanResult *finding, bool *light_walls, Error *error);

/* It is sound if it has a way through, and no more gaps than that needs. */
bool check_exact_maze(ScanResult *finding, bool light_walls, Error *error);
bool needs_scanning(const ScanResult *exact, ColourStats tones);
bool scan_is_better(const ScanResult *scanned, const ScanResult *exact, ColourStats tones);
/* Whether it counts at all, in a picture that is not crisp. */
bool is_plausible(const ScanResult *exact);
bool is_same_grid(const Maze *a, const Maze *b);

#endif
