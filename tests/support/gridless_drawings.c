/* Mazes with no grid: cells and the sides between them in a plane of their own, which is then bent
 * onto the page. */
#include "drawings.h"

enum { BEYOND = 0, PIECES = 4 };

/* Cells count from 1. */
typedef struct {
    uint32_t cells[2];
    Point from, to;
    bool open;
} Side;

typedef struct {
    GridlessKind weave;
    int size;
    double pitch, margin, phase;
    Side *sides;
    Point *cells;
    uint32_t side_count, cell_count;
} Net;

/* Rings have their radius in y, and their angle in x as a share of the whole turn. */
static Point on_page(const Net *net, Point at) {
    if (net->weave == RINGS)
        at = (Point){net->size + 1 + at.y * sin(2 * M_PI * at.x),
                     net->size + 1 - at.y * cos(2 * M_PI * at.x)};
    if (net->weave == FREEHAND)
        at = (Point){0.5 + at.x + 0.45 * sin(0.7 * at.y + net->phase),
                     0.5 + at.y + 0.45 * sin(0.6 * at.x - net->phase)};
    return (Point){net->margin + at.x * net->pitch, net->margin + at.y * net->pitch};
}

static void add_side(Net *net, int cell, int other, Point from, Point to) {
    if (other < cell)
        net->sides[net->side_count++] = (Side){{(uint32_t)cell, (uint32_t)other}, from, to, false};
}

static int columns_of(const Net *net) {
    return net->size * (net->weave == HEXAGONS ? 7 : 8) / 6;
}

static int cell_at(const Net *net, int x, int y) {
    return x < 0 || y < 0 || x >= columns_of(net) || y >= net->size ? BEYOND
                                                                    : 1 + y * columns_of(net) + x;
}

/* A polygon with its first side at the top, and the steps to the cell behind each side. */
static void add_polygon(Net *net, int x, int y) {
    static const int square[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}},
                     hexagon[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
    const bool six = net->weave == HEXAGONS;
    const int count = six ? 6 : 4;
    const double radius = 0.5 / cos(M_PI / count), first = six ? 0 : -M_PI / 4;
    const Point middle = {x + 0.5 + (six && y % 2 ? 0.5 : 0),
                          six ? radius * (1 + 1.5 * y) : y + 0.5};
    net->cells[++net->cell_count] = middle;
    for (int i = 0; i < count; i++) {
        const int *step = six ? hexagon[i] : square[i];
        const double from = first + 2 * M_PI * i / count, to = from + 2 * M_PI / count;
        add_side(net, cell_at(net, x, y),
                 cell_at(net, x + step[0] + (six && step[1] && y % 2), y + step[1]),
                 (Point){middle.x + radius * sin(from), middle.y - radius * cos(from)},
                 (Point){middle.x + radius * sin(to), middle.y - radius * cos(to)});
    }
}

static void add_rings(Net *net) {
    net->cells[++net->cell_count] = (Point){0, 0};
    for (int ring = 1, inner = 1; ring <= net->size; ring++) {
        const int count = ring == 1 ? 6 : 2 * M_PI * ring / inner >= 2 ? 2 * inner : inner;
        const int first = (int)net->cell_count + 1;
        for (int i = 0; i < count; i++) {
            const double from = (double)i / count, to = (i + 1.0) / count;
            const int before = first + (i + count - 1) % count;
            net->cells[++net->cell_count] = (Point){(from + to) / 2, ring + 0.5};
            add_side(net, first + i, first - inner + i * inner / count, (Point){from, ring},
                     (Point){to, ring});
            add_side(net, MAX(first + i, before), MIN(first + i, before), (Point){from, ring},
                     (Point){from, ring + 1});
            if (ring == net->size)
                add_side(net, first + i, BEYOND, (Point){from, ring + 1}, (Point){to, ring + 1});
        }
        inner = count;
    }
}

/* Kruskal's way. */
static void carve(Net *net, Random *random) {
    uint32_t *sets = allocate(net->cell_count + 1, sizeof *sets, &error);
    MUST(sets);
    for (uint32_t i = 0; i <= net->cell_count; i++) sets[i] = i;
    for (uint32_t i = 0; i < net->side_count; i++) {
        Side *picked = &net->sides[i + random_below(random, net->side_count - i)], side = *picked;
        side.open = side.cells[1] != BEYOND && sets_unite(sets, side.cells[0], side.cells[1]);
        *picked = net->sides[i];
        net->sides[i] = side;
    }
    free(sets);
}

