/* Reading a game from the content of a file. */
#ifndef MAZEPLAY_FORMATS_IMPORT_DRAFT_READ_H
#define MAZEPLAY_FORMATS_IMPORT_DRAFT_READ_H

#include <mazeplay/engine/rules/draft.h>
#include <mazeplay/formats/image/decode.h>
#include <mazeplay/formats/import.h>
#include <mazeplay/formats/scan/unclear.h>

/* What reading a file gives besides the game. */
typedef struct {
    SourcePicture *picture; /* NULL unless the file is a picture; the caller frees it */
    Notice notice;
    Unclear unclear; /* the cause of an ERROR_UNCLEAR */
} ReadDetails;

/* Opens `picture` if the bytes are one, and otherwise decodes them into `text`. The picture may
 * point into `text`, which the caller frees, also after a failure. */
bool content_decode(const char *bytes, size_t length, ImageFile *picture, Text *text, Error *error);

/* Reads a maze or a board in any format, or a code. `ends` and `details` may be NULL. The caller
 * frees the draft, also after a failure. */
bool draft_read(const char *bytes, size_t length, const Ends *ends, Draft *draft,
                ReadDetails *details, Error *error);

#endif
