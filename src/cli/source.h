/* Which game a command is about. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "request.h"

/* What MAZE or the options name: a recipe, whose size may still be 0, or else a file. */
bool request_source(const Request *request, Recipe *recipe, const char **file, Error *error);
/* Gives a recipe with no size the one that fits 80 columns. */
void use_print_size(Recipe *recipe);

typedef struct {
    Maze maze;
    Code code; /* empty for a drawn maze */
} Subject;
/* The caller frees the maze, also after a failure. */
bool maze_load(const char *path, const Ends *ends, const Observer *observer, Maze *maze,
               Error *error);
bool subject_load(const Request *request, Subject *subject, Error *error);

#endif
