/* Bytes to the lines and keys of a teletype. */
#ifndef UI_TERM_LINE_BUFFER_H
#define UI_TERM_LINE_BUFFER_H

#include <mazeplay/ui/term/line_io.h>

/* {0} is empty. */
typedef struct {
    size_t at, length;
    bool skipping; /* the rest of a line that is too long */
    char bytes[MAX_INPUT_LINE + 2];
} LineBuffer;

/* Where more bytes may be put, and how many. The caller adds what it put to `length`. */
char *line_buffer_space(LineBuffer *typing, size_t *room);
/* False if nothing is whole yet. With `final`, no more of it is coming. */
bool line_buffer_take(LineBuffer *typing, bool keys, bool final, LineInput *typed);

#endif
