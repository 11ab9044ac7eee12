/* The readers of pictures, and the rules for choosing between their results. */
#ifndef FORMATS_IMPORT_PICTURE_H
#define FORMATS_IMPORT_PICTURE_H

#include "importer.h"

/* `*fits` is false if the metadata is missing or does not match the pixels. Nothing has been read
 * then. */
bool read_picture_by_metadata(Importer *importer, const Bitmap *bitmap, const ImageFile *file,
                              Placement *placement, bool *fits);

/* Reads a pixel-perfect drawing. The caller frees the result, also after a failure. */
bool find_exact_maze(const Bitmap *bitmap, ScanResult *result, bool *light_walls, Error *error);

/* Sets `well_formed` if the exact reader's maze has at most two gaps and a route through it. */
bool check_exact_maze(ScanResult *result, bool light_walls, Error *error);
/* Whether the exact reader's maze is too doubtful to accept without running the scanner. */
bool needs_scanning(const ScanResult *exact, ColourStats colours);
bool scan_is_better(const ScanResult *scanned, const ScanResult *exact, ColourStats colours);
/* Sets `*stands` if the exact reader's maze can be trusted although the scanner has refused the
 * picture, either as no maze at all or as one that it cannot read for sure. */
bool check_exact_alone(const ScanResult *exact, ColourStats colours, bool as_no_maze, bool *stands,
                       Error *error);
/* Whether the exact reader's maze is worth considering in a picture that is not crisp. */
bool is_plausible(const ScanResult *exact);

/* Fails if the colours are those of a game with pieces that mazeplay drew. */
bool check_no_lost_pieces(const RgbImage *image, Error *error);
/* Fails if the route of the importer's maze takes a short cut through a pale line. */
bool check_no_faint_walls(Importer *importer);

#endif
