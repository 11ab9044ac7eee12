#include <mazeplay/engine/maze/grid.h>
#include <mazeplay/modes/arrow_keys.h>

/* In degrees. An arrow reaches no way that is nearly across it, and a diagonal key none that is
 * nearer to an arrow. Two ways are about as near if they differ by less than TIE. */
enum { ARROW_REACH = 75, DIAGONAL_REACH = 40, TIE = 20 };

/* Clockwise from a key, which is given in eighths of a turn, to a way. */
static double degrees_from(const Maze *maze, Cell cell, unsigned eighths, Direction way) {
    return 360 / FULL_TURN * turn_between(eighths * FULL_TURN / 8, maze_bearing(maze, cell, way));
}

static double degrees_off(const Maze *maze, Cell cell, unsigned eighths, Direction way) {
    return fabs(degrees_from(maze, cell, eighths, way));
}

/* WAIT if no open way but `except` is within reach. */
static Direction nearest_way(const Maze *maze, Cell cell, unsigned eighths, double reach,
                             Direction except) {
    const unsigned ways = maze->cells[cell] & CELL_EXITS & ~(unsigned)side_bit(except);
    return maze_nearest_side(maze, cell, ways, eighths * FULL_TURN / 8, reach * FULL_TURN / 360);
}

/* For each arrow: its way or WAIT, and if it asks, a second way. */
typedef struct {
    Direction ways[FLAT_DIRECTIONS][2];
} ArrowMap;

static bool map_has_way(const ArrowMap *map, Direction way) {
    for (size_t arrow = 0; arrow < FLAT_DIRECTIONS; arrow++)
        if (map->ways[arrow][0] == way || map->ways[arrow][1] == way) return true;
    return false;
}

static ArrowMap map_arrows(const Maze *maze, Cell cell) {
    ArrowMap map;
    for (unsigned arrow = 0; arrow < FLAT_DIRECTIONS; arrow++) {
        const Direction first = nearest_way(maze, cell, 2 * arrow, ARROW_REACH, WAIT);
        map.ways[arrow][0] = first;
        map.ways[arrow][1] =
            first == WAIT ? WAIT
                          : nearest_way(maze, cell, 2 * arrow,
                                        degrees_off(maze, cell, 2 * arrow, first) + TIE, first);
    }
    for (Direction way = NORTH; way < WAIT; way++)
        if (maze_is_open(maze, cell, way) && !map_has_way(&map, way))
            map.ways[maze_compass_point(maze, cell, way)][1] = way;
    return map;
}

static ArrowQuestion ask(const ArrowMap *map, const Maze *maze, Cell cell, Direction arrow) {
    const Direction *ways = map->ways[arrow];
    const bool swapped =
        degrees_from(maze, cell, 2 * arrow, ways[0]) > degrees_from(maze, cell, 2 * arrow, ways[1]);
    return (ArrowQuestion){cell, arrow, {ways[swapped], ways[!swapped]}};
}

Direction arrow_press(ArrowQuestion *question, const Maze *maze, Cell cell, Direction arrow) {
    const ArrowQuestion asked = *question;
    *question = (ArrowQuestion){0};
    for (int i = 0; asked.cell == cell && i < 2; i++)
        if (arrow == arrow_answer(&asked, i)) return asked.ways[i];
    const ArrowMap map = map_arrows(maze, cell);
    if (map.ways[arrow][1] == WAIT) return map.ways[arrow][0];
    *question = ask(&map, maze, cell, arrow);
    return WAIT;
}

Direction diagonal_press(const Maze *maze, Cell cell, Direction arrow) {
    return nearest_way(maze, cell, 2 * arrow + 1, DIAGONAL_REACH, WAIT);
}

static WayKeys answer_keys(const ArrowQuestion *question, Direction way) {
    for (int i = 0; i < 2; i++)
        if (question->ways[i] == way) return (WayKeys){1, {arrow_answer(question, i)}};
    return (WayKeys){0};
}

/* One key is better than two, and of two arrows the nearer is better. */
WayKeys way_keys(const ArrowQuestion *question, const Maze *maze, Cell cell, Direction way) {
    if (question->cell == cell) return answer_keys(question, way);
    const ArrowMap map = map_arrows(maze, cell);
    WayKeys best = {0};
    double least = INFINITY;
    for (Direction arrow = NORTH; arrow < UP; arrow++) {
        if (map.ways[arrow][0] != way && map.ways[arrow][1] != way) continue;
        const bool asks = map.ways[arrow][1] != WAIT;
        const double cost = degrees_off(maze, cell, 2 * arrow, way) + 360 * asks;
        if (cost >= least) continue;
        least = cost;
        best = (WayKeys){1 + asks, {arrow}};
        if (!asks) continue;
        const ArrowQuestion asked = ask(&map, maze, cell, arrow);
        best.arrows[1] = answer_keys(&asked, way).arrows[0];
    }
    return best;
}
