/* Decodes the first page of a PDF, through Poppler. */
#include "vector.h"

#include <mazeplay/library.h>

#include <fcntl.h>
#include <poppler.h>
#include <string.h>
#include <unistd.h>

// clang-format off
#define POPPLER_FUNCTIONS(X)                                                                       \
    X(poppler_, document_get_creator)                                                              \
    X(poppler_, document_get_keywords)                                                             \
    X(poppler_, document_get_page)                                                                 \
    X(poppler_, document_get_n_pages)                                                              \
    X(poppler_, document_get_subject)                                                              \
    X(poppler_, document_new_from_bytes)                                                           \
    X(poppler_, error_quark)                                                                       \
    X(poppler_, page_get_size)                                                                     \
    X(poppler_, page_get_text)                                                                     \
    X(poppler_, page_render)                                                                       \
    X(g_, bytes_new_static)                                                                        \
    X(g_, bytes_unref)                                                                             \
    X(g_, error_free)                                                                              \
    X(g_, free)                                                                                    \
    X(g_, object_unref)
// clang-format on

static struct {
#define POPPLER_MEMBER(prefix, name) __typeof__(prefix##name) *(name);
    POPPLER_FUNCTIONS(POPPLER_MEMBER)
} poppler;

typedef struct {
    PopplerDocument *document;
    PopplerPage *page;
} Pdf;

static bool poppler_load(Error *error) {
#define ENTRY(prefix, name) {#prefix #name, &poppler.name},
    static const LibraryFunction functions[] = {POPPLER_FUNCTIONS(ENTRY)};
    return library_load(LIBRARY_FILE("poppler-glib", "8"), "reading PDF", functions,
                        COUNT(functions), error);
}

/* It borrows `bytes`. Only after a success is there something to close. */
static bool open_first_page(Pdf *pdf, const void *bytes, size_t length, Error *error) {
    if (!poppler_load(error)) return false;
    GError *cause = NULL;
    GBytes *content = poppler.bytes_new_static(bytes, length);
    pdf->document = poppler.document_new_from_bytes(content, NULL, &cause);
    poppler.bytes_unref(content);
    if (!pdf->document) {
        const bool locked = cause && cause->domain == poppler.error_quark() &&
                            cause->code == POPPLER_ERROR_ENCRYPTED;
        if (cause) poppler.error_free(cause);
        return fail(error, locked ? "the PDF needs a password; save a copy that has none"
                                  : "the PDF is damaged or cut short");
    }
    if (poppler.document_get_n_pages(pdf->document) > 0 &&
        (pdf->page = poppler.document_get_page(pdf->document, 0)))
        return true;
    poppler.object_unref(pdf->document);
    return fail(error, "the PDF has no page that can be read");
}

static void close_pdf(const Pdf *pdf) {
    poppler.object_unref(pdf->page);
    poppler.object_unref(pdf->document);
}

/* Poppler prints straight to stderr if a font is damaged, and has no setting to stop that. */
static bool draw(void *page, cairo_t *cr, Error *error) {
    (void)error;
    const int saved = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0),
              nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    const bool silenced = saved >= 0 && nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;
    poppler.page_render(page, cr);
    if (silenced) dup2(saved, STDERR_FILENO);
    if (saved >= 0) close(saved);
    if (nowhere >= 0) close(nowhere);
    return true;
}

bool decode_pdf(const uint8_t *bytes, size_t length, const PixelSink *sink, Error *error) {
    Pdf pdf;
    if (!open_first_page(&pdf, bytes, length, error)) return false;
    VectorDrawing drawing = {"PDF's first page", .draw = draw, .context = pdf.page};
    poppler.page_get_size(pdf.page, &drawing.width, &drawing.height);
    const bool ok = pdf_check_streams(bytes, length, error) && vector_render(&drawing, sink, error);
    close_pdf(&pdf);
    return ok;
}

/* Our single pages have a keyword, and our books have none. */
static bool is_our_book(PopplerDocument *document) {
    char *creator = poppler.document_get_creator(document),
         *keywords = poppler.document_get_keywords(document);
    const bool is_book = creator && strcmp(creator, PDF_CREATOR) == 0 && !keywords;
    poppler.free(creator);
    poppler.free(keywords);
    return is_book;
}

bool pdf_captions(const ImageFile *file, Captions *captions, Error *error) {
    Pdf pdf;
    if (!open_first_page(&pdf, file->bytes, file->length, error)) return false;
    captions->is_our_book = is_our_book(pdf.document);
    char *const texts[] = {poppler.document_get_subject(pdf.document),
                           poppler.page_get_text(pdf.page)};
    for (size_t i = 0; i < COUNT(texts); i++) {
        if (texts[i]) text_addf(&captions->words, "%s\n", texts[i]);
        poppler.free(texts[i]);
    }
    close_pdf(&pdf);
    return text_ok(&captions->words, error);
}
