/* Steering with four arrows, in every kind of cell and with every set of its sides open. */
#include "check.h"

#include <mazeplay/modes/arrow_keys.h>

typedef void CellCheck(const Maze *maze, Cell cell);

static void check_every_junction(CellCheck *check) {
    static const char *const codes[] = {"prim:2x1:1:grid=hex", "prim:2x1:1:grid=triangle",
                                        "prim:19x1:1:grid=polar"};
    for (size_t i = 0; i < COUNT(codes); i++) {
        Maze maze = maze_of("%s", codes[i]);
        for (Cell cell = 0; cell < maze.size; cell++)
            for (uint8_t open = 0; open <= CELL_EXITS && !maze_is_solid(&maze, cell); open++) {
                if (open & ~maze_neighbourhood(&maze, cell)->side_bits) continue;
                maze.cells[cell] = open;
                check(&maze, cell);
            }
        maze_free(&maze);
    }
}

static void check_marks(const Maze *maze, Cell cell) {
    for (Direction way = NORTH; way < WAIT; way++) {
        ArrowQuestion question = {0};
        const WayKeys keys = way_keys(&question, maze, cell, way);
        assert_int_equal(keys.count > 0, maze_is_open(maze, cell, way));
        if (!keys.count) continue;
        if (keys.count == 2) {
            assert_int_equal(arrow_press(&question, maze, cell, keys.arrows[0]), WAIT);
            const WayKeys rest = way_keys(&question, maze, cell, way);
            assert_true(rest.count == 1 && rest.arrows[0] == keys.arrows[1]);
        }
        assert_int_equal(arrow_press(&question, maze, cell, keys.arrows[keys.count - 1]), way);
        assert_int_equal(question.cell, NO_CELL);
    }
}

TEST(every_open_way_is_marked_with_keys_that_take_it) {
    check_every_junction(check_marks);
}

static double degrees_off(const Maze *maze, Cell cell, Direction arrow, Direction way) {
    return fabs(turn_between(arrow * FULL_TURN / 4, maze_bearing(maze, cell, way))) * 360 /
           FULL_TURN;
}

static void check_presses(const Maze *maze, Cell cell) {
    for (Direction arrow = NORTH; arrow < UP; arrow++) {
        ArrowQuestion question = {0};
        const Direction taken = arrow_press(&question, maze, cell, arrow);
        for (Direction other = NORTH; other < WAIT; other++) {
            if (other == taken || !maze_is_open(maze, cell, other)) continue;
            const double off = degrees_off(maze, cell, arrow, other);
            if (taken != WAIT) assert_true(off > degrees_off(maze, cell, arrow, taken) + 15);
            else if (!question.cell) assert_true(off > 70);
        }
        if (taken != WAIT)
            assert_true(maze_is_open(maze, cell, taken) &&
                        degrees_off(maze, cell, arrow, taken) < 80);
    }
}

TEST(an_arrow_moves_only_along_a_way_that_is_clearly_the_nearest) {
    check_every_junction(check_presses);
}

TEST(right_and_then_up_is_the_upper_way_and_a_question_lapses) {
    Maze maze = maze_of("prim:3x3:1:grid=hex");
    const Cell cell = maze_cell(&maze, 1, 1, 0), other = maze_cell(&maze, 1, 0, 0);
    maze.cells[cell] = maze.cells[other] = CELL_EXITS;
    ArrowQuestion question = {0};
    assert_int_equal(arrow_press(&question, &maze, cell, EAST), WAIT);
    assert_string_equal(maze_way_name(&maze, cell, arrow_press(&question, &maze, cell, NORTH)),
                        "northeast");
    assert_int_equal(arrow_press(&question, &maze, cell, EAST), WAIT);
    assert_string_equal(maze_way_name(&maze, other, arrow_press(&question, &maze, other, NORTH)),
                        "north");
    assert_string_equal(maze_way_name(&maze, cell, diagonal_press(&maze, cell, SOUTH)),
                        "southwest");
    maze_free(&maze);
}

RUN_TESTS(CASE(every_open_way_is_marked_with_keys_that_take_it),
          CASE(an_arrow_moves_only_along_a_way_that_is_clearly_the_nearest),
          CASE(right_and_then_up_is_the_upper_way_and_a_question_lapses))
