#include "drawing.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    double x, y;
} Point;

static double middle_of(const Page *page, int dot) {
    return (page_offset(page, dot) + page_offset(page, dot + 1)) / 2.0;
}

static int floor_left(const Page *page, int z) {
    return page->margin + z * (page->floor_width + page->margin);
}

static Point point_of(const Page *page, Place dot) {
    return (Point){floor_left(page, dot.z) + middle_of(page, dot.x),
                   page->margin + middle_of(page, dot.y)};
}

static Point cell_point(const Page *page, const Maze *maze, Cell cell) {
    const Place at = maze_place(maze, cell);
    return point_of(page, (Place){lattice_centre(maze, at.x), lattice_centre(maze, at.y), at.z});
}

/* Some viewers draw nothing at all for a stroke of no length. */
static const double LEAST_STROKE = 0.05;

/* Each run of wall along a line of the lattice is one stroke. */
static void write_runs(FILE *out, const Drawing *drawing, const Page *page, int line, int z,
                       bool upright) {
    const int length = upright ? drawing->rows : drawing->columns;
    for (int i = 0, from = 0; i <= length; i++) {
        if (i < length &&
            page_dot(page, drawing, upright ? line : i, upright ? i : line, z) == DOT_WALL)
            continue;
        /* A lone dot is drawn once, by the level stroke, unless an upright one covers it. */
        const bool covered =
            i - from == 1 && (upright || lattice_is_wall(drawing->maze, from, line + 1, z));
        if (i > from && !(covered && (upright || !drawing->maze->tiles))) {
            const Point at =
                point_of(page, (Place){upright ? line : from, upright ? from : line, z});
            fprintf(out, "M%.10g %.10g%c%.10g", at.x, at.y, upright ? 'v' : 'h',
                    MAX(LEAST_STROKE, middle_of(page, i - 1) - middle_of(page, from)));
        }
        from = i + 1;
    }
    putc('\n', out);
}

static bool write_walls(FILE *out, const Drawing *drawing, const Page *page, int z, Error *error) {
    const int skip = drawing->maze->tiles ? 1 : 2, lines = drawing->rows + drawing->columns;
    fprintf(
        out,
        "<path fill=\"none\" stroke=\"#111\" stroke-width=\"%d\" stroke-linecap=\"square\" d=\"",
        page->wall);
    for (int i = 0; i < lines && !ferror(out); i++) {
        const bool upright = i >= drawing->rows;
        const int line = upright ? i - drawing->rows : i;
        if (line % skip == 0) write_runs(out, drawing, page, line, z, upright);
        if (!drawing_progress(drawing, (uint64_t)i, (uint64_t)lines, error)) return false;
    }
    fputs("\"/>\n", out);
    return true;
}

static void write_route(FILE *out, const Drawing *drawing, const Page *page) {
    const Route *route = drawing_path(drawing);
    Cell cell = drawing->maze->start;
    fprintf(out,
            "<path fill=\"none\" stroke=\"#3d8bfd\" stroke-width=\"%.10g\" "
            "stroke-linecap=\"round\" stroke-linejoin=\"round\" d=\"",
            page->room / 4.0);
    for (size_t i = 0; i <= route->length; i++) {
        const bool jumps = !i || (route->moves[i - 1] >= UP && route->moves[i - 1] != WAIT);
        const Point at = cell_point(page, drawing->maze, cell);
        if (jumps || i == route->length || route->moves[i] != route->moves[i - 1])
            fprintf(out, "%c%.10g %.10g", jumps ? 'M' : 'L', at.x, at.y);
        if (i < route->length) cell = drawing_next(drawing, cell, route->moves[i]);
    }
    fputs("\"/>\n", out);
}

/* The shapes are drawn for a square of 100 around the origin. */
static void write_shape(FILE *out, const char *path, const char *colour, Point at, double size,
                        unsigned quarter_turns) {
    fprintf(out,
            "<path fill=\"%s\" transform=\"translate(%.10g %.10g) scale(%.4g) rotate(%u)\" "
            "d=\"%s\"/>\n",
            colour, at.x, at.y, size / 100, quarter_turns * 90, path);
}

static const char DISC[] = "M-33 0a33 33 0 1 0 66 0a33 33 0 1 0-66 0z";
static const char STAR[] = "M0-42L11-12L43-11L17 9L26 39L0 22L-26 39L-17 9L-43-11L-11-12z";
static const char ARROW[] = "M0-45L38 0H14V45H-14V0H-38z";
static const char TRIANGLE[] = "M0-32L32 28H-32z", DIAMOND[] = "M0-36L32 0L0 36L-32 0z";
static const char GREEN[] = "#1f9d55", RED[] = "#e8442e", VIOLET[] = "#9b5de5", GREY[] = "#555";

static void write_arrow(FILE *out, const Page *page, const Gap *gap, bool inward) {
    if (!gap->exists) return;
    Point at = point_of(page, gap->dot);
    const double away = (page->wall / 2.0 + page->margin * 0.33) *
                        (gap->outward == NORTH || gap->outward == WEST ? -1 : 1);
    *(gap->outward % 2 ? &at.x : &at.y) += away;
    write_shape(out, ARROW, inward ? GREEN : RED, at, page->margin * 0.55,
                inward ? opposite(gap->outward) : gap->outward);
}

