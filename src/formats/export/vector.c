#include "vector.h"

typedef struct {
    const VectorBackend *backend;
    const Drawing *drawing;
    const ImageLayout *layout;
    int across;
} VectorJob;

/* Some viewers draw nothing at all for a stroke of no length. */
static const double MIN_STROKE = 0.05;

static double middle_of(const ImageLayout *page, int dot) {
    return (layout_offset(page, dot) + layout_offset(page, dot + 1)) / 2.0;
}

static Point floor_corner(const VectorJob *tracer, int z) {
    const ImageLayout *page = tracer->layout;
    const int column = z % tracer->across, row = z / tracer->across;
    return (Point){page->margin + column * (page->floor_width + page->margin),
                   page->margin + row * (page->floor_height + 2 * page->margin)};
}

static Point point_of(const VectorJob *tracer, Place dot) {
    const Point corner = floor_corner(tracer, dot.z);
    return (Point){corner.x + middle_of(tracer->layout, dot.x),
                   corner.y + middle_of(tracer->layout, dot.y)};
}

static Point cell_point(const VectorJob *tracer, Cell cell) {
    return point_of(tracer, lattice_dot(tracer->drawing->maze, cell));
}

/* Each run of wall along a line of the lattice is one stroke. */
static void draw_wall_runs(const VectorJob *tracer, int line, int z, bool upright) {
    const Drawing *drawing = tracer->drawing;
    const ImageLayout *page = tracer->layout;
    const int length = upright ? drawing->rows : drawing->columns;
    for (int i = 0, from = 0; i <= length; i++) {
        if (i < length &&
            layout_feature(page, drawing, upright ? line : i, upright ? i : line, z) == MAP_WALL)
            continue;
        /* A lone dot is drawn once, by the level stroke, unless an upright one covers it. */
        const bool covered =
            i - from == 1 &&
            (upright || (line + 1 < drawing->rows &&
                         layout_feature(page, drawing, from, line + 1, z) == MAP_WALL));
        if (i > from && !(covered && (upright || !drawing->maze->tiles))) {
            Point at = point_of(tracer, (Place){upright ? line : from, upright ? from : line, z});
            tracer->backend->path_to(tracer->backend->context, at, false);
            *(upright ? &at.y : &at.x) +=
                MAX(MIN_STROKE, middle_of(page, i - 1) - middle_of(page, from));
            tracer->backend->path_to(tracer->backend->context, at, true);
        }
        from = i + 1;
    }
}

static bool draw_floor(const VectorJob *tracer, int z, Error *error) {
    const Drawing *drawing = tracer->drawing;
    const VectorBackend *pen = tracer->backend;
    const ImageLayout *page = tracer->layout;
    const int skip = drawing->maze->tiles ? 1 : 2, lines = drawing->rows + drawing->columns;
    const Point corner = floor_corner(tracer, z);
    char label[24];
    bool ok = true;
    pen->begin_path(pen->context, VEC_WALL, page->wall_size);
    for (int i = 0; ok && i < lines; i++) {
        const bool upright = i >= drawing->rows;
        const int line = upright ? i - drawing->rows : i;
        if (line % skip == 0) draw_wall_runs(tracer, line, z, upright);
        ok = drawing_progress(drawing, (uint64_t)i, (uint64_t)lines, error);
    }
    pen->end_path(pen->context);
    if (drawing->maze->floors > 1)
        pen->label(pen->context,
                   (Point){corner.x + page->floor_width / 2.0, corner.y - page->margin * 0.67},
                   page->margin * 0.3, VEC_LABEL, PRINT(label, "Floor %d", z + 1));
    return ok;
}

