/* Tests the solvers, the statistics of a maze, and animations. */
#include "check.h"

#include <mazeplay/engine/animation/describe.h>

#include <math.h>

static bool is_among(const Solver *solver, const char *names) {
    return strstr(names, solver->name);
}

static void assert_route_is_simple(const Maze *maze, const Solution *solution) {
    uint8_t *seen = allocate(maze->size, 1, &error);
    MUST(seen);
    Cell cell = maze->start;
    for (size_t i = 0; i < solution->route.length; i++) {
        assert_true(!seen[cell]++ && !maze_is_goal(maze, cell) &&
                    maze_is_open(maze, cell, solution->route.moves[i]));
        cell += maze->step[solution->route.moves[i]];
    }
    assert_true(cell == solution->goal && maze_is_goal(maze, cell));
    free(seen);
}

/* The expected results come from Distances, which shares no code with the solvers. */
static void try_every_solver(Maze maze) {
    Distances distances;
    uint32_t shortest = UNREACHED;
    MUST(distances_init(&distances, &maze, &error));
    distances_measure(&distances, &maze, maze.start, NULL, 0);
    for (size_t i = 0; i < maze.goal_count; i++)
        shortest = MIN(shortest, distances.steps[maze.goals[i]]);
    const Measures measures = measures_of(&maze);
    for (const Solver *solver = SOLVERS; solver < SOLVERS + SOLVER_COUNT; solver++) {
        Solution solution;
        MUST(solve(solver, &maze, maze.start, NULL, &solution, &error));
        if (solution.verdict == GAVE_UP)
            REQUIRE(is_among(solver, "wall-follower random-mouse pledge") && !measures.perfect,
                    "%s gave up", solver->name);
        else
            REQUIRE((solution.verdict == SOLVED) == (shortest != UNREACHED),
                    "%s is wrong about there being a route", solver->name);
        if (solution.verdict == SOLVED) assert_route_is_simple(&maze, &solution);
        if (solution.verdict == SOLVED &&
            is_among(solver, "bfs astar bidirectional dead-end cul-de-sac"))
            assert_int_equal(solution.route.length, shortest);
        assert_in_range(solution.visited, 1, measures.open_cells);
        route_free(&solution.route);
    }
    distances_free(&distances);
    maze_free(&maze);
}

TEST(every_solver_is_correct_on_generated_mazes) {
    for (int seed = 0; seed < 120; seed++) {
        const Algorithm *algorithm = &ALGORITHMS[seed % ALGORITHM_COUNT];
        try_every_solver(maze_of("%s:%dx%d:%d:floors=%d,braid=%d", algorithm->name, 3 + seed % 11,
                                 3 + seed % 7, seed, 1 + seed % 5 / 3,
                                 algorithm->traits & TRAIT_TILES ? 0 : seed % 7 / 4 * 60));
    }
    try_every_solver(maze_of("prim:1x1:1"));
    try_every_solver(maze_of("kruskal:120x100:1:braid=30"));
}

/* Random walls give open rooms, sealed parts, several goals and a start on a goal. */
TEST(every_solver_is_correct_on_random_walls) {
    Random random = random_seeded(1);
    for (uint32_t round = 0; round < 400; round++) {
        Maze maze;
        MUST(maze_init(&maze, 1 + (int)(round % 9), 1 + (int)(round % 7), 1 + (int)(round % 4 / 3),
                       &error));
        Cell cells[4];
        for (size_t i = 0; i < COUNT(cells); i++) do
                cells[i] = random_below(&random, maze.size);
            while (maze_is_solid(&maze, cells[i]));
        for (Cell cell = 0; cell < maze.size; cell++)
            for (Direction d = EAST; d <= UP && !maze_is_solid(&maze, cell);
                 d += d == SOUTH ? 2 : 1)
                if (maze_contains(&maze, maze_place(&maze, cell + maze.step[d])) &&
                    random_below(&random, 10) < (d == UP ? 2 : 4 + round % 13 / 2))
                    maze_carve(&maze, cell, d);
        maze.start = cells[0];
        for (size_t i = 1; i <= 1 + round % 3; i++) MUST(maze_add_goal(&maze, cells[i], &error));
        try_every_solver(maze);
    }
}

