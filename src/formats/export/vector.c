#include "vector.h"

typedef struct {
    const VectorBackend *backend;
    const Drawing *drawing;
    const ImageLayout *layout;
    int across;
} VectorJob;

/* Some viewers draw nothing at all for a stroke of no length. */
static const double MIN_STROKE = 0.05;

static double middle_of(const ImageLayout *layout, int dot) {
    return (layout_offset(layout, dot) + layout_offset(layout, dot + 1)) / 2.0;
}

static Point floor_corner(const VectorJob *job, int z) {
    const ImageLayout *layout = job->layout;
    const int column = z % job->across, row = z / job->across;
    return (Point){layout->margin + column * (layout->floor_width + layout->margin),
                   layout->margin + row * (layout->floor_height + 2 * layout->margin)};
}

static Point point_of(const VectorJob *job, Place dot) {
    const Point corner = floor_corner(job, dot.z);
    return (Point){corner.x + middle_of(job->layout, dot.x),
                   corner.y + middle_of(job->layout, dot.y)};
}

static Point cell_point(const VectorJob *job, Cell cell) {
    return point_of(job, lattice_dot(job->drawing->maze, cell));
}

/* Draws the walls on one row or column of the lattice. Each unbroken run is one stroke. */
static void draw_wall_runs(const VectorJob *job, int line, int z, bool vertical) {
    const Drawing *drawing = job->drawing;
    const ImageLayout *layout = job->layout;
    const int length = vertical ? drawing->rows : drawing->columns;
    for (int i = 0, from = 0; i <= length; i++) {
        if (i < length && drawing_is_wall(drawing, vertical ? line : i, vertical ? i : line, z))
            continue;
        /* A run of one dot is drawn only with its row, never with its column. In a wall maze even
         * that is skipped if a vertical wall continues below it, and so covers it. */
        const bool covered =
            vertical || (!drawing->maze->tiles && drawing_is_wall(drawing, from, line + 1, z));
        if (i - from > 1 || (i - from == 1 && !covered)) {
            Point at = point_of(job, (Place){vertical ? line : from, vertical ? from : line, z});
            job->backend->path_to(job->backend->context, at, false);
            *(vertical ? &at.y : &at.x) +=
                MAX(MIN_STROKE, middle_of(layout, i - 1) - middle_of(layout, from));
            job->backend->path_to(job->backend->context, at, true);
        }
        from = i + 1;
    }
}

static bool draw_floor(const VectorJob *job, int z, Error *error) {
    const Drawing *drawing = job->drawing;
    const VectorBackend *backend = job->backend;
    const ImageLayout *layout = job->layout;
    const int skip = drawing->maze->tiles ? 1 : 2, lines = drawing->rows + drawing->columns;
    const Point corner = floor_corner(job, z);
    char label[24];
    bool ok = true;
    backend->begin_path(backend->context, VEC_WALL, layout->wall_size);
    for (int i = 0; ok && i < lines; i++) {
        const bool vertical = i >= drawing->rows;
        const int line = vertical ? i - drawing->rows : i;
        if (line % skip == 0) draw_wall_runs(job, line, z, vertical);
        ok = report_progress(drawing->doc->observer, (uint64_t)i, (uint64_t)lines, error);
    }
    backend->end_path(backend->context);
    if (drawing->maze->floors > 1)
        backend->label(
            backend->context,
            (Point){corner.x + layout->floor_width / 2.0, corner.y - layout->margin * 0.67},
            layout->margin * 0.3, VEC_LABEL, PRINT(label, "Floor %d", z + 1));
    return ok;
}

static void draw_route(const VectorJob *job) {
    const VectorBackend *backend = job->backend;
    const Route *route = job->drawing->path;
    const Maze *maze = job->drawing->maze;
    Cell cell = maze->start;
    backend->begin_path(backend->context, VEC_ROUTE, job->layout->cell_size / 4.0);
    for (size_t i = 0; i <= route->length; i++) {
        const bool jumps = !i || (route->moves[i - 1] >= UP && route->moves[i - 1] != WAIT);
        if (jumps || i == route->length || route->moves[i] != route->moves[i - 1])
            backend->path_to(backend->context, cell_point(job, cell), !jumps);
        if (i < route->length) cell = path_next(maze, job->drawing->pieces, cell, route->moves[i]);
    }
    backend->end_path(backend->context);
}

static void draw_arrow(const VectorJob *job, const WallGap *gap, MarkerId marker) {
    const ImageLayout *layout = job->layout;
    if (!gap->exists) return;
    Point at = point_of(job, gap->dot);
    const double away = (layout->wall_size / 2.0 + layout->margin * 0.33) *
                        (gap->outward == NORTH || gap->outward == WEST ? -1 : 1);
    *(gap->outward % 2 ? &at.x : &at.y) += away;
    job->backend->symbol(job->backend->context, &MARKER_SYMBOLS[marker], at, layout->margin * 0.55,
                         marker == MARKER_ENTRANCE ? opposite(gap->outward) : gap->outward);
}

static void draw_marker(const VectorJob *job, Cell cell, MarkerId marker) {
    job->backend->symbol(job->backend->context, &MARKER_SYMBOLS[marker], cell_point(job, cell),
                         job->layout->cell_size, 0);
}

static void draw_markers(const VectorJob *job) {
    const Maze *maze = job->drawing->maze;
    for (Cell cell = 0; cell < maze->size; cell++) {
        const MapFeature stairs = cell_stairs(maze, cell);
        if (cell == maze->start) draw_marker(job, cell, MARKER_START);
        if (maze_is_goal(maze, cell)) draw_marker(job, cell, MARKER_GOAL);
        if (stairs != MAP_FLOOR) draw_marker(job, cell, stairs_marker(stairs));
    }
    draw_arrow(job, &job->layout->entrance, MARKER_ENTRANCE);
    draw_arrow(job, &job->layout->exit, MARKER_EXIT);
}

void vector_draw_piece(const VectorBackend *backend, const Piece *piece, Point at, double size) {
    const PieceShape shape = piece->kind->shape;
    if (backend->group_piece) backend->group_piece(backend->context, piece);
    backend->symbol(backend->context, &PIECE_SYMBOLS[shape], at, size, 0);
    if (shape == SHAPE_GATE && !piece->id)
        backend->symbol(backend->context, &MARKER_SYMBOLS[MARKER_BARS], at, size, 0);
    if (shape_has_letter(shape))
        backend->label(backend->context,
                       (Point){at.x - (shape == SHAPE_KEY) * size * 0.16, at.y + size * 0.16},
                       size * 0.52, VEC_BACKGROUND, (char[]){piece_letter(piece), '\0'});
    if (backend->group_piece) backend->group_piece(backend->context, NULL);
}

static void draw_pieces(const VectorJob *job, bool ice) {
    const Pieces *pieces = job->drawing->pieces;
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        if ((piece->kind->shape == SHAPE_ICE) == ice)
            vector_draw_piece(job->backend, piece, cell_point(job, piece->cell),
                              job->layout->cell_size);
    }
}

bool vector_draw_maze(const VectorBackend *backend, const Drawing *drawing, int across,
                      Error *error) {
    const VectorJob job = {backend, drawing, &drawing->layout, across};
    for (int z = 0; z < drawing->maze->floors; z++)
        if (!draw_floor(&job, z, error)) return false;
    /* Ice lies under the route, and everything else over it. */
    draw_pieces(&job, true);
    if (drawing->path) draw_route(&job);
    draw_markers(&job);
    draw_pieces(&job, false);
    return true;
}
