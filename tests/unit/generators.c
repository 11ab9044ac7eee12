/* Tests the generators, their options and their codes. */
#include "check.h"

#include <math.h>

/* Both sides of each passage agree, none leads outside, and no scratch bit is left. */
static void assert_consistent(const Maze *maze) {
    for (Cell cell = 0; cell < maze->size; cell++) {
        const bool inside = maze_contains(maze, maze_place(maze, cell));
        assert_true(maze_is_solid(maze, cell)
                        ? maze->cells[cell] == CELL_SOLID && (maze->tiles || !inside)
                        : inside);
        assert_int_equal(maze_is_goal(maze, cell), cell == maze->goals[0]);
        for (unsigned d = 0; d < DIRECTIONS; d++)
            if (maze_is_open(maze, cell, d))
                assert_true(maze_is_open(maze, cell + maze->step[d], opposite(d)));
    }
}

static Measures measure_and_free(Maze maze) {
    assert_consistent(&maze);
    const Measures measures = measures_of(&maze);
    maze_free(&maze);
    return measures;
}

TEST(mazes_are_perfect_at_every_size) {
    static const char *const sizes[] = {"1x1", "1x9", "9x1",   "2x2",   "2x17",    "17x2",
                                        "3x3", "8x5", "33x31", "127x3", "128x128", "255x130"};
    static const char *const options[] = {"bias=0", "bias=100", "bias=-70", "floors=3", "ends=far"};
    for (const Algorithm *algorithm = ALGORITHMS; algorithm < ALGORITHMS + ALGORITHM_COUNT;
         algorithm++)
        for (size_t size = 0; size < COUNT(sizes) && !(algorithm->traits & TRAIT_TILES); size++)
            for (int seed = 0; seed < (size < 9 ? 20 : 2); seed++)
                REQUIRE(measure_and_free(maze_of("%s:%s:%d:%s", algorithm->name, sizes[size], seed,
                                                 options[seed % 5]))
                            .perfect,
                        "%s at %s with seed %d", algorithm->name, sizes[size], seed);
}

TEST(tiles_are_connected_inside_a_border_with_no_open_block) {
    for (int seed = 0; seed < 300; seed++) {
        Maze maze = maze_of("tiles:%dx%d:%d:bias=%d,floors=%d", 3 + seed % 23, 3 + seed % 14, seed,
                            seed % 3 * 80 - 80, 1 + seed % 2);
        Distances distances;
        MUST(distances_init(&distances, &maze, &error));
        distances_measure(&distances, &maze, maze.start, NULL, 0);
        assert_int_equal(distances.reached, measures_of(&maze).open_cells);
        for (uint32_t i = 0; i < distances.reached; i++) {
            const Cell cell = distances.order[i], below = cell + maze.step[SOUTH];
            const Place at = maze_place(&maze, cell);
            assert_true(at.x && at.y && at.x < maze.width - 1 && at.y < maze.height - 1);
            assert_true(maze_is_solid(&maze, cell + 1) || maze_is_solid(&maze, below) ||
                        maze_is_solid(&maze, below + 1));
        }
        distances_free(&distances);
        measure_and_free(maze);
    }
    assert_true(measure_and_free(maze_of("tiles:40x40:1")).loops > 0);
}

TEST(dead_ends_have_each_algorithms_share) {
    static const double percent[] = {10.0, 35.6, 30.6, 29.3, 29.3};
    for (size_t i = 0; i < COUNT(percent); i++) {
        double share = 0;
        for (int seed = 0; seed < 4; seed++)
            share +=
                measure_and_free(maze_of("%s:200x200:%d", ALGORITHMS[i].name, seed)).dead_ends /
                1600.0;
        REQUIRE(fabs(share - percent[i]) < 0.3, "%s has %.2f%%", ALGORITHMS[i].name, share);
    }
}

static double chi_squared(const char *algorithm) {
    enum { MAZES = 192, EACH = 200 };
    int counts[1 << 12] = {0}, kinds = 0;
    for (int seed = 0; seed < MAZES * EACH; seed++) {
        Maze maze = maze_of("%s:3x3:%d", algorithm, seed);
        unsigned key = 0;
        for (int i = 0; i < 6; i++)
            key = key << 2 |
                  (unsigned)maze_is_open(&maze, maze_cell(&maze, i % 2, i / 2, 0), EAST) << 1 |
                  maze_is_open(&maze, maze_cell(&maze, i / 2, i % 2, 0), SOUTH);
        kinds += !counts[key]++;
        maze_free(&maze);
    }
    assert_int_equal(kinds, MAZES);
    double sum = 0;
    for (size_t key = 0; key < COUNT(counts); key++)
        if (counts[key]) sum += (double)(counts[key] - EACH) * (counts[key] - EACH) / EACH;
    return sum;
}

