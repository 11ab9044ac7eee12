/* Cuts the input of line_io.c into lines and keys. A typed word and single keys are the same
 * bytes, so a line that arrives whole is taken as a line, and anything else as keys. */
#ifndef UI_TERM_LINE_BUFFER_H
#define UI_TERM_LINE_BUFFER_H

#include <mazeplay/ui/term/line_io.h>

/* {0} is empty. */
typedef struct {
    size_t at, length;
    bool skipping; /* the rest of a line that is too long is being dropped */
    char bytes[MAX_INPUT_LINE + 2];
} LineBuffer;

/* Returns where more bytes may be put, and how many in `*space`. The caller adds their number to
 * `length`. */
char *line_buffer_space(LineBuffer *buffer, size_t *space);
/* False if no line or key is complete yet. `final` says that no more bytes of it are coming. */
bool line_buffer_take(LineBuffer *buffer, bool keys, bool final, LineInput *input);

#endif