static void draw_route(const VectorJob *tracer) {
    const VectorBackend *pen = tracer->backend;
    const Route *route = drawing_path(tracer->drawing);
    Cell cell = tracer->drawing->maze->start;
    pen->begin_path(pen->context, VEC_ROUTE, tracer->layout->cell_size / 4.0);
    for (size_t i = 0; i <= route->length; i++) {
        const bool jumps = !i || (route->moves[i - 1] >= UP && route->moves[i - 1] != WAIT);
        if (jumps || i == route->length || route->moves[i] != route->moves[i - 1])
            pen->path_to(pen->context, cell_point(tracer, cell), !jumps);
        if (i < route->length) cell = drawing_next(tracer->drawing, cell, route->moves[i]);
    }
    pen->end_path(pen->context);
}

static void draw_arrow(const VectorJob *tracer, const WallGap *gap, MarkerId sign) {
    const ImageLayout *page = tracer->layout;
    if (!gap->exists) return;
    Point at = point_of(tracer, gap->dot);
    const double away = (page->wall_size / 2.0 + page->margin * 0.33) *
                        (gap->outward == NORTH || gap->outward == WEST ? -1 : 1);
    *(gap->outward % 2 ? &at.x : &at.y) += away;
    tracer->backend->symbol(tracer->backend->context, &MARKER_SYMBOLS[sign], at,
                            page->margin * 0.55,
                            sign == MARKER_ENTRANCE ? opposite(gap->outward) : gap->outward);
}

static void draw_marker(const VectorJob *tracer, Cell cell, MarkerId sign) {
    tracer->backend->symbol(tracer->backend->context, &MARKER_SYMBOLS[sign],
                            cell_point(tracer, cell), tracer->layout->cell_size, 0);
}

static void draw_markers(const VectorJob *tracer) {
    const Maze *maze = tracer->drawing->maze;
    for (Cell cell = 0; cell < maze->size; cell++) {
        const MapFeature stairs = drawing_stairs(tracer->drawing, cell);
        if (cell == maze->start) draw_marker(tracer, cell, MARKER_START);
        if (maze_is_goal(maze, cell)) draw_marker(tracer, cell, MARKER_GOAL);
        if (stairs != MAP_FLOOR) draw_marker(tracer, cell, stairs_marker(stairs));
    }
    draw_arrow(tracer, &tracer->layout->entrance, MARKER_ENTRANCE);
    draw_arrow(tracer, &tracer->layout->exit, MARKER_EXIT);
}

void vector_draw_piece(const VectorBackend *pen, const Piece *piece, Point at, double size) {
    const PieceShape shape = piece->kind->shape;
    if (pen->group_piece) pen->group_piece(pen->context, piece);
    pen->symbol(pen->context, &PIECE_SYMBOLS[shape], at, size, 0);
    if (shape == SHAPE_GATE && !piece->id)
        pen->symbol(pen->context, &MARKER_SYMBOLS[MARKER_BARS], at, size, 0);
    if (shape_has_letter(shape))
        pen->label(pen->context,
                   (Point){at.x - (shape == SHAPE_KEY) * size * 0.16, at.y + size * 0.16},
                   size * 0.52, VEC_BACKGROUND, (char[]){piece_letter(piece), '\0'});
    if (pen->group_piece) pen->group_piece(pen->context, NULL);
}

static void draw_pieces(const VectorJob *tracer, bool ice) {
    const GameInfo *game = tracer->drawing->doc->game;
    for (size_t i = 0; game && i < game->pieces->count; i++) {
        const Piece *piece = &game->pieces->list[i];
        if ((piece->kind->shape == SHAPE_ICE) == ice)
            vector_draw_piece(tracer->backend, piece, cell_point(tracer, piece->cell),
                              tracer->layout->cell_size);
    }
}

bool vector_draw_maze(const VectorBackend *pen, const Drawing *drawing, const ImageLayout *page,
                      int across, Error *error) {
    const VectorJob tracer = {pen, drawing, page, across};
    for (int z = 0; z < drawing->maze->floors; z++)
        if (!draw_floor(&tracer, z, error)) return false;
    /* Ice lies under the route, and all else over it. */
    draw_pieces(&tracer, true);
    if (drawing->doc->route) draw_route(&tracer);
    draw_markers(&tracer);
    draw_pieces(&tracer, false);
    return true;
}
