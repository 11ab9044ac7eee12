/* Decoding an image of any format. */
#ifndef FORMATS_IMAGE_FORMATS_H
#define FORMATS_IMAGE_FORMATS_H

#include "decoder.h"

#include <mazeplay/formats/image/decode.h>

bool image_decode(const ImageFile *file, const PixelSink *sink, Error *error);

#endif