static Point middle_of(const Net *net, const Side *side) {
    return on_page(net, point_between(side->from, side->to, 0.5));
}

/* The highest side of the outer wall, or the lowest. */
static Side *outermost(const Net *net, bool lowest) {
    Side *best = NULL;
    for (Side *side = net->sides; side < net->sides + net->side_count; side++)
        if (side->cells[1] == BEYOND &&
            (!best || (middle_of(net, side).y > middle_of(net, best).y) == lowest))
            best = side;
    MUST(best);
    return best;
}

/* Shuts dead ends until none is left, which leaves the route. */
static void find_doors(Net *net, const uint32_t ends[2], GridlessDrawing *tangle) {
    int *exits = allocate(net->cell_count + 1, sizeof *exits, &error);
    MUST(exits && (tangle->doors = allocate(net->side_count, sizeof(Point), &error)));
    Side *const end = net->sides + net->side_count;
    exits[ends[0]] = exits[ends[1]] = 2;
    for (Side *side = net->sides; side < end; side++)
        for (int i = 0; i < 2; i++) exits[side->cells[i]] += side->open &= side->cells[1] != BEYOND;
    for (bool shut = true; shut;) {
        shut = false;
        for (Side *side = net->sides; side < end; side++) {
            if (!side->open || MIN(exits[side->cells[0]], exits[side->cells[1]]) > 1) continue;
            for (int i = 0; i < 2; i++) exits[side->cells[i]]--;
            side->open = false;
            shut = true;
        }
    }
    for (Side *side = net->sides; side < end; side++)
        if (side->open) tangle->doors[tangle->door_count++] = middle_of(net, side);
    free(exits);
}

static void draw_sides(const Net *net, const DrawStyle *pencil, RgbImage *photo, Random *random) {
    for (const Side *side = net->sides; side < net->sides + net->side_count; side++) {
        const double width = pencil->wall * (1 + random_between(random, -1, 1) * pencil->ragged);
        for (int i = 0; i < PIECES && !side->open; i++)
            paint_line(photo, on_page(net, point_between(side->from, side->to, (double)i / PIECES)),
                       on_page(net, point_between(side->from, side->to, (i + 1.0) / PIECES)), width,
                       pencil->ink);
    }
}

GridlessDrawing draw_gridless(GridlessKind weave, int size, const DrawStyle *pencil,
                              Random *random) {
    const size_t most = 4 * (size_t)(size + 1) * (size_t)(size + 1);
    Net net = {weave,
               size,
               pencil->wall + pencil->room,
               pencil->margin,
               random_between(random, 0, 6),
               allocate(3 * most, sizeof(Side), &error),
               .cells = allocate(most, sizeof(Point), &error)};
    MUST(net.sides && net.cells);
    if (weave == RINGS) add_rings(&net);
    for (int i = 0; weave != RINGS && i < size * columns_of(&net); i++)
        add_polygon(&net, i % columns_of(&net), i / columns_of(&net));
    carve(&net, random);
    const double width = weave == RINGS ? 2 * size + 2 : columns_of(&net) + 1,
                 height = weave == RINGS      ? width
                          : weave == HEXAGONS ? 0.867 * size + 0.3
                                              : size + 1;
    GridlessDrawing tangle = {photo_blank((int)(width * net.pitch + 2 * net.margin),
                                          (int)(height * net.pitch + 2 * net.margin),
                                          pencil->paper),
                              .cells = net.cells, .cell_count = net.cell_count};
    uint32_t ends[2];
    for (int end = 0; end < 2; end++) {
        Side *side = outermost(&net, end);
        side->open = pencil->gaps;
        ends[end] = pencil->gaps ? side->cells[0]
                                 : 1 + random_below(random, net.cell_count / 3) +
                                       (end ? 2 * net.cell_count / 3 : 0);
        tangle.ends[end] = on_page(&net, net.cells[ends[end]]);
        if (pencil->mark > 0)
            paint_disc(&tangle.photo, tangle.ends[end], pencil->mark * pencil->room,
                       pencil->marks[end]);
    }
    draw_sides(&net, pencil, &tangle.photo, random);
    find_doors(&net, ends, &tangle);
    for (size_t i = 0; i < tangle.cell_count; i++)
        tangle.cells[i] = on_page(&net, net.cells[i + 1]);
    free(net.sides);
    return tangle;
}

void gridless_drawing_free(GridlessDrawing *tangle) {
    free(tangle->photo.pixels);
    free(tangle->cells);
    free(tangle->doors);
}