static void write_marks(FILE *out, const Drawing *drawing, const Page *page) {
    const Maze *maze = drawing->maze;
    for (Cell cell = 0; cell < maze->size; cell++) {
        const Dot stairs = drawing_stairs(drawing, cell);
        if (cell != maze->start && !maze_is_goal(maze, cell) && stairs == DOT_FLOOR) continue;
        const Point at = cell_point(page, maze, cell);
        if (cell == maze->start) write_shape(out, DISC, GREEN, at, page->room, 0);
        if (maze_is_goal(maze, cell)) write_shape(out, STAR, RED, at, page->room, 0);
        if (stairs != DOT_FLOOR)
            write_shape(out, stairs == DOT_UP_AND_DOWN ? DIAMOND : TRIANGLE, VIOLET, at, page->room,
                        stairs == DOT_DOWN ? SOUTH : NORTH);
    }
    write_arrow(out, page, &page->entrance, true);
    write_arrow(out, page, &page->exit, false);
}

static void write_label(FILE *out, Point at, double size, const char *colour, const char *label) {
    fprintf(out,
            "<text x=\"%.10g\" y=\"%.10g\" font-family=\"monospace\" font-size=\"%.4g\" "
            "text-anchor=\"middle\" fill=\"%s\">",
            at.x, at.y, size, colour);
    for (; *label; label++)
        fprintf(out, *label == '<' || *label == '>' || *label == '&' ? "&#%d;" : "%c", *label);
    fputs("</text>\n", out);
}

/* Ice lies under the route, and all else over it. */
static void write_pieces(FILE *out, const Maze *maze, const Pieces *pieces, const Page *page,
                         bool ice) {
    static const struct {
        const char *path, *colour;
    } looks[SHAPES] = {
        [SHAPE_KEY] = {"M13-6A30 30 0 1 0 13 6H30V22H45V-6z", "#d97f06"},
        [SHAPE_DOOR] = {"M-40-40H40V40H-40z", "#d97f06"},
        [SHAPE_GEM] = {"M-18-26H18L34-6L0 34L-34-6z", "#0aa3c2"},
        [SHAPE_BEAST] = {"M-38-42L-16-24H16L38-42L30-6L18 36H-18L-30-6z", "#c2185b"},
        [SHAPE_ICE] = {"M-50-50H50V50H-50z", "#cdeefb"},
        [SHAPE_BRIDGE] =
            {"M-56-34H56V-24H-56zM-56 24H56V34H-56zM-30-56H-22V-38H-30zM22-56H30V-38H22zM-30 "
             "38H-22V56H-30zM22 38H30V56H22z",
             "#8a5a2b"},
        [SHAPE_PORTAL] = {"M-38 0a38 38 0 1 0 76 0a38 38 0 1 0-76 0z", VIOLET},
        [SHAPE_LEVER] = {"M-32 22H32V36H-32zM-7 24L14-18A13 13 0 1 1 23-14L4 24z", "#2f6f4f"},
        [SHAPE_GATE] = {"M-40-40H40V-28H-40zM-40-28H-28V40H-40zM28-28H40V40H28z", "#2f6f4f"},
        [SHAPE_CRACK] = {"M-40-30L-6-8L4-40L8-6L40-14L12 6L30 38L0 12L-28 36L-12 2z", "#8a5a2b"}};
    static const char BARS[] = "M-17-28H-7V40H-17zM7-28H17V40H7zM-28 2H28V12H-28z";
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        const Point at = cell_point(page, maze, piece->cell);
        const PieceShape shape = piece->kind->shape;
        if ((shape == SHAPE_ICE) != ice) continue;
        fprintf(out, "<g class=\"%s\"><title>%s</title>\n", piece->kind->name,
                piece_name(piece, NULL).text);
        write_shape(out, looks[shape].path, looks[shape].colour, at, page->room, 0);
        if (shape == SHAPE_GATE && !piece->id)
            write_shape(out, BARS, looks[shape].colour, at, page->room, 0);
        if (shape_bears_letter(shape))
            write_label(
                out,
                (Point){at.x - (shape == SHAPE_KEY) * page->room * 0.16, at.y + page->room * 0.16},
                page->room * 0.52, "#fff", (char[]){piece_letter(piece), '\0'});
        fputs("</g>\n", out);
    }
}

/* A character is six tenths as wide as it is high. */
static void write_caption(FILE *out, const Page *page, const char *code) {
    const double width = (double)page->width, size = MIN(MIN(page->margin * 0.3, width / 45),
                                                         width * 1.55 / (double)strlen(code));
    write_label(out, (Point){width / 2, (double)page->height - page->margin * 0.1}, size, GREY,
                code);
}

bool write_svg(FILE *out, const Drawing *drawing, Error *error) {
    const Page page = page_for(drawing, false);
    const Figure *figure = drawing->figure;
    const int floors = drawing->maze->floors;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %" PRId64 " %" PRId64 "\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            page.width, page.height);
    for (int z = 0; z < floors; z++) {
        char label[24];
        if (!write_walls(out, drawing, &page, z, error)) return false;
        if (floors > 1)
            write_label(out,
                        (Point){floor_left(&page, z) + page.floor_width / 2.0, page.margin * 0.33},
                        page.margin * 0.3, GREY, PRINT(label, "Floor %d", z + 1));
    }
    if (figure->game) write_pieces(out, drawing->maze, figure->game->pieces, &page, true);
    if (figure->route) write_route(out, drawing, &page);
    write_marks(out, drawing, &page);
    if (figure->game) write_pieces(out, drawing->maze, figure->game->pieces, &page, false);
    if (figure->code) write_caption(out, &page, figure->code);
    fputs("</svg>\n", out);
    return true;
}
