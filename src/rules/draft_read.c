/* A draft from the content of a file. */
#include <mazeplay/rules/draft.h>

#include <stdlib.h>
#include <string.h>

bool draft_read(const char *bytes, size_t length, const Ends *ends, Draft *draft, Error *error) {
    *draft = (Draft){0};
    return maze_read(bytes, length, ends, &draft->maze, error);
}
