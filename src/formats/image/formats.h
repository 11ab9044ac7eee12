/* The table of formats. */
#ifndef FORMATS_IMAGE_FORMATS_H
#define FORMATS_IMAGE_FORMATS_H

#include "decoder.h"

#include <mazeplay/formats/image/decode.h>

/* With the decoder of its format. */
bool image_decode(const ImageFile *picture, const PixelSink *sink, Error *error);

#endif
