/* The pdf format: one maze on one page. */
#include "drawing.h"
#include "pdf.h"

#include <inttypes.h>

bool write_pdf(FILE *out, const Drawing *drawing, Error *error) {
    static const MazeLook look = {DRAW_INK,      INK_BLACK,      INK_PALE,      .wall_share = 0.1,
                                  .max_wall = 3, .max_cell = 48, .max_route = 8};
    static const double font_size = 8.5;
    const MazeDocument *doc = drawing->doc;
    const PaperSize *paper = doc->paper ? doc->paper : PAPER_SIZES;
    PdfBox box = pdf_page_box(paper, 1);
    Pdf pdf;
    char keyword[64];
    PRINT(keyword, PDF_MAZE_KEYWORD "%016" PRIx64, document_id(doc));
    /* The page may break a long code or leave it out, and it is needed whole to tell a game from a
     * bare maze when the file is read. */
    const PdfInfo info = {.keywords = keyword, .subject = doc->code};
    if (!pdf_open(&pdf, out, paper, info, error)) return false;
    if (!doc->hides_code) pdf_draw_code(pdf.cr, doc->code, font_size, &box);
    pdf_draw_legend(pdf.cr, doc, look.style, true, font_size, &box);
    return pdf_close(&pdf, pdf_draw_maze(pdf.cr, doc, &look, box, error), error);
}
