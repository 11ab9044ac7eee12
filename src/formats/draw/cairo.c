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

bool cairo_check(cairo_status_t status, Error *error) {
    return status == CAIRO_STATUS_SUCCESS ||
           fail(error, "Cairo could not draw the picture: %s", cairo.status_to_string(status));
}
