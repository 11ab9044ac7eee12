/* Reads a maze from a picture, and asks the person at the terminal if the picture is unclear. */
#ifndef CLI_QUESTION_H
#define CLI_QUESTION_H

#include "args.h"

#include <mazeplay/formats/import/draft_read.h>

/* Whether the operand is a file, and someone is there to be shown it on a full screen. */
bool can_ask(const Args *args);
/* Fills in the draft and the details, which must be empty, as draft_load_text does. If the person
 * was asked, `answer` then names the flags that give the same result. */
bool read_picture_or_ask(const Args *args, const Text *content, const Observer *observer,
                         Draft *draft, ReadDetails *details, Notice *answer, Error *error);

#endif
