/* Generating, solving and measuring on the grids that are not square. */
#include "check.h"

/* Counted here, and not by `measure`, which is checked against them. */
typedef struct {
    uint32_t cells, passages, dead_ends, reached;
} Counts;

static uint32_t steps_between(const Maze *maze, Cell from, Cell to, uint32_t *reached) {
    uint32_t *steps = allocate(maze->size, sizeof *steps, &error);
    Cell *queue = allocate(maze->size, sizeof *queue, &error);
    MUST(steps && queue);
    uint32_t count = steps[queue[0] = from] = 1;
    for (uint32_t i = 0; i < count; i++)
        for (Direction side = NORTH; side < WAIT; side++) {
            const Cell next = maze_next(maze, queue[i], side);
            if (!maze_is_open(maze, queue[i], side) || steps[next]) continue;
            steps[queue[count++] = next] = steps[queue[i]] + 1;
        }
    const uint32_t found = steps[to == NO_CELL ? queue[count - 1] : to] - 1;
    if (reached) *reached = count;
    free(steps);
    free(queue);
    return found;
}

static Counts count_and_free(Maze maze) {
    Counts counts = {0};
    for (Cell cell = 0; cell < maze.size; cell++) {
        if (maze_is_solid(&maze, cell)) {
            assert_int_equal(maze.cells[cell], CELL_SOLID);
            continue;
        }
        assert_int_equal(maze_is_goal(&maze, cell), cell == maze.goals[0]);
        uint32_t exits = 0;
        for (Direction side = NORTH; side < WAIT; side++) {
            if (!maze_is_open(&maze, cell, side)) continue;
            assert_true(maze_has_neighbour(&maze, cell, side) &&
                        maze_is_open(&maze, maze_next(&maze, cell, side), opposite(side)));
            counts.passages += maze_next(&maze, cell, side) > cell;
            exits++;
        }
        counts.cells++;
        counts.dead_ends += exits == 1;
    }
    const Measures measures = measures_of(&maze);
    assert_int_equal(measures.solution_length,
                     steps_between(&maze, maze.start, maze.goals[0], &counts.reached));
    assert_int_equal(measures.open_cells, counts.cells);
    assert_int_equal(measures.dead_ends, counts.dead_ends);
    assert_int_equal(measures.loops, counts.passages + 1 - counts.cells);
    maze_free(&maze);
    return counts;
}

TEST(mazes_are_perfect_at_every_size_and_in_every_shape) {
    static const char *const kinds[][2] = {{"1x1", "hex"},
                                           {"1x9", "hex"},
                                           {"9x1", "hex"},
                                           {"2x2", "hex"},
                                           {"33x31", "hex"},
                                           {"9x1", "triangle"},
                                           {"2x9", "triangle"},
                                           {"3x3", "triangle"},
                                           {"40x17", "triangle"},
                                           {"1x1", "polar"},
                                           {"2x1", "polar"},
                                           {"3x1", "polar"},
                                           {"19x1", "polar"},
                                           {"25x20", "hex,shape=ring"},
                                           {"41x21", "triangle,shape=star"},
                                           {"45x17", "hex,text=Az"},
                                           {"70x17", "triangle,text=Hi_8"}};
    for (const Algorithm *algorithm = ALGORITHMS; algorithm < ALGORITHMS + ALGORITHM_COUNT;
         algorithm++) {
        if (!algorithm->carve_graph) continue;
        for (size_t i = 0; i < 6 * COUNT(kinds); i++) {
            const Counts counts = count_and_free(
                maze_of("%s:%s:%zu:ends=%s,grid=%s", algorithm->name, kinds[i / 6][0], i,
                        i % 2 ? "far" : "corners", kinds[i / 6][1]));
            REQUIRE(counts.reached == counts.cells && counts.passages == counts.cells - 1,
                    "%s at %s, %s", algorithm->name, kinds[i / 6][0], kinds[i / 6][1]);
        }
    }
}

/* `trees` is the number of spanning trees of the grid, from the matrix tree theorem. */
static double chi_squared(const char *algorithm, const char *size, Grid grid, int trees) {
    enum { EACH = 150, MAX_TREES = 200 };
    uint64_t sums[MAX_TREES];
    int counts[MAX_TREES] = {0}, kinds = 0;
    for (int seed = 0; seed < trees * EACH; seed++) {
        Maze maze = maze_of("%s:%s:%d:grid=%s", algorithm, size, seed, GRIDS[grid].name);
        maze_clear_goals(&maze);
        const uint64_t sum = maze_checksum(&maze);
        int kind = 0;
        while (kind < kinds && sums[kind] != sum) kind++;
        assert_true(kind < trees);
        sums[kind] = sum;
        kinds += !counts[kind]++;
        maze_free(&maze);
    }
    double sum = 0;
    for (int kind = 0; kind < trees; kind++)
        sum += (double)(counts[kind] - EACH) * (counts[kind] - EACH) / EACH;
    return sum;
}

