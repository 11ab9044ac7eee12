/* Loads a shared library on first use. */
#ifndef FORMATS_DRAW_LIBRARY_H
#define FORMATS_DRAW_LIBRARY_H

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

/* The library stays loaded until the process ends. */
bool library_load(const char *file, const LibraryFunction *functions, size_t count, Error *error);

#endif
