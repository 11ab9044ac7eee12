/* Opens and closes Cairo's PDF surface. */
#include "pdf.h"

#include <mazeplay/formats/export/pixel_buffer.h>

static cairo_status_t write_bytes(void *out, const unsigned char *bytes, unsigned length) {
    fwrite(bytes, 1, length, out);
    return CAIRO_STATUS_SUCCESS;
}

cairo_t *pdf_open(FILE *out, const PaperSize *paper, const char *title, const char *keywords,
                  Error *error) {
    if (!fonts_load(error)) return NULL;
    cairo_surface_t *surface =
        cairo.pdf_surface_create_for_stream(write_bytes, out, paper->width, paper->height);
    /* In later versions the keywords may be compressed, and PDF_MAZE_KEYWORD would not be found. */
    cairo.pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    /* Cairo would put in the time, and the same book must always give the same bytes. */
    cairo.pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo.pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "mazeplay");
    if (title) cairo.pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    if (keywords) cairo.pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_KEYWORDS, keywords);
    cairo_t *cr = cairo.create(surface);
    cairo.surface_destroy(surface);
    if (cairo_check(cairo.status(cr), error)) return cr;
    cairo.destroy(cr);
    return NULL;
}

bool pdf_close(cairo_t *cr, bool ok, Error *error) {
    cairo_surface_t *surface = cairo.get_target(cr);
    ok = ok && cairo_check(cairo.status(cr), error);
    cairo.surface_finish(surface);
    ok = ok && cairo_check(cairo.surface_status(surface), error);
    cairo.destroy(cr);
    return ok;
}