TEST(the_random_walks_are_uniform_and_prim_is_not) {
    /* A uniform generator exceeds each limit once in a thousand times. */
    static const struct {
        const char *size;
        Grid grid;
        int trees;
        double limit;
    } grids[] = {
        {"3x2", GRID_HEX, 55, 92}, {"5x2", GRID_TRIANGLE, 35, 66}, {"2x1", GRID_POLAR, 45, 79}};
    static const char *const algorithms[] = {"wilson", "aldous-broder", "origin-shift", "prim"};
    for (size_t i = 0; i < COUNT(grids); i++)
        for (size_t a = 0; a < COUNT(algorithms); a++) {
            const double found =
                chi_squared(algorithms[a], grids[i].size, grids[i].grid, grids[i].trees);
            REQUIRE((found < grids[i].limit) == (a < 3), "%s on %s gives %.0f", algorithms[a],
                    GRIDS[grids[i].grid].name, found);
        }
}

static const char *const SIZES[GRID_COUNT] = {NULL, "9x7", "13x5", "6x1"};

TEST(braid_opens_the_dead_ends_that_have_a_wall_to_open) {
    for (Grid grid = GRID_HEX; grid < GRID_COUNT; grid++) {
        Maze maze = maze_of("prim:%s:1:braid=100,grid=%s", SIZES[grid], GRIDS[grid].name);
        for (Cell cell = 0; cell < maze.size; cell++)
            for (Direction side = NORTH; side < WAIT && maze_exit_count(&maze, cell) == 1; side++)
                assert_int_equal(maze_has_neighbour(&maze, cell, side),
                                 maze_is_open(&maze, cell, side));
        const Counts braided = count_and_free(maze),
                     half = count_and_free(
                         maze_of("prim:%s:1:braid=50,grid=%s", SIZES[grid], GRIDS[grid].name));
        assert_in_range(half.passages, half.cells, braided.passages - 1);
    }
}

TEST(far_ends_are_those_of_the_longest_route) {
    for (int seed = 0; seed < 30; seed++) {
        const Grid grid = (Grid)(GRID_HEX + seed % 3);
        Maze maze = maze_of("kruskal:%s:%d:ends=far,grid=%s", SIZES[grid], seed, GRIDS[grid].name);
        uint32_t longest = 0;
        for (Cell cell = 0; cell < maze.size; cell++)
            longest = MAX(longest, steps_between(&maze, cell, NO_CELL, NULL));
        assert_int_equal(steps_between(&maze, maze.start, maze.goals[0], NULL), longest);
        maze_free(&maze);
    }
}

TEST(a_polar_maze_leads_from_the_rim_to_the_middle) {
    for (int rings = 2; rings < 130; rings += 9) {
        Maze maze = maze_of("prim:%dx1:1:grid=polar", rings);
        assert_int_equal(maze_place(&maze, maze.start).x, rings - 1);
        assert_int_equal(maze_place(&maze, maze.goals[0]).x, 0);
        maze_free(&maze);
    }
}

TEST(every_solver_walks_to_the_goal_and_the_searches_take_a_shortest_route) {
    for (int seed = 0; seed < 90; seed++) {
        const Grid grid = (Grid)(GRID_HEX + seed % 3);
        const bool perfect = seed % 2;
        Maze maze = maze_of("wilson:%s:%d:braid=%d,grid=%s", SIZES[grid], seed, perfect ? 0 : 60,
                            GRIDS[grid].name);
        for (const Solver *solver = SOLVERS; solver < SOLVERS + SOLVER_COUNT; solver++) {
            Solution solution;
            MUST(solve(solver, &maze, maze.start, NULL, &solution, &error));
            /* A hand on the wall never reaches a goal on an island. */
            if (!perfect && strstr("wall-follower pledge", solver->name) &&
                solution.verdict == GAVE_UP)
                continue;
            REQUIRE(solution.verdict == SOLVED, "%s fails with seed %d", solver->name, seed);
            Cell cell = maze.start;
            for (size_t i = 0; i < solution.route.length; i++) {
                assert_true(maze_is_open(&maze, cell, solution.route.moves[i]));
                cell = maze_next(&maze, cell, solution.route.moves[i]);
            }
            assert_int_equal(cell, maze.goals[0]);
            if (perfect || strstr("bfs astar bidirectional", solver->name))
                assert_int_equal(solution.route.length,
                                 steps_between(&maze, maze.start, cell, NULL));
            route_free(&solution.route);
        }
        maze_free(&maze);
    }
}

static bool always_stop(void *context, uint64_t done, uint64_t total) {
    (void)context;
    return done > total;
}

TEST(an_observer_can_stop_any_generator) {
    Recipe recipe;
    MUST(code_parse("prim:500x500:1:grid=hex", &recipe, &error));
    for (const Algorithm *algorithm = ALGORITHMS; algorithm < ALGORITHMS + ALGORITHM_COUNT;
         algorithm++) {
        if (!algorithm->carve_graph) continue;
        Maze maze;
        recipe.algorithm = algorithm;
        REFUSED(generate(&recipe, &(Observer){.progress = always_stop}, &maze, &error),
                "interrupted");
        maze_free(&maze);
    }
}

RUN_TESTS(CASE(mazes_are_perfect_at_every_size_and_in_every_shape),
          CASE(the_random_walks_are_uniform_and_prim_is_not),
          CASE(braid_opens_the_dead_ends_that_have_a_wall_to_open),
          CASE(far_ends_are_those_of_the_longest_route),
          CASE(a_polar_maze_leads_from_the_rim_to_the_middle),
          CASE(every_solver_walks_to_the_goal_and_the_searches_take_a_shortest_route),
          CASE(an_observer_can_stop_any_generator))
