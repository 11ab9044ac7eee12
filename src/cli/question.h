/* Reads a maze from a picture, and asks the person at the terminal if the picture is unclear. */
#ifndef CLI_QUESTION_H
#define CLI_QUESTION_H

#include "game_source.h"

/* Whether the operand is a file, and someone is there to be shown it on a full screen. */
bool can_ask(const Args *args);
/* Fills in the source's draft and details, as draft_load_text does. If the person was asked,
 * `answer` then names the flags that give the same result. */
bool read_picture_or_ask(const Args *args, const Text *content, const Observer *observer,
                         GameSource *source, Notice *answer, Error *error);

#endif
