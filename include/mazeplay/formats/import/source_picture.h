/* The picture that a maze was read from. */
#ifndef MAZEPLAY_FORMATS_IMPORT_SOURCE_PICTURE_H
#define MAZEPLAY_FORMATS_IMPORT_SOURCE_PICTURE_H

#include <mazeplay/formats/image/decode.h>
#include <mazeplay/formats/scan.h>

struct SourcePicture {
    ImageFile file;
    Text bytes; /* of the file, if its photo has not been made */
    Placement placement;
    bool is_exact; /* a PNG or PBM of a rectangle on an even grid */
};

#endif
