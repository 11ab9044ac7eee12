/* Draws mazes that have no square grid. The cells and the sides between them are laid out in their
 * own coordinates, which are then mapped onto the page. */
#include "drawings.h"

enum { OUTSIDE_CELL = 0, SEGMENTS = 4 };

/* The side between two cells. Cells are numbered from 1. */
typedef struct {
    uint32_t cells[2];
    Point from, to;
    bool open;
} Side;

typedef struct {
    GridlessKind kind;
    int size;
    double pitch, margin, phase;
    Side *sides;
    Point *cells;
    uint32_t side_count, cell_count;
} CellGraph;

/* Maps a point onto the page. For rings, y is the radius and x the angle as a fraction of a
 * turn. */
static Point on_page(const CellGraph *graph, Point at) {
    if (graph->kind == RINGS)
        at = (Point){graph->size + 1 + at.y * sin(2 * M_PI * at.x),
                     graph->size + 1 - at.y * cos(2 * M_PI * at.x)};
    if (graph->kind == FREEHAND)
        at = (Point){0.5 + at.x + 0.45 * sin(0.7 * at.y + graph->phase),
                     0.5 + at.y + 0.45 * sin(0.6 * at.x - graph->phase)};
    return (Point){graph->margin + at.x * graph->pitch, graph->margin + at.y * graph->pitch};
}

static void add_side(CellGraph *graph, int cell, int other, Point from, Point to) {
    if (other < cell)
        graph->sides[graph->side_count++] =
            (Side){{(uint32_t)cell, (uint32_t)other}, from, to, false};
}

static int columns_of(const CellGraph *graph) {
    return graph->size * (graph->kind == HEXAGONS ? 7 : 8) / 6;
}

static int cell_at(const CellGraph *graph, int x, int y) {
    return x < 0 || y < 0 || x >= columns_of(graph) || y >= graph->size
               ? OUTSIDE_CELL
               : 1 + y * columns_of(graph) + x;
}

/* Adds a square or hexagonal cell. The tables give the step to the cell behind each side. */
static void add_polygon(CellGraph *graph, int x, int y) {
    static const int square[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}},
                     hexagon[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    const bool six = graph->kind == HEXAGONS;
    const int count = six ? 6 : 4;
    const double radius = 0.5 / cos(M_PI / count), first = six ? 0 : -M_PI / 4;
    const Point middle = {x + 0.5 + (six && y % 2 ? 0.5 : 0),
                          six ? radius * (1 + 1.5 * y) : y + 0.5};
    graph->cells[++graph->cell_count] = middle;
    for (int i = 0; i < count; i++) {
        const int *step = six ? hexagon[i] : square[i];
        const double from = first + 2 * M_PI * i / count, to = from + 2 * M_PI / count;
        add_side(graph, cell_at(graph, x, y),
                 cell_at(graph, x + step[0] + (six && step[1] && y % 2), y + step[1]),
                 (Point){middle.x + radius * sin(from), middle.y - radius * cos(from)},
                 (Point){middle.x + radius * sin(to), middle.y - radius * cos(to)});
    }
}

static void add_rings(CellGraph *graph) {
    graph->cells[++graph->cell_count] = (Point){0, 0};
    for (int ring = 1, inner = 1; ring <= graph->size; ring++) {
        const int count = ring == 1 ? 6 : 2 * M_PI * ring / inner >= 2 ? 2 * inner : inner;
        const int first = (int)graph->cell_count + 1;
        for (int i = 0; i < count; i++) {
            const double from = (double)i / count, to = (i + 1.0) / count;
            const int before = first + (i + count - 1) % count;
            graph->cells[++graph->cell_count] = (Point){(from + to) / 2, ring + 0.5};
            add_side(graph, first + i, first - inner + i * inner / count, (Point){from, ring},
                     (Point){to, ring});
            add_side(graph, MAX(first + i, before), MIN(first + i, before), (Point){from, ring},
                     (Point){from, ring + 1});
            if (ring == graph->size)
                add_side(graph, first + i, OUTSIDE_CELL, (Point){from, ring + 1},
                         (Point){to, ring + 1});
        }
        inner = count;
    }
}

/* Kruskal's algorithm. */
static void carve(CellGraph *graph, Random *random) {
    uint32_t *sets = allocate(graph->cell_count + 1, sizeof *sets, &error);
    MUST(sets);
    for (uint32_t i = 0; i <= graph->cell_count; i++) sets[i] = i;
    for (uint32_t i = 0; i < graph->side_count; i++) {
        Side *picked = &graph->sides[i + random_below(random, graph->side_count - i)],
             side = *picked;
        side.open = side.cells[1] != OUTSIDE_CELL && sets_unite(sets, side.cells[0], side.cells[1]);
        *picked = graph->sides[i];
        graph->sides[i] = side;
    }
    free(sets);
}

