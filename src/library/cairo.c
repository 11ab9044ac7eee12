#include <mazeplay/library.h>
#include <mazeplay/library/cairo.h>

CairoFunctions cairo;

bool cairo_load(Error *error) {
#define ENTRY(name) {"cairo_" #name, &cairo.name},
    static const LibraryFunction functions[] = {CAIRO_FUNCTIONS(ENTRY)};
    return library_load(LIBRARY_FILE("cairo", "2"), "drawing pictures", functions, COUNT(functions),
                        error);
}

bool cairo_check(cairo_status_t status, Error *error) {
    return status == CAIRO_STATUS_SUCCESS ||
           fail(error, "Cairo could not draw the picture: %s", cairo.status_to_string(status));
}

cairo_t *pixel_context_begin(uint32_t *pixels, cairo_format_t format, int width, int height,
                             int stride) {
    cairo_surface_t *surface = cairo.image_surface_create_for_data(
        (unsigned char *)pixels, format, width, height, stride * (int)sizeof *pixels);
    cairo_t *cr = cairo.create(surface);
    cairo.surface_destroy(surface);
    return cr;
}

bool pixel_context_end(cairo_t *cr, Error *error) {
    const bool ok = cairo_check(cairo.status(cr), error);
    cairo.surface_flush(cairo.get_target(cr));
    cairo.destroy(cr);
    return ok;
}

cairo_status_t cairo_append_to_text(void *text, const unsigned char *bytes, unsigned length) {
    text_append(text, (const char *)bytes, length);
    return ((const Text *)text)->failed ? CAIRO_STATUS_NO_MEMORY : CAIRO_STATUS_SUCCESS;
}
