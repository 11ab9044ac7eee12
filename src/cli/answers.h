/* The file that --answers writes beside a maze. */
#ifndef CLI_ANSWERS_H
#define CLI_ANSWERS_H

#include <mazeplay/base.h>

/* Appends `path` with `infix` before its extension. */
void name_with_infix(Text *name, const char *path, const char *infix);
/* maze.png gives maze-answer.png. */
void answer_name(Text *name, const char *maze);

/* Whether one file is the other with a route drawn in, as we write them. It goes by their content,
 * and is false if either cannot be read. Only such a file may be replaced or removed unasked. */
bool is_answer_file(const char *answer, const char *maze);

#endif