/* With 191 degrees of freedom, a uniform generator exceeds 257 once in a thousand times. */
TEST(the_random_walks_are_uniform_and_kruskal_is_not) {
    assert_true(chi_squared("wilson") < 257);
    assert_true(chi_squared("aldous-broder") < 257);
    assert_true(chi_squared("origin-shift") < 257);
    assert_true(chi_squared("kruskal") > 257);
}

/* Kruskal's chunks meet at every 127th line, and must leave no trace there. */
TEST(kruskal_has_no_seams) {
    double open = 0;
    for (int seed = 0; seed < 12; seed++) {
        Maze maze = maze_of("kruskal:140x500:%d", seed);
        for (int y = 0; y < maze.height; y++)
            open += maze_is_open(&maze, maze_cell(&maze, 127, y, 0), WEST);
        maze_free(&maze);
    }
    assert_true(fabs(open / 6000 - 0.5) < 0.025);
}

/* Both find a minimum spanning tree, so their mazes have the same statistics. */
TEST(true_prim_has_the_dead_ends_of_kruskal) {
    const double own = measure_and_free(maze_of("true-prim:400x400:1")).dead_ends,
                 kruskals = measure_and_free(maze_of("kruskal:400x400:1")).dead_ends;
    assert_true(fabs(own / kruskals - 1) < 0.01);
}

typedef struct {
    int calls;
    uint64_t done, rises;
} ProgressLog;

static bool note_progress(void *context, uint64_t done, uint64_t total) {
    ProgressLog *seen = context;
    assert_in_range(done, seen->done, total);
    seen->rises += 100 * done / total > 100 * seen->done / total;
    seen->done = done;
    return seen->rises < 3 && ++seen->calls < 300;
}

TEST(a_random_walk_on_a_strip_reports_rising_progress) {
    static const char *const codes[] = {"wilson:100000x2:1", "wilson:2x100000:1",
                                        "aldous-broder:30000x2:1", "origin-shift:10000x2:1"};
    for (size_t i = 0; i < COUNT(codes); i++) {
        ProgressLog seen = {0};
        Recipe recipe;
        Maze maze;
        MUST(code_parse(codes[i], &recipe, &error));
        REFUSED(generate(&recipe, &(Observer){.progress = note_progress, .context = &seen}, &maze,
                         &error),
                "interrupted");
        REQUIRE(seen.rises >= 3, "%s rose %d times", codes[i], (int)seen.rises);
        maze_free(&maze);
    }
}

TEST(bias_favours_its_axis) {
    for (const Algorithm *a = ALGORITHMS; a < ALGORITHMS + ALGORITHM_COUNT; a++) {
        const double horizontal = measure_and_free(maze_of("%s:60x60:1:bias=80", a->name)).bias;
        const double vertical = measure_and_free(maze_of("%s:60x60:1:bias=-80", a->name)).bias;
        REQUIRE(horizontal > 0.15 && vertical < -0.15, "%s: %.2f and %.2f", a->name, horizontal,
                vertical);
    }
}

TEST(river_lengthens_the_dead_ends) {
    double last = 0;
    for (int river = 0; river <= 100; river += 25) {
        const Measures measures =
            measure_and_free(maze_of("growing-tree:200x200:1:river=%d", river));
        REQUIRE(measures.perfect && measures.river > last, "river=%d gives %.2f after %.2f", river,
                measures.river, last);
        last = measures.river;
    }
    assert_true(last > 9);
}

TEST(braid_opens_its_share_of_the_dead_ends) {
    for (const Algorithm *algorithm = ALGORITHMS; algorithm < ALGORITHMS + ALGORITHM_COUNT;
         algorithm++) {
        if (algorithm->traits & TRAIT_TILES) continue;
        const double before = measure_and_free(maze_of("%s:40x40:3", algorithm->name)).dead_ends;
        for (int braid = 25; braid <= 100; braid += 25) {
            const Measures after =
                measure_and_free(maze_of("%s:40x40:3:braid=%d", algorithm->name, braid));
            assert_true(after.loops > 0 &&
                        fabs(after.dead_ends - before * (100 - braid) / 100) <= 1.5);
        }
    }
}

