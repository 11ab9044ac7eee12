/* Decodes SVG, through librsvg. It is not told where the file came from, and then follows no
 * reference to another file or to the network. */
#include "vector.h"

#include <mazeplay/library.h>

#include <librsvg/rsvg.h>
#include <string.h>

// clang-format off
#define RSVG_FUNCTIONS(X)                                                                          \
    X(get_geometry_for_layer)                                                                      \
    X(get_intrinsic_dimensions)                                                                    \
    X(new_from_data)                                                                               \
    X(render_document)                                                                             \
    X(set_dpi)
// clang-format on

static struct {
#define RSVG_MEMBER(name) __typeof__(rsvg_handle_##name) *(name);
    RSVG_FUNCTIONS(RSVG_MEMBER)
    __typeof__(g_object_unref) *unref;
    __typeof__(g_error_free) *error_free;
} rsvg;

typedef struct {
    RsvgHandle *handle;
    RsvgRectangle viewport;
} Svg;

static bool rsvg_load(Error *error) {
#define ENTRY(name) {"rsvg_handle_" #name, &rsvg.name},
    static const LibraryFunction functions[] = {
        {"g_object_unref", &rsvg.unref}, {"g_error_free", &rsvg.error_free}, RSVG_FUNCTIONS(ENTRY)};
    return library_load(LIBRARY_FILE("rsvg-2", "2"), "reading SVG", functions, COUNT(functions),
                        error);
}

/* Frees `cause`. */
static bool fail_svg(GError *cause, Error *error) {
    error_set(error, "the SVG is damaged or cut short: %.*s", (int)strcspn(cause->message, "\n"),
              cause->message);
    rsvg.error_free(cause);
    return false;
}

/* The drawing is fitted into the viewport, so only the proportions matter, and not the unit. */
static bool find_viewport(Svg *svg, Error *error) {
    gboolean has_width, has_height, has_view_box;
    RsvgLength width, height;
    RsvgRectangle box;
    GError *cause = NULL;
    rsvg.get_intrinsic_dimensions(svg->handle, &has_width, &width, &has_height, &height,
                                  &has_view_box, &box);
    if (has_view_box) svg->viewport = (RsvgRectangle){0, 0, box.width, box.height};
    else if (has_width && has_height && width.unit != RSVG_UNIT_PERCENT &&
             height.unit != RSVG_UNIT_PERCENT)
        svg->viewport = (RsvgRectangle){0, 0, width.length, height.length};
    /* A browser shows an SVG with no size as far as the window goes. All that it draws is taken. */
    else if (rsvg.get_geometry_for_layer(svg->handle, NULL, &(RsvgRectangle){0, 0, 100, 100}, &box,
                                         NULL, &cause))
        svg->viewport = (RsvgRectangle){0, 0, box.x + box.width, box.y + box.height};
    else return fail_svg(cause, error);
    return true;
}

static bool draw(void *context, cairo_t *cr, Error *error) {
    const Svg *svg = context;
    GError *cause = NULL;
    return rsvg.render_document(svg->handle, cr, &svg->viewport, &cause) || fail_svg(cause, error);
}

bool decode_svg(const uint8_t *bytes, size_t length, const PixelSink *sink, Error *error) {
    enum { BROWSER_DPI = 96 };
    if (!rsvg_load(error)) return false;
    GError *cause = NULL;
    Svg svg = {.handle = rsvg.new_from_data(bytes, length, &cause)};
    if (!svg.handle) return fail_svg(cause, error);
    rsvg.set_dpi(svg.handle, BROWSER_DPI);
    const bool ok =
        find_viewport(&svg, error) &&
        vector_render(&(VectorDrawing){"SVG", svg.viewport.width, svg.viewport.height, draw, &svg},
                      sink, error);
    rsvg.unref(svg.handle);
    return ok;
}

/* librsvg gives out no text, so all that stands between the tags is taken. */
bool svg_captions(const ImageFile *file, Captions *captions, Error *error) {
    const char *const end = file->bytes + file->length;
    for (const char *from = file->bytes, *to; (from = memchr(from, '>', (size_t)(end - from))) &&
                                              (to = memchr(from, '<', (size_t)(end - from)));
         from = to) {
        text_append(&captions->words, from + 1, (size_t)(to - from - 1));
        text_add(&captions->words, "\n");
    }
    return text_ok(&captions->words, error);
}
