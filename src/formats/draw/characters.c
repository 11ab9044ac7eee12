#include <mazeplay/formats/draw/characters.h>

/* For each size. `across` is the columns from one column of cells to the next, and `down` the rows
 * from one row to the next. For rings both are the pixels from one ring to the next. */
static const struct {
    int across, down, room;
} SIZES[GRID_COUNT][CHARACTERS_SMALL + 1] = {[GRID_HEX] = {{7, 4, 3}, {4, 2, 3}, {2, 2, 1}},
                                             [GRID_TRIANGLE] = {{4, 4, 2}, {3, 3, 2}, {2, 2, 2}},
                                             [GRID_POLAR] = {{7, 7, 3}, {4, 4, 1}, {3, 3, 1}}};

CharacterLayout character_layout(Grid grid, int width, int height, CharacterSize size) {
    const Point extent = grid_extent(grid, width, height);
    const int across = SIZES[grid][size].across, down = SIZES[grid][size].down;
    CharacterLayout layout = {.room = SIZES[grid][size].room};
    if (grid == GRID_POLAR) {
        /* The outer wall passes through the middles of the outermost pixels. They begin in a lower
         * half if that gives the middle cell a whole character. */
        const int pixels = (int)extent.x * across + 1, above = (pixels - 1) / 2 % 2;
        layout.scale = (Point){across, down / 2.0};
        layout.origin = (Point){0.5, (above + 0.5) / 2};
        layout.rows = (above + pixels + 1) / 2;
        layout.columns = pixels;
        return layout;
    }
    const Point one = grid_extent(grid, 2, 1), two = grid_extent(grid, 3, 2);
    layout.scale = (Point){across / (two.x - one.x), down / (two.y - one.y)};
    /* An underscore lies at the bottom of its character, so the top wall takes a row of its own. */
    layout.origin = (Point){0, 1};
    layout.rows = (int)lround(extent.y * layout.scale.y) + 1;
    layout.columns = (int)lround(extent.x * layout.scale.x);
    return layout;
}

void fit_to_characters(Recipe *recipe, CharacterSize size, int rows, int columns) {
    const Grid grid = recipe->grid;
    int width = 2, height = grid == GRID_POLAR ? 1 : 2;
    while (character_layout(grid, width + 1, height, size).columns <= columns &&
           (grid != GRID_POLAR || character_layout(grid, width + 1, height, size).rows <= rows))
        width++;
    while (grid != GRID_POLAR && character_layout(grid, width, height + 1, size).rows <= rows)
        height++;
    recipe->width = width;
    recipe->height = height;
}

static Point scaled(const CharacterLayout *layout, Point point) {
    return (Point){layout->origin.x + point.x * layout->scale.x,
                   layout->origin.y + point.y * layout->scale.y};
}

/* A point on the border between two characters belongs to the upper or the left one, however it has
 * been rounded. */
static int character_index(double position) {
    return (int)floor(position - 1e-6);
}

CharacterPlace character_at(const CharacterLayout *layout, Point point) {
    const Point at = scaled(layout, point);
    return (CharacterPlace){character_index(at.y), character_index(at.x)};
}

Point character_point(const CharacterLayout *layout, CharacterPlace place) {
    return (Point){(place.column + 0.5 - layout->origin.x) / layout->scale.x,
                   (place.row + 0.5 - layout->origin.y) / layout->scale.y};
}

/* A triangle's symbol is moved towards the middle of its row, away from the wall at its base. */
CharacterPlace character_of_cell(const CharacterLayout *layout, const Maze *maze, Cell cell) {
    Point centre = maze_centre(maze, cell);
    if (maze->grid == GRID_TRIANGLE)
        centre.y =
            (centre.y + (maze_place(maze, cell).y + 0.5) * maze_extent(maze).y / maze->height) / 2;
    return character_at(layout, centre);
}

static void trace_line(const CharacterLayout *layout, Edge edge, StrokeHandler *put,
                       void *context) {
    const Point a = scaled(layout, edge.from), b = scaled(layout, edge.to);
    const Point left = a.x < b.x ? a : b, right = a.x < b.x ? b : a;
    const int first = (int)lround(left.x), row = (int)lround(left.y),
              last_row = (int)lround(right.y);
    for (int i = 0; first + i < lround(right.x); i++) {
        if (last_row == row) put(context, (CharacterPlace){row - 1, first + i}, STROKE_UNDER);
        else if (last_row < row)
            put(context, (CharacterPlace){row - 1 - i, first + i}, STROKE_RISING);
        else put(context, (CharacterPlace){row + i, first + i}, STROKE_FALLING);
    }
}

/* Sets each pixel whose middle is within half a pixel of the edge. That gives a line of the same
 * weight at every angle. */
static void trace_pixels(const CharacterLayout *layout, Edge edge, StrokeHandler *put,
                         void *context) {
    enum { SAMPLES_PER_PIXEL = 5 };
    const int samples =
        (int)ceil(SAMPLES_PER_PIXEL * layout->scale.x * point_distance(edge.from, edge.to));
    for (int i = 0; i <= samples; i++) {
        const Point at = scaled(layout, edge_point(edge, (double)i / samples)),
                    pixel = {at.x, 2 * at.y};
        const int x = character_index(pixel.x), y = character_index(pixel.y);
        if (point_distance(pixel, (Point){x + 0.5, y + 0.5}) < 0.53)
            put(context, (CharacterPlace){y / 2, x}, y % 2 ? STROKE_LOWER_HALF : STROKE_UPPER_HALF);
    }
}

void trace_side(const CharacterLayout *layout, const Maze *maze, Cell cell, Direction side,
                StrokeHandler *put, void *context) {
    (maze->grid == GRID_POLAR ? trace_pixels : trace_line)(layout, maze_edge(maze, cell, side), put,
                                                           context);
}

const char *stroke_glyph(unsigned strokes, bool unicode) {
    static const char *const halves[2][4] = {{" ", "\"", "_", "#"}, {" ", "▀", "▄", "█"}};
    if (strokes & STROKE_RISING) return unicode ? "╱" : "/";
    if (strokes & STROKE_FALLING) return unicode ? "╲" : "\\";
    return strokes & STROKE_UNDER ? "_" : halves[unicode][strokes / STROKE_UPPER_HALF];
}
