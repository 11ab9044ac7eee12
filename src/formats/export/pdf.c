/* The sizes of paper, and opening and closing Cairo's PDF surface. */
#include "pdf.h"

#include <mazeplay/formats/image.h>

/* 43 points are 15 mm, twice what office printers leave blank. The small sizes have half an inch,
 * and at the binding three quarters, which printers of books ask for at up to 700 pages. */
const PaperSize PAPER_SIZES[PAPER_COUNT] = {{"a4", 595.276, 841.89, 43, 43},
                                            {"letter", 612, 792, 43, 43},
                                            {"a5", 419.528, 595.276, 36, 54},
                                            {"6x9", 432, 648, 36, 54}};

PdfBox pdf_page_box(const PaperSize *paper, int page) {
    return (PdfBox){page % 2 ? paper->inner_margin : paper->margin, paper->margin,
                    paper->width - paper->margin - paper->inner_margin,
                    paper->height - 2 * paper->margin};
}

static cairo_status_t write_bytes(void *context, const unsigned char *bytes, unsigned length) {
    const Pdf *pdf = context;
    if (!pdf->out) return CAIRO_STATUS_WRITE_ERROR;
    fwrite(bytes, 1, length, pdf->out);
    return CAIRO_STATUS_SUCCESS;
}

bool pdf_open(Pdf *pdf, FILE *out, const PaperSize *paper, PdfInfo info, Error *error) {
    *pdf = (Pdf){.out = out};
    if (!fonts_load(error)) return false;
    cairo_surface_t *surface =
        cairo.pdf_surface_create_for_stream(write_bytes, pdf, paper->width, paper->height);
    /* In later versions the keywords may be compressed, and PDF_MAZE_KEYWORD would not be found. */
    cairo.pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
    /* Cairo would put in the time, and the same book must always give the same bytes. */
    cairo.pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "1970-01-01T00:00:00Z");
    cairo.pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, PDF_CREATOR);
    if (info.title) cairo.pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, info.title);
    if (info.author)
        cairo.pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_AUTHOR, info.author);
    if (info.keywords)
        cairo.pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_KEYWORDS, info.keywords);
    if (info.subject)
        cairo.pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_SUBJECT, info.subject);
    pdf->cr = cairo.create(surface);
    cairo.surface_destroy(surface);
    return cairo_check(cairo.status(pdf->cr), error) || pdf_close(pdf, false, error);
}

bool pdf_close(Pdf *pdf, bool ok, Error *error) {
    cairo_surface_t *surface = cairo.get_target(pdf->cr);
    ok = ok && cairo_check(cairo.status(pdf->cr), error);
    if (!ok) pdf->out = NULL;
    cairo.surface_finish(surface);
    ok = ok && cairo_check(cairo.surface_status(surface), error);
    cairo.destroy(pdf->cr);
    return ok;
}