TEST(an_island_defeats_the_wall_follower) {
    Maze maze = maze_drawn("#######\n#S    #\n#     #\n#  G  #\n#     #\n#     #\n#######\n");
    Solution solution;
    MUST(solve(&SOLVERS[FIND_NAME("", "wall-follower", SOLVERS, &error)], &maze, maze.start, NULL,
               &solution, &error));
    assert_int_equal(solution.verdict, GAVE_UP);
    maze_free(&maze);
}

/* A solver that could see the wall ahead would never enter the dead end. */
TEST(flood_fill_knows_only_the_walls_that_it_has_seen) {
    Maze maze = maze_drawn("+-+-+-+-+-+\n|S      |G|\n+ +-+-+-+ +\n|         |\n+-+-+-+-+-+\n");
    Solution solution;
    MUST(solve(&SOLVERS[FIND_NAME("", "flood-fill", SOLVERS, &error)], &maze, maze.start, NULL,
               &solution, &error));
    assert_int_equal(solution.route.length, 6);
    assert_int_equal(solution.visited, 10);
    route_free(&solution.route);
    maze_free(&maze);
}

TEST(measures_match_a_maze_counted_by_hand) {
    Maze maze = maze_drawn("{\"width\":3,\"height\":2,\"rows\":[\"6ac\",\"129\"]}");
    const Measures m = measures_of(&maze);
    assert_true(m.perfect && m.loops == 0 && m.dead_ends == 2 && m.junctions == 0 &&
                m.solution_length == 3 && m.turns == 1);
    assert_true(fabs(m.river - 3) + fabs(m.bias - 0.2) + fabs(m.twist - 1) < 1e-9);
    maze_free(&maze);
    maze = maze_drawn("#######\n#S #  #\n#  #G #\n#######\n");
    const Measures rooms = measures_of(&maze);
    assert_true(!rooms.perfect && !rooms.solved && rooms.loops == 2 && isnan(rooms.river));
    maze_free(&maze);
}

static uint64_t frame_hash(const Animation *animation) {
    uint64_t hash = animation->cursor + ((uint64_t)animation->marked << 32) +
                    (animation->solver ? 0 : maze_checksum(&animation->partial));
    for (Cell cell = 0; cell < animation->maze->size; cell++)
        hash =
            hash * 31 + animation->marks[cell] +
            (animation->labels ? 7U * animation->labels[cell].cost + animation->labels[cell].order
                               : 0);
    return hash;
}

static void assert_plays_both_ways(Animation *animation) {
    uint64_t hashes[8];
    for (uint32_t i = 0; i < COUNT(hashes); i++) {
        MUST(animation_seek(animation, animation->length / 7 * i, NULL, &error));
        hashes[i] = frame_hash(animation);
    }
    MUST(animation_seek(animation, UINT32_MAX, NULL, &error));
    for (uint32_t i = COUNT(hashes); i--;) {
        MUST(animation_seek(animation, animation->length / 7 * i, NULL, &error));
        assert_true(frame_hash(animation) == hashes[i] && (!i || hashes[i] != hashes[0]));
    }
    MUST(animation_seek(animation, UINT32_MAX, NULL, &error));
    assert_true(animation->capacity < 2 * (size_t)ANIMATION_WINDOW);
}

static void check_generator_animation(const char *code) {
    Recipe recipe;
    Maze maze;
    Animation animation;
    MUST(code_parse(code, &recipe, &error) &&
         animate_generator(&animation, &recipe, &maze, NULL, &error));
    assert_plays_both_ways(&animation);
    if (maze.tiles) maze_join_tiles(&animation.partial);
    REQUIRE(maze_checksum(&animation.partial) == maze_checksum(&maze),
            "the animation of %s builds another maze", code);
    animation_free(&animation);
    maze_free(&maze);
}

