/* The table of formats. */
#ifndef PICTURE_FORMATS_H
#define PICTURE_FORMATS_H

#include "decoder.h"

#include <mazeplay/formats/image/decode.h>

/* With the decoder of its format. */
bool picture_decode(const PictureFile *picture, const Sink *sink, Error *error);

#endif
