#include "trace.h"

typedef struct {
    const Pen *pen;
    const Drawing *drawing;
    const Page *page;
    int across;
} Tracer;

/* Some viewers draw nothing at all for a stroke of no length. */
static const double LEAST_STROKE = 0.05;

static double middle_of(const Page *page, int dot) {
    return (page_offset(page, dot) + page_offset(page, dot + 1)) / 2.0;
}

static Point floor_corner(const Tracer *tracer, int z) {
    const Page *page = tracer->page;
    const int column = z % tracer->across, row = z / tracer->across;
    return (Point){page->margin + column * (page->floor_width + page->margin),
                   page->margin + row * (page->floor_height + 2 * page->margin)};
}

static Point point_of(const Tracer *tracer, Place dot) {
    const Point corner = floor_corner(tracer, dot.z);
    return (Point){corner.x + middle_of(tracer->page, dot.x),
                   corner.y + middle_of(tracer->page, dot.y)};
}

static Point cell_point(const Tracer *tracer, Cell cell) {
    return point_of(tracer, lattice_dot(tracer->drawing->maze, cell));
}

/* Each run of wall along a line of the lattice is one stroke. */
static void trace_runs(const Tracer *tracer, int line, int z, bool upright) {
    const Drawing *drawing = tracer->drawing;
    const Page *page = tracer->page;
    const int length = upright ? drawing->rows : drawing->columns;
    for (int i = 0, from = 0; i <= length; i++) {
        if (i < length &&
            page_dot(page, drawing, upright ? line : i, upright ? i : line, z) == DOT_WALL)
            continue;
        /* A lone dot is drawn once, by the level stroke, unless an upright one covers it. */
        const bool covered =
            i - from == 1 && (upright || (line + 1 < drawing->rows &&
                                          page_dot(page, drawing, from, line + 1, z) == DOT_WALL));
        if (i > from && !(covered && (upright || !drawing->maze->tiles))) {
            Point at = point_of(tracer, (Place){upright ? line : from, upright ? from : line, z});
            tracer->pen->stroke(tracer->pen->context, at, false);
            *(upright ? &at.y : &at.x) +=
                MAX(LEAST_STROKE, middle_of(page, i - 1) - middle_of(page, from));
            tracer->pen->stroke(tracer->pen->context, at, true);
        }
        from = i + 1;
    }
}

static bool trace_floor(const Tracer *tracer, int z, Error *error) {
    const Drawing *drawing = tracer->drawing;
    const Pen *pen = tracer->pen;
    const Page *page = tracer->page;
    const int skip = drawing->maze->tiles ? 1 : 2, lines = drawing->rows + drawing->columns;
    const Point corner = floor_corner(tracer, z);
    char label[24];
    bool ok = true;
    pen->begin_strokes(pen->context, TONE_WALL, page->wall);
    for (int i = 0; ok && i < lines; i++) {
        const bool upright = i >= drawing->rows;
        const int line = upright ? i - drawing->rows : i;
        if (line % skip == 0) trace_runs(tracer, line, z, upright);
        ok = drawing_progress(drawing, (uint64_t)i, (uint64_t)lines, error);
    }
    pen->end_strokes(pen->context);
    if (drawing->maze->floors > 1)
        pen->label(pen->context,
                   (Point){corner.x + page->floor_width / 2.0, corner.y - page->margin * 0.67},
                   page->margin * 0.3, TONE_LABEL, PRINT(label, "Floor %d", z + 1));
    return ok;
}

static void trace_route(const Tracer *tracer) {
    const Pen *pen = tracer->pen;
    const Route *route = drawing_path(tracer->drawing);
    Cell cell = tracer->drawing->maze->start;
    pen->begin_strokes(pen->context, TONE_ROUTE, tracer->page->room / 4.0);
    for (size_t i = 0; i <= route->length; i++) {
        const bool jumps = !i || (route->moves[i - 1] >= UP && route->moves[i - 1] != WAIT);
        if (jumps || i == route->length || route->moves[i] != route->moves[i - 1])
            pen->stroke(pen->context, cell_point(tracer, cell), !jumps);
        if (i < route->length) cell = drawing_next(tracer->drawing, cell, route->moves[i]);
    }
    pen->end_strokes(pen->context);
}

static void trace_arrow(const Tracer *tracer, const Gap *gap, Sign sign) {
    const Page *page = tracer->page;
    if (!gap->exists) return;
    Point at = point_of(tracer, gap->dot);
    const double away = (page->wall / 2.0 + page->margin * 0.33) *
                        (gap->outward == NORTH || gap->outward == WEST ? -1 : 1);
    *(gap->outward % 2 ? &at.x : &at.y) += away;
    tracer->pen->stamp(tracer->pen->context, &SIGN_SYMBOLS[sign], at, page->margin * 0.55,
                       sign == SIGN_WAY_IN ? opposite(gap->outward) : gap->outward);
}

static void trace_sign(const Tracer *tracer, Cell cell, Sign sign) {
    tracer->pen->stamp(tracer->pen->context, &SIGN_SYMBOLS[sign], cell_point(tracer, cell),
                       tracer->page->room, 0);
}

static void trace_marks(const Tracer *tracer) {
    const Maze *maze = tracer->drawing->maze;
    for (Cell cell = 0; cell < maze->size; cell++) {
        const Dot stairs = drawing_stairs(tracer->drawing, cell);
        if (cell == maze->start) trace_sign(tracer, cell, SIGN_START);
        if (maze_is_goal(maze, cell)) trace_sign(tracer, cell, SIGN_GOAL);
        if (stairs != DOT_FLOOR) trace_sign(tracer, cell, stairs_sign(stairs));
    }
    trace_arrow(tracer, &tracer->page->entrance, SIGN_WAY_IN);
    trace_arrow(tracer, &tracer->page->exit, SIGN_WAY_OUT);
}

void trace_piece(const Pen *pen, const Piece *piece, Point at, double size) {
    const PieceShape shape = piece->kind->shape;
    if (pen->announce) pen->announce(pen->context, piece);
    pen->stamp(pen->context, &PIECE_SYMBOLS[shape], at, size, 0);
    if (shape == SHAPE_GATE && !piece->id)
        pen->stamp(pen->context, &SIGN_SYMBOLS[SIGN_BARS], at, size, 0);
    if (shape_bears_letter(shape))
        pen->label(pen->context,
                   (Point){at.x - (shape == SHAPE_KEY) * size * 0.16, at.y + size * 0.16},
                   size * 0.52, TONE_PAPER, (char[]){piece_letter(piece), '\0'});
    if (pen->announce) pen->announce(pen->context, NULL);
}

static void trace_pieces(const Tracer *tracer, bool ice) {
    const GameFacts *game = tracer->drawing->figure->game;
    for (size_t i = 0; game && i < game->pieces->count; i++) {
        const Piece *piece = &game->pieces->list[i];
        if ((piece->kind->shape == SHAPE_ICE) == ice)
            trace_piece(tracer->pen, piece, cell_point(tracer, piece->cell), tracer->page->room);
    }
}

bool trace_drawing(const Pen *pen, const Drawing *drawing, const Page *page, int across,
                   Error *error) {
    const Tracer tracer = {pen, drawing, page, across};
    for (int z = 0; z < drawing->maze->floors; z++)
        if (!trace_floor(&tracer, z, error)) return false;
    /* Ice lies under the route, and all else over it. */
    trace_pieces(&tracer, true);
    if (drawing->figure->route) trace_route(&tracer);
    trace_marks(&tracer);
    trace_pieces(&tracer, false);
    return true;
}