TEST(an_animation_builds_the_same_maze_and_plays_both_ways) {
    for (const Algorithm *a = ALGORITHMS; a < ALGORITHMS + ALGORITHM_COUNT; a++) {
        char code[80];
        check_generator_animation(PRINT(code, "%s:13x9:5:%s", a->name,
                                        a->traits & TRAIT_TILES ? "bias=30" : "floors=2,braid=40"));
    }
    Maze maze = maze_of("wilson:13x9:5:braid=20");
    for (const Solver *solver = SOLVERS; solver < SOLVERS + SOLVER_COUNT; solver++) {
        Animation animation;
        MUST(animate_solver(&animation, solver, &maze, NULL, &error));
        assert_plays_both_ways(&animation);
        animation_free(&animation);
    }
    maze_free(&maze);
}

static bool compare_with_seeking(void *context, uint64_t frame, Error *cause) {
    Animation *animations = context;
    assert_int_equal(animations[1].frame + (frame > 0), frame);
    MUST(animation_seek(&animations[1], (uint32_t)frame, NULL, cause));
    assert_true(animations[0].cursor == animations[1].cursor &&
                maze_checksum(&animations[0].partial) == maze_checksum(&animations[1].partial));
    assert_memory_equal(animations[0].marks, animations[1].marks, animations[0].partial.size);
    return true;
}

TEST(playing_an_animation_shows_each_frame_once) {
    const Observer small_windows = {.max_bytes = 20000};
    Recipe recipe;
    Animation animations[2];
    Maze mazes[2];
    MUST(code_parse("origin-shift:7x6:1", &recipe, &error));
    for (int i = 0; i < 2; i++)
        MUST(animate_generator(&animations[i], &recipe, &mazes[i], &small_windows, &error));
    MUST(animation_play(animations, compare_with_seeking, animations, &error));
    assert_true(animations[1].first > 0 && animations[1].frame == animations[1].length);
    for (int i = 0; i < 2; i++) {
        animation_free(&animations[i]);
        maze_free(&mazes[i]);
    }
}

/* Steps through an animation, and checks that each frame takes the cell at the head of the
 * queue. */
static void assert_follows_its_queue(Animation *animation, const Distances *from_start) {
    const Maze *maze = animation->maze;
    MUST(animation_seek(animation, 1, NULL, &error));
    while (animation->frame + 2 < animation->length) {
        Cell queue[3];
        assert_true(animation_queue(animation, queue, COUNT(queue)) > 0);
        const unsigned cost = animation->labels[*queue].cost;
        MUST(animation_seek(animation, animation->frame + 1, NULL, &error));
        assert_int_equal(animation->cursor, *queue);
        if (!from_start) continue;
        const int left = place_distance(maze_place(maze, *queue), maze_place(maze, *maze->goals));
        assert_int_equal(cost,
                         (is_among(animation->solver, "greedy") ? 0 : from_start->steps[*queue]) +
                             (is_among(animation->solver, "bfs") ? 0 : (unsigned)left));
    }
    animation_free(animation);
}

TEST(a_small_animation_has_costs_and_a_queue) {
    Recipe recipe;
    Maze maze;
    Animation animation;
    Distances distances;
    MUST(code_parse("true-prim:19x9:5", &recipe, &error) &&
         animate_generator(&animation, &recipe, &maze, NULL, &error));
    assert_follows_its_queue(&animation, NULL);
    maze_free(&maze);
    maze = maze_of("wilson:19x9:5:braid=50");
    MUST(distances_init(&distances, &maze, &error));
    distances_measure(&distances, &maze, maze.start, NULL, 0);
    for (const Solver *solver = SOLVERS; solver < SOLVERS + SOLVER_COUNT; solver++) {
        if (!is_among(solver, "bfs astar greedy")) continue;
        MUST(animate_solver(&animation, solver, &maze, NULL, &error));
        assert_follows_its_queue(&animation, &distances);
    }
    distances_free(&distances);
    maze_free(&maze);
}