TEST(far_ends_are_those_of_the_longest_route) {
    for (int seed = 0; seed < 20; seed++) {
        Maze maze = maze_of("kruskal:9x7:%d:ends=far", seed);
        Distances distances;
        uint32_t longest = 0;
        MUST(distances_init(&distances, &maze, &error));
        for (int i = 0; i < 63; i++) {
            distances_measure(&distances, &maze, maze_cell(&maze, i % 9, i / 9, 0), NULL, 0);
            longest = MAX(longest, distances.steps[distances.order[62]]);
        }
        distances_free(&distances);
        assert_int_equal(measure_and_free(maze).solution_length, longest);
    }
}

static bool always_stop(void *context, uint64_t done, uint64_t total) {
    (void)context;
    return done > total;
}

TEST(an_observer_can_stop_any_generator) {
    Recipe recipe = recipe_default();
    recipe.width = recipe.height = 900;
    for (recipe.algorithm = ALGORITHMS; recipe.algorithm < ALGORITHMS + ALGORITHM_COUNT;
         recipe.algorithm++) {
        Maze maze;
        REFUSED(generate(&recipe, &(Observer){.progress = always_stop}, &maze, &error),
                "interrupted");
        maze_free(&maze);
    }
}

TEST(a_random_batch_equals_single_draws) {
    for (size_t count = 0; count <= RANDOM_BATCH; count++) {
        Random one = random_seeded(count), many = one;
        const uint32_t threshold = (uint32_t)(count + 1) * (UINT32_MAX / (RANDOM_BATCH + 2));
        uint64_t numbers[RANDOM_BATCH], coins = 0;
        random_peek_batch(one, numbers);
        for (size_t i = 0; i < count; i++) {
            assert_int_equal(numbers[i], random_next(&one));
            coins |= (uint64_t)((uint32_t)numbers[i] < threshold) << i;
        }
        assert_int_equal(random_coin_flips(&many, threshold, count), coins);
        assert_int_equal(many.state, one.state);
    }
}

TEST(a_code_has_one_spelling) {
    Recipe recipe;
    MUST(code_parse(
        " Growing-Tree:30X15:18446744073709551615:ENDS=Far,Braid=25,bias=-60,floors=2,river=7",
        &recipe, &error));
    assert_string_equal(
        code_write(&recipe).text,
        "growing-tree:30x15:18446744073709551615:bias=-60,river=7,braid=25,floors=2,ends=far");
    MUST(code_parse("prim:2x2:007:bias=0,floors=1", &recipe, &error));
    assert_string_equal(code_write(&recipe).text, "prim:2x2:7");
}

TEST(a_bad_code_names_its_cause) {
    static const char *const cases[][2] = {{"prims:3x3:1", "backtracker, prim, kruskal"},
                                           {"prim:3x3", "no seed"},
                                           {"prim:0x3:1", "width"},
                                           {"prim:3:1", "WIDTHxHEIGHT"},
                                           {"prim:3x100001:1", "height"},
                                           {"prim:100000x1001:1", "too large"},
                                           {"prim:3x3:-1", "seed"},
                                           {"prim:3x3:18446744073709551616", "seed"},
                                           {"prim:3x3:1:bias=101", "-100 to 100"},
                                           {"prim:3x3:1:river=5", "growing-tree"},
                                           {"tiles:2x9:1", "3x3"},
                                           {"tiles:9x9:1:braid=5", "braid"},
                                           {"prim:3x3:1:bias", "needs a value"},
                                           {"prim:3x3:1:bias=1,bias=2", "twice"},
                                           {"prim:3x3:1:seed=2", "unknown key"},
                                           {"\033[31m:3x3:1", "'?[31m'"}};
    Recipe recipe;
    for (size_t i = 0; i < COUNT(cases); i++)
        REFUSED(code_parse(cases[i][0], &recipe, &error), cases[i][1]);
}

RUN_TESTS(CASE(mazes_are_perfect_at_every_size),
          CASE(tiles_are_connected_inside_a_border_with_no_open_block),
          CASE(dead_ends_have_each_algorithms_share),
          CASE(the_random_walks_are_uniform_and_kruskal_is_not), CASE(kruskal_has_no_seams),
          CASE(true_prim_has_the_dead_ends_of_kruskal),
          CASE(a_random_walk_on_a_strip_reports_rising_progress), CASE(bias_favours_its_axis),
          CASE(river_lengthens_the_dead_ends), CASE(braid_opens_its_share_of_the_dead_ends),
          CASE(far_ends_are_those_of_the_longest_route), CASE(an_observer_can_stop_any_generator),
          CASE(a_random_batch_equals_single_draws), CASE(a_code_has_one_spelling),
          CASE(a_bad_code_names_its_cause))
