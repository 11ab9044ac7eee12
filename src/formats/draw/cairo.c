#include "library.h"

#include <mazeplay/formats/draw/cairo.h>

CairoFunctions cairo;

bool cairo_load(Error *error) {
#define ENTRY(name) {"cairo_" #name, &cairo.name},
    static const LibraryFunction functions[] = {CAIRO_FUNCTIONS(ENTRY)};
    static bool loaded;
    if (!loaded)
        loaded = library_load(LIBRARY_FILE("cairo", "2"), functions, COUNT(functions), error);
    return loaded;
}
