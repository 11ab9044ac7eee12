/* Compares ways of steering through the other grids with four arrow keys.
 *
 * A modelled player walks shortest routes without reading the marks. They judge the bearing of the
 * way that they want with some error, and press the arrow that is nearest to it. */
#include "figures.h"

#include <mazeplay/engine/maze/grid.h>
#include <mazeplay/modes/arrow_keys.h>

enum { SEEDS = 200, ERROR_DEGREES = 10 };

typedef struct {
    const Maze *maze;
    Cell cell;
    Direction wanted;
    double judged; /* its bearing, as the player sees it */
    int keys;      /* pressed so far */
} Step;

/* Returns the open way that the arrow takes, or WAIT. */
typedef Direction Scheme(Step *step, Direction arrow);

static double turn_from_arrow(const Step *step, Direction arrow, Direction way) {
    return fabs(turn_between(arrow * FULL_TURN / 4, maze_bearing(step->maze, step->cell, way)));
}

/* Of two that are as near, it returns the first. */
static Direction nearest_of(const Step *step, Direction arrow, unsigned ways) {
    Direction nearest = WAIT;
    double least = 75 * FULL_TURN / 360;
    for (Direction way = NORTH; way < WAIT; way++) {
        if (!(ways & side_bit(way)) || turn_from_arrow(step, arrow, way) > least - 1e-6) continue;
        least = turn_from_arrow(step, arrow, way);
        nearest = way;
    }
    return nearest;
}

static Direction nearest_side(Step *step, Direction arrow) {
    const Direction side =
        nearest_of(step, arrow, maze_neighbourhood(step->maze, step->cell)->side_bits);
    return maze_is_open(step->maze, step->cell, side) ? side : WAIT;
}

static Direction nearest_open_way(Step *step, Direction arrow) {
    return nearest_of(step, arrow, step->maze->cells[step->cell] & CELL_EXITS);
}

/* Tries every way of giving each arrow a different open way. It keeps the one that serves the most
 * ways, and of those the one with the least turning. */
static Direction an_arrow_for_each_way(Step *step, Direction arrow) {
    enum { CHOICES = WAIT + 1 };
    Direction best = WAIT;
    double least = INFINITY;
    for (int plan = 0; plan < CHOICES * CHOICES * CHOICES * CHOICES; plan++) {
        Direction ways[FLAT_DIRECTIONS];
        unsigned unused = step->maze->cells[step->cell] & CELL_EXITS;
        double cost = 0;
        for (int key = 0, rest = plan; key < FLAT_DIRECTIONS && isfinite(cost);
             key++, rest /= CHOICES) {
            const Direction way = ways[key] = (Direction)(rest % CHOICES);
            if (way == WAIT) cost += FULL_TURN * FULL_TURN;
            else if (unused & side_bit(way))
                cost += pow(turn_from_arrow(step, (Direction)key, way), 2);
            else cost = INFINITY;
            unused &= ~(unsigned)side_bit(way);
        }
        if (cost > least - 1e-6 || !isfinite(cost)) continue;
        least = cost;
        best = ways[arrow];
    }
    return best != WAIT ? best : nearest_open_way(step, arrow);
}

/* The game's own. The player answers a question with the way that looks nearer to theirs. */
static Direction nearest_or_ask(Step *step, Direction arrow) {
    ArrowQuestion question = {0};
    const Direction way = arrow_press(&question, step->maze, step->cell, arrow);
    if (!question.cell) return way;
    double turns[2];
    for (int i = 0; i < 2; i++)
        turns[i] = fabs(
            turn_between(step->judged, maze_bearing(step->maze, step->cell, question.ways[i])));
    step->keys++;
    return arrow_press(&question, step->maze, step->cell,
                       arrow_answer(&question, turns[1] < turns[0]));
}

/* The sum of twelve even draws is close to a normal one. */
static double normal_draw(Random *random) {
    double sum = 0;
    for (int i = 0; i < 12; i++) sum += random_below(random, 1001) / 1000.0;
    return sum - 6;
}

typedef struct {
    double steps, wrong, keyless, keys;
} Tally;

static void take_step(Scheme *scheme, Step step, Random *random, Tally *tally) {
    step.judged = maze_bearing(step.maze, step.cell, step.wanted);
    bool has_key = false;
    for (Direction arrow = NORTH; arrow < UP; arrow++)
        has_key |= scheme(&step, arrow) == step.wanted;
    step.judged += normal_draw(random) * ERROR_DEGREES * FULL_TURN / 360;
    step.keys = 1;
    const Direction taken =
        scheme(&step, (Direction)((lround(step.judged * 4 / FULL_TURN) + 8) % FLAT_DIRECTIONS));
    tally->steps++;
    tally->wrong += taken != step.wanted && taken != WAIT;
    tally->keyless += !has_key;
    tally->keys += step.keys;
}

/* In a tree of long corridors, in one of many junctions, and among loops. */
static Tally walk_routes(Scheme *scheme, const char *size, Grid grid) {
    static const char *const algorithms[] = {"backtracker", "prim", "wilson"};
    Random random = random_seeded(1);
    Tally tally = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        Maze maze = maze_of("%s:%s:%d:braid=%d,grid=%s", algorithms[seed % 3], size, seed,
                            seed % 3 == 2 ? 50 : 0, GRIDS[grid].name);
        Solution solution;
        MUST(solve(SHORTEST_ROUTE, &maze, maze.start, NULL, &solution, &error));
        Cell cell = maze.start;
        for (size_t i = 0; i < solution.route.length; i++) {
            const Direction way = solution.route.moves[i];
            take_step(scheme, (Step){.maze = &maze, .cell = cell, .wanted = way}, &random, &tally);
            cell = maze_next(&maze, cell, way);
        }
        route_free(&solution.route);
        maze_free(&maze);
    }
    return tally;
}

int main(void) {
    static const char *const sizes[GRID_COUNT] = {NULL, "19x9", "25x6", "7x1"};
    static const struct {
        const char *name;
        Scheme *scheme;
    } schemes[] = {{"the nearest side, open or not", nearest_side},
                   {"the nearest open way", nearest_open_way},
                   {"an arrow for each way", an_arrow_for_each_way},
                   {"the nearest open way, or ask", nearest_or_ask}};
    for (Grid grid = GRID_HEX; grid < GRID_COUNT; grid++) {
        printf("%s: wrong moves, steps that have no key, and keys a step\n", GRIDS[grid].name);
        Tally tally = {0};
        double fewest_of_others = INFINITY;
        for (size_t i = 0; i < COUNT(schemes); i++) {
            if (i) fewest_of_others = fmin(fewest_of_others, tally.wrong);
            tally = walk_routes(schemes[i].scheme, sizes[grid], grid);
            printf("  %-32s %5.2f%% %5.2f%% %5.2f\n", schemes[i].name,
                   100 * tally.wrong / tally.steps, 100 * tally.keyless / tally.steps,
                   tally.keys / tally.steps);
        }
        figure_at_most("the game's wrong moves", tally.wrong, fewest_of_others, "");
        figure_at_most("the game's steps that have no key", tally.keyless, 0, "");
    }
    return figures_status();
}