static Point middle_of(const CellGraph *graph, const Side *side) {
    return on_page(graph, point_between(side->from, side->to, 0.5));
}

/* The highest side of the outer wall, or the lowest. */
static Side *outermost(const CellGraph *graph, bool lowest) {
    Side *best = NULL;
    for (Side *side = graph->sides; side < graph->sides + graph->side_count; side++)
        if (side->cells[1] == OUTSIDE_CELL &&
            (!best || (middle_of(graph, side).y > middle_of(graph, best).y) == lowest))
            best = side;
    MUST(best);
    return best;
}

/* Finds the passages on the route, by closing dead ends until none is left. */
static void find_doors(CellGraph *graph, const uint32_t ends[2], GridlessDrawing *drawing) {
    int *exits = allocate(graph->cell_count + 1, sizeof *exits, &error);
    MUST(exits && (drawing->doors = allocate(graph->side_count, sizeof(Point), &error)));
    Side *const end = graph->sides + graph->side_count;
    exits[ends[0]] = exits[ends[1]] = 2;
    for (Side *side = graph->sides; side < end; side++)
        for (int i = 0; i < 2; i++)
            exits[side->cells[i]] += side->open &= side->cells[1] != OUTSIDE_CELL;
    for (bool shut = true; shut;) {
        shut = false;
        for (Side *side = graph->sides; side < end; side++) {
            if (!side->open || MIN(exits[side->cells[0]], exits[side->cells[1]]) > 1) continue;
            for (int i = 0; i < 2; i++) exits[side->cells[i]]--;
            side->open = false;
            shut = true;
        }
    }
    for (Side *side = graph->sides; side < end; side++)
        if (side->open) drawing->doors[drawing->door_count++] = middle_of(graph, side);
    free(exits);
}

static void draw_sides(const CellGraph *graph, const DrawStyle *style, RgbImage *photo,
                       Random *random) {
    for (const Side *side = graph->sides; side < graph->sides + graph->side_count; side++) {
        const double width = style->wall * (1 + random_between(random, -1, 1) * style->ragged);
        for (int i = 0; i < SEGMENTS && !side->open; i++)
            paint_line(photo,
                       on_page(graph, point_between(side->from, side->to, (double)i / SEGMENTS)),
                       on_page(graph, point_between(side->from, side->to, (i + 1.0) / SEGMENTS)),
                       width, style->ink);
    }
}

GridlessDrawing draw_gridless(GridlessKind kind, int size, const DrawStyle *style, Random *random) {
    const size_t max_cells = 4 * (size_t)(size + 1) * (size_t)(size + 1);
    CellGraph graph = {kind,
                       size,
                       style->wall + style->corridor,
                       style->margin,
                       random_between(random, 0, 6),
                       allocate(3 * max_cells, sizeof(Side), &error),
                       .cells = allocate(max_cells, sizeof(Point), &error)};
    MUST(graph.sides && graph.cells);
    if (kind == RINGS) add_rings(&graph);
    for (int i = 0; kind != RINGS && i < size * columns_of(&graph); i++)
        add_polygon(&graph, i % columns_of(&graph), i / columns_of(&graph));
    carve(&graph, random);
    const double width = kind == RINGS ? 2 * size + 2 : columns_of(&graph) + 1,
                 height = kind == RINGS      ? width
                          : kind == HEXAGONS ? 0.867 * size + 0.3
                                             : size + 1;
    GridlessDrawing drawing = {photo_blank((int)(width * graph.pitch + 2 * graph.margin),
                                           (int)(height * graph.pitch + 2 * graph.margin),
                                           style->paper),
                               .cells = graph.cells, .cell_count = graph.cell_count};
    uint32_t ends[2];
    for (int end = 0; end < 2; end++) {
        Side *side = outermost(&graph, end);
        side->open = style->gaps;
        ends[end] = style->gaps ? side->cells[0]
                                : 1 + random_below(random, graph.cell_count / 3) +
                                      (end ? 2 * graph.cell_count / 3 : 0);
        drawing.ends[end] = on_page(&graph, graph.cells[ends[end]]);
        if (style->mark > 0)
            paint_disc(&drawing.photo, drawing.ends[end], style->mark * style->corridor,
                       style->marks[end]);
    }
    draw_sides(&graph, style, &drawing.photo, random);
    find_doors(&graph, ends, &drawing);
    for (size_t i = 0; i < drawing.cell_count; i++)
        drawing.cells[i] = on_page(&graph, graph.cells[i + 1]);
    free(graph.sides);
    return drawing;
}

void gridless_drawing_free(GridlessDrawing *drawing) {
    free(drawing->photo.pixels);
    free(drawing->cells);
    free(drawing->doors);
}
