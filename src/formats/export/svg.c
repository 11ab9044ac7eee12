/* The svg format. Cairo keeps a whole SVG in memory and writes a path as one attribute, which XML
 * parsers refuse if it is huge. So each tile of the picture is an SVG of its own, and their
 * contents are joined under one root. The words are added as <text>, which unlike Cairo's outlines
 * can be searched for and copied. */
#include "maze_image.h"

#include <mazeplay/formats/export/pixel_buffer.h>

#include <string.h>

/* Writes what lies inside the root element. Some versions of Cairo number a group by the surfaces
 * that the process has made, and that id is dropped so that a maze always gives the same file. */
static bool put_contents(FILE *out, const char *svg, Error *error) {
    const char *root = strstr(svg, "<svg"), *from = root ? strchr(root, '>') : NULL,
               *end = from ? strstr(from, "</svg>") : NULL;
    if (!end) return fail(error, "Cairo wrote an SVG with no root element");
    from += 1 + (from[1] == '\n');
    const char *id = strstr(from, " id=\"surface"), *after_id = id ? strchr(id, '>') : NULL;
    if (after_id && after_id < end) {
        fwrite(from, 1, (size_t)(id - from), out);
        from = after_id;
    }
    fwrite(from, 1, (size_t)(end - from), out);
    return true;
}

/* Each tile has an origin of its own, since Cairo's coordinates end at eight million. Its surface
 * has room on every side for what sticks out, which Cairo would otherwise clip. */
static bool put_tile(MazeImage *image, ImageRect tile, void *out, Error *error) {
    const int room = tile.width / 2, left = MAX(0, tile.left - room), top = MAX(0, tile.top - room);
    Text svg = {0};
    cairo_surface_t *surface = cairo.svg_surface_create_for_stream(
        cairo_append_to_text, &svg, tile.width + 2 * room, tile.height + 2 * room);
    cairo_t *cr = cairo.create(surface);
    cairo.translate(cr, -left, -top);
    bool ok = maze_image_draw(image, cr, tile, error) && cairo_check(cairo.status(cr), error);
    cairo.destroy(cr);
    cairo.surface_finish(surface);
    fprintf(out, "<g transform=\"translate(%d %d)\">\n", left, top);
    ok = ok && cairo_check(cairo.surface_status(surface), error) &&
         put_contents(out, text_string(&svg), error);
    fputs("</g>\n", out);
    cairo.surface_destroy(surface);
    text_free(&svg);
    return ok;
}

static void put_escaped(FILE *out, const char *text) {
    for (; *text; text++) fprintf(out, strchr("<>&", *text) ? "&#%d;" : "%c", *text);
}

static void put_label(FILE *out, Point at, double size, const char *label) {
    fprintf(out,
            "<text x=\"%.10g\" y=\"%.10g\" font-family=\"monospace\" font-size=\"%.4g\" "
            "text-anchor=\"middle\" fill=\"#555\">",
            at.x, at.y, size);
    put_escaped(out, label);
    fputs("</text>\n", out);
}

/* An invisible square over each piece gives its name as a tooltip. */
static void put_piece_names(FILE *out, const MazeImage *image) {
    const Pieces *pieces = image->drawing->pieces;
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        const ImageRect cell = maze_image_cell(image, piece->cell);
        fprintf(out,
                "<g class=\"%s\"><title>%s</title><rect x=\"%d\" y=\"%d\" width=\"%d\" "
                "height=\"%d\" fill=\"none\" pointer-events=\"all\"/></g>\n",
                piece->kind->name, piece_name(piece, NULL).text, cell.left, cell.top, cell.width,
                cell.height);
    }
}

/* A character is six tenths as wide as it is high. */
static void put_caption(FILE *out, const ImageLayout *layout, const char *code) {
    const double width = (double)layout->width, size = MIN(MIN(layout->margin * 0.3, width / 45),
                                                           width * 1.55 / (double)strlen(code));
    put_label(out, (Point){width / 2, (double)layout->height - layout->margin * 0.1}, size, code);
}

static void put_hidden_code(FILE *out, const char *code) {
    fputs("<metadata>", out);
    put_escaped(out, code);
    fputs("</metadata>\n", out);
}

/* The picture has a fixed size only if one was asked for. Otherwise it fills what it is put in. */
static void put_root(FILE *out, ImageRect whole, const PictureOptions *options) {
    fprintf(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\"", whole.width,
            whole.height);
    if (options->cell || options->wall)
        fprintf(out, " width=\"%d\" height=\"%d\"", whole.width, whole.height);
    fputs(">\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n", out);
}

bool write_svg(FILE *out, const Drawing *drawing, Error *error) {
    const int floors = drawing->maze->floors;
    MazeImage image = {drawing, DRAW_PAPER, .across = floors};
    if (drawing->layout.width > INT32_MAX / 2)
        return fail(error, "the picture would be too wide; give smaller cells");
    if (!cairo_load(error)) return false;
    put_root(out, maze_image_area(&image), &drawing->doc->picture);
    const bool ok = maze_image_each_tile(&image, put_tile, out, error);
    scene_free(&image.scene);
    if (!ok) return false;
    put_piece_names(out, &image);
    for (int floor = 0; floors > 1 && floor < floors; floor++) {
        const FloorLabel label = maze_image_floor_label(&image, floor);
        put_label(out, label.at, label.size, label.text);
    }
    const char *code = drawing->doc->code;
    if (code && drawing->doc->hides_code) put_hidden_code(out, code);
    else if (code) put_caption(out, &drawing->layout, code);
    fputs("</svg>\n", out);
    return true;
}
