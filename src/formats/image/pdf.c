/* PDF through libharu, with the Helvetica that every viewer and printer has. */
#include <mazeplay/formats/image/pdf.h>

#include <hpdf.h>
#include <stdlib.h>
#include <string.h>

#if HPDF_MAJOR_VERSION * 100 + HPDF_MINOR_VERSION < 203
#error "libharu 2.3 or later is needed"
#endif

struct Pdf {
    HPDF_Doc document;
    HPDF_Page *pages, page;
    HPDF_Font fonts[2]; /* plain and bold */
    bool has_path;
    HPDF_STATUS failure;
};

/* PDF has one encoding for text on the page, and another for the title that a viewer shows. Both
 * are Latin-1 plus these characters, to which they give different bytes. */
typedef enum { WIN_ANSI, PDF_DOC } PdfEncoding;
static const char BEYOND_LATIN_1[] = "€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ";
static const char *const BEYOND_LATIN_1_BYTES[] = {
    "\x80\x82\x83\x84\x85\x86\x87\x88\x89\x8a\x8b\x8c\x8e\x91"
    "\x92\x93\x94\x95\x96\x97\x98\x99\x9a\x9b\x9c\x9e\x9f",
    "\xa0\x91\x86\x8c\x83\x81\x82\x1a\x8b\x97\x88\x96\x99\x8f"
    "\x90\x8d\x8e\x80\x85\x84\x1f\x92\x9d\x89\x9c\x9e\x98"};

/* 0 if the encoding lacks the character. */
static char byte_for(uint32_t character, PdfEncoding encoding) {
    if (character == 0xa0) return ' ';
    if ((character >= ' ' && character < 0x7f) || (character > 0xa0 && character <= 0xff))
        return (char)character;
    const char *at = BEYOND_LATIN_1, *const end = at + sizeof BEYOND_LATIN_1 - 1;
    for (size_t i = 0; at < end; i++)
        if (utf8_next(&at, end) == character) return BEYOND_LATIN_1_BYTES[encoding][i];
    return '\0';
}

typedef struct {
    char bytes[PDF_MAX_TEXT + 1];
} Encoded;

static Encoded encode(const char *text, PdfEncoding encoding) {
    Encoded encoded = {""};
    const char *const end = text + strlen(text);
    for (size_t i = 0; text < end && i < PDF_MAX_TEXT; i++)
        encoded.bytes[i] = byte_for(utf8_next(&text, end), encoding);
    return encoded;
}

bool pdf_check_text(const char *text, Error *error) {
    for (const char *const end = text + strlen(text); text < end;) {
        const char *from = text;
        const uint32_t character = utf8_next(&text, end);
        if (character == REPLACEMENT_CHARACTER) return fail(error, "it is not UTF-8");
        if (!byte_for(character, WIN_ANSI))
            return fail(error,
                        "the font lacks '%.*s' (U+%04X); it has the letters of Western Europe",
                        (int)(text - from), from, (unsigned)character);
    }
    return true;
}

static void HPDF_STDCALL on_error(HPDF_STATUS failure, HPDF_STATUS detail, void *context) {
    Pdf *pdf = context;
    (void)detail;
    if (!pdf->failure) pdf->failure = failure;
}

static bool check_status(const Pdf *pdf, Error *error) {
    if (!pdf->document || pdf->failure == HPDF_FAILD_TO_ALLOC_MEM)
        return fail(error, "out of memory");
    return !pdf->failure || fail(error, "libharu could not make the PDF: its error 0x%04lx",
                                 (unsigned long)pdf->failure);
}

static void set_up(Pdf *pdf, int pages, double width, double height, const char *title) {
    HPDF_SetCompressionMode(pdf->document, HPDF_COMP_ALL);
    HPDF_SetInfoAttr(pdf->document, HPDF_INFO_CREATOR, "mazeplay");
    if (title) HPDF_SetInfoAttr(pdf->document, HPDF_INFO_TITLE, encode(title, PDF_DOC).bytes);
    pdf->fonts[0] = HPDF_GetFont(pdf->document, "Helvetica", "WinAnsiEncoding");
    pdf->fonts[1] = HPDF_GetFont(pdf->document, "Helvetica-Bold", "WinAnsiEncoding");
    for (int i = 0; i < pages && !pdf->failure; i++) {
        pdf->page = pdf->pages[i] = HPDF_AddPage(pdf->document);
        HPDF_Page_SetWidth(pdf->page, (float)width);
        HPDF_Page_SetHeight(pdf->page, (float)height);
        /* Moves the origin to the top. PDF's y points up, so every y below is negated. */
        HPDF_Page_Concat(pdf->page, 1, 0, 0, 1, 0, (float)height);
    }
}