TEST(origin_shift_is_perfect_at_every_step_and_points_the_way) {
    Recipe recipe;
    Maze maze;
    Animation animation;
    MUST(code_parse("origin-shift:6x5:2", &recipe, &error) &&
         animate_generator(&animation, &recipe, &maze, NULL, &error));
    for (uint32_t frame = 5; frame < animation.length; frame++) {
        Cell cell = maze.start;
        MUST(animation_seek(&animation, frame, NULL, &error));
        for (int steps = 0; cell != animation.cursor;
             cell += maze.step[animation.labels[cell].cost - 1])
            assert_true(steps++ < 30 &&
                        maze_is_open(&animation.partial, cell, animation.labels[cell].cost - 1U));
        int sides = 0;
        for (cell = 0; cell < maze.size; cell++) sides += maze_exit_count(&animation.partial, cell);
        assert_int_equal(sides, 2 * (30 - 1));
    }
    animation_free(&animation);
    maze_free(&maze);
}

static const Solver *solver_named(const char *name) {
    const int index = FIND_NAME("solver", name, SOLVERS, &error);
    MUST(index >= 0);
    return &SOLVERS[index];
}

static uint32_t cells_marked(const Maze *maze, const char *solver, Mark mark) {
    Animation animation;
    uint32_t count = 0;
    MUST(animate_solver(&animation, solver_named(solver), maze, NULL, &error) &&
         animation_seek(&animation, UINT32_MAX, NULL, &error));
    for (Cell cell = 0; cell < maze->size; cell++) count += animation.marks[cell] == mark;
    animation_free(&animation);
    return count;
}

TEST(cul_de_sac_fills_a_loop_that_hangs_from_another) {
    Maze maze = maze_drawn("############\n"
                           "#S        G#\n"
                           "#### #######\n"
                           "##    ######\n"
                           "## ## #    #\n"
                           "##      ## #\n"
                           "####### ## #\n"
                           "#######    #\n"
                           "############\n");
    assert_int_equal(cells_marked(&maze, "dead-end", MARK_OTHER), 0);
    assert_int_equal(cells_marked(&maze, "cul-de-sac", MARK_OTHER),
                     measures_of(&maze).open_cells - 10);
    maze_free(&maze);
}

TEST(pledge_escapes_the_island_that_traps_the_wall_follower) {
    Maze maze = maze_drawn("+-+-+-+-+-+\n|         |\n+ + + + + +\n|  S|     |\n+ + + + + +\n|     "
                           "   G|\n+-+-+-+-+-+\n");
    Solution solution;
    MUST(solve(solver_named("wall-follower"), &maze, maze.start, NULL, &solution, &error));
    assert_int_equal(solution.verdict, GAVE_UP);
    MUST(solve(solver_named("pledge"), &maze, maze.start, NULL, &solution, &error));
    assert_int_equal(solution.verdict, SOLVED);
    route_free(&solution.route);
    maze_free(&maze);
}

TEST(a_long_animation_stays_within_its_window) {
    check_generator_animation("backtracker:420x400:1");
    check_generator_animation("kruskal:420x400:1");
    check_generator_animation("aldous-broder:200x150:1");
}

TEST(a_junction_has_three_exits_or_more) {
    Maze maze = maze_drawn("+-+-+-+\n|S    |\n+-+ +-+\n|     |\n+-+ +-+\n|    G|\n+-+-+-+\n");
    const Measures measures = measures_of(&maze);
    assert_int_equal(measures.junctions, 3);
    assert_int_equal(measures.dead_ends, 6);
    maze_free(&maze);
}

RUN_TESTS(CASE(every_solver_is_correct_on_generated_mazes),
          CASE(every_solver_is_correct_on_random_walls), CASE(an_island_defeats_the_wall_follower),
          CASE(flood_fill_knows_only_the_walls_that_it_has_seen),
          CASE(measures_match_a_maze_counted_by_hand),
          CASE(an_animation_builds_the_same_maze_and_plays_both_ways),
          CASE(playing_an_animation_shows_each_frame_once),
          CASE(a_small_animation_has_costs_and_a_queue),
          CASE(origin_shift_is_perfect_at_every_step_and_points_the_way),
          CASE(cul_de_sac_fills_a_loop_that_hangs_from_another),
          CASE(pledge_escapes_the_island_that_traps_the_wall_follower),
          CASE(a_long_animation_stays_within_its_window), CASE(a_junction_has_three_exits_or_more))
