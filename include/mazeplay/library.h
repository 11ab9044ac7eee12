/* Loads a shared library on first use, which keeps heavy ones out of the start of a game. */
#ifndef MAZEPLAY_LIBRARY_H
#define MAZEPLAY_LIBRARY_H

#include <mazeplay/base.h>

#ifdef __APPLE__
#define LIBRARY_FILE(name, version) "lib" name "." version ".dylib"
#else
#define LIBRARY_FILE(name, version) "lib" name ".so." version
#endif

typedef struct {
    const char *name;
    void *pointer; /* to the function pointer that gets its address */
} LibraryFunction;

/* The function pointers must start as NULL. The library stays loaded until the process ends, and
 * later calls do nothing. `purpose` says what needs it, for the error: "drawing pictures". */
bool library_load(const char *file, const char *purpose, const LibraryFunction *functions,
                  size_t count, Error *error);

#endif