Pdf *pdf_open(int pages, double width, double height, const char *title, Error *error) {
    Pdf *pdf = allocate(1, sizeof *pdf, error);
    if (!pdf) return NULL;
    if ((pdf->pages = allocate((size_t)pages, sizeof(HPDF_Page), error)) &&
        (pdf->document = HPDF_New(on_error, pdf)))
        set_up(pdf, pages, width, height, title);
    if (check_status(pdf, error)) return pdf;
    pdf_close(pdf, NULL, error);
    return NULL;
}

void pdf_set_keywords(Pdf *pdf, const char *ascii) {
    HPDF_SetInfoAttr(pdf->document, HPDF_INFO_KEYWORDS, ascii);
}

void pdf_select_page(Pdf *pdf, int page) {
    pdf->page = pdf->pages[page];
}

static void copy_out(Pdf *pdf, FILE *out) {
    HPDF_SaveToStream(pdf->document);
    for (HPDF_UINT32 left = HPDF_GetStreamSize(pdf->document), size; left && !pdf->failure;
         left -= size) {
        HPDF_BYTE block[4096];
        size = MIN(left, (HPDF_UINT32)sizeof block);
        const HPDF_STATUS status = HPDF_ReadFromStream(pdf->document, block, &size);
        if (!size) on_error(status ? status : HPDF_STREAM_EOF, 0, pdf);
        fwrite(block, 1, size, out);
    }
}

bool pdf_close(Pdf *pdf, FILE *out, Error *error) {
    if (out && !pdf->failure) copy_out(pdf, out);
    const bool ok = out && check_status(pdf, error);
    if (pdf->document) HPDF_Free(pdf->document);
    free(pdf->pages);
    free(pdf);
    return ok;
}

void pdf_push_transform(Pdf *pdf, double x, double y, double scale, unsigned quarter_turns) {
    static const float cosines[] = {1, 0, -1, 0};
    const float along = (float)scale * cosines[quarter_turns % 4],
                aside = (float)scale * cosines[(quarter_turns + 3) % 4];
    HPDF_Page_GSave(pdf->page);
    HPDF_Page_Concat(pdf->page, along, -aside, aside, along, (float)x, (float)-y);
}

void pdf_pop_transform(Pdf *pdf) {
    HPDF_Page_GRestore(pdf->page);
}

void pdf_begin_stroke(Pdf *pdf, double grey, double width, bool round) {
    HPDF_Page_SetGrayStroke(pdf->page, (float)grey);
    HPDF_Page_SetLineWidth(pdf->page, (float)width);
    /* libharu renamed the square cap in 2.4, but it has always come after the round one. */
    HPDF_Page_SetLineCap(pdf->page, (HPDF_LineCap)(HPDF_ROUND_END + !round));
    HPDF_Page_SetLineJoin(pdf->page, HPDF_ROUND_JOIN);
}

void pdf_begin_fill(Pdf *pdf, double grey) {
    HPDF_Page_SetGrayFill(pdf->page, (float)grey);
}

void pdf_path_to(Pdf *pdf, double x, double y, bool drawn) {
    (drawn ? HPDF_Page_LineTo : HPDF_Page_MoveTo)(pdf->page, (float)x, (float)-y);
    pdf->has_path = true;
}

void pdf_disc(Pdf *pdf, double x, double y, double radius) {
    HPDF_Page_Circle(pdf->page, (float)x, (float)-y, (float)radius);
    pdf->has_path = true;
}

void pdf_stroke(Pdf *pdf) {
    if (pdf->has_path) HPDF_Page_Stroke(pdf->page);
    pdf->has_path = false;
}

void pdf_fill(Pdf *pdf) {
    if (pdf->has_path) HPDF_Page_Fill(pdf->page);
    pdf->has_path = false;
}

double pdf_text_width(const Pdf *pdf, PdfFont font, const char *text) {
    const Encoded encoded = encode(text, WIN_ANSI);
    const HPDF_TextWidth measure = HPDF_Font_TextWidth(
        pdf->fonts[font.bold], (const HPDF_BYTE *)encoded.bytes, (HPDF_UINT)strlen(encoded.bytes));
    return measure.width * font.size / 1000;
}

void pdf_text(Pdf *pdf, PdfFont font, double x, double y, double align, const char *text) {
    pdf_begin_fill(pdf, font.grey);
    HPDF_Page_BeginText(pdf->page);
    HPDF_Page_SetFontAndSize(pdf->page, pdf->fonts[font.bold], (float)font.size);
    HPDF_Page_TextOut(pdf->page, (float)(x - align * pdf_text_width(pdf, font, text)), (float)-y,
                      encode(text, WIN_ANSI).bytes);
    HPDF_Page_EndText(pdf->page);
}
