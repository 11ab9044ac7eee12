/* Tests the effort of mazes for which it can be worked out by hand, and picking seeds by effort. */
#include "check.h"

#include <mazeplay/engine/solve/difficulty.h>

static Effort effort_of(Maze maze) {
    Effort effort;
    MUST(maze_effort(&maze, NULL, &effort, &error));
    maze_free(&maze);
    return effort;
}

TEST(a_corridor_costs_its_length_and_a_short_dead_end_nothing) {
    assert_int_equal(effort_of(maze_of("prim:41x1:1")), 4000);
    assert_int_equal(
        effort_of(maze_drawn("+-+-+-+-+\n|S     G|\n+-+ +-+-+\n| |     |\n+-+-+-+-+\n")), 300);
    assert_true(effort_of(maze_drawn("+-+-+\n|S|G|\n+-+-+\n")) == NO_EFFORT);
}

/* In units of one cell, a fork costs 2, and each cell of a wrong branch except the last three costs
 * 1.5. That branch is taken five times in six if only it heads towards the goal, and once in six if
 * only the other does. */
TEST(a_dead_end_costs_more_if_it_points_at_the_goal) {
    const Effort towards_goal = effort_of(maze_drawn("+-+-+-+-+-+-+\n"
                                                     "|           |\n"
                                                     "+ +-+-+-+-+ +\n"
                                                     "|S        |G|\n"
                                                     "+-+-+-+-+-+-+\n")),
                 away_from_goal = effort_of(maze_drawn("+-+-+-+-+-+-+\n"
                                                       "|           |\n"
                                                       "+ +-+-+-+-+-+\n"
                                                       "|S         G|\n"
                                                       "+-+-+-+-+-+-+\n"));
    assert_in_range(towards_goal, 700 + 200 + 150 * 2 / 3, 700 + 200 + 150 - 1);
    assert_in_range(away_from_goal, 500 + 200 + 1, 500 + 200 + 450 / 3);
}

TEST(ten_points_are_a_doubling) {
    assert_int_equal(difficulty_of(0), 0);
    assert_int_equal(difficulty_of(1000), 0);
    assert_int_equal(difficulty_of(2000), 10);
    assert_int_equal(difficulty_of(32000), 50);
    assert_int_equal(difficulty_of(45255), 55);
    assert_int_equal(difficulty_of(UINT64_C(1) << 50), 100);
}

TEST(every_easy_maze_is_easier_than_every_hard_one) {
    Effort hardest_so_far = 0;
    for (Difficulty difficulty = EASY; difficulty < DIFFICULTIES; difficulty++) {
        const Effort below = hardest_so_far;
        Recipe recipe;
        EffortRange range;
        MUST(code_parse("wilson:12x16:500", &recipe, &error) &&
             effort_range_find(&recipe, difficulty, NULL, &range, &error));
        for (int i = 0; i < 20; i++, recipe.seed++) {
            MUST(effort_range_pick_seed(range, &recipe, NULL, &error));
            const Effort effort = effort_of(maze_of("%s", code_write(&recipe).text));
            assert_true(effort > below);
            hardest_so_far = MAX(hardest_so_far, effort);
        }
    }
}

RUN_TESTS(CASE(a_corridor_costs_its_length_and_a_short_dead_end_nothing),
          CASE(a_dead_end_costs_more_if_it_points_at_the_goal), CASE(ten_points_are_a_doubling),
          CASE(every_easy_maze_is_easier_than_every_hard_one))
