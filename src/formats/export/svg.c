/* The svg format, and its vector back end. */
#include "vector.h"

#include <inttypes.h>
#include <string.h>

/* Paths are split and their lines are broken, because XML parsers refuse an attribute of ten
 * megabytes, and libxml2 also refuses a long run of large ones. */
enum { SEGMENTS_PER_PATH = 2000, SEGMENTS_PER_LINE = 40 };

static const char *const COLOURS[VEC_COLOURS] = {
    "#111",    SVG_ROUTE_COLOUR, "#1f9d55", "#e8442e", "#9b5de5", "#d97f06", "#0aa3c2",
    "#c2185b", "#cdeefb",        "#8a5a2b", "#2f6f4f", "#555",    "#fff"};

typedef struct {
    FILE *out;
    VectorColour colour;
    double width;
    Point at;
    int segments;
} Svg;

static void begin_path(void *context, VectorColour colour, double width) {
    Svg *svg = context;
    *svg = (Svg){svg->out, colour, width, svg->at, 0};
    fprintf(svg->out,
            "<path fill=\"none\" stroke=\"%s\" stroke-width=\"%.10g\" stroke-linecap=\"%s\" d=\"",
            COLOURS[colour], width,
            colour == VEC_WALL ? "square" : "round\" stroke-linejoin=\"round");
}

static void end_path(void *context) {
    fputs("\"/>\n", ((Svg *)context)->out);
}

static void path_to(void *context, Point to, bool drawn) {
    Svg *svg = context;
    const Point from = svg->at;
    if (svg->segments == SEGMENTS_PER_PATH) {
        end_path(svg);
        begin_path(svg, svg->colour, svg->width);
        if (drawn) fprintf(svg->out, "M%.10g %.10g", from.x, from.y);
    }
    /* Walls use the relative commands h and v, which keep the file small. */
    if (!drawn || svg->colour != VEC_WALL)
        fprintf(svg->out, "%c%.10g %.10g", drawn ? 'L' : 'M', to.x, to.y);
    else fprintf(svg->out, "%c%.8g", to.x > from.x ? 'h' : 'v', (to.x - from.x) + (to.y - from.y));
    if (drawn && ++svg->segments % SEGMENTS_PER_LINE == 0) putc('\n', svg->out);
    svg->at = to;
}

static void add_symbol(void *context, const VectorSymbol *symbol, Point at, double size,
                       unsigned quarter_turns) {
    FILE *out = ((Svg *)context)->out;
    const int r = symbol->radius;
    fprintf(out,
            "<path fill=\"%s\" transform=\"translate(%.10g %.10g) scale(%.4g) rotate(%u)\" d=\"%s",
            COLOURS[symbol->colour], at.x, at.y, size / 100, quarter_turns * 90,
            symbol->polygons ? symbol->polygons : "");
    /* The disc runs clockwise like the polygons, so that no hole appears where they overlap. */
    if (r)
        fprintf(out, "M%d 0a%d %d 0 1 1 %d 0a%d %d 0 1 1 %d 0z", symbol->disc_x - r, r, r, 2 * r, r,
                r, -2 * r);
    fputs("\"/>\n", out);
}

static void add_label(void *context, Point at, double size, VectorColour colour,
                      const char *label) {
    FILE *out = ((Svg *)context)->out;
    fprintf(out,
            "<text x=\"%.10g\" y=\"%.10g\" font-family=\"monospace\" font-size=\"%.4g\" "
            "text-anchor=\"middle\" fill=\"%s\">",
            at.x, at.y, size, COLOURS[colour]);
    for (; *label; label++)
        fprintf(out, *label == '<' || *label == '>' || *label == '&' ? "&#%d;" : "%c", *label);
    fputs("</text>\n", out);
}

static void group_piece(void *context, const Piece *piece) {
    FILE *out = ((Svg *)context)->out;
    if (piece)
        fprintf(out, "<g class=\"%s\"><title>%s</title>\n", piece->kind->name,
                piece_name(piece, NULL).text);
    else fputs("</g>\n", out);
}

/* A character is six tenths as wide as it is high. */
static void add_caption(Svg *svg, const ImageLayout *layout, const char *code) {
    const double width = (double)layout->width, size = MIN(MIN(layout->margin * 0.3, width / 45),
                                                           width * 1.55 / (double)strlen(code));
    add_label(svg, (Point){width / 2, (double)layout->height - layout->margin * 0.1}, size,
              VEC_LABEL, code);
}

bool write_svg(FILE *out, const Drawing *drawing, Error *error) {
    Svg svg = {.out = out};
    const VectorBackend backend = {&svg,       begin_path, path_to,    end_path,
                                   add_symbol, add_label,  group_piece};
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %" PRId64 " %" PRId64 "\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            drawing->layout.width, drawing->layout.height);
    if (!vector_draw_maze(&backend, drawing, drawing->maze->floors, error)) return false;
    if (drawing->doc->code) add_caption(&svg, &drawing->layout, drawing->doc->code);
    fputs("</svg>\n", out);
    return true;
}
