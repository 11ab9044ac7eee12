/* The answer file that --answers writes beside a maze: its name, and how to recognise one. */
#ifndef CLI_ANSWERS_H
#define CLI_ANSWERS_H

#include <mazeplay/base.h>

/* Appends `path` to `name`, with `infix` put in before the extension. */
void name_with_infix(Text *name, const char *path, const char *infix);
/* maze.png gives maze-answer.png. */
void answer_name(Text *name, const char *maze);

/* Whether the file `answer` is the file `maze` with a route drawn in, as mazeplay writes them.
 * Returns false if either cannot be read. The test looks only at the contents, so there is no
 * record that could fall out of date. Only such a file may be replaced or removed unasked. */
bool is_answer_file(const char *answer, const char *maze);

#endif
