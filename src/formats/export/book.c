/* Puts the parts of a book together. */
#include "book.h"

bool book_check_texts(const BoardTexts *texts, Error *error) {
    static const char *const names[] = {"name", "author", "text", "idea"};
    const char *const all[] = {texts->title, texts->author, texts->note, texts->idea};
    for (size_t i = 0; i < COUNT(all); i++)
        if (!fonts_check(all[i], error))
            return fail_at(error, "its %s cannot be printed", names[i]);
    return true;
}

bool book_write(FILE *out, const BookSettings *settings, const BookEntry *entries, int count,
                const Observer *observer, int *pages, Error *error) {
    const PdfInfo info = {.title = settings->title,
                          .author = *settings->author ? settings->author : NULL};
    Pdf pdf;
    if (!pdf_open(&pdf, out, settings->paper, info, error)) return false;
    Book book = {settings, entries, count, observer, pdf.cr, .pages = 0};
    const bool ok =
        (!settings->cover || (book_draw_cover(&book, error) && book_draw_rules(&book, error))) &&
        book_draw_mazes(&book, error) && (!settings->answers || book_draw_answers(&book, error));
    *pages = book.pages;
    return pdf_close(&pdf, ok, error);
}
