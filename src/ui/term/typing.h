/* Bytes to the lines and keys of a teletype. */
#ifndef TERM_TYPING_H
#define TERM_TYPING_H

#include <mazeplay/ui/term/teletype.h>

/* {0} is empty. */
typedef struct {
    size_t at, length;
    bool skipping; /* the rest of a line that is too long */
    char bytes[LONGEST_LINE + 2];
} Typing;

/* Where more bytes may be put, and how many. The caller adds what it put to `length`. */
char *typing_room(Typing *typing, size_t *room);
/* False if nothing is whole yet. With `final`, no more of it is coming. */
bool typing_take(Typing *typing, bool keys, bool final, Typed *typed);

#endif
