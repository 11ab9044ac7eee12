/* The picture that a maze was imported from, kept so that the route can be drawn on it. */
#ifndef MAZEPLAY_FORMATS_IMPORT_SOURCE_PICTURE_H
#define MAZEPLAY_FORMATS_IMPORT_SOURCE_PICTURE_H

#include <mazeplay/formats/image/decode.h>
#include <mazeplay/formats/scan.h>

struct SourcePicture {
    ImageFile file;
    Text bytes; /* a copy of the file, unless it has been decoded to RGB already */
    Placement placement;
    /* By default a solution gets a new drawing and no overlay: mazeplay drew this picture itself,
     * or it is too large to decode to RGB. */
    bool redraw;
};

#endif
